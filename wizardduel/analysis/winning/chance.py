"""A side's chance to win between equal players, from a small network of whole numbers."""

from __future__ import annotations

from operator import mul

from wizardduel.analysis.winning import weights
from wizardduel.analysis.winning.inputs import inputs_of
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.work import Work, finish
from wizardduel.model.actions import Choose
from wizardduel.model.state import DRAW, Question, State
from wizardduel.model.units import AVERAGE_SCORES
from wizardduel.rules import core
from wizardduel.rules.creatures import average_hp, with_hp
from wizardduel.rules.markers import PickClass
from wizardduel.rules.minions import RELEASE, MakeRoom

_ONE = 1 << 32
_SQUARINGS = 12
_LONGEST_ODDS = 8  # as a logarithm: no game in play is surer than this

_UNITS = list(zip(weights.BIASES, zip(*weights.INPUTS.values(), strict=True), strict=True))


def win_chance(state: State, side: int) -> Chance:
    """A draw counts as half. Whoever has a question to answer is taken to answer it well."""
    return finish(win_chance_in_pieces(state, side))


def win_chance_in_pieces(state: State, side: int) -> Work[Chance]:
    if (question := state.question) is None:
        chance = _unasked(state, side)
        yield
        return chance
    chances = yield from chances_by_option(state, question, side)
    return max(chances.values()) if question.side == side else min(chances.values())


def chances_by_option(state: State, question: Question, side: int) -> Work[dict[str, Chance]]:
    chances = {}
    for option in question.options(state):
        chances[option] = yield from win_chance_in_pieces(_answered(state, option), side)
    return chances


def _answered(state: State, option: str) -> State:
    """The position once nothing but a class is asked, with any newcomer an average one."""
    after = state.redacted("win chance")
    core.apply_in_place(after, Choose(option))
    while (further := after.question) and not isinstance(further, PickClass):
        core.apply_in_place(after, Choose(_plain_answer(after, further)))
    for unit in after.units.values():
        if unit.id >= state.next_id:
            unit.scores = AVERAGE_SCORES
            with_hp(unit, average_hp(after, unit))
    return after


def _plain_answer(state: State, question: Question) -> str:
    """A fair answer that takes no thought: whoever has fewest hit points leaves, or the first."""
    if not isinstance(question, MakeRoom):
        return question.options(state)[0]
    leavers = {RELEASE: question.newcomer, **question.dismissals(state)}
    return min(leavers, key=lambda option: leavers[option].hp)


def _unasked(state: State, side: int) -> Chance:
    if state.winner is not None:
        return CERTAIN // 2 if state.winner == DRAW else CERTAIN * (state.winner == side)
    movers = chance_from(inputs_of(state).numbers())
    return movers if side == state.turn else CERTAIN - movers


def chance_from(numbers: list[int]) -> Chance:
    """The mover's chance, given the position's inputs."""
    direct, *hidden = [sum(map(mul, row, numbers), bias) for bias, row in _UNITS]
    log_odds = direct + sum(
        [max(0, h) * sign for h, sign in zip(hidden, weights.SIGNS, strict=True)]
    )
    return _logistic(log_odds * _ONE // weights.SCALE)


def _logistic(log_odds: int) -> Chance:
    """In fixed point, so that every platform agrees to the last digit."""
    odds = _ONE + (min(abs(log_odds), _LONGEST_ODDS * _ONE) >> _SQUARINGS)
    for _ in range(_SQUARINGS):
        odds = odds * odds // _ONE
    favourite = CERTAIN * odds // (odds + _ONE)
    return favourite if log_odds > 0 else CERTAIN - favourite
