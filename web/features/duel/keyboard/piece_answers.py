"""Answers about one piece. Whatever it could do comes with the command that does it."""

from __future__ import annotations

from web.browser.markup import join, lines_of
from web.features.duel.attack_text import attack_breakdown
from web.features.duel.danger_text import CAVEAT, strike_lines, summary
from web.features.duel.keyboard.places import (
    bearing,
    health,
    named_at,
    stretches,
    subject_at,
    things_on,
)
from web.features.duel.plan_text import consequences
from web.text.actions import action_phrase
from web.text.cards import creature_details, creature_heading
from web.text.directions import seen
from web.text.names import creature, player
from wizardduel.analysis.approaches import distant_targets
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.danger import danger_to
from wizardduel.analysis.listings import actions_of
from wizardduel.analysis.races import winning_squares
from wizardduel.analysis.walks import (
    first_sightings,
    reachable,
    sees_a_marker,
    step_toward,
    walk_left,
)
from wizardduel.base.grid import Mask, distance, first_square, holds, square_name, squares_in
from wizardduel.base.wording import listed
from wizardduel.model.actions import Action, Attack, Cast, Drop, Move, Shift, Use
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Unit, places, spoken


def card(state: State, unit: Unit) -> list[str]:
    return lines_of(join(creature_heading(state, unit), creature_details(state, unit)))


def whereabouts(state: State, unit: Unit) -> list[str]:
    wizard = state.units.get(state.decider, unit)
    seen_from = f", {bearing(wizard.at, unit.at)} from {creature(state, wizard.who)}"
    return [f"{subject_at(state, unit)}{seen_from * (wizard is not unit)}: {health(unit)}."]


def sight(state: State, unit: Unit) -> list[str]:
    view, name = CreatureView(state, unit).sight, subject_at(state, unit)
    others = (other for other in state.units.values() if other is not unit)
    seen = [named_at(state, other) for other in others if holds(view, other.at)]
    lying = state.marked | places(state.items)
    seen += [f"{listed(things_on(state, s))} on {square_name(s)}" for s in squares_in(view & lying)]
    blocks = [block.letter for block in state.terrain.blocks if block.rim & view]
    return [
        f"{name} sees {listed(seen) or 'nobody'}.",
        f"Blocks in sight: {listed(blocks) or 'none'}.",
        f"Squares in sight: {stretches(view)}.",
    ]


def moves(state: State, unit: Unit) -> list[str]:
    name, walk = subject_at(state, unit), state.ruleset.figures.walk
    if unit.side == NOBODY:
        return [f"{name} is a keeper, and never moves."]
    if unit.side != state.turn:
        return [f"{name} could walk to: {stretches(reachable(state, unit, walk)) or 'nowhere'}."]
    if reason := CreatureView(state, unit).why_not("move"):
        return [reason]
    area = reachable(state, unit)
    walkable = reachable(state, unit, walk_left(state, unit))
    opening, cut_off = first_sightings(state, unit, area)
    lines = [f"{name} can walk to: {stretches(walkable & ~cut_off) or 'nowhere'}."]
    if running := area & ~walkable & ~cut_off:
        lines.append(f"A run reaches: {stretches(running)}.")
    if opening:
        lines.append(f"A marker opens from: {stretches(opening)}.")
    if winning := area & ~cut_off & winning_squares(state, unit):
        lines.append(f"It would find the glimmer’s marker from: {stretches(winning)}.")
    return lines


def options(state: State, unit: Unit) -> list[str]:
    if state.winner:
        return ["The duel is over."]
    if question := state.question:
        return [f"{player(state, question.side)} must choose first."]
    actions = [action for action in actions_of(state, unit) if _is_worth_reading(state, action)]
    shifts = [
        f"{shift.letter} {seen(shift.direction)}" for shift in actions if isinstance(shift, Shift)
    ]
    lines = [_option(state, unit, action) for action in actions if not isinstance(action, Shift)]
    for way in distant_targets(state, unit).values():
        lines.append(
            f"To {action_phrase(state, way.attack)}, type “{way.move}”, then “{way.attack}”."
        )
    aimed = (a for a in actions_of(state, unit) if isinstance(a, (Cast, Use)) and a.to is not None)
    for name, action in {action.name: action for action in aimed}.items():
        if not any(getattr(other, "name", "") == name for other in actions):
            lines.append(f"Aim {spoken(name)} at a square, as in “{action}”.")
    if shifts:
        lines.append(f"Blocks to shift, as in “shift {shifts[0]}”: {listed(shifts)}.")
    no_action = CreatureView(state, unit).why_not("act") or "It has nothing to act on."
    walks = moves(state, unit) if CreatureView(state, unit).steps_left else []
    return (lines or [no_action]) + walks


def _is_worth_reading(state: State, action: Action) -> bool:
    """False for moves, drops, blunt attacks, and powers aimed at an empty square."""
    if isinstance(action, (Cast, Use)):
        return action.to is None or state.unit_at(action.to) is not None
    return not isinstance(action, (Move, Drop)) and not getattr(action, "blunt", False)


def _option(state: State, unit: Unit, action: Action) -> str:
    how = f"To {action_phrase(state, action)}, type “{action}”."
    return f"{how} {consequences(state, unit, action)}".strip()


def preview(state: State, unit: Unit, action: Action) -> list[str]:
    lines = [consequences(state, unit, action) or f"You can {action_phrase(state, action)}."]
    if isinstance(action, Attack):
        lines += lines_of(attack_breakdown(state, action))
    return lines


def danger(state: State, unit: Unit) -> list[str]:
    if unit.side == NOBODY:
        return [f"{subject_at(state, unit)} is a keeper, which either side may attack."]
    lines, threats = [summary(state, unit, unit.at)], danger_to(state, unit)
    lines += strike_lines(state, unit, unit.at)
    if not threats.is_safe(unit.at) and (area := reachable(state, unit)):
        lines.append(f"Safe squares in reach: {stretches(area & ~threats.unsafe) or 'none'}.")
        if ambushed := area & threats.ambushed:
            lines.append(f"Open only to an ambush: {stretches(ambushed)}.")
    return [*lines, CAVEAT]


def way_to(state: State, unit: Unit, goal: Mask) -> list[str]:
    if reason := CreatureView(state, unit).why_not("move"):
        return [reason]
    if state.question or state.winner:
        return ["Nobody can move just now."]
    steps = CreatureView(state, unit).steps_left
    opening, _ = first_sightings(state, unit, reachable(state, unit, steps))
    move = step_toward(state, unit, goal, steps)
    if opening and (move is None or goal == sees_a_marker(state, unit)):
        nearest = min(squares_in(opening), key=lambda square: distance(square, unit.at))
        return [f"Type “{Move(unit.at, nearest)}”, which opens a marker."]
    if move is None:
        place = bearing(unit.at, first_square(goal))
        return [f"{subject_at(state, unit)} has no safe way to get nearer: it is {place}."]
    return [f"Type “{move}” to {'get' if holds(goal, move.to) else 'head'} there."]
