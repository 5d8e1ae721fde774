"""The parts of the screen on which a wizard is rolled up."""

from __future__ import annotations

from web.browser.buttons import Button, button_markup
from web.browser.markup import Markup, icon, join, tag
from web.features.wizards.controller import WizardsController
from web.features.wizards.wizard_draft import WizardDraft
from web.text.cards import stat
from web.text.descriptions import describe_power, power_summary
from web.text.history_lines import die
from web.text.invitations import how_to_win
from web.text.names import SIDE_NAMES, icon_of, title
from web.text.players import about_player
from web.text.tokens import token
from wizardduel.analysis.creature import CreatureView
from wizardduel.base.wording import signed
from wizardduel.game.setup import new_state
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import ATTRIBUTES, WIZARD


def heading(controller: WizardsController, side: int) -> Markup:
    words, about = f"Player {side}: the {SIDE_NAMES[side]} wizard", ""
    if rival := controller.rival:
        rank = f", level {rival.level}," if controller.veteran_picker else ""
        words = f"{rival.name}{rank} challenges you"
        about = how_to_win(rival.name, controller.ruleset)
    elif controller.is_by_link:
        words, about = "Your wizard", "Your friend picks theirs on their own device."
    wizard = token(controller.ruleset.kinds[WIZARD], side)
    return join(wizard, tag("h1", words), tag("p", about) if about else None)


def next_label(controller: WizardsController, side: int) -> str:
    if controller.is_by_link:
        return "Accept" if controller.rival else "Challenge a friend"
    return "To the roll-off" if side == controller.sides[-1] else "Next wizard"


def computers_wizard(controller: WizardsController, level: str) -> Markup:
    about = "It rolls its attributes as you do, then picks its name, its magic and its gear."
    if controller.veteran_picker and controller.seats.people:
        about += " It has your veteran’s level, and magic items worth no more than those you pack."
    return join(
        icon("#icon-cog"),
        tag("h2", f"The {level} makes its own wizard"),
        tag("p", about),
        tag("p.note", about_player(level, controller.results)),
    )


def attributes(draft: WizardDraft) -> Markup:
    sheet, ruleset = draft.sheet, draft.ruleset
    rows = (
        tag(
            "tr",
            tag("th", title(name), scope="row"),
            tag("td", (die(face, 6) for face in faces)),
            tag("td", score),
            tag("td", tag("b", signed(sheet.modifier(name)))),
        )
        for name, faces, score in zip(ATTRIBUTES, draft.dice, sheet.scores, strict=True)
    )
    # It stands alone on a board of one square, so that the rules work out its figures.
    wizard = sheet.unit(ruleset, draft.side, 0)
    alone = new_state(ruleset, Terrain(1, 1, 1, ()), "", ("", ""), [wizard], [])
    derived = (
        stat("Hit points", wizard.max_hp),
        stat("AC", CreatureView(alone, wizard).armour_class),
        stat("Minions", CreatureView(alone, wizard).minion_limit),
        stat("Pack", sheet.pack_size(ruleset)),
    )
    return join(tag("table", rows), tag("dl.stats", derived))


def spells(draft: WizardDraft, *, is_brief: bool = False) -> Markup:
    describe = power_summary if is_brief else describe_power
    ruleset, level, known = draft.ruleset, draft.sheet.level, draft.sheet.spells
    buttons = (
        Button(_copies(name, known), f"learn {name}", icon_of(spell), is_pressed=name in known)
        for name, spell in ruleset.spells_for(level).items()
    )
    heading, advice = "One spell, cast once", None
    if len(known) > 1:
        heading = f"{len(known)} spells, each cast once"
        advice = tag("p.note", f"Your next pick replaces {title(known[0])}. You may repeat one.")
    chosen = (
        tag(
            "p",
            tag("b", f"{title(name)}. ") if advice else None,
            describe(ruleset, ruleset.spells[name], level),
        )
        for name in dict.fromkeys(reversed(known))
    )
    return join(
        tag("h2", heading),
        advice,
        tag("div.chips", map(button_markup, buttons)),
        tag("div.stack", chosen, aria_live="polite"),
    )


def _copies(name: str, known: tuple[str, ...]) -> str:
    return f"{title(name)} ×{known.count(name)}" if known.count(name) > 1 else title(name)
