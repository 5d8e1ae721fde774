"""Choosing the few moments that tell a duel best."""

from __future__ import annotations

from collections.abc import Generator, Iterator

from web.features.review.duel_stats import DuelStats
from web.features.review.moments import Moment, moments_in
from web.text.names import player
from wizardduel.base.wording import counted
from wizardduel.model import events as ev
from wizardduel.model.units import other_side

_MOST_TOLD = 3
_LEAST_WEIGHT = 6
_CLEAR_LEAD = 12


def turning_points(stats: DuelStats) -> Generator[None, None, list[Moment]]:
    candidates = list(_swings(stats))
    for action in stats.actions:
        candidates += moments_in(stats, action)
        yield
    told: list[Moment] = []
    while candidates and len(told) < _MOST_TOLD:
        best = max(candidates, key=lambda moment: _interest(stats, moment, told))
        if _interest(stats, best, told) < _LEAST_WEIGHT:
            break
        told.append(best)
        yield
    return sorted(told, key=lambda moment: (moment.round, moment.turn, candidates.index(moment)))


def _interest(stats: DuelStats, moment: Moment, told: list[Moment]) -> float:
    """The moment's weight, less if it favoured the loser or resembles one that is `told`."""
    interest = moment.weight * (1.0 if moment.side == stats.state.winner else 0.7)
    for other in told:
        is_same_subject = moment.about == other.about
        if is_same_subject and (moment.turn == other.turn or moment.kind == other.kind):
            return 0
        for is_alike in (moment.kind == other.kind, moment.round == other.round, is_same_subject):
            interest *= 0.5 if is_alike else 1
    return interest


def _swings(stats: DuelStats) -> Iterator[Moment]:
    """How the winner came from behind, if it did."""
    state, winner = stats.state, stats.state.winner
    if not isinstance(winner, int) or not stats.strengths:
        return
    loser, name = other_side(winner), player(state, winner)
    last = stats.strengths_before_the_end
    after_all = stats.turn + 1
    if last[loser] - last[winner] >= _CLEAR_LEAD and _was_slain_by(stats, winner):
        text = (
            f"With {counted(last[winner], 'hit point')} in play against {last[loser]},"
            f" {name} goes for the one target that counts."
        )
        yield Moment("upset", state.round, after_all, winner, 30, text)
    rounds = {**stats.strengths, state.round: last}
    leads = {number: strength[winner] - strength[loser] for number, strength in rounds.items()}
    deficit = -min(leads.values())
    if deficit >= _CLEAR_LEAD and leads[state.round] > 0:
        taken = 1 + max(number for number, lead in leads.items() if lead <= 0)
        text = f"Once {deficit} hit points behind, {name} takes the lead and keeps it."
        if taken < state.round:
            yield Moment("lead", taken, after_all, winner, min(40, 8 + deficit // 2), text)


def _was_slain_by(stats: DuelStats, winner: int) -> bool:
    deaths = (entry for entry in stats.actions[-1] if isinstance(entry.event, ev.Died))
    return any(
        entry.subject and entry.subject.is_wizard and entry.culprit and entry.culprit.side == winner
        for entry in deaths
    )
