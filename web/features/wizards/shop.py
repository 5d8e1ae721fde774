"""The shop in words: what is for sale, what is in the pack, and what has just changed hands."""

from __future__ import annotations

from collections import Counter

from web.browser.buttons import Button, button, button_markup
from web.browser.markup import Markup, icon, join, tag
from web.features.wizards.wizard_draft import WizardDraft
from web.text.descriptions import describe_item
from web.text.names import icon_of, title
from wizardduel.base.wording import listed
from wizardduel.game.wizards import WizardSheet, shop
from wizardduel.model.ruleset import ItemKind, Ruleset
from wizardduel.model.units import WIZARD, spoken


def pack(draft: WizardDraft) -> Markup:
    sheet, ruleset = draft.sheet, draft.ruleset
    heading = f"Pack: {len(sheet.gear)} of {sheet.pack_size(ruleset)}"
    bought = [
        button(
            (icon(icon_of(ruleset.items[name])), f"{title(name)} ×"),
            f"put-back {name}",
            name=f"Put back the {spoken(name)}",
        )
        for name in sheet.gear
    ]
    empty = tag("p.note", "Nothing yet. Tap something below to buy it.")
    return join(
        tag("div.row", tag("h2", heading), button_markup(Button("Pack for me", "suggest"))),
        tag("div.chips", bought or empty),
    )


class Receipt:
    """What has happened to the pack since the wizard was as it was `before`, and what is left."""

    def __init__(self, draft: WizardDraft, before: WizardSheet) -> None:
        sheet, ruleset = draft.sheet, draft.ruleset
        gained = [*(Counter(sheet.gear) - Counter(before.gear)).elements()]
        lost = [*(Counter(before.gear) - Counter(sheet.gear)).elements()]
        self._newest = gained[0] if len(gained) == 1 and not lost else None

        self.news = ""
        if self._newest:
            is_owned = before.service and self._newest in before.service.treasures
            self.news = f"{'Packed' if is_owned else 'Bought'} the {spoken(self._newest)}."
        elif gained:
            self.news = f"Packed {listed([*map(spoken, sheet.gear)])}."
        elif lost:
            self.news = f"Put back the {listed([*map(spoken, lost)])}."

        gold = f"{sheet.gold_left(ruleset)} gold"
        if sheet.service and before.service and sheet.service.gold != before.service.gold:
            gold = f"{sheet.service.gold:,} gold of winnings"
        room = sheet.pack_size(ruleset) - len(sheet.gear)
        space = (
            f"room for {room} {'more' if sheet.gear else 'things'}" if room else "the pack is full"
        )
        self.purse = f"{gold} left, and {space}."

    def markup(self) -> Markup:
        undo = button("Put back", f"put-back {self._newest}") if self._newest else None
        return join(tag("p", tag("span", self.news), " ", tag("b", self.purse)), undo)


def is_for_a_wizard(ruleset: Ruleset, item: ItemKind) -> bool:
    """Powers and traits work for whoever carries them. Only arms and armour are choosy."""
    return bool(item.power or item.traits or item.group in ruleset.kinds[WIZARD].groups)


def offers(draft: WizardDraft) -> Markup:
    items = shop(draft.ruleset)
    own = [item for item in items if is_for_a_wizard(draft.ruleset, item)]
    return join(
        tag("h3", "For your wizard"),
        (offer(draft, item, f"{item.price} gold") for item in own),
        tag("h3", "To hand to minions"),
        (offer(draft, item, f"{item.price} gold") for item in items if item not in own),
    )


def offer(draft: WizardDraft, item: ItemKind, price: str, remark: str = "") -> Markup:
    ruleset, packed = draft.ruleset, draft.sheet.gear.count(item.name)
    parts = [describe_item(ruleset, item), remark]
    if item.power and item.power.uses:
        uses = item.power.uses.at(1)
        parts.append("Works once." if uses == 1 else f"Works {uses} times.")
    is_barred = item.weapon and item.group not in ruleset.kinds[WIZARD].groups
    if is_barred and is_for_a_wizard(ruleset, item):
        parts.append("Only a minion can fight with it.")
    return button_markup(
        Button(
            title(item.name),
            f"buy {item.name}",
            icon_of(item),
            " ".join(filter(None, parts)),
            why_not=draft.why_not_buy(item.name),
            aside=f"{packed} packed · {price}" if packed else price,
        )
    )
