"""How a duel ends."""

from __future__ import annotations

from wizardduel.model.actions import IllegalAction, OfferDraw, Resign
from wizardduel.model.events import DrawDeclined, DrawOffered, DuelEnded
from wizardduel.model.state import DRAW, Question, State
from wizardduel.model.units import SIDES, other_side


def _end_duel(state: State, winner: int | str, reason: str) -> None:
    state.winner = winner
    state.steps.clear()
    state.emit(DuelEnded(winner, reason))


def end_if_a_wizard_died(state: State) -> None:
    if state.winner is None and not (1 in state.units and 2 in state.units):
        survivor = next((side for side in SIDES if side in state.units), None)
        _end_duel(state, survivor or DRAW, "death")


def resign(state: State, action: Resign) -> None:
    _end_duel(state, other_side(state.decider), "resignation")


def can_offer_draw(state: State) -> bool:
    return state.draw_offered_on != state.scheduler.period(state)


def offer_draw(state: State, action: OfferDraw) -> None:
    if not can_offer_draw(state):
        span = state.scheduler.period_name
        raise IllegalAction(f"A draw has already been declined this {span}.")
    state.draw_offered_on = state.scheduler.period(state)
    state.emit(DrawOffered(state.turn))
    state.then(ConsiderDraw(other_side(state.turn)))


class ConsiderDraw(Question):
    def options(self, state: State) -> list[str]:
        return ["accept", "decline"]

    def answer(self, state: State, option: str) -> None:
        if option == "accept":
            _end_duel(state, DRAW, "agreement")
        else:
            state.emit(DrawDeclined(self.side))
