"""Veterans as the workshop, the roster and the end screen show them."""

from __future__ import annotations

from collections.abc import Iterable

from web.browser.buttons import Button, button, button_markup
from web.browser.markup import Markup, icon, join, tag
from web.features.wizards.shop import is_for_a_wizard, offer
from web.features.wizards.veterans.drafts import VeteranDraft, affordable_magic
from web.features.wizards.veterans.payments import payment_made, veteran_in, was_kept_after
from web.features.wizards.veterans.roster import Roster
from web.features.wizards.veterans.veteran import RULES, Payment, Veteran
from web.text.names import icon_of
from web.text.tokens import token
from wizardduel.base.wording import counted
from wizardduel.game.game import Game
from wizardduel.game.setup import NewDuel
from wizardduel.game.veterans import Service, magic_shop
from wizardduel.model.units import WIZARD

_HAT = icon_of(RULES.kinds[WIZARD])


def standing(service: Service) -> str:
    progress = f"{service.experience:,} of {service.experience_needed(RULES):,} experience"
    if service.level == RULES.figures.top_level:
        progress = "the highest"
    return f"Level {service.level}, {progress}, {service.gold:,} gold for magic"


def _duels(veteran: Veteran) -> str:
    return counted(veteran.service.duels, "duel")


def seat_options(veterans: Iterable[Veteran]) -> Markup:
    options = (
        tag("option", f"{v.sheet.name}, level {v.service.level}, {_duels(v)}", value=v.id)
        for v in veterans
    )
    return join(tag("option", "A new recruit", value=""), options)


def about_draft(draft: VeteranDraft) -> str:
    if draft.service.id:
        return f"{standing(draft.service)}."
    return "It becomes a veteran as the duel begins, and keeps these attributes for good."


def name_question(draft: VeteranDraft) -> Markup:
    """What to do with a name that was typed over a veteran's own."""
    kept, typed = draft.kept_name, draft.sheet.name
    if not draft.is_name_in_doubt:
        is_renamed = kept and typed != kept
        return (
            tag("p.note", f"{kept} takes this name as the duel begins.") if is_renamed else join()
        )
    answers = {"recruit": "New recruit", "rename": f"Rename {kept}", "keep": "Never mind"}
    buttons = (button(label, f"name {word}") for word, label in answers.items())
    return tag(
        "div.stack",
        tag("p", f"This is your veteran {kept}. Who is {typed}?", id="name-asked"),
        tag("div.chips", buttons),
        id="name-question",
        role="group",
        aria_labelledby="name-asked",
    )


def magic_in_reach(draft: VeteranDraft) -> Markup:
    names = draft.magic_in_reach()
    if not names:
        return join()
    gold = (draft.sheet.service or draft.service).gold
    return join(
        tag("h3", f"Magic shop: {gold:,} gold of winnings"),
        tag("p.note", "What a veteran buys here is its own for good."),
        (_item_button(draft, name) for name in names),
    )


def magic_to_save_for(draft: VeteranDraft) -> Markup:
    in_reach = draft.magic_in_reach()
    shop = [_item_button(draft, name) for name in magic_shop(draft.ruleset) if name not in in_reach]
    if not shop:
        return join()
    terms = f"It is bought with winnings, and a win pays {draft.ruleset.figures.prize} gold."
    return join(tag("h3", "Magic to save for"), tag("p.note", terms), shop)


def _item_button(draft: VeteranDraft, name: str) -> Markup:
    item, price = draft.ruleset.items[name], magic_shop(draft.ruleset)[name]
    remark = "" if is_for_a_wizard(draft.ruleset, item) else "For a minion."
    is_owned = name in draft.service.treasures
    return offer(draft, item, "owned" if is_owned else f"{price:,} gold", remark)


def roster_list(roster: Roster) -> Markup:
    rows = [
        _row(v.id, v.sheet.name, f"{standing(v.service)}, {_duels(v)}") for v in roster.veterans()
    ]
    trouble = "It is damaged, or needs a newer release."
    rows += [_row(each, "Unreadable veteran", trouble) for each in roster.unreadable()]
    return join(rows or tag("li.note", "Nobody yet. Turn Veterans on, and start a duel."))


def _row(veteran_id: str, name: str, about: str) -> Markup:
    buttons = (
        tag(
            "button", verb, data_command=f"{verb.lower()} {veteran_id}", aria_label=f"{verb} {name}"
        )
        for verb in ("Export", "Retire")
    )
    return tag("li.row", icon(_HAT), tag("p", tag("b", name), tag("small", about)), buttons)


def earnings(roster: Roster, game: Game, side: int, *, is_just_paid: bool = False) -> Markup | None:
    """What the finished duel brought this side's veteran, or an offer to keep it here."""
    entrant, duel = veteran_in(game, side), game.setup
    if entrant is None or not isinstance(duel, NewDuel):
        return None
    veteran, name = roster.get(entrant.id), entrant.sheet.name
    if veteran is None and roster.text(entrant.id):
        told = tag("p", f"{name} is not paid: this device cannot read its entry for that veteran.")
    elif veteran is None:
        words = tag("p", f"{name} is not a veteran of this device.")
        told = join(words, button_markup(Button(f"Keep {name}", str(side))))
    elif payment := payment_made(roster, veteran, duel, side):
        gains, about = _gains(veteran, payment), f"{standing(veteran.service)}."
        if affordable_magic(RULES, veteran.service):
            about += " Start a new duel to spend it."
        if bool(payment.gold) != (game.state.winner == side):
            gains = f"This duel has already paid, for another ending. Back then, {gains}"
        elif not is_just_paid:
            gains = f"This duel has already paid. When it first ended, {gains}"
        told = tag("p", tag("b", gains), tag("small", about))
    elif was_kept_after(veteran, entrant):
        told = tag(
            "p", f"This duel pays nothing here: {name} came to this device from a later one."
        )
    else:
        return None
    return tag("div.row", token(RULES.kinds[WIZARD], side), told)


def _gains(veteran: Veteran, payment: Payment) -> str:
    amounts = {"experience": payment.experience, "gold": payment.gold}
    gains = " and ".join(f"{amount:,} {what}" for what, amount in amounts.items() if amount)
    ending = f", and reached level {payment.new_level}!" if payment.new_level else "."
    return f"{veteran.sheet.name} earned {gains or 'nothing'}{ending}"
