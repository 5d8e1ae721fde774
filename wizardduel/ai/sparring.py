"""How dangerous a creature is, found by estimating all that it can do in an empty corridor.

Nothing here knows a monster, spell or item by name, so new content is judged like the old.
"""

from __future__ import annotations

from functools import lru_cache
from math import isqrt
from typing import TypeAlias

from wizardduel.ai.tolls import toll
from wizardduel.analysis.estimates import attack_prospects, power_prospects
from wizardduel.base import odds
from wizardduel.base.dice import Dice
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

_PARTNER = Kind("sparring partner", "", "", 3, 13, 2, attacks=(Blow("blow", Dice(1, 8)),))
_PARTNER_HP = 16
_FULL_HP = 60
_GAPS = (20, 12, 10, 8, 6, 5, 4, 3, 2, 1)
_CORRIDOR = Terrain(_GAPS[0] + 1, 1, 1, ())
_ROUNDS_IN_A_FIGHT = 4
_MOST_BUILDS = 1500


class Threat(Value):
    """One way to hurt a target. `ruin` is the share of the target that is lost in other ways."""

    reach: int
    damage: Spread
    ruin: Chance
    can_repeat: bool

    @derived
    def force(self) -> int:
        """In hundredths of a hit point."""
        return odds.hundredths(self.damage, _PARTNER_HP) + part_of(100 * _PARTNER_HP, self.ruin)


class Rehearsal(Value):
    """`harm` is in hundredths of a hit point.

    `swing` is the share of the target that is lost in other ways, twice over if it changes sides.
    """

    reach: int
    harm: int
    swing: Chance


# A weapon's name, a power, or None for whatever is in hand. Then its reach, and if it is a spell.
_Means: TypeAlias = tuple[str | Power | None, int, bool]


class Build:
    """All that decides how a creature fights. Creatures that are alike share one."""

    def __init__(self, ring: State, model: Unit, partner: Build | None = None) -> None:
        self._ring, self._model, self._partner = ring, model, partner or self

    def _square_up(self, target: Build, gap: int) -> tuple[State, Unit, Unit]:
        state = self._ring.copy()
        user, foe = self._model.copy(), target._model.copy()
        foe.id, foe.side, foe.at = user.id + 1, 2, gap
        state.units = {user.id: user, foe.id: foe}
        return state, user, foe

    @derived
    def _powers(self) -> list[tuple[Power, bool]]:
        ring, model = self._ring, self._model
        common = ring.ruleset.common_powers
        own = [p for p in powers_of(ring, model) if not any(p is other for other in common)]
        spells = [(ring.ruleset.spells[name], True) for name in model.spells]
        return spells + [(power, False) for power in own if uses_left(model, power) != 0]

    @derived
    def _arsenal(self) -> list[_Means]:
        arsenal: list[_Means] = [(None, 1, False)]
        for item in usable_items(self._ring, self._model):
            if item.weapon and (reach := item.weapon.shoots or item.weapon.throws):
                arsenal.append((item.name, min(reach, _GAPS[0]), False))
        state, user, foe = self._square_up(self._partner, 1)
        for power, is_spell in self._powers:
            for foe.at in _GAPS if power.aim and power.aim.is_hostile else ():
                if power.aim and foe.at in power.aim.squares(state, user):
                    arsenal.append((power, foe.at, is_spell))
                    break
        return arsenal

    def _threat(self, target: Build, means: _Means) -> Threat:
        what, reach, is_spell = means
        state, user, foe = self._square_up(target, reach)
        if isinstance(what, Power):
            prospects = power_prospects(state, user, what, foe.at, is_spell=is_spell)
            can_repeat = not is_spell and what.uses is None
        else:
            plan = plan_action(state, user, Attack(user.at, foe.at, what))
            prospects, can_repeat = attack_prospects(state, plan), plan.style != THROW
        return Threat(reach, *toll(state, foe, prospects), can_repeat)

    @derived
    def _sparred(self) -> list[Threat]:
        return [self._threat(self._partner, means) for means in self._arsenal]

    @derived
    def reach(self) -> int:
        """The farthest that it can do real harm."""
        return max((t.reach for t in self._sparred if t.force >= 50), default=1)

    @derived
    def _round(self) -> tuple[State, Unit, list[Prospect]]:
        state, user, _ = self._square_up(self._partner, 1)
        prospects = [p for t in traits_of(state, user) for p in t.estimate_round(state, user)]
        return state, user, prospects

    @derived
    def offence(self) -> int:
        """The hundredths of a hit point that it takes from an enemy in a round of a fight."""
        # Striking from afar finds a target on more turns.
        forces = [(t.force * (100 + 4 * min(t.reach - 1, 10)) // 100, t) for t in self._sparred]
        steady = max(force for force, threat in forces if threat.can_repeat)
        bursts = sorted((force for force, t in forces if not t.can_repeat), reverse=True)
        extra = sum(max(0, force - steady) for force in bursts[:2]) // _ROUNDS_IN_A_FIGHT
        state, user, prospects = self._round
        aura = Threat(1, *toll(state, state.units[user.id + 1], prospects), True)
        return steady + extra + aura.force

    @derived
    def toughness(self) -> int:
        """How many hundredths of an ordinary hit point each of its own is worth."""
        state, user, foe = self._square_up(self._partner, 1)
        prospects = attack_prospects(state, plan_melee(state, foe, user))
        taken = odds.hundredths(toll(state, user, prospects)[0])
        usual = self._partner._sparred[0].force
        return 100 * (usual + 60) // (taken + 60)

    @derived
    def reserves(self) -> int:
        """The hit points that its healing, its tricks and its gear add, or a sickness takes."""
        state, user, prospects = self._round
        each_round = -odds.hundredths(toll(state, user, prospects)[0])
        for prospect in prospects:
            if isinstance(prospect, Mending) and prospect.unit is user:
                each_round += odds.hundredths(prospect.hit_points)
            elif isinstance(prospect, Affliction) and prospect.unit is user:
                each_round += 100
        tricks = sum(not (power.aim and power.aim.is_hostile) for power, _ in self._powers)
        charms = sum(bool(item.traits) for item in working_items(state, user))
        return each_round * _ROUNDS_IN_A_FIGHT // 100 + 2 * tricks + charms

    @derived
    def is_finisher(self) -> bool:
        """Whether it hits harder once a friend has drawn blood."""
        state, user, foe = self._square_up(self._partner, 1)
        fresh = len(plan_melee(state, user, foe).extra_damage)
        foe.hit_by = (user.who.but(id=foe.id + 1),)
        return len(plan_melee(state, user, foe).extra_damage) > fresh

    @derived
    def rehearsals(self) -> dict[str, Rehearsal]:
        """What each of its spells does to an enemy, from as far off as it works."""
        rehearsals = dict.fromkeys(self._model.spells, Rehearsal(0, 0, 0))
        for spell, reach, is_spell in self._arsenal:
            if is_spell and isinstance(spell, Power):
                state, user, foe = self._square_up(self._partner, reach)
                prospects = power_prospects(state, user, spell, foe.at, is_spell=True)
                damage, ruin = toll(state, foe, prospects)
                won_over = sum([p.chance for p in prospects if isinstance(p, Defection)])
                harm = odds.hundredths(damage, _PARTNER_HP)
                rehearsals[spell.name] = Rehearsal(reach, harm, ruin + won_over)
        return rehearsals

    def worth(self, hp: int) -> int:
        """A newly found adventurer is worth about 1,000. Even a rat can block a passage."""
        staying = max(1, hp + min(self.reserves, 2 * hp)) * self.toughness
        return 200 + isqrt(self.offence * staying) * 13 // 10


@lru_cache(maxsize=4096)
def threats(attacker: Build, target: Build) -> tuple[Threat, ...]:
    """The worst that one can do to the other, then whatever does less but reaches farther."""
    tried = (attacker._threat(target, means) for means in attacker._arsenal)
    kept: list[Threat] = []
    for threat in sorted(tried, key=lambda threat: (-threat.force, -threat.reach)):
        if threat.force and (not kept or threat.reach > kept[-1].reach):
            kept.append(threat)
    return tuple(kept)


class _Gym:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        rules = ruleset.but(kinds={**ruleset.kinds, _PARTNER.name: _PARTNER})
        self.ring = State(rules, _CORRIDOR, "", Rng(0, 1), ("", ""), {}, (), 0, [], [])
        self.builds: dict[tuple[object, ...], Build] = {}
        self.partner = Build(self.ring, Unit(3, _PARTNER.name, 1, 0, _FULL_HP, _FULL_HP, 3))


_gyms: list[_Gym] = []


def _gym_for(ruleset: Ruleset) -> _Gym:
    if not _gyms or _gyms[0].ruleset is not ruleset or len(_gyms[0].builds) > _MOST_BUILDS:
        _gyms[:] = [_Gym(ruleset)]
    return _gyms[0]


def build_of(state: State, unit: Unit) -> Build:
    gym, kinds = _gym_for(state.ruleset), state.ruleset.conditions
    pack = tuple([thing.kind for thing in unit.pack])
    conditions = tuple([held.name for held in unit.conditions if not kinds[held.name].hides])
    spent = tuple([p.name for p in kind_of(state, unit).powers if uses_left(unit, p) == 0])
    is_hurt = 2 * unit.hp <= unit.max_hp
    born = unit.kind, unit.level, unit.ancestry, unit.scores
    key = (born, unit.spells, pack, conditions, spent, is_hurt)
    build = gym.builds.get(key)
    if build is None:
        # The model is made from the key alone, so that no answer depends on who was met first.
        hp = _FULL_HP // 2 if is_hurt else _FULL_HP
        model = Unit(3, unit.kind, 1, 0, hp, _FULL_HP, unit.level, unit.ancestry, unit.scores)
        model.pack, model.spells = tuple(map(Thing, pack)), unit.spells
        model.conditions = tuple(map(Condition, conditions))
        model.tallies = tuple((name, unit.tally(name)) for name in spent)
        build = gym.builds[key] = Build(gym.ring, model, gym.partner)
    return build
