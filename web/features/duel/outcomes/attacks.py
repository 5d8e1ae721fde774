"""The exact odds of an attack."""

from __future__ import annotations

from functools import partial

from web.features.duel.outcomes import weights
from web.features.duel.outcomes.aftermath import on_arrival, under_coverings
from web.features.duel.outcomes.blows import Onslaught
from web.features.duel.outcomes.branches import (
    Branches,
    News,
    SideEffect,
    chance_of_death,
    chance_that,
    damage_in,
    side_effects,
)
from web.features.duel.outcomes.victim import TooManyOutcomes, Victim
from web.text.descriptions import percent
from wizardduel.abilities.effects import TargetEffect
from wizardduel.base.odds import Chance, Spread
from wizardduel.base.value import Value
from wizardduel.model.hooks import AttackPlan
from wizardduel.model.prospects import Covering, Prospect
from wizardduel.model.state import State
from wizardduel.rules import forecast
from wizardduel.rules.patches import FIRE


class AttackOdds(Value):
    """Damage is counted as the log will tell it: the last blow in full, and none after a death.

    `hit` is for each blow, while the target stays as it is. `lowest` and `highest` suppose that a
    blow lands, and `spread` does not. `backlash` is what the target's body does to the attacker.
    Unless it `is_complete`, the rest was too much work, and only `hit` and `blows` mean anything.
    """

    hit: Chance
    blows: int
    kill: Chance
    lowest: int
    highest: int
    spread: Spread
    side_effects: tuple[SideEffect, ...]
    backlash: Spread
    attacker_dies: Chance
    is_complete: bool = True

    @property
    def hit_in_words(self) -> str:
        each = f"{self.blows} blows, each " if self.blows > 1 else ""
        return f"{each}{percent(self.hit)} to hit"


def blaze_of(state: State, plan: AttackPlan) -> list[Prospect]:
    """The fire that a hit would start on the floor."""
    return forecast.blaze(state, 1 << plan.target.at) if FIRE in plan.tags else []


def _after_a_hit(
    victim: Victim, plan: AttackPlan, landed: Branches, rider: TargetEffect | None
) -> Branches:
    state = victim.state
    if rider:
        landed = victim.meet(landed, partial(rider.estimate_inflicting, state, plan.attacker))
    if blaze := blaze_of(state, plan):
        is_near = any(isinstance(p, Covering) and p.squares >> plan.attacker.at & 1 for p in blaze)
        phrase = f"the floor catches fire{', under the attacker too' * is_near}"
        landed = [(s.told(News("Fire", phrase, needs_life=False)), d) for s, d in landed]
        landed = under_coverings(victim, landed, blaze)
    return on_arrival(victim, landed)


def attack_odds(state: State, plan: AttackPlan, rider: TargetEffect | None = None) -> AttackOdds:
    """A `rider` follows the last blow, if any has landed."""
    hit, blows = forecast.landing_chance(state, plan), sum(blow.times for blow in plan.blows)
    try:
        return _followed(state, plan, rider, hit, blows)
    except TooManyOutcomes:
        return AttackOdds(hit, blows, 0, 0, 0, (), (), (), 0, is_complete=False)


def _followed(
    state: State, plan: AttackPlan, rider: TargetEffect | None, hit: Chance, blows: int
) -> AttackOdds:
    victim = Victim(state, plan.target)
    onslaught = Onslaught(victim, plan)
    swung = onslaught.follow(victim.start())
    landed = _after_a_hit(victim, plan, [branch for branch in swung if branch[0].hits], rider)
    branches = landed + [branch for branch in swung if not branch[0].hits]
    is_fatal = onslaught.is_fatal_to_hit()
    lowest, highest = weights.bounds(damage_in(landed))
    return AttackOdds(
        hit=hit,
        blows=blows,
        kill=chance_of_death(branches),
        lowest=lowest,
        highest=highest,
        spread=weights.as_spread(damage_in(branches)),
        side_effects=side_effects(branches),
        backlash=weights.as_spread(onslaught.backlash(swung)),
        attacker_dies=chance_that(swung, lambda s: s.is_attacker_dead or (is_fatal and s.hits > 0)),
    )
