"""Rolling up the two wizards, one after the other."""

from __future__ import annotations

from collections.abc import Callable

from web import dom
from web.markup import join, tag, token
from web.play import draft_panels
from web.play.wizard_draft import WizardDraft
from web.words.names import SIDE_NAMES, full_sentence, icon_of
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.units import SIDES, WIZARD


class WorkshopScreen:
    def __init__(self) -> None:
        self._on_done: Callable[[list[WizardSheet]], None] = lambda wizards: None
        self._on_leave: Callable[[], None] = lambda: None
        self._drafts: list[WizardDraft] = []
        self._place = 0
        dom.on_command("workshop", self._press)
        dom.on_click("workshop-back", self._back)
        dom.on_click("workshop-done", self._next)

    def open(
        self,
        dice_seed: str,
        on_done: Callable[[list[WizardSheet]], None],
        on_leave: Callable[[], None],
    ) -> None:
        self._on_done, self._on_leave = on_done, on_leave
        self._drafts = [WizardDraft(EDITIONS[LATEST_EDITION], dice_seed, side) for side in SIDES]
        dom.show_screen("workshop")
        self._turn_to(0)

    def _turn_to(self, place: int) -> None:
        self._place = place
        draft = self._drafts[place]
        wizard = token(icon_of(draft.ruleset.kinds[WIZARD]), draft.side)
        heading = f"Player {draft.side}: the {SIDE_NAMES[draft.side]} wizard"
        dom.fill("workshop-heading", join(wizard, tag("h1", heading)))
        dom.by_id("wizard-name").value = draft.sheet.name
        is_last = draft is self._drafts[-1]
        dom.by_id("workshop-done").textContent = "To the roll-off" if is_last else "Next wizard"
        dom.by_id("workshop").scrollTop = 0
        dom.alert("")
        self._render()

    def _render(self) -> None:
        draft = self._drafts[self._place]
        dom.fill("workshop-attributes", draft_panels.attributes(draft))
        dom.fill("workshop-spells", draft_panels.spells(draft))
        dom.fill("workshop-pack", draft_panels.pack(draft))
        dom.fill("workshop-shop", draft_panels.wares(draft))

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
            self._take_name()
            self._turn_to(self._place - 1)
        else:
            self._on_leave()

    def _next(self) -> None:
        if not self._take_name():
            return
        if self._place + 1 < len(self._drafts):
            self._turn_to(self._place + 1)
        elif len({draft.sheet.name.casefold() for draft in self._drafts}) == 1:
            dom.alert("The other wizard already has that name.")
        else:
            self._on_done([draft.sheet for draft in self._drafts])
