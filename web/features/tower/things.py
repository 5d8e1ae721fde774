"""Spells, items and creatures: as buttons, and as the explanations that those open."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from web.browser.markup import Child, Markup, icon, join, tag
from web.text.articles import creature_card
from web.text.cards import entry
from web.text.descriptions import describe_item, describe_power
from web.text.names import icon_of, sentence, title
from web.text.tokens import token
from wizardduel.base.wording import listed
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import spoken
from wizardduel.tower.climbs import ITEM, MINION, SPELL
from wizardduel.tower.companions import Companion
from wizardduel.tower.rivals.parts import Rival


def picture(ruleset: Ruleset, sort: str, name: str) -> Markup:
    if sort == MINION:
        return token(ruleset.kinds[name])
    return icon(icon_of(ruleset.spells[name] if sort == SPELL else ruleset.items[name]))


def chip(image: Child, name: str, command: str, count: int = 1) -> Markup:
    label = tag("span.name", name), f" ×{count}" * (count > 1)
    return tag("button", image, label, type="button", data_command=command, aria_haspopup="dialog")


def chips(ruleset: Ruleset, sort: str, names: Iterable[str], level: int) -> list[Markup]:
    """Each opens what it does for somebody of that level."""
    return [
        chip(
            picture(ruleset, sort, name),
            title(name),
            f"about {sort} {name} {level}",
            count,
        )
        for name, count in Counter(names).items()
    ]


def effect(ruleset: Ruleset, sort: str, name: str, level: int) -> str:
    """What a spell or an item does."""
    if sort == ITEM:
        return describe_item(ruleset, ruleset.items[name], level)
    return describe_power(ruleset, ruleset.spells[name], level)


def about_thing(ruleset: Ruleset, sort: str, name: str, level: int) -> Markup:
    if sort == MINION:
        return creature_card(ruleset, ruleset.kinds[name], "Minion")
    thing = ruleset.spells[name] if sort == SPELL else ruleset.items[name]
    text = effect(ruleset, sort, name, level)
    return tag("ul.entries", entry(icon_of(thing), title(name), text))


def about_companion(ruleset: Ruleset, companion: Companion) -> Markup:
    kind = ruleset.kinds[companion.kind]
    facts = [f"level {companion.level}"] if kind.vocation else []
    facts += [*filter(None, [companion.ancestry]), f"{companion.hp} health"]
    if companion.spells:
        facts.append(f"knows {listed([spoken(name) for name in companion.spells])}")
    return creature_card(ruleset, kind, sentence(", ".join(facts)))


def about_drawers(ruleset: Ruleset, rival: Rival) -> Markup:
    homes: dict[str, list[str]] = {}
    for drawer in rival.drawers.drawers:
        for miniature in drawer.miniatures:
            homes.setdefault(miniature.name, []).append(drawer.name)
    return join(
        creature_card(ruleset, ruleset.kinds[kind], join(f"From {listed(names)}"))
        for kind, names in homes.items()
    )
