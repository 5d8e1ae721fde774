"""The engine's questions, as a heading and a button for each answer."""

from __future__ import annotations

from web.browser.buttons import Button
from web.text.descriptions import describe_power
from web.text.names import icon_of, player, species, title
from wizardduel.base.grid import square_name
from wizardduel.base.wording import counted
from wizardduel.model.state import Question, State
from wizardduel.model.units import SIDES, Unit, other_side
from wizardduel.rules.figures import kind_of
from wizardduel.rules.markers import PickClass, PickSpell
from wizardduel.rules.minions import RELEASE, MakeRoom
from wizardduel.rules.roll_off import GO_FIRST, PickPrivilege
from wizardduel.rules.victory import ConsiderDraw


def ask(state: State, question: Question) -> str:
    name = player(state, question.side)
    match question:
        case PickPrivilege(may_go_first=True):
            return f"{name} won the roll-off. Go first, or pick a start?"
        case PickPrivilege() if state.ruleset.house.initiative:
            return f"{name} won the roll-off, and picks a start. Then both roll for initiative."
        case PickPrivilege():
            return f"{player(state, other_side(question.side))} goes first. {name}, pick a start."
        case PickClass():
            return f"{name}, what is this {question.ancestry}’s calling?"
        case PickSpell():
            learner = species(state.units[question.unit].who)
            return f"{name}, pick {counted(question.missing, 'more spell')} for the {learner}."
        case MakeRoom():
            return f"{name} has no room for the {species(question.newcomer.who)}. Who goes?"
        case ConsiderDraw():
            return f"{name}, will you agree to a draw?"
    return f"{name} must choose."


def subjects(state: State, question: Question) -> list[Unit]:
    """The creatures whose cards a player needs in order to answer."""
    match question:
        case PickPrivilege():
            return [state.units[side] for side in SIDES]
        case MakeRoom():
            return [question.newcomer, *state.minions(question.side)]
    return []


def answers(state: State, question: Question) -> list[Button]:
    return [_answer(state, question, option) for option in question.options(state)]


def _answer(state: State, question: Question, option: str) -> Button:
    button, ruleset = Button(title(option), f"play choose {option}"), state.ruleset
    match question:
        case PickPrivilege() if option == GO_FIRST:
            return button.but(icon="#icon-sprint", detail="Your rival then picks a start.")
        case PickPrivilege():
            detail = "Your rival then goes first." if question.may_go_first else ""
            label = option.replace("start", "Start at")
            return button.but(label=label, icon="#icon-flying-flag", detail=detail)
        case PickClass():
            return button.but(
                icon=icon_of(ruleset.kinds[option]), detail=ruleset.kinds[option].about
            )
        case PickSpell():
            spell, level = ruleset.spells[option], state.units[question.unit].level
            return button.but(icon=icon_of(spell), detail=describe_power(ruleset, spell, level))
        case MakeRoom():
            unit = question.dismissals(state).get(option, question.newcomer)
            verb = "Turn away the new" if option == RELEASE else "Dismiss the"
            return button.but(
                label=f"{verb} {species(unit.who)}",
                icon=icon_of(kind_of(state, unit)),
                detail=f"Level {unit.level}, {counted(unit.hp, 'hit point')}, "
                f"on {square_name(unit.at)}",
            )
    return button
