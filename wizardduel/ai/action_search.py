"""Finds the best action for a creature: an attack, a power, taking or giving."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from wizardduel.ai.finds import pack_gain
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.prices import Prices
from wizardduel.ai.spell_values import spell_value
from wizardduel.analysis import zones
from wizardduel.analysis.estimates import attack_prospects, power_prospects
from wizardduel.analysis.harm_sources import beside, usable_powers
from wizardduel.base.grid import Mask, Square, holds, mask_of, surroundings, union
from wizardduel.base.value import Value
from wizardduel.model.actions import Action, Attack, Cast, Give, Take, Use
from wizardduel.model.prospects import Demolition, Prospect, Relocation
from wizardduel.model.ruleset import Power
from wizardduel.model.units import Unit, places
from wizardduel.rules import things
from wizardduel.rules.attack_plans import THROW, list_attacks, plan_action
from wizardduel.rules.conditions import is_helpless
from wizardduel.rules.figures import kind_of

_WORTH_DOING = 5
_LAST_USES = 50  # what it is worth to keep a use of a power that runs out
_CLOSE_RANGE = 4
_AIMS_SIFTED = 60
_USUAL_ROUNDS = 20  # by then, a spell that is kept is likely never to be cast


class RatedAction(Value):
    worth: int
    action: Action
    prospects: list[Prospect]

    @property
    def is_local(self) -> bool:
        """Whether its worth depends on the creature staying where the action leaves it."""
        return any(isinstance(p, Relocation | Demolition) for p in self.prospects)


class ActionSearch:
    """Weighs one creature's actions from any square that it could stand on."""

    def __init__(self, outlook: Outlook, unit: Unit) -> None:
        self.outlook, self.state, self.unit = outlook, outlook.state, unit
        self.prices = Prices(outlook, unit)
        self._powers = usable_powers(self.state, unit)
        self._is_peaceful = outlook.weights.is_peaceful
        self._attacks: dict[tuple[object, ...], tuple[int, list[Prospect]]] = {}

    def vantages(self, area: Mask) -> list[Mask]:
        """Cut an area into parts, so that much the same can be done from all over each part."""
        state, unit, terrain = self.state, self.unit, self.state.terrain
        reach, parts = self.outlook.profile(unit).reach, [area]
        has_tricks = len(self._powers) > len(state.ruleset.common_powers)
        for other in state.units.values():
            if other.side != unit.side:
                parts = zones.split(parts, beside(1 << other.at, terrain.floor))
                if (reach > 1 or has_tricks) and (view := terrain.view_from(other.at) & area):
                    parts = zones.split(parts, view)
                    near = terrain.in_range(other.at, min(reach, _CLOSE_RANGE))
                    parts = zones.split(parts, view & near) if has_tricks else parts
            elif other is not unit and (other.conditions or has_tricks or unit.is_wizard):
                parts = zones.split(parts, beside(1 << other.at, terrain.floor))
        lying = [item.at for item in state.items] if kind_of(state, unit).groups else []
        for square in lying + [bones.at for bones in state.bones]:
            parts = zones.split(parts, beside(1 << square, terrain.floor))
        return parts

    def best_from(self, square: Square, retreat: Mask = 0) -> RatedAction | None:
        """The best action worth taking on a square. `retreat` is where it could walk afterwards."""
        self.prices.retreat = retreat
        unit, home = self.unit, self.unit.at
        unit.at = square
        best = max(self._all(), key=lambda rated: rated.worth, default=None)
        unit.at = home
        return best if best and best.worth >= _WORTH_DOING else None

    def _all(self) -> Iterator[RatedAction]:
        if not self._is_peaceful:
            yield from self._attacking()
        for power, is_spell in self._powers:
            if not (self._is_peaceful and power.aim and power.aim.is_hostile):
                yield from self._using(power, is_spell=is_spell)
        if self.state.items:
            yield from self._taking()
        if self.unit.pack:
            yield from self._giving()

    def _attacking(self) -> Iterator[RatedAction]:
        state, unit = self.state, self.unit
        for action in list_attacks(state, unit):
            if not isinstance(action, Attack) or not (target := state.unit_at(action.to)):
                continue
            # The blunt end is for waking a friend.
            if action.blunt and not (target.side == unit.side and is_helpless(state, target)):
                continue
            key = (
                target.id,
                action.weapon,
                action.blunt,
                state.terrain.are_beside(unit.at, action.to),
            )
            if key not in self._attacks:
                plan = plan_action(state, unit, action)
                prospects, cost = attack_prospects(state, plan), 0
                if plan.item and plan.style == THROW:
                    thrown = things.carried(state, unit, plan.item.name)
                    cost = 10 - pack_gain(state, unit, things.without(unit.pack, thrown))
                worth = self.prices.total(prospects) - cost
                # A blow that costs nothing is worth making, however little it is likely to do.
                is_free = worth >= 0 and target.side == self.outlook.rival.side
                self._attacks[key] = max(worth, _WORTH_DOING) if is_free else worth, prospects
            worth, prospects = self._attacks[key]
            yield RatedAction(worth, action, prospects)

    def _using(self, power: Power, *, is_spell: bool) -> Iterator[RatedAction]:
        state, unit = self.state, self.unit
        for to in self._aims(power):
            prospects = power_prospects(state, unit, power, to, is_spell=is_spell)
            if prospects:
                action = (Cast if is_spell else Use)(unit.at, power.name, to)
                worth = self.prices.total(prospects) - self._worth_if_kept(power, is_spell=is_spell)
                yield RatedAction(worth, action, prospects)

    def _worth_if_kept(self, power: Power, *, is_spell: bool) -> int:
        """The worth of keeping one use for later. For a spell, it falls as the duel goes on."""
        if not is_spell:
            return _LAST_USES if power.uses else 0
        weights, later = self.outlook.weights, _USUAL_ROUNDS - self.state.round
        kept = max(_LAST_USES, weights.spell_kept * later // _USUAL_ROUNDS)
        kept = kept if self.unit.is_wizard else max(_LAST_USES, kept // 2)
        if spells := weights.spells:
            hoped = spell_value(spells, self.state, self.unit, power.name) * spells.patience // 100
            return max(kept, hoped * later // _USUAL_ROUNDS)
        return kept

    def _aims(self, power: Power) -> Sequence[Square | None]:
        """The squares worth aiming at: a few with a creature or a thing on or beside them."""
        if power.aim is None:
            return [None]
        state, unit, terrain = self.state, self.unit, self.state.terrain
        squares = power.aim.squares(state, unit)
        if not squares:
            return []
        offered = mask_of(squares)
        foes = self.outlook.foe_squares
        things_there = state.marked | places(state.patches) | places(state.bones)
        likely = [foes, things_there, beside(foes, terrain.floor)]
        if not power.aim.is_hostile or not offered & state.free:
            likely.append(state.occupied)
        if offered & terrain.solid:
            likely.append(mask_of(block.corner for block in terrain.blocks))
        elif unit.is_wizard and self.outlook.danger(unit):
            likely.append(beside(1 << unit.at, terrain.floor) | 1 << unit.at)
        aims = dict.fromkeys(s for mask in likely for s in zones.squares(mask & offered))
        # Markers are cheap to weigh, and the best may be anywhere.
        most = len(aims) if offered & state.marked else self.outlook.weights.aims_tried
        usual = [*aims][:most]
        return usual + self._safer_aims(power, usual, offered)

    def _safer_aims(self, power: Power, usual: list[Square], offered: Mask) -> list[Square]:
        """If the usual aims would catch friends along with foes, others that catch fewer."""
        state, unit, foes = self.state, self.unit, self.outlook.foe_squares
        friends = mask_of(friend.at for friend in self.outlook.friends)

        def caught(at: Square) -> Mask:
            area = union(effect.footprint(state, unit, at) for effect in power.effects)
            return area & (friends | foes)

        known = {caught(at) for at in usual}
        mixed = union(catch for catch in known if catch & friends and catch & foes)
        if not mixed:
            return []
        near = surroundings(surroundings(mixed & foes))
        aims: dict[Mask, Square] = {}
        for at in (*zones.squares(offered & near), *zones.squares(offered & ~near))[:_AIMS_SIFTED]:
            if (catch := caught(at)) & foes and catch not in known:
                aims.setdefault(catch, at)

        def rank(catch: Mask) -> tuple[bool, bool, int]:
            balance = (catch & friends).bit_count() - (catch & foes).bit_count()
            wizard, rival = self.outlook.wizard, self.outlook.rival
            return holds(catch, wizard.at), not holds(catch, rival.at), balance

        best = sorted(aims, key=rank)[: self.outlook.weights.aims_tried]
        return [aims[catch] for catch in best]

    def _taking(self) -> Iterator[RatedAction]:
        state, unit = self.state, self.unit
        for action in things.list_takes(state, unit):
            if isinstance(action, Take):
                there = (item.thing for item in state.items if item.at == action.to)
                thing = next(thing for thing in there if action.item in (None, thing.kind))
                yield RatedAction(pack_gain(state, unit, (*unit.pack, thing)), action, [])

    def _giving(self) -> Iterator[RatedAction]:
        state, unit, items = self.state, self.unit, self.state.ruleset.items
        own_groups = kind_of(state, unit).groups
        for action in things.list_gives(state, unit):
            if not isinstance(action, Give) or not (friend := state.unit_at(action.to)):
                continue
            group = items[action.item].group
            if group not in own_groups and group in kind_of(state, friend).groups:
                thing = things.carried(state, unit, action.item)
                yield RatedAction(pack_gain(state, friend, (*friend.pack, thing)), action, [])
