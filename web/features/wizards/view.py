"""The screen on which wizards are rolled up, one after the other."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from web.browser import dom
from web.features.wizards import panels, shop
from web.features.wizards.computer_wizards import with_computers_wizards
from web.features.wizards.controller import WizardsController
from web.features.wizards.wizard_draft import WizardDraft
from web.text.names import full_sentence
from web.text.players import player_options
from wizardduel.game.wizards import WizardSheet

if TYPE_CHECKING:
    from web.features.wizards.veterans.picker import VeteranPicker


class WizardsScreen:
    """The view in which each wizard is named and equipped."""

    _controller: WizardsController
    _side: int
    _on_done: Callable[[list[WizardSheet]], None]
    _on_leave: Callable[[], None]

    def __init__(self) -> None:
        self._job: object = None
        dom.on_command("workshop", self._press)
        dom.on_click("workshop-back", self._back)
        dom.on_click("workshop-done", self._next)
        dom.on("wizard-name", "input", self._note_name)
        dom.on("wizard-player", "change", self._note_player)
        dom.on("veteran", "change", self._note_veteran)

    def open(
        self,
        controller: WizardsController,
        on_done: Callable[[list[WizardSheet]], None],
        on_leave: Callable[[], None],
    ) -> None:
        self._controller, self._on_done, self._on_leave = controller, on_done, on_leave
        dom.fill("wizard-player", player_options(controller.results))
        dom.by_id("workshop-player").hidden = controller.is_by_link
        for part in ("workshop-veteran", "workshop-magic", "workshop-dear-magic"):
            dom.by_id(part).hidden = not controller.veteran_picker
        dom.show_screen("workshop")
        self._turn_to(controller.sides[0])

    def close(self) -> None:
        """Drop any wizard that the computer is still making."""
        self._job = None

    @property
    def _draft(self) -> WizardDraft:
        return self._controller.draft(self._side)

    def _note_name(self) -> None:
        """A name that is only half typed is no fault yet."""
        with suppress(ValueError):
            self._draft.rename(dom.by_id("wizard-name").value)
        self._controller.keep()
        self._render_attributes()

    def _note_player(self) -> None:
        self._controller.seat(self._side, dom.by_id("wizard-player").value)
        self._turn_to(self._side)

    def _note_veteran(self) -> None:
        if veteran_picker := self._controller.veteran_picker:
            veteran_picker.pick(self._side, dom.by_id("veteran").value)
            self._turn_to(self._side)

    def _turn_to(self, side: int) -> None:
        self._side, self._job = side, None
        controller = self._controller
        level = controller.seats.level(side)
        dom.fill("workshop-heading", panels.heading(controller, side))
        dom.by_id("wizard-name").value = self._draft.sheet.name
        dom.by_id("wizard-player").value = controller.seats.players[side - 1]
        dom.by_id("workshop-sheet").hidden = dom.by_id("workshop-market").hidden = bool(level)
        dom.by_id("workshop-computer").hidden = not level
        if level:
            dom.fill("workshop-computer", panels.computers_wizard(controller, level))
        dom.by_id("workshop-done").textContent = panels.next_label(controller, side)
        for scroller in ("workshop", "workshop-sheet", "workshop-market"):
            dom.by_id(scroller).scrollTop = 0
        dom.by_id("workshop-receipt").hidden = bool(level)
        dom.alert("")
        self._render()
        self._show_receipt(self._draft.sheet)

    def _render(self) -> None:
        self._controller.keep()
        self._render_attributes()
        dom.fill("workshop-spells", panels.spells(self._draft))
        dom.fill("workshop-pack", shop.pack(self._draft))
        dom.fill("workshop-shop", shop.offers(self._draft))
        if veteran_picker := self._controller.veteran_picker:
            self._render_veteran(veteran_picker)

    def _render_attributes(self) -> None:
        """They stand under the name, and so does any question about it."""
        question = None
        if veteran_picker := self._controller.veteran_picker:
            from web.features.wizards.veterans import panels as veteran_panels

            question = veteran_panels.name_question(veteran_picker.drafts[self._side - 1])
        dom.fill("workshop-attributes", question, panels.attributes(self._draft))

    def _render_veteran(self, veteran_picker: VeteranPicker) -> None:
        from web.features.wizards.veterans import panels as veteran_panels

        draft = veteran_picker.drafts[self._side - 1]
        dom.fill("veteran", veteran_panels.seat_options(veteran_picker.candidates()))
        dom.by_id("veteran").value = draft.service.id
        dom.by_id("veteran-about").textContent = veteran_panels.about_draft(draft)
        dom.fill("workshop-magic", veteran_panels.magic_in_reach(draft))
        dom.fill("workshop-dear-magic", veteran_panels.magic_to_save_for(draft))

    def _press(self, command: str) -> None:
        draft = self._draft
        verb, _, rest = command.partition(" ")
        edits: dict[str, Callable[[str], None]] = {
            "learn": draft.learn,
            "buy": draft.buy,
            "put-back": draft.put_back,
            "suggest": lambda _: draft.take_suggested_pack(),
            "refuse": dom.alert,
            "name": self._settle_name,
        }
        before, shelves = draft.sheet, dom.by_id("workshop-shop")
        top = shelves.getBoundingClientRect().top
        self._attempt(edits[verb], rest)
        self._render()
        self._show_receipt(before if draft is self._draft else self._draft.sheet)
        if verb == "put-back" and not dom.by_id("workshop").matches(":focus-within"):
            # The button has gone, and the focus with it.
            dom.by_id("workshop").focus(dom.options(preventScroll=True))
        if verb == "buy":
            # The pack above may have grown by a row, which must not move the shop under a finger.
            for scroller in ("workshop-market", "workshop"):
                dom.by_id(scroller).scrollTop += shelves.getBoundingClientRect().top - top

    def _show_receipt(self, before: WizardSheet) -> None:
        receipt = shop.Receipt(self._draft, before)
        dom.fill("workshop-receipt", receipt.markup())
        if receipt.news:
            dom.announce(f"{receipt.news} {receipt.purse}")

    def _settle_name(self, answer: str) -> None:
        if veteran_picker := self._controller.veteran_picker:
            draft = veteran_picker.drafts[self._side - 1]
            if answer == "recruit":
                veteran_picker.recruit_instead(self._side)
            elif answer == "rename":
                draft.agree_to_name()
            else:
                draft.rename(draft.kept_name)
            dom.by_id("wizard-name").value = self._draft.sheet.name
            # The button is about to go, and the focus with it.
            dom.by_id("workshop").focus(dom.options(preventScroll=True))

    def _take_name(self, name: str) -> None:
        self._draft.rename(name)
        veteran_picker = self._controller.veteran_picker
        if veteran_picker and self._side in self._controller.seats.people:
            veteran_picker.drafts[self._side - 1].check_name()

    def _attempt(self, edit: Callable[[str], None], text: str) -> bool:
        dom.alert("")
        try:
            edit(text)
        except ValueError as error:
            dom.alert(full_sentence(str(error)))
            return False
        return True

    def _back(self) -> None:
        if self._side == self._controller.sides[0]:
            self._on_leave()
        else:
            self._turn_to(self._side - 1)

    def _next(self) -> None:
        if not self._attempt(self._take_name, dom.by_id("wizard-name").value):
            dom.by_id("wizard-name").scrollIntoView(dom.options(block="center"))
            return
        if self._side != self._controller.sides[-1]:
            self._turn_to(self._side + 1)
            dom.ignore_double_tap("workshop-done")
        elif self._controller.seats.has_computer:
            self._job = object()
            dom.in_slices(self._add_computer_wizards(self._job))
        else:
            self._finish(self._controller.sheets())

    def _add_computer_wizards(self, job: object) -> Iterator[None]:
        controller = self._controller
        wizards = yield from with_computers_wizards(
            controller.ruleset, controller.dice, controller.seats, controller.sheets()
        )
        if job is self._job:
            self._finish(wizards)

    def _finish(self, wizards: list[WizardSheet]) -> None:
        try:
            wizards = self._controller.finish(wizards)
        except ValueError as error:
            dom.alert(full_sentence(str(error)))
        else:
            self._on_done(wizards)
