"""Powers, items, attacks and odds in words, from the same data that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from web.text.names import title
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.wording import continued, counted, listed, one, signed
from wizardduel.model.hooks import AttackPlan, Effect, Trait
from wizardduel.model.ruleset import Blow, ItemKind, Power, Ruleset, Weapon
from wizardduel.model.telling import IT, YOU, Telling, Voice
from wizardduel.model.units import spoken


def _terms_in(ruleset: Ruleset, part: object) -> Iterator[str]:
    if isinstance(part, tuple):
        for inner in part:
            yield from _terms_in(ruleset, inner)
    elif isinstance(part, (Effect, Trait)):
        if held := ruleset.conditions.get(getattr(part, "condition", "")):
            yield f"{title(held.name)}: {held.about}"
        if laid := ruleset.patches.get(getattr(part, "patch", "")):
            yield f"{title(laid.name)}: {laid.describe()}"
        yield from _terms_in(ruleset, part.field_values())


def glossary(ruleset: Ruleset, *parts: Effect | Trait) -> str:
    """In brackets, what the `condition` or `patch` of each of these, if it has one, will do."""
    terms = " ".join(dict.fromkeys(_terms_in(ruleset, parts)))
    return f" ({terms})" if terms else ""


def _voice(ruleset: Ruleset, power: Power) -> Voice:
    """A creature's own power is told of "it". Spells and things are there for "you"."""
    item = ruleset.items.get(power.name)
    yours = ruleset.spells.get(power.name), item and item.power, *ruleset.common_powers
    return YOU if power in yours else IT


def describe_effects(ruleset: Ruleset, power: Power, level: int) -> str:
    """All that a power does, and to whom, with the main thing first."""
    voice, aim = _voice(ruleset, power), power.aim
    if aim and len(aim.alternatives()) == len(power.effects) > 1:
        first, *others = (
            effect.describe(Telling(level, part.describe(voice), voice))
            for effect, part in zip(power.effects, aim.alternatives(), strict=True)
        )
        clauses = (text.removesuffix(".") for text in (first, *map(continued, others)))
        return f"{', or '.join(clauses)}."
    told = Telling(level, aim.describe(voice) if aim else voice.oneself, voice)
    return " ".join(effect.describe(told) for effect in power.effects)


def power_summary(ruleset: Ruleset, power: Power, level: int) -> str:
    """One sentence, for a button."""
    return describe_effects(ruleset, power, level).split(". ")[0].removesuffix(".") + "."


def describe_power(ruleset: Ruleset, power: Power, level: int) -> str:
    """What it does, and then what its terms mean."""
    return describe_effects(ruleset, power, level) + glossary(ruleset, *power.effects)


def _describe_weapon(weapon: Weapon) -> str:
    damage = f"{weapon.damage}{f' + {weapon.extra_damage}' if weapon.extra_damage else ''} damage"
    verb = f"Shoots up to {counted(weapon.shoots, 'square')}" if weapon.shoots else "Hits"
    bonus = f", with {signed(weapon.to_hit)} to hit" if weapon.to_hit else ""
    throw = f" Can be thrown {counted(weapon.throws, 'square')}." if weapon.throws else ""
    return f"{verb} for {damage}{bonus}.{throw}"


def describe_item(ruleset: Ruleset, item: ItemKind, level: int = 1) -> str:
    parts = [describe_power(ruleset, item.power, level)] if item.power else []
    if item.weapon:
        parts.append(_describe_weapon(item.weapon))
    if item.armour:
        parts.append(f"Makes its wearer harder to hit: {signed(item.armour)} AC.")
    parts += [trait.describe(level) for trait in item.traits]
    if item.needs:
        partner = f"{one(spoken(item.needs))} in the same pack"
        plain = f"Without {partner}, it is just a plain weapon."
        parts.append(plain if item.weapon else f"Needs {partner}.")
    return " ".join(filter(None, parts))


def describe_tags(tags: tuple[str, ...]) -> str:
    return f"Counts as {listed([tag if tag == 'undead' else one(tag) for tag in tags])}."


def describe_uses(left: int | None) -> str:
    return "" if left is None else f"{counted(left, 'use')} left"


def describe_blows(blows: list[Blow]) -> str:
    return ", ".join(f"{f'{b.times} × ' if b.times > 1 else ''}{b.damage}" for b in blows)


def percent(chance: Chance) -> str:
    """Rounding never makes the possible look impossible, nor the uncertain certain."""
    rounded = round(100 * chance / CERTAIN)
    if rounded == 0 and chance > 0:
        return "<1%"
    return ">99%" if rounded == 100 and chance < CERTAIN else f"{rounded}%"


def with_chance(phrase: str, chance: Chance) -> str:
    return phrase if chance == CERTAIN else f"{phrase} ({percent(chance)})"


def span(lowest: int, highest: int) -> str:
    return str(lowest) if lowest == highest else f"{lowest}–{highest}"


def describe_damage(plan: AttackPlan) -> str:
    return describe_blows(plan.blows) + "".join(f" + {extra}" for extra in plan.extra_damage)
