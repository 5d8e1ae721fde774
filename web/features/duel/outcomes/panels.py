"""The odds as a line for the prompt, and as sums for the card panel."""

from __future__ import annotations

from collections.abc import Iterator

from web.browser.markup import Markup, join, tag
from web.features.duel.outcomes.attacks import AttackOdds
from web.features.duel.outcomes.blows import lowest_face
from web.features.duel.outcomes.reports import NOT_WORKED_OUT, Outcome
from web.features.duel.outcomes.weights import bounds
from web.text.cards import figure
from web.text.descriptions import describe_blows, percent, span, with_chance
from web.text.names import sentence, signed, title
from wizardduel.base.odds import CERTAIN
from wizardduel.model.hooks import AttackPlan, Trait
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken
from wizardduel.rules.checks import D20
from wizardduel.rules.combat import BLOW, DODGE
from wizardduel.rules.conditions import conditions_of
from wizardduel.rules.figures import traits_of
from wizardduel.rules.forecast import save_chance

# Large enough that no halving rounds it away.
_SAMPLE_DAMAGE = 64


def attack_summary(odds: AttackOdds) -> str:
    if not odds.is_complete:
        return f"{odds.hit_in_words}; {NOT_WORKED_OUT}"
    damage = f"{span(odds.lowest, odds.highest) if odds.highest else 'no'} damage"
    in_all = " in all" if odds.blows > 1 and odds.highest else ""
    kill = f", {percent(odds.kill)} to kill" if odds.kill else ""
    return f"{odds.hit_in_words}, {damage}{in_all}{kill}"


def attack_breakdown(state: State, plan: AttackPlan, odds: AttackOdds) -> Markup:
    times = f"{odds.blows} × " if odds.blows > 1 else ""
    figures = tag(
        "dl.figures",
        figure("Hit", times + percent(odds.hit)),
        figure("Damage", span(odds.lowest, odds.highest) if odds.is_complete else "?"),
        figure("Kill", percent(odds.kill) if odds.is_complete else "?"),
    )
    lines = (*_roll(state, plan), *_damage(state, plan), *_consequences(state, plan, odds))
    return join(figures, tag("ul.sums", [tag("li", line) for line in lines]))


def power_breakdown(outcomes: list[Outcome]) -> Markup | None:
    return tag("ul.sums", [tag("li", outcome.text) for outcome in outcomes]) if outcomes else None


def _roll(state: State, plan: AttackPlan) -> Iterator[str]:
    if plan.is_feat:
        yield "Hits without a roll"
    else:
        face, needed = lowest_face(plan), plan.armour_class - plan.bonus
        yield f"Needs {face}{' or more' * (face < D20)} on the d20 to hit AC {plan.armour_class}"
        if plan.modifiers:
            parts = (f"{signed(part.amount)} ({spoken(part.name)})" for part in plan.modifiers)
            yield f"Added to the roll: {', '.join(parts)}"
        if face != needed:
            yield "A 1 always misses" if face > needed else f"A {D20} always hits"
    if plan.can_be_dodged:
        dodge = save_chance(state, plan.target, "dexterity", DODGE)
        yield f"It dodges {percent(dodge)} of hits" if dodge else "It cannot dodge while helpless"


def _damage(state: State, plan: AttackPlan) -> Iterator[str]:
    for blow in plan.blows:
        yield f"{title(blow.name)}: {describe_blows([blow])} damage"
    if plan.item and plan.item.weapon and plan.item.weapon.extra_damage:
        yield f"+{plan.item.weapon.extra_damage} damage: {spoken(plan.item.name)}"
    for trait in traits_of(state, plan.attacker):
        yield from _added_by(trait, state, plan)
    if plan.is_feat or plan.twenty_doubles:
        yield "Double damage" if plan.is_feat else f"A {D20} deals double damage"
    for trait in traits_of(state, plan.target):
        if trait.shape_damage(_SAMPLE_DAMAGE, (BLOW, *plan.tags)) != _SAMPLE_DAMAGE:
            yield f"Target: {_clause(trait, plan.target)}"
    if plan.blunt:
        yield "The blunt end never takes the last hit point"


def _added_by(trait: Trait, state: State, plan: AttackPlan) -> Iterator[str]:
    """The plan does not say where its dice came from, so the trait is tried on a copy."""
    tried = plan.but(modifiers=[], extra_damage=[], blows=list(plan.blows))
    trait.shape_attack(state, tried)
    for extra in tried.extra_damage:
        name = tried.modifiers[0].name if tried.modifiers else trait.tag
        yield f"+{extra} damage: {spoken(name)}"
    if [blow.damage for blow in tried.blows] != [blow.damage for blow in plan.blows]:
        held = (kind for kind in conditions_of(state, plan.attacker) if trait in kind.traits)
        source = "".join(f" ({spoken(kind.name)})" for kind in held)
        yield f"Counted in: {_clause(trait, plan.attacker)}{source}"


def _consequences(state: State, plan: AttackPlan, odds: AttackOdds) -> Iterator[str]:
    if not odds.is_complete:
        yield sentence(NOT_WORKED_OUT)
    for effect in odds.side_effects:
        yield sentence(with_chance(effect.phrase, effect.chance))
    if len(odds.backlash) > 1:
        lowest, highest = bounds((0, *odds.backlash[1:]))
        harm = f"The attacker takes {span(lowest, highest)} damage"
        yield with_chance(harm, CERTAIN - odds.backlash[0])
    if odds.attacker_dies:
        yield with_chance("The attacker dies", odds.attacker_dies)
    if odds.kill:
        for trait in traits_of(state, plan.attacker):
            if type(trait).after_killing is not Trait.after_killing:
                yield sentence(_clause(trait, plan.attacker))
        for trait in traits_of(state, plan.target):
            if type(trait).after_dying is not Trait.after_dying:
                yield f"Target: {_clause(trait, plan.target)}"


def _clause(trait: Trait, bearer: Unit) -> str:
    text = trait.describe(bearer.level).removesuffix(".")
    return text[:1].lower() + text[1:]
