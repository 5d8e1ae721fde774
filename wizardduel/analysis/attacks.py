"""The figures of an attack before it is rolled, and where each comes from."""

from __future__ import annotations

from wizardduel.base.dice import Dice
from wizardduel.base.odds import CERTAIN, Chance, part_of
from wizardduel.model.actions import Attack, IllegalAction
from wizardduel.model.hooks import AttackPlan, Trait
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.attack_plans import plan_action
from wizardduel.rules.checks import D20
from wizardduel.rules.combat import BLOW, DODGE, lowest_hitting_face
from wizardduel.rules.figures import traits_of
from wizardduel.rules.forecast import save_chance

# Large enough that no halving rounds it away.
_SAMPLE_DAMAGE = 64


def hitting_faces(plan: AttackPlan) -> int:
    return D20 + 1 - lowest_hitting_face(plan.armour_class - plan.bonus)


def dodge_chance(state: State, plan: AttackPlan) -> Chance:
    return save_chance(state, plan.target, "dexterity", DODGE) if plan.can_be_dodged else 0


def hit_chance(state: State, plan: AttackPlan) -> Chance:
    """The chance that the first blow lands, past any dodge."""
    chance = CERTAIN if plan.is_feat else hitting_faces(plan) * CERTAIN // D20
    return chance - part_of(chance, dodge_chance(state, plan))


class AttackView:
    """A legal attack's plan, with the traits that had a part in it."""

    def __init__(self, state: State, attack: Attack) -> None:
        attacker = state.unit_at(attack.origin)
        if attacker is None:
            raise IllegalAction("There is nobody there to make the attack.")
        self._state, self.plan = state, plan_action(state, attacker, attack)
        self.blows = sum(blow.times for blow in self.plan.blows)
        self.hit_chance = hit_chance(state, self.plan)
        self.dodge_chance = dodge_chance(state, self.plan)
        self.lowest_face = lowest_hitting_face(self.plan.armour_class - self.plan.bonus)

    def _shaped_by_each_trait(self) -> list[tuple[Trait, AttackPlan]]:
        """Each of the attacker's traits, with a copy of the plan that it alone has added to."""
        shaped = []
        for trait in traits_of(self._state, self.plan.attacker):
            tried = self.plan.but(modifiers=[], extra_damage=[], blows=list(self.plan.blows))
            trait.shape_attack(self._state, tried)
            shaped.append((trait, tried))
        return shaped

    @property
    def extra_dice(self) -> list[tuple[str, Dice]]:
        """Each roll that is added to a blow's damage, under the name of its source."""
        item = self.plan.item
        own = item.weapon.extra_damage if item and item.weapon else None
        return ([(item.name, own)] if item and own else []) + [
            (tried.modifiers[0].name if tried.modifiers else trait.tag, extra)
            for trait, tried in self._shaped_by_each_trait()
            for extra in tried.extra_damage
        ]

    @property
    def traits_in_the_blows(self) -> list[Trait]:
        """The attacker's traits that have changed the blows' own dice."""
        dice = [blow.damage for blow in self.plan.blows]
        shaped = self._shaped_by_each_trait()
        return [trait for trait, tried in shaped if [b.damage for b in tried.blows] != dice]

    @property
    def defences(self) -> list[Trait]:
        """The target's traits that change this damage."""
        traits, tags = traits_of(self._state, self.plan.target), (BLOW, *self.plan.tags)
        return [t for t in traits if t.shape_damage(_SAMPLE_DAMAGE, tags) != _SAMPLE_DAMAGE]

    @property
    def traits_after_a_kill(self) -> list[tuple[Unit, Trait]]:
        hooks = (self.plan.attacker, "after_killing"), (self.plan.target, "after_dying")
        return [
            (unit, trait)
            for unit, hook in hooks
            for trait in traits_of(self._state, unit)
            if getattr(type(trait), hook) is not getattr(Trait, hook)
        ]
