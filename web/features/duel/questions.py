"""The engine's questions, as a heading and a button for each answer."""

from __future__ import annotations

from collections import Counter

from web.browser.buttons import Button
from web.features.duel.finds.choice import offer_of
from web.text.descriptions import power_summary
from web.text.names import icon_of, player, species, title
from wizardduel.analysis.questions import QuestionView, view_of
from wizardduel.analysis.races import lag_of
from wizardduel.base.grid import square_name
from wizardduel.base.wording import counted, times
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.state import Question, State
from wizardduel.model.units import SIDES, Unit, other_side


def ask(state: State, question: Question) -> str:
    name, view = player(state, question.side), view_of(state, question)
    subject = species(view.subject.who) if view.subject else ""
    match question.tag:
        case "pick-privilege" if "go-first" in view.options:
            return f"{name} won the roll-off. Go first, or pick a start?"
        case "pick-privilege" if state.scheduler.has_goes:
            return f"{name} won the roll-off, and picks a start. Then both roll for initiative."
        case "pick-privilege":
            return f"{player(state, other_side(question.side))} goes first. {name}, pick a start."
        case "pick-class":
            return f"{name}, what is this {view.ancestry}’s calling?"
        case "pick-find" if lag := lag_of(state, question.side):
            return f"{name} is {lag.by} behind, so this marker offers two finds. Pick one."
        case "pick-spell":
            return f"{name}, pick {counted(view.spells_missing, 'more spell')} for the {subject}."
        case "make-room":
            return f"{name} has no room for the {subject}. Who goes?"
        case "consider-draw":
            return f"{name}, will you agree to a draw?"
    return f"{name} must choose."


def subjects(state: State, question: Question) -> list[Unit]:
    """The creatures whose cards a player needs in order to answer."""
    if question.tag == "pick-privilege":
        return [state.units[side] for side in SIDES]
    view = view_of(state, question)
    others = [unit for unit in view.options.values() if unit and unit is not view.subject]
    return [view.subject, *others] if view.subject else others


def finds_on_offer(state: State, question: Question) -> list[str]:
    """The names of the finds to pick from, in the order of the `answers`."""
    return [find.name for find in view_of(state, question).finds.values()]


def answers(state: State, question: Question) -> list[Button]:
    view = view_of(state, question)
    return [_answer(state.ruleset, question.tag, view, option) for option in view.options]


def _answer(ruleset: Ruleset, tag: str, view: QuestionView, option: str) -> Button:
    button = Button(title(option), f"play choose {option}")
    match tag:
        case "pick-privilege" if option == "go-first":
            return button.but(icon="#icon-sprint", detail="Your rival then picks a start.")
        case "pick-privilege":
            detail = "Your rival then goes first." if "go-first" in view.options else ""
            label = option.replace("start", "Start at")
            return button.but(label=label, icon="#icon-flying-flag", detail=detail)
        case "pick-class":
            kind, known = ruleset.kinds[option], Counter(view.spells[option])
            spells = (
                f"{title(name)}, {times(count)}: {power_summary(ruleset, ruleset.spells[name], 1)}"
                for name, count in known.items()
            )
            return button.but(icon=icon_of(kind), detail=" ".join(spells) or kind.about)
        case "pick-find":
            offer = offer_of(ruleset, view.finds[option].name)
            return button.but(label=offer.name, detail=f"{offer.sort}. {offer.line}")
        case "pick-spell" if view.subject:
            spell = ruleset.spells[option]
            detail = power_summary(ruleset, spell, view.subject.level)
            return button.but(icon=icon_of(spell), detail=detail)
        case "make-room" if unit := view.options[option]:
            verb = "Turn away the new" if unit is view.subject else "Dismiss the"
            return button.but(
                label=f"{verb} {species(unit.who)}",
                icon=icon_of(ruleset.kinds[unit.kind]),
                detail=f"Level {unit.level}, {counted(unit.hp, 'hit point')}, "
                f"on {square_name(unit.at)}",
            )
    return button


def is_brief(question: Question) -> bool:
    """Whether its answers are few, and need no more words than their labels."""
    return question.tag in ("pick-privilege", "consider-draw")
