"""What a piece may lose on a square of the real board: to ending its turn, and to each strike."""

from __future__ import annotations

from contextlib import suppress

from wizardduel.analysis.enumeration import TooManyOutcomes
from wizardduel.analysis.odds import loss_of
from wizardduel.analysis.position import foggy_squares
from wizardduel.analysis.reach import within_range
from wizardduel.analysis.trials import Losses, Tactic, force_of
from wizardduel.analysis.walks import reachable, walk_left
from wizardduel.base import odds
from wizardduel.base.grid import (
    Mask,
    Square,
    coordinates,
    distance,
    first_square,
    mask_of,
    squares_in,
)
from wizardduel.base.odds import Spread
from wizardduel.model.actions import End, IllegalAction
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, Unit
from wizardduel.rules.readiness import why_no_action
from wizardduel.rules.turns import WindDown, end_what_has_run_out


def ending_losses(state: State, piece: Unit) -> list[tuple[Mask, Spread]]:
    """The parts of the floor on which the end of its own turn would hurt it, but for keepers."""
    later, scheduler = state.fork(), state.scheduler
    if scheduler.has_goes and scheduler.actor(state) != piece:
        later.clock, later.turn = scheduler.next_turn(state, piece), piece.side
        end_what_has_run_out(later)
    if later.turn != piece.side:
        return []
    involved = {*SIDES, piece.id, *[held.source for held in piece.conditions]}
    later.units = {number: unit for number, unit in later.units.items() if number in involved}
    later.steps, twin, fog = [], later.units[piece.id], foggy_squares(later)
    parts, losses = [state.terrain.floor], []
    kinds = {patch.kind for patch in later.patches}
    covered = [mask_of([p.at for p in later.patches if p.kind == kind]) for kind in sorted(kinds)]
    for mask in (fog, (1 << piece.at) * bool(piece.conditions), *covered):
        parts = [half for part in parts for half in (part & mask, part & ~mask) if half]
    for part in parts:
        twin.at = first_square(part)
        if part & fog or WindDown.has_work(later, twin):
            with suppress(TooManyOutcomes):
                losses.append((part, loss_of(later, End(), twin)))
    return [(part, loss) for part, loss in losses if any(loss[1:])]


def real_losses(moments: list[State], foe: int, tactic: Tactic, piece: Unit) -> Losses:
    """The exact odds of a strike after the foe's best walk, or else the tactic's worst case."""
    moment = next(
        (m for m in moments if foe in m.units and not why_no_action(m, m.units[foe])), None
    )
    if moment is None or tactic.means.is_passive:
        return tactic.estimated_losses
    state = moment.fork()
    user, target = state.units[foe], state.units.setdefault(piece.id, piece.copy())
    target.at, target.hp = piece.at, piece.hp
    start, steps = user.at, walk_left(state, user)
    stands, reach = reachable(state, user, steps), tactic.range.reach + tactic.range.splash
    steps *= bool(stands)
    stands = (stands | 1 << start) & within_range(state.terrain, 1 << piece.at, reach)
    found: list[tuple[tuple[int, int], Square, int]] = []
    for user.at in sorted(squares_in(stands), key=lambda at: distance(at, piece.at)):
        if found and distance(user.at, piece.at) > 1:
            break
        # It may walk to and fro first, for a run-up.
        user.steps = steps - (steps + sum(coordinates(start) + coordinates(user.at))) % 2
        with suppress(IllegalAction):
            if any((loss := tactic.estimate(state, user, target))[1:]):
                found.append((force_of(loss, piece.hp), user.at, user.steps))
    if not found:
        return tactic.estimated_losses
    _, user.at, user.steps = max(found)
    return tactic.exact_losses(state, user, target)


def after_strike(lost: Spread, losses: Losses, hp: int) -> Spread:
    """The total after one more strike, where any loss so far is taken for a hit."""
    if not losses.gains:
        return odds.added(lost, losses.first, hp)
    following = odds.added((0, *lost[1:]), losses.following, hp)
    return odds.pooled((odds.scaled(losses.first, lost[0]), following))
