"""Scenes in which to try an action, and the comparison of its shown odds with real rolls.

Every count must be no less likely than `RAREST` under the shown odds, by the Chernoff bound on a
binomial tail (about 5.3 sigma). So what is shown as impossible or certain must be just that.
OUTCOME_TRIALS sets the number of rolls, for a longer run.
"""

import os
from collections import Counter
from math import log

from tests.content.arena import Arena, Figure, square
from web.features.duel.forecasts import outcomes_of
from web.features.duel.outcomes.attacks import attack_odds
from web.features.duel.outcomes.panels import attack_breakdown, attack_summary, power_breakdown
from wizardduel.base.odds import CERTAIN
from wizardduel.base.rng import Rng
from wizardduel.content import EDITION_1 as RULES
from wizardduel.model import events
from wizardduel.model.actions import Attack
from wizardduel.model.units import Patch, spoken
from wizardduel.rules import core
from wizardduel.rules.attack_plans import plan_action

TRIALS, RAREST = int(os.environ.get("OUTCOME_TRIALS", "100")), 1e-6
HERE, THERE = square("4,3"), square("5,3")


def scene(attacker, target, others=(), floor=(), origin="4,3"):
    arena = Arena(RULES, 0)
    arena.add(attacker, 1, origin)
    arena.add(target, 2, "5,3")
    for figure, side, place in others:
        arena.add(figure, side, place)
    state = arena.state
    state.patches = tuple(Patch(kind, square(place), 2) for kind, place in floor)
    state.rng = Rng.from_seed(f"{attacker.kind} {target.kind}", "outcomes")
    return state


def plan_of(state, weapon=None, *, blunt=False, origin=HERE):
    return plan_action(state, state.unit_at(origin), Attack(origin, THERE, weapon, blunt))


def planned(attacker, target, weapon=None, *, blunt=False):
    state = scene(attacker, target)
    return state, plan_of(state, weapon, blunt=blunt)


def figure(kind, hp=20, **details):
    return Figure(kind, hp=hp, **{"level": max(1, RULES.kinds[kind].hit_dice), **details})


def assert_plausible(count, trials, chance, what):
    seen, share = count / trials, min(1, chance / CERTAIN)
    pairs = [(a, b) for a, b in ((seen, share), (1 - seen, 1 - share)) if a]
    is_possible = all(b for _, b in pairs)
    is_likely = is_possible and trials * sum(a * log(a / b) for a, b in pairs) < -log(RAREST)
    assert is_likely, f"{what}: {count} of {trials}, but {share:.4%} was shown"


def rolls(state, action):
    """The position after each try, the damage to each creature, and the events."""
    state = state.fork()
    for _ in range(TRIALS):
        after, happened = core.apply(state, action)
        state.rng = after.rng
        damage = Counter()
        for event in happened:
            if isinstance(event, events.Damaged):
                damage[event.who.id] += event.amount
        yield after, damage, happened


def _check_spread(totals, spread, what):
    assert abs(sum(spread) - CERTAIN) <= len(spread)
    counts, so_far = Counter(totals), 0
    for total in counts:
        assert total < len(spread), f"{what}: {total} is too much"
        assert spread[total], f"{what}: {total} was shown as impossible"
    for total in range(len(spread) - 1):
        so_far += counts[total]
        chance = min(CERTAIN - 1, sum(spread[: total + 1]))
        assert_plausible(so_far, len(totals), chance, f"{what}: at most {total}")


def _check_creature(unit, shown, results, what):
    _check_spread([damage[unit.id] for _, damage, _ in results], shown.spread, what)
    deaths = sum(unit.id not in after.units for after, _, _ in results)
    assert_plausible(deaths, TRIALS, shown.kill, f"{what}: kill")
    chances, gained = {e.phrase: e.chance for e in shown.side_effects}, Counter()
    for after, _, happened in results:
        if unit.id in after.units:
            own = [e for e in happened if isinstance(e, events.Afflicted) and e.who.id == unit.id]
            gained.update({spoken(event.condition) for event in own})
    for name in {*gained, *(spoken(name) for name in RULES.conditions if spoken(name) in chances)}:
        assert_plausible(gained[name], TRIALS, chances.get(name, 0), f"{what}: {name}")


def check_attack(state, weapon=None, *, blunt=False, origin=HERE):
    plan = plan_of(state, weapon, blunt=blunt, origin=origin)
    odds, attacker, target = attack_odds(state, plan), plan.attacker, plan.target
    what = f"{attacker.kind} with {weapon} on {target.kind}"
    assert attack_summary(odds)
    assert attack_breakdown(state, plan, odds)
    results = list(rolls(state, Attack(origin, THERE, weapon, blunt)))
    _check_creature(target, odds, results, what)
    first_hits = 0
    for _, damage, happened in results:
        blows = [e for e in happened if isinstance(e, events.Attacked) and e.who.id == attacker.id]
        landed = [e.outcome in ("hit", "critical") for e in blows if e.target.id == target.id]
        first_hits += landed[0]
        assert len(landed) <= odds.blows
        assert not any(landed) or odds.lowest <= damage[target.id] <= odds.highest, what
    assert_plausible(first_hits, TRIALS, odds.hit, f"{what}: hit")
    _check_spread([damage[attacker.id] for _, damage, _ in results], odds.backlash, what)
    deaths = sum(attacker.id not in after.units for after, _, _ in results)
    assert_plausible(deaths, TRIALS, odds.attacker_dies, f"{what}: the attacker dies")


def check_power(state, action):
    user = state.unit_at(action.origin)
    outcomes = {outcome.at: outcome for outcome in outcomes_of(state, user, action)}
    assert (power_breakdown([*outcomes.values()]) is None) == (not outcomes)
    results = list(rolls(state, action))
    for unit in state.units.values():
        what, shown = f"{action} on the {unit.kind}", outcomes.get(unit.at)
        fates = [(after.units.get(unit.id), damage[unit.id]) for after, damage, _ in results]
        if shown is None:
            assert all(twin and not hurt and twin.hp == unit.hp for twin, hurt in fates), what
            assert all((t.at, t.side) == (unit.at, unit.side) for t, _ in fates), what
            continue
        assert len(shown.label) <= 11
        _check_creature(unit, shown, results, what)
        chances = {effect.label: effect.chance for effect in shown.side_effects}
        for label, field in (("Joins", "side"), ("Moved", "at")):
            count = sum(bool(t) and getattr(t, field) != getattr(unit, field) for t, _ in fates)
            assert_plausible(count, TRIALS, chances.get(label, 0), f"{what}: {label}")
        if shown.label.startswith("+"):
            ends = [int(end) for end in shown.label.split("–")]
            assert all(ends[0] <= twin.hp - unit.hp <= ends[-1] for twin, _ in fates), what
    return outcomes
