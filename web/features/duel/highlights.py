"""Works out the board's `Overlay` from what the player has selected."""

from __future__ import annotations

from web.board.overlay import Overlay
from web.features.duel.attack_text import damage_and_kill
from web.features.duel.controller import DuelController
from web.features.duel.outcomes_text import previews
from web.features.duel.selection import Selection
from web.features.duel.tools import DANGER, RUN, SHIFT, SIGHT, TELEPORT
from web.text.descriptions import percent
from wizardduel.analysis.attacks import AttackView
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.previews import change_of_view, landings, sight_from
from wizardduel.analysis.questions import view_of
from wizardduel.analysis.races import race_in, winning_squares
from wizardduel.analysis.walks import (
    first_sightings,
    planned_path,
    reachable,
    sees_a_marker,
    walk_left,
)
from wizardduel.base.grid import Square, holds, square_name, squares_in
from wizardduel.model.actions import Attack, Cast, Give, Move, Shift, Take, Use
from wizardduel.model.units import NOBODY, Unit, other_side


def overlay(controller: DuelController, *, with_danger: bool = True) -> Overlay:
    state, unit = controller.state, controller.selection.piece
    shown = Overlay(cursor=controller.aids.cursor)
    if state.question:
        _show_question(controller.selection, shown)
    elif orders := controller.orders:
        if unit and orders.picked:
            shown.selected = unit.at
            _show_choices(controller, unit, shown)
        orders.mark(shown)
    elif unit and state.winner is None:
        shown.selected = unit.at
        if controller.selection.is_playable:
            _show_choices(controller, unit, shown)
        elif unit.side != NOBODY and not controller.selection.follows_computer:
            shown.their_reach = reachable(state, unit, state.ruleset.figures.walk)
    if with_danger and state.winner is None:
        _show_danger(controller, shown)
    if unit and SIGHT in controller.aids.lenses:
        shown.sight = sight_from(state, shown.path[-1] if shown.path else unit.at)
    if race := race_in(state):
        shown.claim = (state.units[race.finder].at, race.at) if race.finder else ()
        if controller.selection.inspected == race.at:
            shown.sight = race.seen_from
    return shown


def _show_question(selection: Selection, shown: Overlay) -> None:
    state = selection.state
    if state.question and (marker := view_of(state, state.question).at) is not None:
        shown.uncovered = 1 << marker
    occupied = squares_in(selection.state.occupied)
    named = [square for square in occupied if selection.choices_at(square)]
    shown.targets = tuple((square, square_name(square)) for square in named)
    shown.selected = next((s for s in named if selection.plan in selection.choices_at(s)), None)


def _show_choices(controller: DuelController, unit: Unit, shown: Overlay) -> None:
    state, selection = controller.state, controller.selection
    if selection.tool == TELEPORT:
        shown.aimable = landings(selection.staged)
        shown.revealing = shown.aimable & sees_a_marker(state, unit)
    elif selection.tool == SHIFT:
        _show_shifts(selection, shown)
    else:
        _show_reach(selection, unit, shown)
        _show_targets(selection, unit, shown)
        _show_plan(selection, selection.staged.units[unit.id], shown)
    move = selection.plan if isinstance(selection.plan, Move) else selection.approach
    eyed = controller.aids.hovered if controller.aids.cursor is None else controller.aids.cursor
    if not selection.plan and eyed is not None and holds(shown.reach, eyed):
        move = selection.move_to(unit, eyed)
    if move:
        shown.path = (unit.at, *planned_path(state, unit, move))
        if unit.is_wizard:
            shown.uncovered |= sight_from(state, shown.path[-1]) & state.marked


def _show_shifts(selection: Selection, shown: Overlay) -> None:
    plan = selection.plan
    shown.block = plan.letter if isinstance(plan, Shift) else selection.block
    shown.slides = tuple(a for a in selection.tool_actions() if isinstance(a, Shift))
    if isinstance(plan, Shift):
        change = change_of_view(selection.staged, plan)
        shown.slides = (plan,)
        shown.opening, shown.closing = change.opening, change.closing
        shown.uncovered = change.uncovered | change.given_away
    chosen = (shift for shift in shown.slides if shift.letter == shown.block)
    shown.ghosts = tuple((shift, selection.slide_squares(shift)) for shift in chosen)


def _show_reach(selection: Selection, unit: Unit, shown: Overlay) -> None:
    state = selection.state
    shown.reach = selection.shown_reach()
    if shown.reach and not selection.approach:
        shown.revealing, shown.cut_off = first_sightings(state, unit, shown.reach)
        shown.winning = shown.reach & ~shown.cut_off & winning_squares(state, unit)
    if selection.tool == RUN:
        shown.running = shown.reach & ~reachable(state, unit, walk_left(state, unit))


def _show_targets(selection: Selection, unit: Unit, shown: Overlay) -> None:
    state, distant = selection.state, selection.distant_targets()
    labels: dict[Square, str] = {}
    for action in () if selection.approach else selection.tool_actions():
        to: Square | None = getattr(action, "to", None)
        if to is None or to in labels or to in distant:
            continue
        if isinstance(action, Attack):
            labels[to] = percent(AttackView(state, action).hit_chance)
        else:
            shown.aimable |= 1 << to
            if state.unit_at(to):
                labels[to] = ""
    shown.targets = tuple(labels.items())
    aimed_at = getattr(selection.plan, "to", None)
    shown.distant = tuple((at, percent(w.chance)) for at, w in distant.items() if at != aimed_at)


def _show_plan(selection: Selection, unit: Unit, shown: Overlay) -> None:
    state, plan = selection.staged, selection.plan
    if not isinstance(plan, (Attack, Cast, Use, Take, Give)):
        return
    shown.aimed_at, results = plan.to, []
    if isinstance(plan, Attack):
        _, kill = damage_and_kill(state, plan) or ("", 0)
        results = [(plan.to, percent(AttackView(state, plan).hit_chance), kill)]
    elif isinstance(plan, (Cast, Use)):
        results = [(each.at, each.label, each.kill) for each in previews(state, unit, plan)]
        if plan.to is not None:
            for effect in CreatureView(state, unit).power_of(plan).effects:
                shown.area |= effect.footprint(state, unit, plan.to)
        shown.aimable, shown.targets = 0, ()
    shown.targets = tuple((dict(shown.targets) | {at: label for at, label, _ in results}).items())
    shown.deadly = tuple((at, percent(kill)) for at, _, kill in results if kill)


def studied_enemy(controller: DuelController) -> int | None:
    """The id of the selected enemy, if its threats are to be shown."""
    unit = controller.selection.piece
    if unit is None or controller.state.question or controller.selection.follows_computer:
        return None
    return unit.id if unit.side == other_side(controller.players.own_side) else None


def _show_danger(controller: DuelController, shown: Overlay) -> None:
    """One enemy's threats while it is selected, or else everyone's if they were asked for."""
    foe = studied_enemy(controller)
    if foe is None and DANGER not in controller.aids.lenses:
        return
    # Many duels never ask, and the page starts sooner without it.
    from wizardduel.analysis.danger import shading_of

    shading = shading_of(controller.state, controller.selection.piece_at_risk, foe)
    shown.danger, shown.ambush, shown.may_die, shown.likely_dies = shading
    shown.danger &= ~shown.their_reach
