"""A plan for every unused minion: attack, close in, guard the wizard, or hold.

Each order is planned in the position that those before it leave, so they fit together. No attack
is rolled: its target stays where it is, and only its chance to have died is carried forward.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping

from wizardduel.analysis.approaches import (
    approaches,
    attacks_at_hand,
    rival_squares,
    targets_at_hand,
    unused_minions,
)
from wizardduel.analysis.attack_worth import attack_worth, is_sound_asleep, loss_to
from wizardduel.analysis.attacks import hit_chance
from wizardduel.analysis.danger import danger_to
from wizardduel.analysis.enumeration import TooManyOutcomes
from wizardduel.analysis.estimates import attack_prospects
from wizardduel.analysis.listings import try_out
from wizardduel.analysis.odds import loss_of
from wizardduel.analysis.walks import (
    is_in_peril,
    planned_path,
    safe_ground,
    step_toward,
    uneventful_moves,
    walk_left,
)
from wizardduel.base.grid import Mask, Square, around, distance, holds, mask_of, neighbours, ripples
from wizardduel.base.odds import CERTAIN, NOTHING, Chance, Spread, added, at_least, hundredths
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Attack, Move
from wizardduel.model.hooks import AttackPlan
from wizardduel.model.state import State
from wizardduel.model.units import Unit, Who, other_side
from wizardduel.rules.attack_plans import plan_action, plan_melee
from wizardduel.rules.conditions import rouse

ATTACK, CLOSE_IN, GUARD, MOVE, HOLD = "attack", "close in", "guard", "move", "hold"

# A minion that can attack from where it stands moves first only for this much more damage.
_WORTH_A_WALK_PERCENT = 125
# In a crowd, a minion weighs only the nearest.
_MOST_RIVALS_WEIGHED = 8


class Wish(Value):
    """What a player asks of one minion. `target` is an id. What is left out is chosen for them."""

    kind: str
    target: int | None = None
    square: Square | None = None


class Order(Value):
    """One minion's part. `path` is the move's, and `hit` the attack's chance to hit.

    `kill` is the chance that the target is dead after this attack and any before it, which it
    then `follows`.
    """

    minion: Who
    kind: str
    target: Who | None = None
    move: Move | None = None
    attack: Attack | None = None
    path: tuple[Square, ...] = ()
    hit: Chance = 0
    kill: Chance = 0
    follows: bool = False

    @property
    def actions(self) -> list[Action]:
        return [action for action in (self.move, self.attack) if action]

    @property
    def end(self) -> Square:
        return self.move.to if self.move else self.minion.at


def plan_orders(state: State, wishes: Mapping[int, Wish] | None = None) -> list[Order]:
    """The orders, in the sequence in which to carry them out.

    `wishes` are by minion's id, and the later have first pick of the squares. A wish that cannot
    be met gives way to the usual choice.
    """
    return _Planner(state, wishes or {}).plan()


def grants(order: Order, wish: Wish) -> bool:
    is_same_target = wish.target in (None, order.target and order.target.id)
    is_same_kind = order.kind == wish.kind or wish.kind == MOVE
    return is_same_kind and wish.square in (None, order.end) and is_same_target


class _Planner:
    """`_state` is the position after the moves planned so far."""

    def __init__(self, state: State, wishes: Mapping[int, Wish]) -> None:
        self._state, self._wishes = state, wishes
        self._losses: dict[int, Spread] = {}
        self._minions = unused_minions(state)
        # The squares from which each minion that is still to be planned could attack.
        self._stands = {minion.id: self._stands_of(minion) for minion in self._minions}

    def plan(self) -> list[Order]:
        orders = []
        for minion in sorted(self._minions, key=self._urgency):
            del self._stands[minion.id]
            unit, wish = self._state.units[minion.id], self._wishes.get(minion.id)
            order = (wish and self._as_wished(unit, wish)) or self._usual(unit)
            orders.append(self._stage(order))
        return orders

    def _urgency(self, minion: Unit) -> tuple[int, int, int]:
        """Wishes, then attackers with the fewest squares to choose from, then those in front."""
        wish, stands = self._wishes.get(minion.id), self._stands[minion.id]
        if wish and wish.kind != CLOSE_IN:
            return 0, -list(self._wishes).index(minion.id), 0
        ahead = distance(minion.at, self._state.units[other_side(minion.side)].at)
        return (1, len(stands), ahead) if stands and not wish else (2, 0, ahead)

    def _stands_of(self, unit: Unit) -> set[Square]:
        state = self._state
        if targets_at_hand(state, unit) & rival_squares(state, unit):
            return {unit.at}
        ways = (way for rival in self._rivals(unit) for way in approaches(state, unit, rival))
        return set() if unit.steps else {way.move.to for way in ways}

    def _rivals(self, unit: Unit) -> list[Unit]:
        """The other wizard and its nearest minions, if the orders so far may leave them alive."""
        alive = [
            rival
            for rival in self._state.side_units(other_side(unit.side))
            if at_least(self._losses.get(rival.id, NOTHING), rival.hp) < CERTAIN
        ]
        alive.sort(key=lambda rival: (not rival.is_wizard, distance(unit.at, rival.at)))
        return alive[:_MOST_RIVALS_WEIGHED]

    def _usual(self, unit: Unit) -> Order:
        order = self._best_attack(unit, self._rivals(unit), may_move=not unit.steps)
        if order or unit.steps:
            return order or Order(unit.who, HOLD)
        guard = self._guard(unit)
        if self._is_needed(guard):
            return guard
        if not (quarries := self._quarries(unit)):
            return guard
        order = self._close_in(unit, quarries)
        return order if order and order.move else self._stay_safe(unit)

    def _as_wished(self, unit: Unit, wish: Wish) -> Order | None:
        target = self._state.units.get(wish.target or 0)
        if wish.kind == ATTACK:
            targets = [target] if target else self._rivals(unit)
            return self._best_attack(unit, targets, square=wish.square, is_demanded=True)
        if wish.kind == CLOSE_IN:
            quarries = [target] if target else self._quarries(unit) or self._rivals(unit)
            return self._close_in(unit, quarries)
        if wish.kind == MOVE and wish.square is not None:
            moves = self._moves_to(unit, 1 << wish.square)
            attack = self._best_attack(unit, self._rivals(unit), square=wish.square)
            return attack or (Order(unit.who, MOVE, move=moves[0]) if moves else None)
        return self._guard(unit) if wish.kind == GUARD else Order(unit.who, HOLD)

    def _best_attack(
        self,
        unit: Unit,
        targets: list[Unit],
        *,
        square: Square | None = None,
        may_move: bool = True,
        is_demanded: bool = False,
    ) -> Order | None:
        """Unless it `is_demanded`, only one that is worth making."""
        best, most = None, None if is_demanded else 0
        for target in targets:
            if order := self._way_to_attack(unit, target, square if may_move else unit.at):
                state, plan = self._plan_of(order)
                worth = attack_worth(state, plan, self._losses.get(target.id, NOTHING))
                if most is None or worth > most:
                    best, most = order, worth
        return best

    def _way_to_attack(self, unit: Unit, target: Unit, square: Square | None) -> Order | None:
        """An archer keeps its distance, and anyone leaves a square that others need."""
        state, order = self._state, Order(unit.who, ATTACK, target.who)
        here = [
            order.but(attack=attack)
            for attack in attacks_at_hand(state, unit)
            if attack.to == target.at and square in (None, unit.at)
        ]
        standing = max(here, key=self._mean_damage, default=None)
        can_stay = not is_in_peril(state, unit)
        if standing and can_stay and not holds(around(target.at), unit.at):
            return standing
        ways = [way for way in approaches(state, unit, target) if square in (None, way.move.to)]
        if standing and can_stay:
            enough = self._mean_damage(standing) * _WORTH_A_WALK_PERCENT // 100
            ways = [way for way in ways if way.damage > enough]
        if not ways:
            return standing
        wanted = Counter[Square]()
        for stands in self._stands.values():
            wanted.update(dict.fromkeys(stands, CERTAIN // max(1, len(stands))))
        exposed = neighbours(rival_squares(state, unit)) | around(target.at)
        way = min(ways, key=lambda w: (holds(exposed, w.move.to), -w.damage, wanted[w.move.to]))
        return order.but(move=way.move, attack=way.attack)

    def _plan_of(self, order: Order) -> tuple[State, AttackPlan]:
        """The position in which an order's attack is made, and its plan."""
        assert order.attack
        state = self._state.fork()
        attacker = state.units[order.minion.id]
        attacker.at = order.end
        return state, plan_action(state, attacker, order.attack)

    def _mean_damage(self, order: Order) -> int:
        state, plan = self._plan_of(order)
        return hundredths(loss_to(plan.target, attack_prospects(state, plan)))

    def _quarries(self, unit: Unit) -> list[Unit]:
        """The rivals that it could hurt, leaving out sleeping minions."""
        state = self._state
        return [
            rival
            for rival in self._rivals(unit)
            if rival.is_wizard or not is_sound_asleep(state, rival)
            if attack_worth(state, plan_melee(state, unit, rival)) > 0
        ]

    def _close_in(self, unit: Unit, quarries: list[Unit]) -> Order | None:
        """On the nearest that it has a safe way to."""
        state = self._state
        ground = safe_ground(state, unit) | mask_of(quarry.at for quarry in quarries)
        for ring in ripples(1 << unit.at, ground):
            for quarry in quarries:
                if holds(ring, quarry.at):
                    move = step_toward(state, unit, 1 << quarry.at, walk_left(state, unit))
                    return Order(unit.who, CLOSE_IN, quarry.who, move)
        return None

    def _guard(self, unit: Unit) -> Order:
        state = self._state
        for posts in self._posts(unit):
            if holds(posts, unit.at) and not is_in_peril(state, unit):
                break
            if move := step_toward(state, unit, posts, walk_left(state, unit)):
                return Order(unit.who, GUARD, move=move)
        return Order(unit.who, GUARD)

    def _posts(self, unit: Unit) -> Iterator[Mask]:
        """The square beside the wizard that an enemy would come to first, and then the others."""
        state = self._state
        beside = around(state.units[unit.side].at) & (state.free | 1 << unit.at)
        friends = mask_of(friend.at for friend in state.side_units(unit.side) if friend is not unit)
        rings = ripples(rival_squares(state, unit), state.terrain.floor & ~state.marked & ~friends)
        yield next((ring & beside for ring in rings if ring & beside), 0)
        yield around(state.units[unit.side].at) & state.terrain.floor

    def _is_needed(self, guard: Order) -> bool:
        """Whether the wizard has fewer attackers with the minion at its post than with it gone."""
        state, side = self._state, guard.minion.side
        if not holds(around(state.units[side].at), guard.end):
            return False
        posted, gone = state.fork(), state.fork()
        posted.units[guard.minion.id].at = guard.end
        del gone.units[guard.minion.id]
        return (threats := _attackers(gone, side)) > 0 and _attackers(posted, side) < threats

    def _stay_safe(self, unit: Unit) -> Order:
        """Hold, or step out of whatever would hurt it."""
        state = self._state
        moves = self._moves_to(unit, state.terrain.floor) if is_in_peril(state, unit) else []
        return Order(unit.who, MOVE, move=moves[0]) if moves else Order(unit.who, HOLD)

    def _moves_to(self, unit: Unit, squares: Mask) -> list[Move]:
        return uneventful_moves(self._state, unit, squares, walk_left(self._state, unit))

    def _stage(self, order: Order) -> Order:
        """Make the order's move, note its attack, and return it with its path and odds."""
        if order.move:
            path = planned_path(self._state, self._state.units[order.minion.id], order.move)
            self._state = try_out(self._state, order.move).after
            order = order.but(path=path)
        if not order.attack:
            return order
        state, plan = self._plan_of(order)
        target = plan.target
        try:
            loss = loss_of(state, order.attack, target)
        except TooManyOutcomes:
            loss = loss_to(target, attack_prospects(state, plan))
        order = order.but(follows=target.id in self._losses)
        loss = self._losses[target.id] = added(self._losses.get(target.id, NOTHING), loss)
        order = order.but(hit=hit_chance(state, plan), kill=at_least(loss, target.hp))
        rouse(state, target)
        self._state = state
        return order


def _attackers(state: State, side: int) -> int:
    wizard = state.units[side]
    return len(danger_to(state, wizard).attackers(wizard.at))
