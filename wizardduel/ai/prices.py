"""What each sort of prospect is worth to the side whose creature brings it about."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from wizardduel.ai import shifts
from wizardduel.ai.ambush import opening
from wizardduel.ai.finds import MarkerPrices, kind_worth, sightings
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.square_scores import minion_scores, safety_scores
from wizardduel.analysis.combat_profiles import combat_profile
from wizardduel.analysis.estimates import attack_prospects, underfoot
from wizardduel.base import odds
from wizardduel.base.grid import Mask, Square, distance, squares_in
from wizardduel.base.odds import CERTAIN, part_of
from wizardduel.model import prospects as p
from wizardduel.model.state import State
from wizardduel.model.units import Condition, Darkness, Patch, Unit
from wizardduel.rules.figures import traits_of
from wizardduel.rules.minions import has_room

_HIT_POINT = 45
_ROUNDS_THAT_COUNT = 4
_TURN = 18  # the share of a creature's worth that is one turn in a fight
_WIZARDS_TURN = 250
_FIGHTING_RANGE = 7  # a walk and a blow


class Prices:
    """The worth of prospects to a user's side. The user may be moved between calls."""

    def __init__(self, outlook: Outlook, user: Unit) -> None:
        self.outlook, self.state, self.user = outlook, outlook.state, user
        self.retreat: Mask = 0
        self._safeties: dict[tuple[Mask, Square], int] = {}

    def total(self, prospects: list[p.Prospect]) -> int:
        total = 0
        for prospect in prospects:
            if prospect.chance:
                total += part_of(PRICES[type(prospect)](self, prospect), prospect.chance)
        return total

    def _for(self, side: int, worth: int) -> int:
        return worth if side == self.outlook.side else -worth

    def _harm_spared(self, unit: Unit) -> int:
        """The harm that the wizard is spared if this creature is out of the way for a turn."""
        weights = self.outlook.weights
        share = weights.alarm if self.user.is_wizard else weights.shielding
        is_foe = unit.side == self.outlook.rival.side
        return self.outlook.threat_to_wizard(unit) * share // 100 if share and is_foe else 0

    def _in_a_fight(self, unit: Unit, worth: int) -> int:
        is_near = any(
            other.side
            and other.side != unit.side
            and distance(other.at, unit.at) <= _FIGHTING_RANGE
            for other in self.state.units.values()
        )
        return worth if is_near else worth // 5

    def _safety(self, area: Mask) -> int:
        """The wizard's best safety score in an area, as things are."""
        key = area, self.user.at
        if key not in self._safeties:
            self._safeties[key] = max(safety_scores(self.outlook, area).values())
        return self._safeties[key]

    def _safer(self, imagined: State) -> int:
        """How much safer the wizard could be, where it stands or may yet walk to."""
        outlook, area = self.outlook, 1 << self.outlook.wizard.at
        area |= self.retreat if self.user.is_wizard else 0
        now = self._safety(area)
        gain = max(safety_scores(outlook.of(imagined), area).values()) - now if now else 0
        return gain if self.user.is_wizard else gain * outlook.weights.shielding // 100

    def _opening(self, imagined: State) -> int:
        share = self.outlook.weights.ambushing
        return share and opening(self.outlook, imagined, self.user) * share // 100

    def _removal_gain(self, unit: Unit) -> int:
        """The gain from a foe's death beyond its worth: harm spared, and a way to its wizard."""
        outlook, spared = self.outlook, self._harm_spared(unit)
        is_guard = distance(unit.at, outlook.rival.at) < _FIGHTING_RANGE and not unit.is_wizard
        if not (outlook.weights.ambushing and is_guard and unit.side == outlook.rival.side):
            return spared
        others = {number: u for number, u in self.state.units.items() if number != unit.id}
        return spared + self._opening(self.state.but(units=others))

    def wound(self, wound: p.Wound) -> int:
        unit = wound.unit
        spared = part_of(self._removal_gain(unit), odds.at_least(wound.damage, unit.hp))
        return spared - self._for(unit.side, self.outlook.loss(unit, wound.damage))

    def mending(self, mending: p.Mending) -> int:
        unit, outlook = mending.unit, self.outlook
        gained = odds.hundredths(mending.hit_points, unit.max_hp - unit.hp)
        share = outlook.weights.own_wounds if unit.is_wizard else 50
        worth = outlook.worth(unit) * share * gained // (100 * (100 * unit.hp + gained))
        return self._for(unit.side, worth)

    def downfall(self, downfall: p.Fate) -> int:
        unit = downfall.unit
        return self._removal_gain(unit) - self._for(unit.side, self.outlook.worth(unit))

    def defection(self, defection: p.Defection) -> int:
        worth = self.outlook.worth(defection.unit)
        kept = worth if has_room(self.state, defection.side) else worth // 3
        return self.downfall(defection) + self._for(defection.side, kept)

    def affliction(self, affliction: p.Affliction) -> int:
        if affliction.unit.has(affliction.condition):
            return 0
        rounds = _ROUNDS_THAT_COUNT if affliction.rounds is None else affliction.rounds
        return self._having(affliction.unit, affliction.condition, rounds)

    def relief(self, relief: p.Relief) -> int:
        return -self._having(relief.unit, relief.condition, 2)

    def _having(self, unit: Unit, condition: str, rounds: int) -> int:
        """The difference that a condition makes, whether or not the creature has it now."""
        outlook, kind = self.outlook, self.state.ruleset.conditions[condition]
        rounds = min(rounds, _ROUNDS_THAT_COUNT)
        if unit.is_wizard:
            return self._wizard_having(unit, condition, rounds)
        worth, spared = outlook.worth(unit), 0
        if kind.hinders:
            is_idle = kind.takes_the_turn
            change = -worth * rounds * (_TURN if is_idle else _TURN // 2) // 100
            if rounds and (is_idle or distance(unit.at, outlook.wizard.at) > 1):
                spared = self._harm_spared(unit)
        elif kind.hides:
            change = worth * _TURN // 100
        else:
            without, with_it = (
                combat_profile(self.state, twin) for twin in _variants(unit, condition)
            )
            change = (
                (with_it.worth(unit.hp) - without.worth(unit.hp)) * rounds // _ROUNDS_THAT_COUNT
            )
        return spared + self._for(unit.side, self._in_a_fight(unit, change))

    def _wizard_having(self, wizard: Unit, condition: str, rounds: int) -> int:
        outlook, kind = self.outlook, self.state.ruleset.conditions[condition]
        dangers = []
        for twin in _variants(wizard, condition):
            imagined = self.state.copy()
            imagined.units = {**self.state.units, twin.id: twin}
            dangers.append(outlook.of(imagined, twin.side).danger(twin))
        if kind.hinders:
            # It cannot get away from whoever is near, and finds nothing for a turn.
            return self._for(wizard.side, -dangers[1] - _WIZARDS_TURN) if rounds else 0
        change = (dangers[0] - dangers[1]) * (outlook.weights.alarm + 10 * rounds) // 100
        each_round = [e for trait in kind.traits for e in trait.estimate_round(self.state, wizard)]
        return self._for(wizard.side, change) + rounds * self.total(each_round)

    def extra_turn(self, turn: p.Fate) -> int:
        """It is worth nothing to a creature that still has its turn in hand."""
        unit = turn.unit
        is_spent = unit.has_begun or (self.state.scheduler.has_goes and not unit.ready)
        return -self.lost_turn(turn) if is_spent else 0

    def lost_turn(self, turn: p.Fate) -> int:
        worth = self._in_a_fight(turn.unit, self.outlook.worth(turn.unit) * _TURN // 100)
        return -self._for(turn.unit.side, worth)

    def relocation(self, relocation: p.Relocation) -> int:
        unit, outlook, to = relocation.unit, self.outlook, relocation.to
        imagined = self.state.fork()
        if occupant := imagined.unit_at(to):
            occupant.at = unit.at
        imagined.units[unit.id].at = to
        if not unit.is_wizard and unit.side != outlook.side:
            return 0 if occupant else self._safer(imagined)
        now = outlook if unit.side == outlook.side else outlook.of(self.state, unit.side)
        if not unit.is_wizard:
            scores = minion_scores(now, unit, 1 << to | 1 << unit.at)
            return scores[to] - scores[unit.at]
        then = now.of(imagined)
        gain = safety_scores(then, 1 << to)[to] - safety_scores(now, 1 << unit.at)[unit.at]
        found = sum(price for seen, price in sightings(then) if seen >> to & 1)
        if unit.side == outlook.side:
            return gain + found
        # The enemy wizard moves before next turn's blows can fall where it lands.
        return -gain // 3 - found + self._opening(imagined)

    def planned_attack(self, attack: p.PlannedAttack) -> int:
        return self.total(attack_prospects(self.state, attack.plan, attack.riders))

    def reinforcement(self, coming: p.Reinforcement) -> int:
        return self._for(coming.side, coming.number * kind_worth(self.state, coming.kind))

    def discovery(self, discovery: p.Discovery) -> int:
        marker, outlook = self.state.marker_at(discovery.marker), self.outlook
        if marker is None:
            return 0
        # One that is near would soon be found anyway.
        is_near = distance(marker.at, outlook.wizard.at) < distance(marker.at, outlook.rival.at)
        return self._for(discovery.side, MarkerPrices(outlook).price(marker) // (1 + is_near))

    def covering(self, covering: p.Covering) -> int:
        state, kind = self.state, self.state.ruleset.patches[covering.kind]
        total = 0
        for unit in state.units.values() if kind.lingers or kind.burns_into else ():
            if covering.squares >> unit.at & 1:
                now = self.total(underfoot(state, unit, kind.name))
                if_lit = underfoot(state, unit, kind.burns_into) if kind.burns_into else []
                total += now or self.total(if_lit) // 4
        if covering.is_cleared:
            return -total
        if kind.stops:
            imagined = state.copy()
            laid = (Patch(kind.name, at, self.user.side) for at in squares_in(covering.squares))
            imagined.patches += tuple(laid)
            total += self._safer(imagined)
        return total

    def gloom(self, gloom: p.Gloom) -> int:
        outlook, imagined = self.outlook, self.state.copy()
        until = imagined.expiry(self.user.side, gloom.rounds)
        imagined.darkness += (Darkness(gloom.squares, until),)
        total = self._safer(imagined)
        for unit in imagined.units.values():
            if gloom.squares >> unit.at & 1 and not unit.is_wizard:
                traits = traits_of(imagined, unit)
                lost = [e for trait in traits for e in trait.estimate_round(imagined, unit)]
                total += 2 * self.total([e for e in lost if isinstance(e, p.LostTurn)])
                is_archer = outlook.profile(unit).reach > 1
                total += self.lost_turn(p.LostTurn(CERTAIN, unit)) // (2 if is_archer else 3)
        return total

    def demolition(self, demolition: p.Demolition) -> int:
        terrain = self.state.terrain.without_block(demolition.letter)
        safety = self._safety(1 << self.outlook.wizard.at)
        gain = shifts.gain_where_it_stands(self.outlook, terrain, safety)
        return gain + self._opening(self.state.but(terrain=terrain))

    def advantage(self, advantage: p.Advantage) -> int:
        return self._for(advantage.side, advantage.hit_points * _HIT_POINT)


def _variants(unit: Unit, condition: str) -> tuple[Unit, Unit]:
    """The creature without a condition, and with it."""
    without, with_it = unit.copy(), unit.copy()
    without.conditions = tuple(held for held in unit.conditions if held.name != condition)
    with_it.conditions = (*without.conditions, Condition(condition))
    return without, with_it


PRICES: dict[type, Callable[[Prices, Any], int]] = {
    p.Wound: Prices.wound,
    p.Mending: Prices.mending,
    p.Downfall: Prices.downfall,
    p.Defection: Prices.defection,
    p.Affliction: Prices.affliction,
    p.Relief: Prices.relief,
    p.ExtraTurn: Prices.extra_turn,
    p.LostTurn: Prices.lost_turn,
    p.Relocation: Prices.relocation,
    p.PlannedAttack: Prices.planned_attack,
    p.Reinforcement: Prices.reinforcement,
    p.Discovery: Prices.discovery,
    p.Covering: Prices.covering,
    p.Gloom: Prices.gloom,
    p.Demolition: Prices.demolition,
    p.Advantage: Prices.advantage,
}
