"""An attack followed blow by blow, in the order in which `rules.combat` rolls it."""

from __future__ import annotations

from web.features.duel.outcomes import weights
from web.features.duel.outcomes.branches import Branch, Branches, News, Standing, by_chance, merged
from web.features.duel.outcomes.parts import find_effect
from web.features.duel.outcomes.victim import Victim
from web.features.duel.outcomes.weights import Weights
from web.text.descriptions import span
from web.text.names import with_article
from wizardduel.abilities.changes import Corrode
from wizardduel.abilities.wounds import Slay
from wizardduel.base import odds
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.model import prospects
from wizardduel.model.hooks import AttackPlan, Trait
from wizardduel.model.prospects import Prospect
from wizardduel.model.ruleset import Blow
from wizardduel.rules import forecast
from wizardduel.rules.checks import D20
from wizardduel.rules.combat import BLOW
from wizardduel.rules.figures import traits_of
from wizardduel.rules.harm import after_defences

_ONE_HIT = odds.exactly(1)


def lowest_face(plan: AttackPlan) -> int:
    """What the d20 must show. A 1 always misses, and a 20 always hits."""
    return max(2, min(D20, plan.armour_class - plan.bonus))


class Onslaught:
    """A blow may wake or paralyse its target, or kill either creature, and so change the next."""

    def __init__(self, victim: Victim, plan: AttackPlan) -> None:
        self.victim, self.plan, self.state = victim, plan, victim.state
        state, attacker = victim.state, plan.attacker
        self._riders = [
            trait
            for trait in traits_of(state, attacker)
            if type(trait).estimate_hitting is not Trait.estimate_hitting
        ]
        answers = [
            p for t in traits_of(state, plan.target) for p in t.estimate_being_hit(state, plan)
        ]
        self._answers = [news for p in answers if (news := self._news_of(p))]
        self._backlash = weights.ZERO
        for answer in answers:
            if isinstance(answer, prospects.Wound) and answer.unit is attacker:
                harm = weights.of_spread(odds.either(answer.chance, answer.damage))
                self._backlash = weights.added(self._backlash, harm)
        # After N hits: the attacker's wounds if it lives, and if the last hit was its death.
        self._wounds: list[tuple[Weights, Weights]] = [(weights.ZERO, ())]
        self._landing: dict[tuple[str, ...], Chance] = {}
        self._promises: dict[tuple[object, ...], list[Prospect]] = {}

    def follow(self, branches: Branches) -> Branches:
        for blow in self.plan.blows:
            damage = self._damage_of(blow)
            for _ in range(blow.times):
                swings = [self._swing(branch, damage) for branch in branches]
                hurt = [branch for _, landed in swings for branch in landed]
                for trait in self._riders:
                    hurt = merged([after for one in hurt for after in self._ride(one, trait)])
                branches = merged([*(branch for missed, _ in swings for branch in missed), *hurt])
        return self.victim.flinch(branches, self.plan.tags)

    def backlash(self, branches: Branches) -> Weights:
        """The damage that the attacker takes from what it hits."""
        total: Weights = ()
        for standing, damage in branches:
            wounds = self._wounds_after(standing.hits)[standing.is_attacker_dead]
            total = weights.pooled(total, weights.scaled(wounds, sum(damage) / sum(wounds)))
        return total

    def is_fatal_to_hit(self) -> bool:
        return any(
            isinstance(prospect, prospects.Downfall) and prospect.unit is self.plan.attacker
            for trait in self._riders
            for prospect in trait.estimate_hitting(self.state, self.plan, _ONE_HIT)
        )

    def _damage_of(self, blow: Blow) -> Weights:
        plan, tags = self.plan, (BLOW, *self.plan.tags)
        damage = weights.of_blow(blow.damage, *plan.extra_damage)
        if plan.is_feat or plan.twenty_doubles:
            doubled = weights.changed(damage, lambda amount: 2 * amount)
            share = 1 if plan.is_feat else 1 / (D20 + 1 - lowest_face(plan))
            damage = weights.pooled(
                weights.scaled(doubled, share), weights.scaled(damage, 1 - share)
            )
        return weights.changed(damage, lambda n: after_defences(self.state, plan.target, n, tags))

    def _against(self, standing: Standing) -> AttackPlan:
        """The modifiers and armour class stay as they were planned, whatever befalls the target."""
        plan = self.plan.copy()
        plan.target = self.victim.as_in(standing)
        return plan

    def _swing(self, branch: Branch, damage: Weights) -> tuple[Branches, Branches]:
        """Where the blow does not land, and where it does."""
        self.victim.count_work(branch, len(branch[1]))
        standing = branch[0]
        if standing.is_dead or standing.is_attacker_dead:
            return [branch], []
        if standing.conditions not in self._landing:
            chance = forecast.landing_chance(self.state, self._against(standing))
            self._landing[standing.conditions] = chance
        landed, missed = by_chance(branch, self._landing[standing.conditions])
        # Where nothing counts the hits, telling one from two would only multiply the branches.
        hits = standing.hits + 1 if self._riders or len(self._backlash) > 1 else 1
        struck = standing._replace(hits=hits)
        for news in self._answers:
            struck = struck.told(news)
        hurt: Branches = []
        for _, so_far in landed:
            hurt += self.victim.hurt((struck, so_far), damage, spares=self.plan.blunt)
        return missed, self._answered(hurt, hits)

    def _wounds_after(self, hits: int) -> tuple[Weights, Weights]:
        while len(self._wounds) <= hits:
            total = weights.added(self._wounds[-1][0], self._backlash)
            self._wounds.append(weights.parted(total, self.plan.attacker.hp))
        return self._wounds[hits]

    def _answered(self, branches: Branches, hits: int) -> Branches:
        lives, dies = map(sum, self._wounds_after(hits))
        if not dies:
            return branches
        return [
            (s._replace(is_attacker_dead=is_dead), weights.scaled(damage, share / (lives + dies)))
            for s, damage in branches
            for is_dead, share in ((False, lives), (True, dies))
            if share
        ]

    def _ride(self, branch: Branch, trait: Trait) -> Branches:
        self.victim.count_work(branch)
        standing = branch[0]
        if standing.is_dead or standing.is_attacker_dead:
            return [branch]
        key = (id(trait), standing.conditions, standing.at, standing.hits)
        if key not in self._promises:
            plan = self._against(standing)
            plan.target = plan.target.copy()
            plan.target.hit_by += (plan.attacker.who,) * (standing.hits - 1)
            self._promises[key] = trait.estimate_hitting(self.state, plan, _ONE_HIT)
        promised = self._promises[key]
        if not promised:
            return [branch]
        slay = find_effect(Slay, [trait])
        doom = News("Dies", f"killed outright by {slay.cause}", needs_life=False) if slay else None
        told = [news for p in promised if (news := self._news_of(p, trait))]
        if not told:
            return self.victim.undergo(branch, promised, doom)
        # All of a rider that makes news here hangs on one roll.
        met, spared = by_chance(branch, promised[0].chance)
        for news in told:
            standing = standing.told(news)
        sure = [p.but(chance=CERTAIN) for p in promised]
        return spared + [b for _, d in met for b in self.victim.undergo((standing, d), sure, doom)]

    def _news_of(self, prospect: Prospect, trait: Trait | None = None) -> News | None:
        """What the target's own branches would not tell."""
        match prospect:
            case prospects.Wound() if prospect.unit is not self.plan.attacker:
                more = span(*weights.bounds(prospect.damage))
                return News("Hurt", f"{more} extra damage", False)
            case prospects.Mending() if prospect.chance and prospect.unit.hp < prospect.unit.max_hp:
                return News("Drained", "the attacker heals by what it drains", False)
            case prospects.Reinforcement():
                return News("Splits", f"{with_article(prospect.kind)} splits off", False)
            case prospects.Advantage() if find_effect(Corrode, [trait]):
                return News("Rusts", "loses its best metal weapon or armour")
        return None
