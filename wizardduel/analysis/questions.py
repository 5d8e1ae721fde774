"""A read-only view of the question that a player must answer."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.model.state import Question, State
from wizardduel.model.units import Unit
from wizardduel.rules.markers import PickClass, PickSpell
from wizardduel.rules.minions import MakeRoom


class QuestionView(Value):
    """`options` maps each answer to the creature that it would send away, if any.

    `subject` is the creature that is learning a spell or needs room, with `spells_missing`.
    `ancestry` is that of an adventurer who has no class yet.
    """

    options: dict[str, Unit | None]
    subject: Unit | None = None
    spells_missing: int = 0
    ancestry: str = ""


def view_of(state: State, question: Question) -> QuestionView:
    options: dict[str, Unit | None] = dict.fromkeys(question.options(state))
    match question:
        case PickClass():
            return QuestionView(options, ancestry=question.ancestry)
        case PickSpell():
            return QuestionView(options, state.units[question.unit], question.missing)
        case MakeRoom():
            minions, newcomer = question.dismissals(state), question.newcomer
            return QuestionView({name: minions.get(name, newcomer) for name in options}, newcomer)
    return QuestionView(options)
