"""A read-only view of the question that a player must answer."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from wizardduel.base.value import Value
from wizardduel.model.state import Question, State
from wizardduel.model.units import Unit
from wizardduel.rules.markers import Find, PickClass, PickFind, PickSpell
from wizardduel.rules.minions import MakeRoom


class QuestionView(Value):
    """`options` maps each answer to the creature that it would send away, if any.

    `subject` is the creature that is learning a spell or needs room, with `spells_missing`.
    `ancestry` is that of an adventurer who has no class yet, and `spells` are what it would know
    as a mage. `finds` maps each answer to what the marker would then hold.
    """

    options: dict[str, Unit | None]
    subject: Unit | None = None
    spells_missing: int = 0
    ancestry: str = ""
    spells: tuple[str, ...] = ()
    finds: Mapping[str, Find] = MappingProxyType({})


def view_of(state: State, question: Question) -> QuestionView:
    options: dict[str, Unit | None] = dict.fromkeys(question.options(state))
    match question:
        case PickClass():
            return QuestionView(options, ancestry=question.ancestry, spells=question.spells)
        case PickFind():
            return QuestionView(options, finds=question.by_option())
        case PickSpell():
            return QuestionView(options, state.units[question.unit], question.missing)
        case MakeRoom():
            minions, newcomer = question.dismissals(state), question.newcomer
            return QuestionView({name: minions.get(name, newcomer) for name in options}, newcomer)
    return QuestionView(options)
