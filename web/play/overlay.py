"""What the board should highlight. The painter is handed this, and knows no rules."""

from __future__ import annotations

from web.play.controller import RUN, SHIFT, TELEPORT, WALK, Controller
from web.play.offers import power_of
from web.words.descriptions import percent
from wizardduel.base.grid import Mask, Square, flood, holds, neighbours, square_name, squares_in
from wizardduel.base.value import Mutable
from wizardduel.model.actions import Attack, Cast, Move, Shift, Use
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.attack_plans import plan_action
from wizardduel.rules.forecast import landing_chance
from wizardduel.rules.movement import route
from wizardduel.rules.paths import passable, reach
from wizardduel.rules.vision import view_from
from wizardduel.rules.wizardry import landing_squares


class Overlay(Mutable):
    selected: Square | None = None
    reach: Mask = 0
    running: Mask = 0  # the part of the reach that takes a seventh step
    revealing: Mask = 0  # the part of the reach that sees a marker
    cut_off: Mask = 0  # the part of the reach that lies beyond such a square
    threat: Mask = 0  # where a piece that is not the player's could walk
    aimable: Mask = 0
    area: Mask = 0
    targets: tuple[tuple[Square, str], ...] = ()  # each with a label, such as its odds
    path: tuple[Square, ...] = ()
    aimed_at: Square | None = None
    slides: tuple[Shift, ...] = ()
    block: str | None = None
    ghosts: tuple[tuple[Shift, Mask], ...] = ()
    distant: tuple[tuple[Square, str], ...] = ()  # targets that take a move first
    deadly: tuple[tuple[Square, str], ...] = ()  # each with the chance that the plan kills it
    opening: Mask = 0  # what the plan would bring into the wizard's sight
    closing: Mask = 0  # and what it would hide
    uncovered: Mask = 0  # the markers that it would open
    sight: Mask = 0  # what the selected piece sees
    danger: Mask = 0  # what an enemy can hit next turn
    crossfire: Mask = 0  # the part of that which two or more can
    beacons: Mask = 0  # where a lesson asks for a tap
    cursor: Square | None = None  # the keyboard's


def _sees_a_marker(state: State, unit: Unit) -> Mask:
    seen_from = 0
    for marker in state.markers if unit.is_wizard else ():
        seen_from |= view_from(state, marker.at)
    return seen_from


def planned_path(state: State, unit: Unit, move: Move) -> tuple[Square, ...]:
    """The move's path, as far as the step that would reveal a marker."""
    path, revealing = route(state, unit, move), _sees_a_marker(state, unit)
    stop = next((n for n, square in enumerate(path) if holds(revealing, square)), len(path))
    return path[: stop + 1]


def overlay(controller: Controller) -> Overlay:
    state, unit = controller.state, controller.selected
    if state.question:
        return _question(controller)
    if unit is None or state.winner is not None:
        return Overlay()
    shown = Overlay(selected=unit.at)
    if not controller.commands_selected:
        if unit.side != NOBODY and not controller.follows_computer:
            shown.threat = reach(state, unit, state.ruleset.figures.walk)
    elif controller.tool == TELEPORT:
        for squares in landing_squares(state).values():
            shown.aimable |= squares
    elif controller.tool == SHIFT:
        _show_shifts(controller, shown)
    else:
        _show_reach(controller, unit, shown)
        _show_targets(controller, unit, shown)
        _show_plan(controller, unit, shown)
    return shown


def _question(controller: Controller) -> Overlay:
    occupied = squares_in(controller.state.occupied)
    named = [square for square in occupied if controller.choices_at(square)]
    planned = next((s for s in named if controller.plan in controller.choices_at(s)), None)
    return Overlay(targets=tuple((s, square_name(s)) for s in named), selected=planned)


def _show_shifts(controller: Controller, shown: Overlay) -> None:
    plan = controller.plan
    shown.slides = tuple(a for a in controller.tool_actions() if isinstance(a, Shift))
    shown.block = plan.letter if isinstance(plan, Shift) else controller.block
    chosen = (s for s in shown.slides if s.letter == shown.block and plan in (None, s))
    shown.ghosts = tuple((shift, controller.slide_squares(shift)) for shift in chosen)


def _show_reach(controller: Controller, unit: Unit, shown: Overlay) -> None:
    state = controller.state
    shown.reach = controller.shown_reach()
    if shown.reach:
        revealing = _sees_a_marker(state, unit)
        ground = shown.reach | passable(state, unit.side) & state.occupied
        unseen = flood(1 << unit.at, ground & ~revealing)
        shown.revealing = shown.reach & revealing & neighbours(unseen)
        shown.cut_off = shown.reach & ~unseen & ~shown.revealing
    if controller.tool == RUN:
        shown.running = shown.reach & ~reach(state, unit, state.ruleset.figures.walk - unit.steps)


def _show_targets(controller: Controller, unit: Unit, shown: Overlay) -> None:
    state = controller.state
    labels: dict[Square, str] = {}
    planned = [controller.plan] if controller.plan else []
    for action in (*planned, *controller.tool_actions()):
        to: Square | None = getattr(action, "to", None)
        if to is None or to in labels or isinstance(action, Move):
            continue
        if isinstance(action, Attack):
            labels[to] = percent(landing_chance(state, plan_action(state, unit, action)))
        else:
            shown.aimable |= 1 << to
            if state.unit_at(to):
                labels[to] = ""
    shown.targets = tuple(labels.items())


def _show_plan(controller: Controller, unit: Unit, shown: Overlay) -> None:
    state, plan = controller.state, controller.plan
    if isinstance(plan, Move):
        shown.path = (unit.at, *planned_path(state, unit, plan))
    elif isinstance(plan, (Attack, Cast, Use)):
        shown.aimed_at = plan.to
    if isinstance(plan, (Cast, Use)) and plan.to is not None and controller.tool != WALK:
        for effect in power_of(state, unit, plan).effects:
            shown.area |= effect.footprint(state, unit, plan.to)
