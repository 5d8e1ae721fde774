"""An attack's odds as a line for the prompt, and as sums for the card."""

from __future__ import annotations

from collections.abc import Iterator

from web.browser.markup import Markup, join, tag
from web.features.duel.outcomes_text import (
    NOT_WORKED_OUT,
    amounts,
    changes,
    is_for_the_win,
    kill_phrase,
    other_news,
    prediction_of,
    side_effects,
    with_chance_of_any,
)
from web.text.cards import stat
from web.text.descriptions import describe_blows, percent, with_chance
from web.text.names import as_subject, sentence, title
from wizardduel.analysis.attacks import AttackView
from wizardduel.base.odds import Chance, as_chance
from wizardduel.base.wording import continued, signed
from wizardduel.model.actions import Attack
from wizardduel.model.hooks import Trait
from wizardduel.model.state import State
from wizardduel.model.units import Unit, spoken


def damage_and_kill(state: State, attack: Attack) -> tuple[str, Chance] | None:
    """The target's range of damage and its chance to die, unless they are too much work."""
    prediction = prediction_of(state, attack)
    for outcome in prediction.creatures.values() if prediction else ():
        if outcome.unit.at == attack.to:
            return amounts(outcome.damage), as_chance(outcome.dies)
    return None


def attack_summary(state: State, attack: Attack) -> str:
    view, numbers = AttackView(state, attack), damage_and_kill(state, attack)
    hit = f"{f'{view.blows} blows, each ' * (view.blows > 1)}{percent(view.hit_chance)} to hit"
    if numbers is None:
        return f"{hit}; {NOT_WORKED_OUT}"
    damage, kill = numbers
    in_all = " in all" if view.blows > 1 and damage else ""
    deadly = f", {kill_phrase(state, view.plan.target, kill)}" if kill else ""
    return f"{hit}, {damage or 'no'} damage{in_all}{deadly}"


def attack_breakdown(state: State, attack: Attack) -> Markup:
    view, known = AttackView(state, attack), damage_and_kill(state, attack)
    kill = "Win in all" if is_for_the_win(state, view.plan.target) else "Kill"
    numbers = tag(
        "dl.stats",
        stat("Hit", f"{view.blows} × " * (view.blows > 1) + percent(view.hit_chance)),
        stat("Damage", (known[0] or "0") if known else "?"),
        stat(kill, percent(known[1]) if known else "?"),
    )
    lines = (*_roll(view), *_damage(state, view), *_consequences(state, attack, view))
    return join(numbers, tag("ul.sums", [tag("li", line) for line in lines]))


def _roll(view: AttackView) -> Iterator[str]:
    plan, face = view.plan, view.lowest_face
    yield f"Needs {face}{' or more' * (face < 20)} on the d20 to hit AC {plan.armour_class}"
    if plan.modifiers:
        parts = (f"{signed(part.amount)} ({spoken(part.name)})" for part in plan.modifiers)
        yield f"Added to the roll: {', '.join(parts)}"
    if face != (needed := plan.armour_class - plan.bonus):
        yield "A 1 always misses" if face > needed else "A 20 always hits"
    if plan.can_be_dodged:
        dodge = view.dodge_chance
        yield f"It dodges {percent(dodge)} of hits" if dodge else "It cannot dodge while helpless"


def _damage(state: State, view: AttackView) -> Iterator[str]:
    plan = view.plan
    for blow in plan.blows:
        yield f"{title(blow.name)}: {describe_blows([blow])} damage"
    for source, extra in view.extra_dice:
        yield f"+{extra} damage: {spoken(source)}"
    held = [state.ruleset.conditions[condition.name] for condition in plan.attacker.conditions]
    for trait in view.traits_in_the_blows:
        source = "".join(f" ({spoken(kind.name)})" for kind in held if trait in kind.traits)
        yield f"Counted in: {_clause(trait, plan.attacker)}{source}"
    if plan.twenty_doubles:
        yield "A 20 deals double damage"
    for trait in view.defences:
        yield f"Target: {_clause(trait, plan.target)}"
    if plan.blunt:
        yield "The blunt end never takes the last hit point"


def _consequences(state: State, attack: Attack, view: AttackView) -> Iterator[str]:
    prediction, attacker = prediction_of(state, attack), view.plan.attacker
    if prediction is None:
        yield sentence(NOT_WORKED_OUT)
        return
    target = prediction.creatures[view.plan.target.id]
    for effect in side_effects(state, target) or changes(target):
        yield sentence(with_chance(effect.phrase, effect.chance))
    for outcome in prediction.creatures.values():
        if outcome is target:
            continue
        name = "The attacker" if outcome.unit is attacker else as_subject(state, outcome.unit.who)
        if damage := amounts(outcome.damage):
            yield with_chance_of_any(f"{name} takes {damage} damage", outcome.damage)
        if healing := amounts(outcome.healing):
            yield with_chance_of_any(f"{name} heals {healing}", outcome.healing)
        for effect in side_effects(state, outcome):
            if effect.label != "Dies":
                yield with_chance(f"{name}: {effect.phrase}", effect.chance)
        if outcome.dies:
            yield with_chance(f"{name} dies", as_chance(outcome.dies))
    yield from other_news(state, prediction)
    for bearer, trait in view.traits_after_a_kill if target.dies else ():
        clause = _clause(trait, bearer)
        yield sentence(clause) if bearer is attacker else f"Target: {clause}"


def _clause(trait: Trait, bearer: Unit) -> str:
    return continued(trait.describe(bearer.level).removesuffix("."))
