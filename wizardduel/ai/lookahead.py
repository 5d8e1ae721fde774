"""The archmage: it tries each good plan against the enemy's whole turn, and then its own next."""

from __future__ import annotations

from wizardduel.ai import imagining, zones
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.plans import Plan
from wizardduel.ai.tactician import Tactician, plans_for, waiting
from wizardduel.ai.temperament import Foresight, Temperament
from wizardduel.ai.work import Work
from wizardduel.base.grid import Square, distance
from wizardduel.model.actions import Action, Teleport, UnitAction
from wizardduel.model.prospects import Fate
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.readiness import why_idle
from wizardduel.rules.wizardry import landing_squares


class Seer(Tactician):
    def __init__(self, temperament: Temperament, foresight: Foresight) -> None:
        super().__init__(temperament)
        self.foresight = foresight

    def order(self, outlook: Outlook) -> list[Unit]:
        """A fixed order, so that a creature which chose to stay is not searched again and again."""
        return sorted(
            waiting(outlook), key=lambda unit: (not (unit.steps or unit.acted), _place(unit))
        )

    def choose(self, outlook: Outlook, unit: Unit) -> Work[Plan]:
        plans = yield from plans_for(outlook, unit)
        if not (unit.steps or unit.acted) and _was_passed_over(outlook, unit):
            return plans[0]
        contenders = self._contenders(outlook, unit, plans)
        if len(contenders) == 1:
            return contenders[0]
        worths = []
        for plan in contenders:
            sequel = yield from self._sequel(outlook, unit, plan)
            worths.append(plan.worth + sequel * self.foresight.trust // 100)
        return contenders[worths.index(max(worths))]

    def _contenders(self, outlook: Outlook, unit: Unit, plans: list[Plan]) -> list[Plan]:
        """The best plans that really differ. A crowded table allows fewer, as each costs more."""
        foresight, near = self.foresight, _onlookers(outlook.state, unit, self.foresight)
        if not unit.is_wizard and (unit.steps or all(other.side == unit.side for other in near)):
            return plans[:1]
        work = foresight.wizard_work if unit.is_wizard else foresight.minion_work
        most, kept = max(2, work // (len(near) + 2)), plans[:1]
        for plan in plans[1:]:
            if len(kept) == most or plan.worth < plans[0].worth - foresight.doubt:
                break
            if not any(_are_alike(plan, other) for other in kept):
                kept.append(plan)
        return kept

    def _sequel(self, outlook: Outlook, unit: Unit, plan: Plan) -> Work[int]:
        """What follows from a plan. A teleport is followed from several landings."""
        is_teleport = plan.deed and isinstance(plan.deed.action, Teleport)
        landings = _some_landings(outlook.state, self.foresight.landings) if is_teleport else []
        actors = {other.id for other in _onlookers(outlook.state, unit, self.foresight)}
        total = 0
        for landing in landings or [None]:
            state = outlook.state.fork()
            imagining.carry_out(state, state.units[unit.id], plan)
            if landing is not None and landing != plan.to:
                imagining.land(state, state.units[unit.id], landing)
            for friend in state.side_units(unit.side):
                friend.finished |= _place(friend) < _place(unit)
            total += yield from self._turn(state, actors, is_this_turn=True)
            imagining.next_turn(state)
            total -= yield from self._turn(state, actors)
            imagining.next_turn(state)
            total += (yield from self._turn(state, actors)) * self.foresight.patience // 100
        return total // max(1, len(landings))

    def _turn(self, state: State, actors: set[int], *, is_this_turn: bool = False) -> Work[int]:
        """Play a side's turn in the head, and return what it gains."""
        gained = 0
        for unit in sorted(state.side_units(state.turn), key=_place):
            if unit.id not in actors or unit.id not in state.units or why_idle(state, unit):
                continue
            plans = yield from plans_for(Outlook(state, state.turn, self.foresight.imagined), unit)
            plan = plans[0]
            imagining.carry_out(state, unit, plan)
            if unit.is_wizard or is_this_turn:
                gained += plan.worth
            elif plan.deed and not _touches_a_wizard(plan):
                # What a wizard suffers is already in the worth of where it chose to stand.
                gained += plan.deed.worth
            yield
        return gained


def _place(unit: Unit) -> tuple[bool, int]:
    return unit.is_wizard, unit.id


def _was_passed_over(outlook: Outlook, unit: Unit) -> bool:
    return any(
        _place(later) > _place(unit) and (later.steps or later.acted or later.finished)
        for later in outlook.friends
        if later.denied_on != outlook.state.clock and later.ready
    )


def _onlookers(state: State, unit: Unit, foresight: Foresight) -> list[Unit]:
    """Those whose turns the creature's choice could change. A wizard's could change anyone's."""
    return [
        other
        for other in state.units.values()
        if other.side and (unit.is_wizard or distance(other.at, unit.at) <= foresight.horizon)
    ]


def _are_alike(plan: Plan, other: Plan) -> bool:
    return distance(plan.to, other.to) <= 1 and _gist(plan) == _gist(other)


def _gist(plan: Plan) -> Action | None:
    """The deed, from wherever it is done."""
    action = plan.deed.action if plan.deed else None
    return action.but(origin=0) if isinstance(action, UnitAction) else action


def _touches_a_wizard(plan: Plan) -> bool:
    prospects = plan.deed.prospects if plan.deed else []
    return any(isinstance(prospect, Fate) and prospect.unit.is_wizard for prospect in prospects)


def _some_landings(state: State, count: int) -> list[Square | None]:
    """Evenly spaced among them all, in place of a roll."""
    every = [square for rim in landing_squares(state).values() for square in zones.squares(rim)]
    return [every[len(every) * (2 * number + 1) // (2 * count)] for number in range(count)]
