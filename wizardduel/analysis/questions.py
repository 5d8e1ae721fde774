"""A read-only view of the question that a player must answer."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

from wizardduel.abilities.summons import Summon
from wizardduel.analysis.creature import CreatureView
from wizardduel.base.grid import Square
from wizardduel.base.value import Value
from wizardduel.model.actions import Cast, Use
from wizardduel.model.state import Question, State
from wizardduel.model.units import Unit
from wizardduel.rules.markers import Find, PickClass, PickFind, PickSpell
from wizardduel.rules.minions import MakeRoom, summoning_would_ask


class QuestionView(Value):
    """`options` maps each answer to the creature that it would send away, if any.

    `subject` is the creature that is learning a spell or needs room, with `spells_missing`.
    `ancestry` is that of an adventurer who has no class yet, and `spells` has what it would
    know in each class. `finds` maps each answer to what the marker would then hold, and `at` is the
    square of that marker, or of the adventurer.
    """

    options: dict[str, Unit | None]
    subject: Unit | None = None
    spells_missing: int = 0
    ancestry: str = ""
    spells: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    finds: Mapping[str, Find] = MappingProxyType({})
    at: Square | None = None


def view_of(state: State, question: Question) -> QuestionView:
    options: dict[str, Unit | None] = dict.fromkeys(question.options(state))
    match question:
        case PickClass():
            spells = {name: question.spells_as(state.ruleset.kinds[name]) for name in options}
            at = question.marker.at
            return QuestionView(options, ancestry=question.ancestry, spells=spells, at=at)
        case PickFind():
            return QuestionView(options, finds=question.by_option(), at=question.marker.at)
        case PickSpell():
            return QuestionView(options, state.units[question.unit], question.missing)
        case MakeRoom():
            minions, newcomer = question.dismissals(state), question.newcomer
            return QuestionView({name: minions.get(name, newcomer) for name in options}, newcomer)
    return QuestionView(options)


def asks_for_room(state: State, action: Cast | Use) -> bool:
    """Whether this is a summoning whose newcomer would have to take a minion's place."""
    user = state.unit_at(action.origin)
    effects = CreatureView(state, user).power_of(action).effects if user else ()
    is_a_call = any(isinstance(effect, Summon) for effect in effects)
    return is_a_call and summoning_would_ask(state, state.turn)
