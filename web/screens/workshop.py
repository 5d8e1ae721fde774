"""Rolling up the two wizards, one after the other."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeAlias

from web import dom
from web.computer.seats import TWO_PEOPLE, Seats
from web.computer.wizards import with_computers_wizards
from web.markup import join, tag, token
from web.play import draft_panels
from web.play.wizard_draft import WizardDraft
from web.saves.shelf import StorageRefused, Store
from web.words.names import SIDE_NAMES, full_sentence, icon_of
from web.words.players import about_player, player_options
from wizardduel.base.rng import normal_seed
from wizardduel.content import LATEST_EDITION
from wizardduel.game.board_links import BoardLink
from wizardduel.game.seeds import fresh_dice_seed
from wizardduel.game.setup import ruleset_for
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.units import SIDES, WIZARD

if TYPE_CHECKING:
    from web.veterans.muster import Muster

# Kept until the duel begins, so that a reload loses no choice and rerolls nothing.
_DRAFTS = "drafts"
_SEATS = "drafts-players"

# Given the dice seed, the two wizards, and who plays them.
Begin: TypeAlias = Callable[[str, list[WizardSheet], Seats], None]


class WorkshopScreen:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._on_done: Begin = lambda dice, wizards, seats: None
        self._on_leave: Callable[[], None] = lambda: None
        self._dice = ""
        self._drafts: Sequence[WizardDraft] = []
        self._muster: Muster | None = None
        self._seat = 0
        self._place = 0
        self._seats = TWO_PEOPLE
        self._job: object = None
        dom.on_command("workshop", self._press)
        dom.on_click("workshop-back", self._back)
        dom.on_click("workshop-done", self._next)
        dom.listen(dom.by_id("wizard-name"), "input", lambda event: self._note_name())
        dom.listen(dom.by_id("wizard-player"), "change", lambda event: self._note_player())
        dom.listen(dom.by_id("veteran"), "change", lambda event: self._note_veteran())

    def open(
        self,
        link: BoardLink,
        on_done: Begin,
        on_leave: Callable[[], None],
        seats: Seats | None = None,
        seat: int = 0,
    ) -> None:
        """Unless the link fixes the dice, it carries on with any wizards that were left half made.

        `seat` is this device's side in a duel by link, or else 0.
        """
        self._on_done, self._on_leave = on_done, on_leave
        kept_dice, choices = self._kept()
        self._dice = kept_dice if link.dice is None else link.dice
        ruleset = ruleset_for(LATEST_EDITION, link.classic, link.house)
        self._drafts = [WizardDraft(ruleset, self._dice, side) for side in SIDES]
        self._muster, self._seat = None, seat
        if link.house.veterans:
            from web.veterans.muster import Muster

            self._muster = Muster(self._store, ruleset, self._dice)
            self._drafts = self._muster.drafts
        if self._dice == kept_dice:
            for draft, chosen in zip(self._drafts, choices, strict=False):
                draft.restore(chosen)
        self._seats = seats or Seats.from_text(self._store.read(_SEATS) or "")
        dom.fill("wizard-player", player_options())
        dom.show_screen("workshop")
        self._turn_to(0)

    def close(self) -> None:
        """Drop any wizard that the computer is still making."""
        self._job = None

    def _kept(self) -> tuple[str, list[object]]:
        with suppress(ValueError):
            match json.loads(self._store.read(_DRAFTS) or ""):
                case [str(dice), *choices]:
                    return normal_seed(dice), choices
        return fresh_dice_seed(), []

    def _keep(self) -> None:
        with suppress(StorageRefused):
            choices = [draft.choices() for draft in self._drafts]
            self._store.write(_DRAFTS, json.dumps([self._dice, *choices]))
            self._store.write(_SEATS, self._seats.text())

    def _note_name(self) -> None:
        """A name that is only half typed is no fault yet."""
        with suppress(ValueError):
            self._drafts[self._place].rename(dom.by_id("wizard-name").value)
            self._keep()

    def _note_player(self) -> None:
        self._seats = self._seats.with_player(SIDES[self._place], dom.by_id("wizard-player").value)
        self._turn_to(self._place)

    def _note_veteran(self) -> None:
        if self._muster:
            self._muster.pick(SIDES[self._place], dom.by_id("veteran").value)
            self._turn_to(self._place)

    def _turn_to(self, place: int) -> None:
        self._place, self._job = place, None
        draft = self._drafts[place]
        wizard = token(icon_of(draft.ruleset.kinds[WIZARD]), draft.side)
        heading = f"Player {draft.side}: the {SIDE_NAMES[draft.side]} wizard"
        dom.fill("workshop-heading", join(wizard, tag("h1", heading)))
        dom.by_id("wizard-name").value = draft.sheet.name
        level = self._seats.level(draft.side)
        dom.by_id("wizard-player").value = self._seats.players[place]
        dom.by_id("workshop-sheet").hidden = dom.by_id("workshop-market").hidden = bool(level)
        dom.by_id("workshop-computer").hidden = not level
        if level:
            dom.by_id("workshop-level").textContent = f"The {level} makes its own wizard"
            dom.by_id("workshop-level-about").textContent = about_player(level)
        is_last = draft is self._drafts[-1]
        dom.by_id("workshop-done").textContent = "To the roll-off" if is_last else "Next wizard"
        dom.by_id("workshop").scrollTop = 0
        dom.alert("")
        self._render()

    def _render(self) -> None:
        draft = self._drafts[self._place]
        self._keep()
        dom.fill("workshop-attributes", draft_panels.attributes(draft))
        dom.fill("workshop-spells", draft_panels.spells(draft))
        dom.fill("workshop-pack", draft_panels.pack(draft))
        dom.fill("workshop-shop", draft_panels.wares(draft))
        dom.by_id("workshop-veteran").hidden = dom.by_id("workshop-magic").hidden = not self._muster
        if self._muster:
            self._render_veteran(self._muster)

    def _render_veteran(self, muster: Muster) -> None:
        from web.veterans import panels

        draft = muster.drafts[self._place]
        dom.fill("veteran", panels.seat_options(muster.roster))
        dom.by_id("veteran").value = draft.service.id
        dom.by_id("veteran-about").textContent = panels.about_draft(draft)
        dom.fill("workshop-magic", panels.magic_wares(draft))
        # The magic shop comes first only for someone who has a use for it.
        magic, shop = dom.by_id("workshop-magic"), dom.by_id("workshop-shop")
        first, second = (magic, shop) if draft.can_have_magic else (shop, magic)
        if first.nextElementSibling != second:
            first.after(second)

    def _press(self, command: str) -> None:
        draft = self._drafts[self._place]
        verb, _, rest = command.partition(" ")
        edits: dict[str, Callable[[str], None]] = {
            "learn": draft.learn,
            "buy": draft.buy,
            "put-back": draft.put_back,
            "suggest": lambda _: draft.take_suggested_pack(),
            "refuse": dom.alert,
        }
        self._attempt(edits[verb], rest)
        self._render()

    def _attempt(self, edit: Callable[[str], None], text: str) -> bool:
        dom.alert("")
        try:
            edit(text)
        except ValueError as error:
            dom.alert(full_sentence(str(error)))
            return False
        return True

    def _take_name(self) -> bool:
        return self._attempt(self._drafts[self._place].rename, dom.by_id("wizard-name").value)

    def _back(self) -> None:
        if self._place:
            self._turn_to(self._place - 1)
        else:
            self._on_leave()

    def _next(self) -> None:
        if not self._take_name():
            return
        if self._place + 1 < len(self._drafts):
            self._turn_to(self._place + 1)
            dom.ignore_double_tap("workshop-done")
        elif self._seats.has_computer:
            self._job = object()
            dom.in_slices(self._let_the_computer_shop(self._job))
        elif len({draft.sheet.name.casefold() for draft in self._drafts}) == 1:
            dom.alert("The other wizard already has that name.")
        else:
            self._finish([draft.sheet for draft in self._drafts])

    def _let_the_computer_shop(self, job: object) -> Iterator[None]:
        ruleset, sheets = self._drafts[0].ruleset, [draft.sheet for draft in self._drafts]
        wizards = yield from with_computers_wizards(ruleset, self._dice, self._seats, sheets)
        if job is self._job:
            self._finish(wizards)

    def _finish(self, wizards: list[WizardSheet]) -> None:
        if self._muster:
            people = self._seats.people
            is_by_link = self._seat and not self._seats.has_computer
            try:
                wizards = self._muster.sign_on(
                    wizards, people, [self._seat] if is_by_link else people
                )
            except ValueError as error:
                dom.alert(f"Some gold has been spent in another tab: {error}.")
                return
        self._store.remove(_DRAFTS)
        self._on_done(self._dice, wizards, self._seats)
