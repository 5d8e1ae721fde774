"""A plan in words: what it would do, and what its button says."""

from __future__ import annotations

from web.features.duel.attack_text import attack_summary
from web.features.duel.outcomes_text import moves_a_marker, power_news, previews, room_warning
from web.features.duel.unused_actions import unused_action
from web.text.actions import action_phrase
from web.text.descriptions import describe_effects, percent
from web.text.directions import seen
from web.text.names import creature, sentence, species, title
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import try_out
from wizardduel.analysis.previews import chance_of_landing, change_of_view, sight_from
from wizardduel.analysis.races import winning_squares
from wizardduel.analysis.walks import first_harm, patch_in_the_way, planned_path, sees_a_marker
from wizardduel.base.grid import holds, square_name, squares_in
from wizardduel.base.wording import counted, listed
from wizardduel.model.actions import (
    Action,
    Attack,
    Cast,
    Choose,
    End,
    Move,
    Shift,
    Teleport,
    Use,
)
from wizardduel.model.events import Roll
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken

_BUTTONS = {"teleport": "Roll and jump", "shift": "Slide", "move": "Go", "choose": "Confirm"}


def plan_button(state: State, plan: Action) -> str:
    if isinstance(plan, End):
        return "End anyway" if unused_action(state) else "Pass"
    return _BUTTONS.get(plan.tag, title(plan.tag))


def consequences(state: State, unit: Unit, plan: Action) -> str:
    """Sentences on what the plan would do, or "" if its name says it all."""
    match plan:
        case Teleport():
            return _teleport(state, unit)
        case Shift():
            return _shift(state, plan)
        case Move():
            return _move(state, unit, plan)
        case Attack():
            return f"{attack_summary(state, plan)}."
        case Cast() | Use():
            texts = [preview.text for preview in previews(state, unit, plan)]
            if texts or moves_a_marker(state, plan):
                return " ".join(texts + power_news(state, plan))
            power = CreatureView(state, unit).power_of(plan)
            told = describe_effects(state.ruleset, power, unit.level)
            return " ".join([told, *room_warning(state, plan)])
    return ""


def question_about(state: State, plan: Action) -> str:
    """The plan as a question, for one that has no `consequences`."""
    if isinstance(plan, End) and (left := unused_action(state)):
        return f"{left[1]} End the turn anyway?"
    what = title(plan.option) if isinstance(plan, Choose) else sentence(action_phrase(state, plan))
    return f"{what}?"


def _teleport(state: State, wizard: Unit) -> str:
    # Imported only now, so that the page starts sooner.
    from wizardduel.analysis.danger import danger_to

    danger = danger_to(state, wizard)
    chances = {
        "to open a marker": chance_of_landing(state, sees_a_marker(state, wizard)),
        "to land in danger": chance_of_landing(state, danger.attacked),
        "to land open to an ambush": chance_of_landing(state, danger.ambushed),
    }
    odds = ", ".join(f"{percent(chance)} {what}" for what, chance in chances.items() if chance)
    return f"The letter die picks a block to land beside{': ' * bool(odds)}{odds}."


def _shift(state: State, shift: Shift) -> str:
    change, sliding = (
        change_of_view(state, shift),
        f"Sliding {shift.letter} {seen(shift.direction)}",
    )
    others = (unit for unit in state.units.values() if unit.side != state.turn)
    shown = [creature(state, unit.who) for unit in others if holds(change.opening, unit.at)]
    shown += [f"the marker on {square_name(marker)}" for marker in squares_in(change.uncovered)]
    if not shown and change.opening:
        shown = [counted(change.opening.bit_count(), "more square")]
    results = [f"brings {listed(shown)} into sight"] if shown else []
    results += [f"lets the {species(a)} see {creature(state, b)}" for a, b in change.new_lines[:2]]
    gift = " It opens a marker for your rival!" if change.given_away else ""
    return f"{sliding} {listed(results) or 'brings nothing new into sight'}.{gift}"


def harm_warning(state: State, unit: Unit, move: Move) -> str:
    """What would hurt the piece on this move, if anything."""
    square = first_harm(state, unit, move)
    if square is None:
        return ""
    patch = patch_in_the_way(state, unit, square)
    if patch is None:
        return "This way leads through a hazard, and its keeper will attack."
    trial = try_out(state, move)
    is_fatal = unit.id not in trial.after.units and not any(
        isinstance(event, Roll) for event in trial.events
    )
    ending = f", which would kill {creature(state, unit.who)}" if is_fatal else ""
    return f"This way leads through {spoken(patch.kind)} on {square_name(square)}{ending}."


def _move(state: State, unit: Unit, move: Move) -> str:
    if warning := harm_warning(state, unit, move):
        return warning
    path = planned_path(state, unit, move)
    if unit.is_wizard and (seen := sight_from(state, path[-1]) & state.marked):
        markers = listed([f"the marker on {square_name(at)}" for at in squares_in(seen)])
        return f"From {square_name(path[-1])} you see {markers}, which will open."
    if holds(winning_squares(state, unit), path[-1]):
        return f"From {square_name(path[-1])} you would find the glimmer’s marker, as things stand."
    return ""
