"""The two finds between which a wizard who is well behind picks."""

from __future__ import annotations

from collections.abc import Sequence

from web.board.scene import icon_of_find
from web.browser.buttons import Button
from web.browser.markup import Markup, icon, join, tag
from web.text.cards import entry, kind_figures, trait_entries
from web.text.descriptions import describe_item, describe_power
from web.text.names import icon_of, title
from web.text.tokens import token
from wizardduel.base.value import Value
from wizardduel.model.ruleset import Ruleset


class Offer(Value):
    """What a marker may hold. `sort` says what sort of thing it is, and `line` what it does."""

    name: str
    sort: str
    line: str


def offer_of(ruleset: Ruleset, name: str) -> Offer:
    from wizardduel.analysis.strengths import good_at

    if kind := ruleset.kinds.get(name):
        parts = map(" ".join, kind_figures(ruleset, kind).items())
        figures = " · ".join(part.replace(" ", "\xa0") for part in parts)
        level = f"Level {ruleset.figures.figure_level}"
        return Offer(title(name), level if kind.vocation else figures, good_at(ruleset, kind))
    if item := ruleset.items.get(name):
        return Offer(title(name), "Treasure, to pick up", describe_item(ruleset, item))
    if ancestry := ruleset.ancestries.get(name):
        gifts = " ".join(trait.describe(1) for trait in ancestry.traits)
        return Offer(f"{title(name)} adventurer", "Level 1, of a class that you pick", gifts)
    harm = f"Your wizard takes {ruleset.figures.trap_damage} damage, unless it saves."
    return Offer(title(name), "No use to you", harm)


def offer_cards(
    ruleset: Ruleset, side: int, names: Sequence[str], answers: Sequence[Button]
) -> Markup:
    """Each card is the button that picks it."""

    def card(name: str, answer: Button) -> Markup:
        offer, kind = offer_of(ruleset, name), ruleset.kinds.get(name)
        thing = tag("span.treasure", icon(icon_of_find(ruleset, name)))
        return tag(
            "button",
            tag("span.stage", token(kind, side) if kind else thing),
            tag("b", offer.name, " "),
            tag("small", offer.sort, " "),
            tag("span", offer.line),
            type="button",
            data_command=answer.command,
        )

    return tag("div.offers", map(card, names, answers), data_side=side)


def offer_details(ruleset: Ruleset, name: str) -> Markup:
    """All that there is to know of one, for the card beside the board."""
    offer, entries = offer_of(ruleset, name), []
    if kind := ruleset.kinds.get(name):
        level = 1 if kind.vocation else kind.hit_dice
        for power in kind.powers:
            text = describe_power(ruleset, power, level)
            entries.append(entry(icon_of(power), title(power.name), text))
        entries += trait_entries(ruleset, kind, kind.traits, level)
    body = tag("ul.entries", entries) if entries else tag("p", offer.line)
    return join(tag("h2", offer.name), tag("p.note", offer.sort), body)
