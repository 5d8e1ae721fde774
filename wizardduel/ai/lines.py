"""A line of play: some actions, and the few positions that they may lead to."""

from __future__ import annotations

from wizardduel.ai.imagining import EvenDice, imagined, play
from wizardduel.ai.plans import Plan
from wizardduel.analysis.estimates import attack_prospects, damage_to
from wizardduel.analysis.winning.chance import win_chance_in_pieces
from wizardduel.base import odds
from wizardduel.base.odds import CERTAIN, Chance, part_of
from wizardduel.base.value import Value
from wizardduel.base.work import Work
from wizardduel.model.actions import Action, Attack, End, IllegalAction, Move, Teleport
from wizardduel.model.prospects import Downfall
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules import core, harm
from wizardduel.rules.attack_plans import plan_action
from wizardduel.rules.conditions import rouse
from wizardduel.rules.readiness import spend_action, why_no_action

_MOST_BRANCHES = 4
_ROLLS_TRIED, _LANDINGS_TRIED = 4, 16
_TOO_UNLIKELY = CERTAIN // 10


class Branch(Value):
    chance: Chance
    state: State


class Line(Value):
    """The likeliest branch that is still in play comes first, and later plans are made for it."""

    side: int
    actions: tuple[Action, ...]
    branches: list[Branch]

    @property
    def state(self) -> State:
        return self.branches[0].state

    def after(self, action: Action) -> Line:
        """In a branch where the action has become illegal, it is left out."""
        branches: list[Branch] = []
        room = _MOST_BRANCHES - len([b for b in self.branches if b.state.winner is None])
        for branch in self.branches:
            outcomes = _outcomes(branch.state, action, room)
            room -= len([one for one in outcomes if one.state.winner is None]) - 1
            branches += [Branch(part_of(branch.chance, one.chance), one.state) for one in outcomes]
        branches.sort(key=lambda branch: (branch.state.winner is not None, -branch.chance))
        return Line(self.side, (*self.actions, action), branches)

    def after_plan(self, unit: Unit, plan: Plan) -> Line:
        line = self
        if plan.rated and plan.first:
            line = line.after(plan.rated.action)
        if plan.to != unit.at:
            line = line.after(Move(unit.at, plan.to))
        if plan.rated and not plan.first:
            line = line.after(plan.rated.action)
        return line

    def chance(self, side: int) -> Work[Chance]:
        """A side's chance to win, over all the branches."""
        total = 0
        for branch in self.branches:
            total += branch.chance * (yield from win_chance_in_pieces(branch.state, side))
        return total // sum([branch.chance for branch in self.branches])


def line_from(state: State) -> Line:
    return Line(state.turn, (), [Branch(CERTAIN, imagined(state))])


def _outcomes(state: State, action: Action, room: int) -> list[Branch]:
    """What may come of an action. Beyond the `room` for more branches, the dice are middling."""
    if state.winner is not None:
        return [Branch(CERTAIN, state)]
    if isinstance(action, Attack):
        return _after_attack(state, action, room)
    if isinstance(action, Teleport):
        worlds = _LANDINGS_TRIED if room == _MOST_BRANCHES - 1 else _ROLLS_TRIED
    else:
        worlds = _ROLLS_TRIED if room >= _ROLLS_TRIED - 1 and not isinstance(action, End) else 1
    branches: list[Branch] = []
    for world in range(worlds):
        after, dice = state.fork(), EvenDice(world, worlds)
        after.rng = dice
        if not play(after, action):
            return [Branch(CERTAIN, state)]
        if not dice.rolls:
            return [Branch(CERTAIN, after)]
        branches.append(Branch(CERTAIN // worlds, after))
    return branches


def _after_attack(state: State, action: Attack, room: int) -> list[Branch]:
    """The target dies, or takes the mean of what would not kill it. So few rolls would mislead."""
    attacker, target = state.unit_at(action.origin), state.unit_at(action.to)
    if attacker is None or target is None or why_no_action(state, attacker):
        return [Branch(CERTAIN, state)]
    try:
        prospects = attack_prospects(state, plan_action(state, attacker, action))
    except IllegalAction:
        return [Branch(CERTAIN, state)]
    damage = damage_to(target, prospects)
    spared = CERTAIN - odds.at_least(damage, target.hp)
    wound = (odds.hundredths(damage[: target.hp]) * CERTAIN // (spared or 1) + 50) // 100
    for prospect in prospects:
        if isinstance(prospect, Downfall) and prospect.unit is target:
            spared = part_of(spared, CERTAIN - prospect.chance)
    is_open = room > 0 and _TOO_UNLIKELY < spared < CERTAIN - _TOO_UNLIKELY
    if not (is_open or target.is_wizard):
        spared = CERTAIN * (2 * spared > CERTAIN)
        wound = (odds.hundredths(damage, target.hp) + 50) // 100
    fates = (spared, min(wound, target.hp - 1)), (CERTAIN - spared, target.hp)
    return [
        Branch(chance, _struck(state, attacker, target, amount))
        for chance, amount in fates
        if chance
    ]


def _struck(state: State, attacker: Unit, target: Unit, amount: int) -> State:
    after = state.fork()
    victim = after.units[target.id]
    spend_action(after.units[attacker.id])
    rouse(after, victim)
    if not victim.lose_hp(amount):
        harm.kill(after, victim, "blow", attacker.id)
    core.settle(after)
    return after
