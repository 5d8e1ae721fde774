"""What a run adds up to. It holds only whole counts, so the order of the games does not matter."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from wizardduel.model.state import DRAW
from wizardduel.simulation.estimates import Lengths, Share
from wizardduel.simulation.outcomes import Conduct, Outcome


@dataclass
class PlayerTotals:
    wins: Share = field(default_factory=Share)
    turns: int = 0
    shifts: int = 0
    teleports: int = 0
    classes: Counter[str] = field(default_factory=Counter)
    thinking_ns: int = field(default=0, compare=False)

    def add(self, conduct: Conduct, *, won: bool) -> None:
        self.wins.add(won)
        self.turns += conduct.turns
        self.shifts += conduct.shifts
        self.teleports += conduct.teleports
        self.classes.update(conduct.classes)
        self.thinking_ns += conduct.thinking_ns

    @property
    def shifts_per_game(self) -> float:
        return self.shifts / max(1, self.wins.of)

    @property
    def teleports_per_game(self) -> float:
        return self.teleports / max(1, self.wins.of)

    @property
    def thinking_ms_per_turn(self) -> float:
        return self.thinking_ns / 1e6 / max(1, self.turns)


@dataclass
class SpellTotals:
    wins: Share = field(default_factory=Share)
    cast: Share = field(default_factory=Share)


@dataclass
class Totals:
    """A player's wins are out of all games, so that stalling never passes for strength.

    The wins of the first player, the leader and each spell are out of the games that somebody
    won, so that even chances are always a half.
    """

    games: int = 0
    draws: int = 0
    decisions: int = 0
    players: tuple[PlayerTotals, ...] = field(
        default_factory=lambda: (PlayerTotals(), PlayerTotals())
    )
    spells: defaultdict[str, SpellTotals] = field(default_factory=lambda: defaultdict(SpellTotals))
    first_player_wins: Share = field(default_factory=Share)
    leader_wins: Share = field(default_factory=Share)
    ended_by_fog: Share = field(default_factory=Share)
    reached_fog: Share = field(default_factory=Share)
    unfinished: Share = field(default_factory=Share)
    lengths: Lengths = field(default_factory=Lengths)

    def add(self, outcome: Outcome) -> None:
        winner = outcome.winner
        is_decided = isinstance(winner, int)
        self.games += 1
        self.draws += winner == DRAW
        self.decisions += outcome.decisions
        self.ended_by_fog.add(outcome.fog_killed)
        self.reached_fog.add(outcome.fog_began)
        self.unfinished.add(winner is None)
        self.lengths.add(outcome.rounds)
        if is_decided:
            self.first_player_wins.add(winner == outcome.first)
            if outcome.leader is not None:
                self.leader_wins.add(winner == outcome.leader)
        is_mirror = len({conduct.spell for conduct in outcome.players}) == 1
        for player, conduct in enumerate(outcome.players):
            self.players[player].add(conduct, won=winner == player)
            if conduct.spell:
                self.spells[conduct.spell].cast.add(conduct.cast)
                if is_decided and not is_mirror:
                    self.spells[conduct.spell].wins.add(winner == player)
