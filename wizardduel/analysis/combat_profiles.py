"""How dangerous a creature is, found by estimating all that it can do in an empty corridor.

Nothing here knows a monster, spell or item by name, so new content is judged like the old.
"""

from __future__ import annotations

from functools import lru_cache
from math import isqrt
from typing import TypeAlias

from wizardduel.analysis.estimates import attack_prospects, power_prospects
from wizardduel.analysis.losses import estimated_loss
from wizardduel.base import odds
from wizardduel.base.caching import by_identity
from wizardduel.base.dice import Dice
from wizardduel.base.grid import Square, first_square, union
from wizardduel.base.odds import Chance, Spread, part_of
from wizardduel.base.rng import Rng
from wizardduel.base.value import Value, derived
from wizardduel.model.actions import Attack
from wizardduel.model.prospects import Affliction, Defection, Mending, Prospect
from wizardduel.model.ruleset import Blow, Kind, Power, Ruleset
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import Condition, Thing, Unit
from wizardduel.rules.attack_plans import THROW, plan_action, plan_melee
from wizardduel.rules.figures import kind_of, traits_of, usable_items, working_items
from wizardduel.rules.powers import powers_of, uses_left

# The standard foe. No kind in a collection may take its name.
_FOE = Kind("sparring partner", "", "", 3, 13, 2, attacks=(Blow("blow", Dice(1, 8)),))
_FOE_HP = 16
_FULL_HP = 60
_GAPS = (20, 12, 10, 8, 6, 5, 4, 3, 2, 1)
_CORRIDOR = Terrain(_GAPS[0] + 1, 1, 1, ())
_ROUNDS_IN_A_FIGHT = 4
_MOST_PROFILES = 1500


class Threat(Value):
    """One way to hurt a target. `ruin` is the share of the target that is lost in other ways.

    It can be aimed as far as `splash` from the target, and so round a corner.
    """

    reach: int
    damage: Spread
    ruin: Chance
    can_repeat: bool
    splash: int = 0

    @derived
    def force(self) -> int:
        """Its mean harm to the standard foe, in hundredths of a hit point."""
        return odds.hundredths(self.damage, _FOE_HP) + part_of(100 * _FOE_HP, self.ruin)


class SpellEstimate(Value):
    """What one spell does to the standard foe. `harm` is in hundredths of a hit point.

    `swing` is the share of the target that is lost in other ways, twice over if it changes sides.
    """

    reach: int
    harm: int
    swing: Chance


# A weapon's name, a power, or None for whatever is in hand. Then its reach, and if it is a spell.
_Means: TypeAlias = tuple[str | Power | None, int, bool]


class CombatProfile:
    """How well a creature fights, wherever it stands. Creatures that are alike share one."""

    def __init__(self, corridor: State, model: Unit, standard: CombatProfile | None = None) -> None:
        self._corridor, self._model, self._standard = corridor, model, standard or self

    def _staged(self, target: CombatProfile, gap: int) -> tuple[State, Unit, Unit]:
        """A position with this creature and the target `gap` squares apart, and those two."""
        state = self._corridor.copy()
        user, foe = self._model.copy(), target._model.copy()
        foe.id, foe.side, foe.at = user.id + 1, 2, gap
        state.units = {user.id: user, foe.id: foe}
        return state, user, foe

    @derived
    def _powers(self) -> list[tuple[Power, bool]]:
        corridor, model = self._corridor, self._model
        common = corridor.ruleset.common_powers
        own = [p for p in powers_of(corridor, model) if not any(p is other for other in common)]
        spells = [(corridor.ruleset.spells[name], True) for name in model.spells]
        return spells + [(power, False) for power in own if uses_left(model, power) != 0]

    @derived
    def _all_means(self) -> list[_Means]:
        means: list[_Means] = [(None, 1, False)]
        for item in usable_items(self._corridor, self._model):
            if item.weapon and (reach := item.weapon.shoots or item.weapon.throws):
                means.append((item.name, min(reach, _GAPS[0]), False))
        state, user, foe = self._staged(self._standard, 1)
        for power, is_spell in self._powers:
            for foe.at in _GAPS if power.aim and power.aim.is_hostile else ():
                if power.aim and foe.at in power.aim.squares(state, user):
                    means.append((power, foe.at, is_spell))
                    break
        return means

    def _threat(self, target: CombatProfile, means: _Means) -> Threat:
        what, reach, is_spell = means
        state, user, foe = self._staged(target, reach)
        if not isinstance(what, Power):
            plan = plan_action(state, user, Attack(user.at, foe.at, what))
            loss = estimated_loss(state, foe, attack_prospects(state, plan))
            return Threat(reach, *loss, plan.style != THROW)
        prospects = power_prospects(state, user, what, foe.at, is_spell=is_spell)
        can_repeat = not is_spell and what.uses is None
        splash = _splash(state, user, what, min(reach, _GAPS[0] // 2))
        return Threat(reach, *estimated_loss(state, foe, prospects), can_repeat, splash)

    @derived
    def _threats(self) -> list[Threat]:
        """Its threats to the standard foe."""
        return [self._threat(self._standard, means) for means in self._all_means]

    @derived
    def reach(self) -> int:
        """The farthest that it can do real harm."""
        return max((t.reach for t in self._threats if t.force >= 50), default=1)

    @derived
    def _round(self) -> tuple[State, Unit, list[Prospect]]:
        state, user, _ = self._staged(self._standard, 1)
        prospects = [p for t in traits_of(state, user) for p in t.estimate_round(state, user)]
        return state, user, prospects

    @derived
    def offence(self) -> int:
        """The hundredths of a hit point that it takes from an enemy in a round of a fight."""
        # Striking from afar finds a target on more turns.
        forces = [(t.force * (100 + 4 * min(t.reach - 1, 10)) // 100, t) for t in self._threats]
        steady = max(force for force, threat in forces if threat.can_repeat)
        bursts = sorted((force for force, t in forces if not t.can_repeat), reverse=True)
        extra = sum(max(0, force - steady) for force in bursts[:2]) // _ROUNDS_IN_A_FIGHT
        state, user, prospects = self._round
        aura = Threat(1, *estimated_loss(state, state.units[user.id + 1], prospects), True)
        return steady + extra + aura.force

    @derived
    def toughness(self) -> int:
        """How many hundredths of an ordinary hit point each of its own is worth."""
        state, user, foe = self._staged(self._standard, 1)
        prospects = attack_prospects(state, plan_melee(state, foe, user))
        taken = odds.hundredths(estimated_loss(state, user, prospects)[0])
        usual = self._standard._threats[0].force
        return 100 * (usual + 60) // (taken + 60)

    @derived
    def reserves(self) -> int:
        """The hit points that its healing, its tricks and its gear add, or a sickness takes."""
        state, user, prospects = self._round
        each_round = -odds.hundredths(estimated_loss(state, user, prospects)[0])
        for prospect in prospects:
            if isinstance(prospect, Mending) and prospect.unit is user:
                each_round += odds.hundredths(prospect.hit_points)
            elif isinstance(prospect, Affliction) and prospect.unit is user:
                each_round += 100
        tricks = sum(not (power.aim and power.aim.is_hostile) for power, _ in self._powers)
        charms = sum(bool(item.traits) for item in working_items(state, user))
        return each_round * _ROUNDS_IN_A_FIGHT // 100 + 2 * tricks + charms

    @derived
    def healing(self) -> int:
        """The hundredths of a hit point that one use of each of its powers could give back."""
        state, user, _ = self._staged(self._standard, _GAPS[0])
        user.hp = 1
        return sum(
            odds.hundredths(prospect.hit_points)
            for power, is_spell in self._powers
            if power.aim and not power.aim.is_hostile and user.at in power.aim.squares(state, user)
            for prospect in power_prospects(state, user, power, None, is_spell=is_spell)
            if isinstance(prospect, Mending)
        )

    @derived
    def is_finisher(self) -> bool:
        """Whether it hits harder once a friend has drawn blood."""
        state, user, foe = self._staged(self._standard, 1)
        fresh = len(plan_melee(state, user, foe).extra_damage)
        foe.hit_by = (user.who.but(id=foe.id + 1),)
        return len(plan_melee(state, user, foe).extra_damage) > fresh

    @derived
    def spell_estimates(self) -> dict[str, SpellEstimate]:
        """What each of its spells does to an enemy, from as far off as it works."""
        spell_estimates = dict.fromkeys(self._model.spells, SpellEstimate(0, 0, 0))
        for spell, reach, is_spell in self._all_means:
            if is_spell and isinstance(spell, Power):
                state, user, foe = self._staged(self._standard, reach)
                prospects = power_prospects(state, user, spell, foe.at, is_spell=True)
                damage, ruin = estimated_loss(state, foe, prospects)
                won_over = sum([p.chance for p in prospects if isinstance(p, Defection)])
                harm = odds.hundredths(damage, _FOE_HP)
                spell_estimates[spell.name] = SpellEstimate(reach, harm, ruin + won_over)
        return spell_estimates

    def worth(self, hp: int) -> int:
        """A newly found adventurer is worth about 1,000. Even a rat can block a passage."""
        staying = max(1, hp + min(self.reserves, 2 * hp)) * self.toughness
        return 200 + isqrt(self.offence * staying) * 13 // 10


def _splash(corridor: State, user: Unit, power: Power, at: Square) -> int:
    """The radius of the area that a power covers, if that is centred on where it is aimed."""
    area = union([effect.footprint(corridor, user, at) for effect in power.effects])
    radius = area.bit_length() - 1 - at
    return radius if area and at - first_square(area) == radius else 0


@lru_cache(maxsize=4096)
def threats(attacker: CombatProfile, target: CombatProfile) -> tuple[Threat, ...]:
    """The most harmful threat, and then each weaker one that reaches farther."""
    tried = (attacker._threat(target, means) for means in attacker._all_means)
    kept: list[Threat] = []
    for threat in sorted(tried, key=lambda threat: (-threat.force, -threat.reach)):
        if threat.force and all(threat.reach > k.reach or threat.splash > k.splash for k in kept):
            kept.append(threat)
    return tuple(kept)


class _ProfileCache:
    """The profiles made so far for one ruleset, and the corridor that they are measured in."""

    def __init__(self, ruleset: Ruleset) -> None:
        rules = ruleset.but(kinds={**ruleset.kinds, _FOE.name: _FOE})
        self.corridor = State(rules, _CORRIDOR, "", Rng(0, 1), ("", ""), {}, (), 0, [], [])
        self.profiles: dict[tuple[object, ...], CombatProfile] = {}
        foe = Unit(3, _FOE.name, 1, 0, _FULL_HP, _FULL_HP, 3)
        self.standard = CombatProfile(self.corridor, foe)


_cache_for = by_identity(most=1)(_ProfileCache)


def combat_profile(state: State, unit: Unit) -> CombatProfile:
    cache, kinds = _cache_for(state.ruleset), state.ruleset.conditions
    pack = tuple([thing.kind for thing in unit.pack])
    conditions = tuple([held.name for held in unit.conditions if not kinds[held.name].hides])
    spent = tuple([p.name for p in kind_of(state, unit).powers if uses_left(unit, p) == 0])
    is_hurt = 2 * unit.hp <= unit.max_hp
    born = unit.kind, unit.level, unit.ancestry, unit.scores
    key = (born, unit.spells, pack, conditions, spent, is_hurt)
    profile = cache.profiles.get(key)
    if profile is None:
        if len(cache.profiles) > _MOST_PROFILES:
            cache.profiles.clear()
        # The model is made from the key alone, so that no answer depends on who was met first.
        hp = _FULL_HP // 2 if is_hurt else _FULL_HP
        model = Unit(3, unit.kind, 1, 0, hp, _FULL_HP, unit.level, unit.ancestry, unit.scores)
        model.pack, model.spells = tuple(map(Thing, pack)), unit.spells
        model.conditions = tuple(map(Condition, conditions))
        model.tallies = tuple((name, unit.tally(name)) for name in spent)
        profile = cache.profiles[key] = CombatProfile(cache.corridor, model, cache.standard)
    return profile
