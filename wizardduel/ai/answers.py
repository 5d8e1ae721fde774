"""Choices that are not moves: classes, spells, dismissals, the roll-off and offers of a draw."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from wizardduel.ai.action_search import ActionSearch, RatedAction
from wizardduel.ai.finds import MarkerPrices
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.spell_values import spell_value
from wizardduel.ai.weights import SpellWeights
from wizardduel.analysis import zones
from wizardduel.analysis.combat_profiles import combat_profile
from wizardduel.base.work import Work
from wizardduel.model.actions import Choose
from wizardduel.model.prospects import Discovery
from wizardduel.model.state import Question
from wizardduel.model.units import Thing, Unit
from wizardduel.rules.creatures import average_creature
from wizardduel.rules.figures import kind_of
from wizardduel.rules.markers import PickClass, PickFind, PickSpell
from wizardduel.rules.minions import RELEASE, MakeRoom
from wizardduel.rules.roll_off import GO_FIRST, PickPrivilege
from wizardduel.rules.victory import ConsiderDraw

_WIZARDS_HIT_POINT = 200
_FOUND_IN_A_ROUND = 3


def answer(outlook: Outlook, question: Question) -> Work[Choose]:
    worths = {}
    for option in question.options(outlook.state):
        worths[option] = _WORTHS[type(question)](outlook, question, option)
        yield
    return Choose(max(worths, key=worths.__getitem__))


def _find_worth(outlook: Outlook, question: PickFind, option: str) -> int:
    return MarkerPrices(outlook).price_of(question.by_option()[option].name, outlook.weights.marker)


def _class_worth(outlook: Outlook, question: PickClass, option: str) -> int:
    state = outlook.state
    kind = state.ruleset.kinds[option]
    model = average_creature(state.copy(), kind, question.side, 0)
    model.ancestry, spells = question.ancestry, 0
    if kind.vocation:
        model.pack += tuple(map(Thing, kind.vocation.kit))
        model.spells = question.spells_as(kind)
        spells = kind.vocation.spells.at(model.level) - len(model.spells)
    worth = combat_profile(state, model).worth(model.hp) + outlook.spells_value(model)
    worth += spells * outlook.weights.spell_learnt
    if outlook.weights.spells:
        # It picks spells that are worth as much the second time.
        return worth
    # A band of all sorts has an answer to more.
    return worth * 8 // (8 + sum(friend.kind == option for friend in outlook.friends))


def _spell_worth(outlook: Outlook, question: PickSpell, option: str) -> int:
    """What it adds in a fight, or what it could do at once, whichever is more."""
    state = outlook.state.fork()
    caster = state.units[question.unit]
    known, caster.spells = caster.spells.count(option), ()
    unarmed = combat_profile(state, caster).worth(caster.hp)
    pack = caster.pack
    caster.spells, caster.pack = (option,), ()
    at_once = ActionSearch(outlook.of(state), caster).best_from(caster.at)
    caster.pack = pack
    if weights := outlook.weights.spells:
        hoped = spell_value(weights, state, caster, option)
        return max(hoped, _left_by_next_turn(outlook, weights, option, at_once)) * 8 // (8 + known)
    in_a_fight = 2 * (combat_profile(state, caster).worth(caster.hp) - unarmed)
    return max(in_a_fight, at_once.worth if at_once else 0) // (1 + known)


def _left_by_next_turn(
    outlook: Outlook, weights: SpellWeights, spell: str, at_once: RatedAction | None
) -> int:
    """The worth of a new caster's best casting, discounted since it must wait a turn."""
    if at_once is None:
        return 0
    if not any(isinstance(prospect, Discovery) for prospect in at_once.prospects):
        return at_once.worth // 4
    spoken_for = _FOUND_IN_A_ROUND + sum([unit.spells.count(spell) for unit in outlook.friends])
    is_one_left = len(outlook.state.markers) > spoken_for
    return at_once.worth * weights.scouting // 100 if is_one_left else 0


def _dismissal_worth(outlook: Outlook, question: MakeRoom, option: str) -> int:
    leaving: Unit = (
        question.newcomer if option == RELEASE else question.dismissals(outlook.state)[option]
    )
    worth = combat_profile(outlook.state, leaving).worth(leaving.hp) + outlook.spells_value(leaving)
    vocation = kind_of(outlook.state, leaving).vocation
    if outlook.weights.spells and vocation and option == RELEASE and question.cause == "marker":
        # It learns its spells only once it has been let in.
        worth += vocation.spells.at(leaving.level) * outlook.weights.spell_learnt
    return -worth


def _privilege_worth(outlook: Outlook, question: PickPrivilege, option: str) -> int:
    """Going first is best. A start is better the sooner that it sees the markers."""
    if option == GO_FIRST:
        return 1
    state = outlook.state
    steps = zones.steps_from(1 << question.starts(state)[option], state.terrain.safe_floor)
    return -sum(
        min(steps.get(square, zones.FAR) for square in zones.squares(state.terrain.view_from(m.at)))
        for m in state.markers
    )


def _draw_worth(outlook: Outlook, question: ConsiderDraw, option: str) -> int:
    """It takes a draw only when it is well behind, and has no killing blow in hand."""
    theirs = outlook.of(outlook.state, outlook.rival.side)
    if option == "accept":
        return 2 * _chances(theirs, outlook)
    return 3 * _chances(outlook, theirs)


def _chances(side: Outlook, enemy: Outlook) -> int:
    health = _WIZARDS_HIT_POINT * side.wizard.hp
    return side.strength(side.friends) + health + enemy.danger(enemy.wizard)


_WORTHS: dict[type, Callable[[Outlook, Any, str], int]] = {
    PickFind: _find_worth,
    PickClass: _class_worth,
    PickSpell: _spell_worth,
    MakeRoom: _dismissal_worth,
    PickPrivilege: _privilege_worth,
    ConsiderDraw: _draw_worth,
}
