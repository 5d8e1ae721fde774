"""Rolling up the wizards, one after the other."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from web import dom
from web.computer.wizards import with_computers_wizards
from web.markup import join
from web.play import draft_panels
from web.play.drafting import Drafting
from web.play.wizard_draft import WizardDraft
from web.words.names import full_sentence
from web.words.players import player_options
from wizardduel.game.wizards import WizardSheet

if TYPE_CHECKING:
    from web.veterans.muster import Muster


class WorkshopScreen:
    _drafting: Drafting
    _side: int
    _on_done: Callable[[list[WizardSheet]], None]
    _on_leave: Callable[[], None]

    def __init__(self) -> None:
        self._job: object = None
        dom.fill("wizard-player", player_options())
        dom.on_command("workshop", self._press)
        dom.on_click("workshop-back", self._back)
        dom.on_click("workshop-done", self._next)
        dom.listen(dom.by_id("wizard-name"), "input", lambda event: self._note_name())
        dom.listen(dom.by_id("wizard-player"), "change", lambda event: self._note_player())
        dom.listen(dom.by_id("veteran"), "change", lambda event: self._note_veteran())

    def open(
        self,
        drafting: Drafting,
        on_done: Callable[[list[WizardSheet]], None],
        on_leave: Callable[[], None],
    ) -> None:
        self._drafting, self._on_done, self._on_leave = drafting, on_done, on_leave
        dom.by_id("workshop-player").hidden = drafting.is_by_link
        for part in ("workshop-veteran", "workshop-magic", "workshop-dear-magic"):
            dom.by_id(part).hidden = not drafting.muster
        dom.show_screen("workshop")
        self._turn_to(drafting.sides[0])

    def close(self) -> None:
        """Drop any wizard that the computer is still making."""
        self._job = None

    @property
    def _draft(self) -> WizardDraft:
        return self._drafting.draft(self._side)

    def _note_name(self) -> None:
        """A name that is only half typed is no fault yet."""
        with suppress(ValueError):
            self._draft.rename(dom.by_id("wizard-name").value)
        self._drafting.keep()
        self._render_attributes()

    def _note_player(self) -> None:
        drafting = self._drafting
        drafting.seats = drafting.seats.with_player(self._side, dom.by_id("wizard-player").value)
        self._turn_to(self._side)

    def _note_veteran(self) -> None:
        if muster := self._drafting.muster:
            muster.pick(self._side, dom.by_id("veteran").value)
            self._turn_to(self._side)

    def _turn_to(self, side: int) -> None:
        self._side, self._job = side, None
        drafting = self._drafting
        level = drafting.seats.level(side)
        dom.fill("workshop-heading", draft_panels.heading(drafting, side))
        dom.by_id("wizard-name").value = self._draft.sheet.name
        dom.by_id("wizard-player").value = drafting.seats.players[side - 1]
        dom.by_id("workshop-sheet").hidden = dom.by_id("workshop-market").hidden = bool(level)
        dom.by_id("workshop-computer").hidden = not level
        if level:
            dom.fill("workshop-computer", draft_panels.computers_wizard(drafting, level))
        dom.by_id("workshop-done").textContent = draft_panels.way_on(drafting, side)
        for scroller in ("workshop", "workshop-sheet", "workshop-market"):
            dom.by_id(scroller).scrollTop = 0
        dom.alert("")
        self._render()

    def _render(self) -> None:
        self._drafting.keep()
        self._render_attributes()
        dom.fill("workshop-spells", draft_panels.spells(self._draft))
        dom.fill("workshop-pack", draft_panels.pack(self._draft))
        dom.fill("workshop-shop", draft_panels.wares(self._draft))
        if muster := self._drafting.muster:
            self._render_veteran(muster)

    def _render_attributes(self) -> None:
        """They stand under the name, and so does any question about it."""
        question = None
        if muster := self._drafting.muster:
            from web.veterans import panels

            question = panels.name_question(muster.drafts[self._side - 1])
        dom.fill("workshop-attributes", join(question, draft_panels.attributes(self._draft)))

    def _render_veteran(self, muster: Muster) -> None:
        from web.veterans import panels

        draft = muster.drafts[self._side - 1]
        dom.fill("veteran", panels.seat_options(muster.candidates()))
        dom.by_id("veteran").value = draft.service.id
        dom.by_id("veteran-about").textContent = panels.about_draft(draft)
        dom.fill("workshop-magic", panels.magic_in_reach(draft))
        dom.fill("workshop-dear-magic", panels.magic_to_save_for(draft))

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
        self._attempt(edits[verb], rest)
        self._render()

    def _settle_name(self, answer: str) -> None:
        if muster := self._drafting.muster:
            draft = muster.drafts[self._side - 1]
            if answer == "recruit":
                muster.recruit_instead(self._side)
            elif answer == "rename":
                draft.agree_to_name()
            else:
                draft.rename(draft.kept_name)
            dom.by_id("wizard-name").value = self._draft.sheet.name
            # The button is about to go, and the focus with it.
            dom.by_id("workshop").focus(dom.options(preventScroll=True))

    def _take_name(self, name: str) -> None:
        self._draft.rename(name)
        if (muster := self._drafting.muster) and self._side in self._drafting.seats.people:
            muster.drafts[self._side - 1].check_name()

    def _attempt(self, edit: Callable[[str], None], text: str) -> bool:
        dom.alert("")
        try:
            edit(text)
        except ValueError as error:
            dom.alert(full_sentence(str(error)))
            return False
        return True

    def _back(self) -> None:
        if self._side == self._drafting.sides[0]:
            self._on_leave()
        else:
            self._turn_to(self._side - 1)

    def _next(self) -> None:
        if not self._attempt(self._take_name, dom.by_id("wizard-name").value):
            dom.by_id("wizard-name").scrollIntoView(dom.options(block="center"))
            return
        if self._side != self._drafting.sides[-1]:
            self._turn_to(self._side + 1)
            dom.ignore_double_tap("workshop-done")
        elif self._drafting.seats.has_computer:
            self._job = object()
            dom.in_slices(self._let_the_computer_shop(self._job))
        else:
            self._finish(self._drafting.sheets())

    def _let_the_computer_shop(self, job: object) -> Iterator[None]:
        drafting = self._drafting
        wizards = yield from with_computers_wizards(
            drafting.ruleset, drafting.dice, drafting.seats, drafting.sheets()
        )
        if job is self._job:
            self._finish(wizards)

    def _finish(self, wizards: list[WizardSheet]) -> None:
        try:
            wizards = self._drafting.finish(wizards)
        except ValueError as error:
            dom.alert(full_sentence(str(error)))
        else:
            self._on_done(wizards)
