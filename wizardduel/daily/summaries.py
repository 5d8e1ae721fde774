"""How a Daily went for side 1, told without anything that the markers held."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.model.events import Attacked, Damaged, DuelEnded, Event, TurnBegan
from wizardduel.model.ruleset import TRAP
from wizardduel.model.units import PLAYER, RIVAL, SIDES

WON, LOST, DRAWN, RESIGNED = OUTCOMES = ("won", "lost", "drawn", "resigned")
QUIET, FIGHT, HIT, HURT, TRADED = ROUND_KINDS = ("quiet", "fight", "hit", "hurt", "traded")

_BY_WOUNDED_WIZARDS = {(RIVAL,): HIT, (PLAYER,): HURT, SIDES: TRADED}


class Summary(Value):
    """`health` is the winning wizard's, and `rounds` has one of the `ROUND_KINDS` for each."""

    outcome: str
    health: int
    rounds: tuple[str, ...]


def summary_of(game: Game) -> Summary | None:
    """None unless the duel is over. The game must hold its whole history."""
    state = game.state
    if state.winner is None:
        return None
    rounds: list[list[Event]] = [[] for _ in range(max(state.round, 1))]
    number = 1
    for event in (event for played in game.history for event in played.events):
        number = event.round if isinstance(event, TurnBegan) else number
        rounds[number - 1].append(event)
    kinds = tuple(map(_round_kind, rounds))
    if not isinstance(state.winner, int):
        return Summary(DRAWN, 0, kinds)
    has_resigned = DuelEnded(RIVAL, "resignation") in rounds[-1]
    outcome = WON if state.winner == PLAYER else RESIGNED if has_resigned else LOST
    return Summary(outcome, state.units[state.winner].hp, kinds)


def _round_kind(events: Sequence[Event]) -> str:
    # A trap's damage would tell a friend what one of the markers holds.
    wounded = {e.who.id for e in events if isinstance(e, Damaged) and e.amount and e.cause != TRAP}
    has_fight = wounded or any(isinstance(event, Attacked) for event in events)
    wizards = tuple(side for side in SIDES if side in wounded)
    return _BY_WOUNDED_WIZARDS.get(wizards, FIGHT if has_fight else QUIET)
