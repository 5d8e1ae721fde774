"""The dialog in which house rules are chosen, and veterans are exported, imported and retired."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from web.browser import dom
from web.browser.confirm_dialog import confirm
from web.browser.file_export import export_file
from web.browser.file_picker import read_chosen_files
from web.browser.markup import tag
from web.features.wizards.veterans.files import read_veterans, write_veterans
from web.features.wizards.veterans.panels import roster_list
from web.features.wizards.veterans.roster import Roster
from web.storage.save_store import StorageRefused, Store
from wizardduel.game.setup import HOUSE_RULES, house_rules
from wizardduel.model.ruleset import HouseRules


class HouseRulesDialog:
    """The switches for house rules, and the roster of veterans."""

    def __init__(self, store: Store, on_choice: Callable[[HouseRules], None]) -> None:
        self._on_choice = on_choice
        self._roster = Roster(store)
        self._news: list[tuple[str, bool]] = []

        dom.on("house-switches", "change", self._choose)
        dom.on_command("roster", self._press)
        dom.on_click("export-veterans", self._export_all)
        dom.on_click("import-veterans", dom.by_id("veteran-files").click)
        dom.on("veteran-files", "change", self._read_files)

    def open(self, house: HouseRules) -> None:
        for name in HOUSE_RULES:
            dom.by_id(f"house-{name}").checked = name in house.names()
        self._reopen()

    def _reopen(self) -> None:
        self._news = []
        self._render()
        dom.open_dialog("house")

    def _render(self) -> None:
        dom.fill("roster", roster_list(self._roster))
        dom.by_id("export-veterans").hidden = not self._roster.veterans()
        lines = (tag("p.problem" if is_bad else "p", text) for text, is_bad in self._news)
        dom.fill("roster-news", lines)

    def _choose(self) -> None:
        house = house_rules([name for name in HOUSE_RULES if dom.by_id(f"house-{name}").checked])
        self._on_choice(house)

    def _press(self, command: str) -> None:
        verb, _, veteran_id = command.partition(" ")
        veteran = self._roster.get(veteran_id)
        name = veteran.sheet.name if veteran else "this veteran"
        if verb == "export":
            export_file(f"{name}.veterans.json", self._roster.text(veteran_id))
        else:
            warning = "Its levels, gold and magic items will be gone, unless you have exported it."
            retire = partial(self._retire, veteran_id)
            confirm(f"Retire {name}?", warning, "Retire", retire)

    def _retire(self, veteran_id: str) -> None:
        self._roster.remove(veteran_id)
        self._reopen()

    def _export_all(self) -> None:
        export_file("wizard-duel.veterans.json", write_veterans(self._roster.veterans()))

    def _read_files(self) -> None:
        self._news = []
        read_chosen_files(dom.by_id("veteran-files"), self._import, is_opening=False)

    def _import(self, file_name: str, read: Callable[[], str]) -> None:
        try:
            for veteran in read_veterans(read()):
                self._news.append((self._roster.admit(veteran), False))
        except ValueError as error:
            self._news.append((f"{file_name} was not imported: {error}.", True))
        except StorageRefused as refusal:
            self._news.append((f"Storage {refusal}, so some of {file_name} was left out.", True))
        self._render()
        dom.by_id("roster-news").scrollIntoView(dom.options(block="nearest"))
