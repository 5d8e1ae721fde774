"""What one game contributes to the figures."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from wizardduel.game.game import Game
from wizardduel.model.actions import Action, Choose
from wizardduel.model.events import Died, FogClosed, PowerUsed, Shifted, Teleported, TurnBegan
from wizardduel.model.units import WIZARD
from wizardduel.rules.markers import PickClass

MAX_ROUNDS = 200
LEAD_ROUND = 6


@dataclass(frozen=True)
class Conduct:
    """One player's part in a game. `spell` is the one that its wizard was dealt.

    `classes` has the one that it picked for each adventurer.
    """

    spell: str | None
    cast: bool
    turns: int
    shifts: int
    teleports: int
    classes: tuple[str, ...]
    thinking_ns: int = field(compare=False)


@dataclass(frozen=True)
class Outcome:
    """Players are 0 and 1. `winner` may also be "draw", or None if the game is unfinished."""

    winner: int | str | None
    first: int
    leader: int | None
    rounds: int
    decisions: int
    fog_began: bool
    fog_killed: bool
    players: tuple[Conduct, ...]


class Scorer:
    """Follows a game from its opening. `sides` holds the side of each player."""

    def __init__(self, game: Game, sides: Sequence[int]) -> None:
        self._game = game
        self._sides = sides
        self._opening = game.state
        self._leader: int | None = None
        self._classes: list[tuple[int, str]] = []

    @property
    def is_over(self) -> bool:
        return self._game.state.winner is not None or self._game.state.round > MAX_ROUNDS

    def play(self, action: Action | str) -> None:
        earlier_round, question = self._game.state.round, self._game.state.question
        self._game.play(action)
        state, played = self._game.state, self._game.history[-1].action
        if isinstance(question, PickClass) and isinstance(played, Choose):
            self._classes.append((question.side, played.option))
        if earlier_round <= LEAD_ROUND < state.round and state.winner is None:
            a, b = (sum(unit.hp for unit in state.side_units(side)) for side in self._sides)
            self._leader = None if a == b else int(b > a)

    def outcome(self, thinking_ns: Sequence[int] = (0, 0)) -> Outcome:
        state, history = self._game.state, self._game.history
        events = [event for played in history for event in played.events]
        winner = state.winner
        return Outcome(
            winner=self._sides.index(winner) if isinstance(winner, int) else winner,
            first=self._sides.index(self._opening.turn),
            leader=self._leader,
            rounds=min(state.round, MAX_ROUNDS),
            decisions=len(history) - 1,
            fog_began=any(isinstance(event, FogClosed) for event in events),
            fog_killed=any(
                isinstance(event, Died) and event.who.kind == WIZARD and event.cause == "fog"
                for event in events
            ),
            players=tuple(map(self._conduct, self._sides, thinking_ns)),
        )

    def _conduct(self, side: int, thinking_ns: int) -> Conduct:
        spell = next(iter(self._opening.units[side].spells), None)
        cast, shifts, teleports = False, 0, 0
        # Under initiative a side may have several turns in a round, but its wizard has one go.
        rounds_played = set()
        for played in self._game.history:
            for event in played.events:
                match event:
                    case TurnBegan() if event.side == side and event.round <= MAX_ROUNDS:
                        rounds_played.add(event.round)
                    case Shifted() if event.who.id == side:
                        shifts += 1
                    case Teleported() if event.who.id == side:
                        teleports += 1
                    case PowerUsed(is_spell=True) if event.who.id == side and event.name == spell:
                        cast = True
        classes = tuple(name for picker, name in self._classes if picker == side)
        return Conduct(spell, cast, len(rounds_played), shifts, teleports, classes, thinking_ns)
