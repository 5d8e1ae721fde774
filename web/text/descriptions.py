"""Powers, items, attacks and odds in words, from the same data that the rules use."""

from __future__ import annotations

from collections.abc import Iterator

from web.text.names import signed, title
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.wording import counted
from wizardduel.model.hooks import AttackPlan, Effect, Trait
from wizardduel.model.ruleset import Blow, ItemKind, PatchKind, Power, Ruleset, Weapon
from wizardduel.model.units import spoken


def _terms_in(ruleset: Ruleset, part: object) -> Iterator[str]:
    if isinstance(part, tuple):
        for inner in part:
            yield from _terms_in(ruleset, inner)
    elif isinstance(part, (Effect, Trait)):
        if held := ruleset.conditions.get(getattr(part, "condition", "")):
            yield f"{title(held.name)}: {held.about}"
        if laid := ruleset.patches.get(getattr(part, "patch", "")):
            yield f"{title(laid.name)}: {describe_patch(laid)}"
        yield from _terms_in(ruleset, part.field_values())


def glossary(ruleset: Ruleset, *parts: Effect | Trait) -> str:
    """In brackets, what the `condition` or `patch` of each of these, if it has one, will do."""
    terms = " ".join(dict.fromkeys(_terms_in(ruleset, parts)))
    return f" ({terms})" if terms else ""


def describe_power(ruleset: Ruleset, power: Power, level: int) -> str:
    aim = f" Aim at {power.aim.describe()}." if power.aim else ""
    return (
        " ".join(effect.describe(level) for effect in power.effects)
        + aim
        + glossary(ruleset, *power.effects)
    )


def _describe_weapon(weapon: Weapon) -> str:
    parts = [f"{weapon.damage}{f' + {weapon.extra_damage}' if weapon.extra_damage else ''} damage"]
    if weapon.to_hit:
        parts.append(f"{signed(weapon.to_hit)} to hit")
    if weapon.shoots:
        parts.append(f"shoots {weapon.shoots} squares")
    if weapon.throws:
        parts.append(f"can be thrown {weapon.throws} squares")
    return f"{', '.join(parts)}."


def describe_item(ruleset: Ruleset, item: ItemKind, level: int = 1) -> str:
    parts = [trait.describe(level) for trait in item.traits]
    if item.weapon:
        parts.append(_describe_weapon(item.weapon))
    if item.armour:
        parts.append(f"{signed(item.armour)} AC when worn.")
    if item.power:
        parts.append(describe_power(ruleset, item.power, level))
    if item.needs:
        parts.append(f"Needs a {spoken(item.needs)} in the same pack.")
    return " ".join(filter(None, parts))


def describe_patch(patch: PatchKind) -> str:
    return f"{patch.about} {patch.effect.describe(1)}" if patch.effect else patch.about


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
