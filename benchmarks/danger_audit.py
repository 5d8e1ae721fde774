"""Compares Danger with the attacks really made in games between computer players.

Run it as `python -m benchmarks.danger_audit`. As each turn ends, it keeps the position. Each attack
made before that side plays again is then looked for in the Danger of that position.
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Sequence

from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.analysis.danger import Danger
from wizardduel.analysis.threats import Strike
from wizardduel.base.rng import Rng
from wizardduel.model.actions import End
from wizardduel.model.events import Attacked, Event, Teleported
from wizardduel.model.units import other_side

# The share that is safe is measured on one piece in so many. Every attack is checked.
SAMPLE = 23
# Classic has no fog to end a stalemate.
LAST_ROUND = 40
HOUSE_RULES = ((), (), ("two-spells",), ("initiative",), ("two-spells", "initiative"))
SIZES = ("small", "standard", "small", "small", "standard", "small", "large", "small", "small")
PAIRS = (
    *[("apprentice", "apprentice"), ("adept", "apprentice"), ("apprentice", "adept")] * 5,
    ("adept", "random"),
    ("archmage", "adept"),
)


def is_named(danger: Danger, foe: int | None = None) -> bool:
    """Whether that foe, or else any, is an attacker or an ambusher of the piece where it stands."""

    def among(strikes: list[Strike]) -> bool:
        return any(s.zone >> danger.piece.at & 1 and foe in (None, s.foe) for s in strikes)

    return among(danger.attacks) or among(danger.ambushes)


def culprit_and_victim(event: Event) -> tuple[int, int] | None:
    if isinstance(event, Attacked):
        return event.who.id, event.target.id
    by, who = getattr(event, "by", None), getattr(event, "who", None)
    return (by, who.id) if isinstance(by, int) and who else None


def audit(game: Game, players: Sequence[str], rng: Rng, tally: Counter[str]) -> list[str]:
    """Play the game out. Returns a line for each attack on a piece that was called safe."""
    wrong, ended, struck, teleported = [], None, set[tuple[int, int]](), False
    while (state := game.state).winner is None and state.round <= LAST_ROUND:
        action = decide(PLAYERS[players[state.decider - 1]], state, rng)
        if ended and state.turn == ended.turn and not state.question:
            ended = None
        if isinstance(action, End) and not ended:
            ended, struck, teleported = state, set(), False
            for own in state.side_units(state.turn):
                tally["pieces"] += 1
                if tally["pieces"] % SAMPLE == 0:
                    tally["sampled"] += 1
                    tally["safe"] += not is_named(Danger(state, own))
        for event in game.play(action):
            teleported |= isinstance(event, Teleported)
            if not ended or (pair := culprit_and_victim(event)) is None or pair in struck:
                continue
            # An old grip or web that hurts a piece as its own turn ends is no attack.
            if state.turn == ended.turn and not isinstance(event, Attacked):
                continue
            struck.add(pair)
            foe, piece = (ended.units.get(number) for number in pair)
            if foe and piece and (piece.side, foe.side) == (ended.turn, other_side(ended.turn)):
                verdict = judge(Danger(ended, piece), foe.id, teleported)
                tally[verdict] += 1
                if verdict == "wrong":
                    wrong.append(f"action {len(game.history) - 1}, {action}: {event}")
    return wrong


def judge(danger: Danger, foe: int, teleported: bool) -> str:
    if is_named(danger, foe):
        return "named"
    return "unsafe" if is_named(danger) else "teleported" if teleported else "wrong"


def audit_game(number: int, tally: Counter[str], players: Sequence[str] = ()) -> list[str]:
    """The number picks the seeds, the board's size, the house rules and the players."""
    game = Game.new(
        f"danger {number}",
        str(number),
        size=SIZES[number % len(SIZES)],
        path_width=1 + (number % 7 == 6),
        classic=number % 13 == 12,
        house_rules=HOUSE_RULES[number % len(HOUSE_RULES)],
    )
    players = players or PAIRS[number % len(PAIRS)]
    wrong = audit(game, players, Rng.from_seed(str(number), "player"), tally)
    return [f"game {number}, {line}" for line in wrong]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--first", type=int, default=0)
    arguments = parser.parse_args()
    tally: Counter[str] = Counter()
    for number in range(arguments.first, arguments.first + arguments.games):
        for line in audit_game(number, tally):
            print(line)
        print(f"{number + 1 - arguments.first} games: {dict(tally)}", end="\r", flush=True)
    print(f"\nSafe as turns end: {tally['safe'] / tally['sampled']:.1%} of {tally['sampled']:,}")
    print(f"Attacks by a foe that Danger named:    {tally['named']:,}")
    print(f"By another, on a piece called unsafe:  {tally['unsafe']}")
    print(f"On a safe piece, after a teleport:     {tally['teleported']}")
    print(f"On a safe piece, otherwise:            {tally['wrong']}")
    sys.exit(bool(tally["wrong"]))


if __name__ == "__main__":
    main()
