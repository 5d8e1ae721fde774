"""`legal_actions` and `apply`: the only way that a game moves."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from wizardduel.base.grid import around, square_name
from wizardduel.model import actions, costs
from wizardduel.model.actions import Action, Choose, End, IllegalAction, Resign, UnitAction
from wizardduel.model.events import Event
from wizardduel.model.state import Question, State
from wizardduel.model.units import WIZARD, Unit, places
from wizardduel.rules import combat, movement, powers, things, victory, wizardry
from wizardduel.rules.attack_plans import list_attacks, may_strike_from_afar
from wizardduel.rules.paths import footholds, passable_past
from wizardduel.rules.profiles import profile_of
from wizardduel.rules.readiness import has_action, is_idle, why_idle, why_no_action

_END, _RESIGN, _OFFER_DRAW = End(), Resign(), actions.OfferDraw()


def legal_actions(state: State) -> list[Action]:
    """All that the decider may do, with one move for each square that a creature can reach."""
    if state.winner is not None:
        return []
    if question := state.question:
        return [*map(Choose, question.options(state)), _RESIGN]
    listed = _actions_of(state, state.turn, state.units.values())
    listed += (_END, _RESIGN)
    if victory.can_offer_draw(state):
        listed.append(_OFFER_DRAW)
    return listed


def unit_actions(state: State, unit: Unit) -> list[Action]:
    """All that one creature may do now."""
    return _actions_of(state, unit.side, (unit,)) if state.winner is None else []


def _actions_of(state: State, side: int, units: Iterable[Unit]) -> list[Action]:
    """The actions of those that are on this side, for whom the table is surveyed just once."""
    listed: list[Action] = []
    if state.steps:
        return listed
    friends, foes = footholds(state, side)
    occupied, littered = friends | foes, places(state.items)
    ground = passable_past(state, foes)
    vacant = ground & ~friends
    common_powers = powers.common_powers_in_play(state)
    for unit in units:
        if unit.side != side or is_idle(state, unit):
            continue
        profile = profile_of(state, unit)
        listed += movement.list_moves(state, unit, profile, ground, vacant)
        if has_action(state, unit):
            near = around(unit.at)
            has_company = (near & occupied).bit_count() > 1
            # A friend can be struck only with a weapon.
            has_target = has_company and (profile.weapons or near & foes)
            if has_target or may_strike_from_afar(state, unit):
                listed += list_attacks(state, unit)
            if unit.spells:
                listed += powers.list_casts(state, unit)
            if profile.own_powers or common_powers:
                listed += powers.list_uses(state, unit, profile.own_powers + common_powers)
            if near & littered:
                listed += things.list_takes(state, unit)
            if unit.pack and has_company:
                listed += things.list_gives(state, unit)
            if unit.kind == WIZARD:
                listed += wizardry.list_wizardry(state, unit, occupied)
        if unit.pack:
            listed += things.list_drops(state, unit, profile)
    return listed


def _end(state: State, action: End) -> None:
    state.scheduler.end_turn(state)


def _choose(state: State, action: Choose) -> None:
    question = state.question
    if question is None:
        raise IllegalAction("There is nothing to choose just now.")
    if action.option not in question.options(state):
        raise IllegalAction(_choice_needed(state, question))
    state.steps.pop()
    question.answer(state, action.option)


def _choice_needed(state: State, question: Question) -> str:
    options = "; ".join(question.options(state))
    return f"{state.names[question.side - 1]} must first choose one of: {options}."


_Refusal = Callable[[State, Unit], str | None]

# What must be true of the creature, and what the action then does.
_UNIT_RULES: dict[type, tuple[_Refusal, Callable[[State, Unit, Any], None]]] = {
    actions.Move: (why_idle, movement.move),
    actions.Attack: (why_no_action, combat.attack),
    actions.Cast: (why_no_action, powers.cast),
    actions.Use: (why_no_action, powers.use),
    actions.Take: (why_no_action, things.take),
    actions.Give: (why_no_action, things.give),
    actions.Drop: (why_idle, things.drop),
}
_PLAYER_RULES: dict[type, Callable[[State, Any], None]] = {
    actions.Shift: wizardry.shift,
    actions.Teleport: wizardry.teleport,
    actions.Choose: _choose,
    actions.End: _end,
    actions.Resign: victory.resign,
    actions.OfferDraw: victory.offer_draw,
}


def apply(state: State, action: Action) -> tuple[State, list[Event]]:
    """The position after the action, and what happened. `state` itself is left alone."""
    after = state.fork()
    return after, apply_in_place(after, action)


def apply_in_place(state: State, action: Action) -> list[Event]:
    """`apply`, without the copy. A refusal may leave the state half changed."""
    begin(state, action)
    return settle(state)


def begin(state: State, action: Action) -> None:
    """Check the action and make its first changes. The rest of it waits in `state.steps`."""
    if state.winner is not None:
        raise IllegalAction("The duel is over.")
    question = state.question
    if question and not isinstance(action, (Choose, Resign)):
        raise IllegalAction(_choice_needed(state, question))
    state.next_expiry = 0
    state.work = costs.ACTION + _cost_of_a_survey(state)
    if isinstance(action, UnitAction):
        unit = state.unit_at(action.origin)
        if unit is None:
            raise IllegalAction(f"There is nobody on {square_name(action.origin)}.")
        why_not, perform = _UNIT_RULES[type(action)]
        if reason := why_not(state, unit):
            raise IllegalAction(reason)
        state.work += 2 * costs.THING * len(unit.pack)
        perform(state, unit, action)
    else:
        _PLAYER_RULES[type(action)](state, action)


def _cost_of_a_survey(state: State) -> int:
    """Most actions look over all that is on the table."""
    things = len(state.markers) + len(state.items) + len(state.bones) + len(state.darkness)
    return 2 * costs.CREATURE * len(state.units) + costs.THING * (things + len(state.patches))


def settle(state: State) -> list[Event]:
    """Run steps until none is left or one asks a question, and hand over the events."""
    victory.end_if_a_wizard_died(state)
    while state.steps and not isinstance(state.steps[-1], Question):
        state.work += costs.STEP
        state.steps.pop().run(state)
        victory.end_if_a_wizard_died(state)
    events, state.events = state.events, []
    state.work += costs.EVENT * len(events)
    return events
