"""What a spell or power would do to each creature that it reaches."""

from __future__ import annotations

from collections.abc import Sequence

from web.features.duel.outcomes import weights
from web.features.duel.outcomes.aftermath import on_arrival, under_coverings
from web.features.duel.outcomes.attacks import attack_odds, blaze_of
from web.features.duel.outcomes.branches import (
    News,
    SideEffect,
    chance_of_death,
    damage_in,
    side_effects,
)
from web.features.duel.outcomes.parts import find_effect
from web.features.duel.outcomes.reports import NOT_WORKED_OUT, Outcome, Report
from web.features.duel.outcomes.victim import TooManyOutcomes, Victim
from web.text.descriptions import span
from web.text.names import sentence, with_article
from wizardduel.abilities.area_effects import Area, Overcome
from wizardduel.abilities.changes import Mimic, Polymorph
from wizardduel.abilities.effects import TargetEffect, taking_chance
from wizardduel.abilities.wounds import Harm, Hurl, SureStrike
from wizardduel.base.grid import Square
from wizardduel.base.odds import CERTAIN
from wizardduel.model.actions import Attack
from wizardduel.model.hooks import AttackPlan, Usage
from wizardduel.model.prospects import Fate, Gloom, Mending, Prospect, Wound
from wizardduel.model.ruleset import Power
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.attack_plans import plan_action, plan_hurl
from wizardduel.rules.forecast import power_prospects


def power_outcomes(
    state: State, unit: Unit, power: Power, to: Square | None, *, is_spell: bool
) -> list[Outcome]:
    """The creature aimed at comes first. One that is aimed at in vain has an outcome too."""
    at = unit.at if to is None else to
    usage = Usage(power.name, unit, at, state.unit_at(at), is_spell)
    try:
        reports = _as_attack(state, usage, power)
        if not reports:
            promised = power_prospects(state, unit, power, to, is_spell=is_spell)
            reports = [_report(state, usage, power, u, promised) for u in state.units.values()]
    except TooManyOutcomes:
        return [Outcome(at, "?", 0, f"{sentence(NOT_WORKED_OUT)}.", (), ())]
    return [
        report.outcome(state)
        for report in sorted(reports, key=lambda report: report.unit.at != at)
        if report.is_eventful or _is_aimed_at(state, usage, power, report.unit)
    ]


def _is_aimed_at(state: State, usage: Usage, power: Power, unit: Unit) -> bool:
    if unit is usage.target and any(isinstance(effect, TargetEffect) for effect in power.effects):
        return True
    return unit.side != usage.user.side and any(
        effect.footprint(state, usage.user, usage.at) >> unit.at & 1
        for effect in power.effects
        if isinstance(effect, (Area, Overcome))
    )


def _as_attack(state: State, usage: Usage, power: Power) -> list[Report]:
    user, target = usage.user, usage.target
    if target and (hurl := find_effect(Hurl, power.effects)):
        return _attack_reports(state, plan_hurl(state, user, target, hurl.missile), None)
    if target and (strike := find_effect(SureStrike, power.effects)):
        plan = plan_action(state, user, Attack(user.at, target.at))
        return _attack_reports(state, plan.but(is_feat=True), strike.rider)
    return []


def _attack_reports(state: State, plan: AttackPlan, rider: TargetEffect | None) -> list[Report]:
    odds = attack_odds(state, plan, rider)
    if not odds.is_complete:
        raise TooManyOutcomes
    hit = odds.hit_in_words if odds.blows > 1 or odds.hit < CERTAIN else ""
    reports = [Report(plan.target, odds.spread, odds.kill, odds.side_effects, hit=hit)]
    blaze = blaze_of(state, plan)
    for unit in state.units.values():
        if unit is plan.target:
            continue
        victim = Victim(state, unit)
        branches = victim.start()
        if unit is plan.attacker:
            branches = victim.hurt(branches[0], weights.of_spread(odds.backlash))
        if blaze:
            # Only a hit starts the fire.
            lit = under_coverings(victim, branches, blaze)
            shares = (lit, odds.hit), (branches, CERTAIN - odds.hit)
            branches = [
                (standing, weights.scaled(damage, share / CERTAIN))
                for part, share in shares
                for standing, damage in part
            ]
        damage = weights.as_spread(damage_in(branches))
        reports.append(Report(unit, damage, chance_of_death(branches), side_effects(branches)))
    return reports


def _report(
    state: State, usage: Usage, power: Power, unit: Unit, promised: Sequence[Prospect]
) -> Report:
    own = [p for p in promised if isinstance(p, Fate) and p.unit is unit]
    victim = Victim(state, unit)
    branches = victim.undergo(victim.start()[0], own, _transformation(power))
    halving = 0
    if any(isinstance(p, Wound) for p in own) and (harm := find_effect(Harm, power.effects)):
        cause = harm.element or "blast"
        halving = CERTAIN - taking_chance(state, usage, unit, cause, harm.save) if harm.save else 0
        branches = victim.flinch(branches, (cause,))
    branches = on_arrival(victim, under_coverings(victim, branches, promised))
    return Report(
        unit,
        weights.as_spread(damage_in(branches)),
        chance_of_death(branches),
        side_effects(branches) + _beyond_fates(usage, power, unit, promised),
        halving=halving,
        healing=_healing(unit, own),
    )


def _transformation(power: Power) -> News | None:
    """The estimates count a change of shape as a death, but the creature lives."""
    polymorph = find_effect(Polymorph, power.effects)
    return News("Morphs", f"becomes {with_article(polymorph.into)}") if polymorph else None


def _healing(unit: Unit, fates: Sequence[Fate]) -> str:
    mendings = [p for p in fates if isinstance(p, Mending) and p.chance]
    lowest, highest = (
        min(unit.max_hp - unit.hp, sum(weights.bounds(p.hit_points)[end] for p in mendings))
        for end in (0, 1)
    )
    return span(lowest, highest) if highest else ""


def _beyond_fates(
    usage: Usage, power: Power, unit: Unit, promised: Sequence[Prospect]
) -> tuple[SideEffect, ...]:
    """What befalls a creature, though the estimates make it no fate of that creature's."""
    if any(isinstance(p, Gloom) and p.squares >> unit.at & 1 for p in promised):
        return (SideEffect("In the dark", "left in darkness", CERTAIN),)
    if promised and unit is usage.target and find_effect(Mimic, power.effects):
        return (SideEffect("Copied", "its shape is copied", CERTAIN),)
    return ()
