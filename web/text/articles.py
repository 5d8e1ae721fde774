"""Everything in the ruleset as searchable articles, written from the data that the rules use."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap

from web.browser.markup import Markup, icon, join, lines_of, tag
from web.text.cards import entry, kind_figures, stat, trait_entries
from web.text.descriptions import describe_effects, describe_item, describe_power
from web.text.names import icon_of, sentence, title
from web.text.search import Findable
from web.text.terms import TermLinks, linked
from web.text.tokens import token
from wizardduel.base.value import Value, derived
from wizardduel.base.wording import counted, listed
from wizardduel.content import EDITIONS
from wizardduel.model.ruleset import ByLevel, ItemKind, Kind, Power, Ruleset
from wizardduel.model.units import WIZARD, spoken

CREATURES, RULES = "Creatures", "Rules"
SECTIONS = (CREATURES, "Spells", "Items", RULES)
# The levels at which an article shows how a class, or a spell, has grown.
_HIGH_LEVEL, _HIGH_CASTER_LEVEL = 5, 7


class Article(Value):
    """One entry of the compendium.

    It is written when first needed. With `keywords`, a search does not need it.
    """

    section: str
    name: str
    write: Callable[[], Markup]
    keywords: str = ""

    @derived
    def markup(self) -> Markup:
        return self.write()

    @derived
    def searchable(self) -> str:
        return self.keywords or " ".join(lines_of(self.markup))

    @derived
    def words(self) -> Findable:
        return Findable(self.name, self.searchable)


def _card(name: str, picture: Markup, note: str, *body: Markup | None) -> Markup:
    titles = tag("div", tag("h3", title(name)), tag("p", linked(note)))
    return tag("article", tag("header", picture, titles), body)


def _article(section: str, name: str, address: str, note: str, *body: Markup | None) -> Article:
    return Article(section, name, partial(_card, name, icon(address), note, *body))


def articles(ruleset: Ruleset) -> list[Article]:
    """Every article of the ruleset, with a player's own kinds first."""
    built_in, homes = EDITIONS[ruleset.edition].kinds, _homes(ruleset)
    kinds = sorted(ruleset.kinds.values(), key=lambda k: (k.name in built_in, k.name.casefold()))
    return [
        *(_creature(ruleset, kind, homes[kind.name], kind.name in built_in) for kind in kinds),
        *(_spell(ruleset, spell) for spell in ruleset.spells.values()),
        *(_item(ruleset, item) for item in ruleset.items.values()),
        *_terms(ruleset),
    ]


def _homes(ruleset: Ruleset) -> dict[str, list[str]]:
    homes: dict[str, list[str]] = {name: [] for name in ruleset.kinds}
    for drawer in ruleset.drawers:
        for name in drawer.kinds:
            homes[name].append(drawer.name)
    for hazard, keeper in ruleset.keepers.items():
        homes[keeper].append(f"the {hazard}")
    return homes


def _creature(ruleset: Ruleset, kind: Kind, homes: list[str], is_built_in: bool) -> Article:
    nowhere = "One for each player" if kind.name == WIZARD else "In no drawer"
    home = f"From {listed(homes)}" if homes else nowhere
    # As markup, so that no word of a drawer's name becomes a link.
    note = home if kind.name in ruleset.keepers.values() else join(home)
    write = partial(creature_card, ruleset, kind, note)
    if is_built_in:
        return Article(CREATURES, kind.name, write)
    # There may be thousands of these, which would be slow to write out for a search.
    abilities = [t.describe(kind.hit_dice) for t in kind.traits] + [p.name for p in kind.powers]
    return Article(
        CREATURES, kind.name, write, " ".join((home, kind.about, *kind.tags, *abilities))
    )


def creature_card(ruleset: Ruleset, kind: Kind, note: str, picture: Markup | None = None) -> Markup:
    level = kind.hit_dice if kind.vocation is None else 1
    powers = [
        entry(icon_of(p), title(p.name), describe_power(ruleset, p, level), _uses(p.uses))
        for p in kind.powers
    ]
    entries = [*powers, *trait_entries(ruleset, kind, kind.traits, level)]
    if kind.vocation and kind.name != WIZARD:
        gained = [t.describe(_HIGH_LEVEL) for t in kind.traits if not t.describe(1)]
        if gained:
            entries.append(entry("#icon-upgrade", f"By level {_HIGH_LEVEL}", " ".join(gained)))
    kit = kind.carries + (kind.vocation.kit if kind.vocation and kind.name != WIZARD else ())
    if kit:
        entries.append(entry("#icon-backpack", "Comes with", listed([*map(spoken, kit)]) + "."))
    figures = tag("dl.stats", starmap(stat, kind_figures(ruleset, kind).items()))
    body = figures, tag("ul.entries", entries), tag("p.about", kind.about)
    return _card(kind.name, picture or token(kind), note, *body)


def _uses(uses: ByLevel | None) -> str:
    if uses is None:
        return ""
    more = f"{uses.step} per {uses.every} levels" if uses.step else ""
    return ", plus ".join(filter(None, (counted(uses.base, "use") if uses.base else "", more)))


def _spell(ruleset: Ruleset, spell: Power) -> Article:
    note = "First-level spell" if spell.level == 1 else f"Greater spell, from level {spell.level}"
    note += ", which no minion learns" * spell.main_wizards
    at_first, grown = (
        describe_effects(ruleset, spell, level).removesuffix(".").split(". ")
        for level in (spell.level, _HIGH_CASTER_LEVEL)
    )
    later = " ".join(f"{each}." for each in grown if each not in at_first)
    links = TermLinks()
    body = (
        tag("p", links.within(describe_power(ruleset, spell, spell.level))),
        tag("p.about", links.within(f"At level {_HIGH_CASTER_LEVEL}: {later}")),
    )
    return _article("Spells", spell.name, icon_of(spell), note, *body)


def _item(ruleset: Ruleset, item: ItemKind) -> Article:
    if item.price is None:
        is_simple = item.name in ruleset.magic_tables[0]
        note = "Simple magic item" if is_simple else "Wondrous item"
    else:
        note = f"{item.price} gold in the shop"
    uses = _uses(item.power.uses) if item.power else ""
    classes = (WIZARD, *ruleset.classes)
    users = [f"{name}s" for name in classes if item.group in ruleset.kinds[name].groups]
    if item.weapon:
        users.append("monsters with hands")
    text = linked(describe_item(ruleset, item))
    use = "fight with" if item.weapon else "wear"
    for_whom = tag("p.about", sentence(f"{listed(users)} can {use} it.")) if users else None
    note = ", ".join(filter(None, (note, uses)))
    return _article("Items", item.name, icon_of(item), note, tag("p", text), for_whom)


def _terms(ruleset: Ruleset) -> Iterator[Article]:
    for ancestry in ruleset.ancestries.values():
        text = linked(" ".join(trait.describe(1) for trait in ancestry.traits))
        yield _article(RULES, ancestry.name, "#icon-swordman", "Ancestry", tag("p", text))
    for held in ruleset.conditions.values():
        text = linked(held.about)
        yield _article(RULES, held.name, icon_of(held), "Condition", tag("p", text))
    for patch in ruleset.patches.values():
        text = linked(patch.describe())
        yield _article(RULES, patch.name, icon_of(patch), "On the floor", tag("p", text))
    for power in ruleset.common_powers:
        text = linked(describe_power(ruleset, power, 1))
        yield _article(RULES, power.name, icon_of(power), "Anyone can do this", tag("p", text))
