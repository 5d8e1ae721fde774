"""Quick estimates of attacks and powers, as prospects that the computer players can price.

They roll nothing and run no rules, so a test holds them to `analysis.odds` over all content.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from wizardduel.analysis.attacks import hit_chance, hitting_faces
from wizardduel.base import odds
from wizardduel.base.grid import Square
from wizardduel.base.odds import CERTAIN, NOTHING, Chance, Spread, part_of
from wizardduel.model.hooks import AttackPlan, Usage
from wizardduel.model.prospects import (
    Affliction,
    Covering,
    Fate,
    Mending,
    PlannedAttack,
    Prospect,
    Wound,
    given,
)
from wizardduel.model.ruleset import Power
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules import forecast
from wizardduel.rules.combat import BLOW
from wizardduel.rules.conditions import conditions_of
from wizardduel.rules.figures import traits_of


def power_prospects(
    state: State, user: Unit, power: Power, to: Square | None, *, is_spell: bool
) -> list[Prospect]:
    at = user.at if to is None else to
    usage = Usage(power.name, user, at, state.unit_at(at), is_spell)
    return _with_attacks_estimated(state, forecast.one_after_another(state, usage, power.effects))


def _with_attacks_estimated(state: State, prospects: list[Prospect]) -> list[Prospect]:
    estimated: list[Prospect] = []
    for one in prospects:
        if isinstance(one, PlannedAttack):
            estimated += given(one.chance, attack_prospects(state, one.plan, one.riders))
        else:
            estimated.append(one)
    return estimated


def underfoot(state: State, unit: Unit, patch: str) -> list[Prospect]:
    """What a kind of patch would do to a creature that stood in it."""
    kind = state.ruleset.patches[patch]
    traits = traits_of(state, unit)
    is_safe = any(t.wards_off(patch) or (t.flies() and not kind.tall) for t in traits)
    if kind.effect is None or is_safe:
        return []
    prospects = kind.effect.estimate(state, Usage(patch, unit, unit.at, unit, is_spell=False))
    return [prospect for prospect in prospects if isinstance(prospect, Fate)]


def fates_of(state: State, unit: Unit, prospects: Iterable[Prospect]) -> list[Prospect]:
    """Those prospects that are this creature's, and what any patch laid under it would do."""
    fates: list[Prospect] = []
    for one in prospects:
        if isinstance(one, Fate) and one.unit is unit:
            fates.append(one)
        elif isinstance(one, Covering) and one.squares >> unit.at & 1 and not one.is_cleared:
            lingers = state.ruleset.patches[one.kind].lingers
            fates += given(one.chance * lingers, underfoot(state, unit, one.kind))
    return fates


def damage_to(unit: Unit, prospects: Iterable[Prospect]) -> Spread:
    """The total of the wounds that are this creature's."""
    total = NOTHING
    for one in prospects:
        if isinstance(one, Wound) and one.unit is unit:
            total = odds.added(total, odds.either(one.chance, one.damage))
    return total


def attack_prospects(
    state: State, plan: AttackPlan, riders: Sequence[Prospect] = ()
) -> list[Prospect]:
    """What an attack may bring about. `riders` follow once, if it hits and the target lives."""
    attacker, target = plan.attacker, plan.target
    traits, blows = traits_of(state, attacker), _blows(state, plan)
    each_hit = [
        [one for trait in traits for one in trait.estimate_each_hit(state, plan, number)]
        for number in range(1, len(blows) + 1)
    ]
    answers = [
        p for trait in traits_of(state, target) for p in trait.estimate_being_hit(state, plan)
    ]
    backlash = damage_to(attacker, answers)
    chances = _hit_chances(state, plan, each_hit)
    extras = tuple([damage_to(target, following) for following in each_hit])
    unstopped = counts = _count_hits(blows, chances, extras, (0,) * len(blows))
    if backlash is not NOTHING:
        counts = _count_hits(blows, chances, extras, _stops(backlash, attacker, len(blows)))
    total = counts.total
    if plan.blunt:
        total = odds.changed(total, lambda amount: min(amount, target.hp - 1))
    lethal = odds.MOST + 1 if plan.blunt else target.hp
    survived = tuple([sum(damage[:lethal]) for damage in counts.ended])
    is_hit, is_hit_and_lives = odds.at_least(counts.hits, 1), odds.at_least(survived, 1)

    prospects: list[Prospect] = [Wound(CERTAIN, target, total)]
    if any(each_hit):
        stopped = enumerate(counts.stopped)
        reached = [odds.at_least(survived, n) - sum(damage[:lethal]) for n, damage in stopped]
        prospects += _following(target, each_hit, reached[1:])
    if backlash is not NOTHING:
        prospects.append(Wound(CERTAIN, attacker, _backlash(backlash, unstopped, target)))
        answers = [p for p in answers if not (isinstance(p, Wound) and p.unit is attacker)]
    prospects += given(is_hit, answers + forecast.sparks(state, target, plan.tags))
    if riders or target.conditions:
        prospects += given(is_hit_and_lives, [*riders, *forecast.rousing(state, target)])
    for trait in traits:
        for one in trait.estimate_hitting(state, plan, counts.hits):
            is_targets = isinstance(one, Fate) and one.unit is target
            prospects += given(
                is_hit_and_lives * CERTAIN // max(1, is_hit) if is_targets else CERTAIN, [one]
            )
        if not target.is_wizard and (after := trait.estimate_killing(state, plan)):
            rest = {number: unit for number, unit in state.units.items() if unit is not target}
            after = _with_attacks_estimated(state.but(units=rest), after)
            prospects += given(odds.at_least(total, target.hp), after)
    return prospects


def _blows(state: State, plan: AttackPlan) -> tuple[Spread, ...]:
    """The damage of each blow, if it lands."""
    doubles = CERTAIN if plan.is_feat else plan.twenty_doubles * CERTAIN // hitting_faces(plan)
    blows: tuple[Spread, ...] = ()
    for blow in plan.blows:
        damage = odds.rolled(blow.damage, *plan.extra_damage, least=1)
        if doubles:
            damage = odds.either(doubles, odds.changed(damage, lambda amount: 2 * amount), damage)
        damage = forecast.past_defences(state, plan.target, damage, (BLOW, *plan.tags))
        blows += (damage,) * blow.times
    return blows


def _hit_chances(
    state: State, plan: AttackPlan, each_hit: list[list[Prospect]]
) -> tuple[Chance, ...]:
    """The chance to hit after each number of hits, since a hit may change the dodge."""
    chances = [hit_chance(state, plan)]
    if not plan.can_be_dodged:
        return tuple(chances * len(each_hit))
    target, kinds = plan.target, state.ruleset.conditions
    kept = zip(target.conditions, conditions_of(state, target), strict=True)
    roused = target.but(conditions=tuple([held for held, kind in kept if not kind.broken_by_harm]))
    chance, undodged = (
        hit_chance(state, plan.but(target=roused)),
        hit_chance(state, plan.but(can_be_dodged=False)),
    )
    for following in each_hit[:-1]:
        for one in following:
            if isinstance(one, Affliction) and kinds[one.condition].helpless:
                chance += part_of(undodged - chance, one.chance)
        chances.append(chance)
    return tuple(chances)


def _stops(backlash: Spread, attacker: Unit, hits: int) -> tuple[Chance, ...]:
    """For each hit, the chance that its backlash kills an attacker that has lived until then."""
    lives = [sum(odds.repeated(backlash, count)[: attacker.hp]) for count in range(hits + 1)]
    return tuple([max(0, CERTAIN - now * CERTAIN // max(1, was)) for was, now in pairwise(lives)])


class _HitCounts(NamedTuple):
    """Element N of each list holds the chance of N hits together with each total of damage.

    The attack has `ended` there, or has `stopped` short (which counts as ended too), or is
    `before_another` hit.
    """

    ended: list[Spread]
    stopped: list[Spread]
    before_another: list[Spread]
    hits: Spread
    total: Spread


@lru_cache(maxsize=1024)
def _count_hits(
    blows: tuple[Spread, ...],
    chances: tuple[Chance, ...],
    extras: tuple[Spread, ...],
    stops: tuple[Chance, ...],
) -> _HitCounts:
    """The chances of each number of hits and total of damage.

    After each hit, the attack ends with the chance in `stops`, or else deals the `extras`.
    """
    going: list[Spread] = [NOTHING, *[()] * len(blows)]
    stopped: list[Spread] = [()] * len(going)
    before_hits = stopped[1:]
    for made, blow in enumerate(blows):
        for count in range(made, -1, -1):
            hit = odds.scaled(going[count], chances[count])
            going[count] = tuple(map(sub, going[count], hit))
            before_hits[count] = odds.pooled((before_hits[count], hit))
            hit = odds.added(hit, blow)
            if stop := stops[count]:
                stopped[count + 1] = odds.pooled((stopped[count + 1], odds.scaled(hit, stop)))
                hit = odds.scaled(hit, CERTAIN - stop)
            hit = hit if extras[count] is NOTHING else odds.added(hit, extras[count])
            going[count + 1] = odds.pooled((going[count + 1], hit))
    ended = list(map(odds.pooled, zip(going, stopped, strict=True)))
    return _HitCounts(ended, stopped, before_hits, tuple(map(sum, ended)), odds.pooled(ended))


def _following(
    target: Unit, each_hit: list[list[Prospect]], reached: list[Chance]
) -> list[Prospect]:
    """What follows the hits, but for the target's wounds. Only hit points change more than once.

    `reached` is the chance that each hit is followed up, and that the target lives to the end.
    """
    prospects: list[Prospect] = []
    for number, following in enumerate(each_hit, 1):
        for one in following:
            if isinstance(one, Wound) and one.unit is target:
                continue
            if isinstance(one, Wound | Mending):
                prospects += given(reached[number - 1], [one])
            elif not any(one in earlier for earlier in each_hit[: number - 1]):
                chance, not_yet = 0, CERTAIN
                for tried, reaching in zip(each_hit, reached, strict=True):
                    first = part_of(not_yet, one.chance) * (one in tried)
                    chance += part_of(first, reaching)
                    not_yet -= first
                prospects.append(one.but(chance=chance))
    return prospects


def _backlash(each: Spread, counts: _HitCounts, target: Unit) -> Spread:
    """What the attacker takes in all, when each hit costs `each` and a kill ends the hits."""
    reached = [CERTAIN, *[sum(damage[: target.hp]) for damage in counts.before_another], 0]
    return odds.pooled(
        odds.scaled(odds.repeated(each, count), max(0, these - more))
        for count, (these, more) in enumerate(pairwise(reached))
    )
