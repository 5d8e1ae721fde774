"""The Tower's screen: it draws what the controller shows, and opens each floor's duel."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Protocol

from web.browser import address, dom
from web.browser.confirm_dialog import confirm
from web.browser.file_export import export_file
from web.browser.file_picker import read_chosen_files
from web.browser.markup import Markup, tag
from web.browser.share_link import ShareLink
from web.features.tower import things
from web.features.tower.controller import TowerController, fresh_link, link_of
from web.features.tower.floor_duel import FloorDuel, duel_floor
from web.features.tower.panels import climb_screen, list_screen
from web.features.tower.story import climb_share
from web.storage.browser_store import BrowserStore
from web.storage.climbs import PREFIX
from web.storage.held_store import HeldStore
from web.storage.owned_session import OwnedSession
from web.storage.preferences import Preferences
from web.storage.save_store import SaveStore, StorageRefused
from web.storage.session import Session
from web.text.names import file_stem, full_sentence, title
from wizardduel.tower.climbs import Climb
from wizardduel.tower.links import TowerLink
from wizardduel.tower.rivals import RIVALS

_SCREEN = "tower"


class Shell(Protocol):
    """What the Tower needs of the rest of the page."""

    store: BrowserStore
    progress: HeldStore
    saves: SaveStore
    preferences: Preferences

    def leave(self) -> None: ...
    def back_to_title(self) -> None: ...
    def open_session(self, session: Session) -> None: ...
    def share_link(self, link: ShareLink) -> None: ...


class TowerScreen:
    """A climb, or the list of climbs. `follow` raises `ValueError` for a faulty link."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._store = shell, shell.progress
        self._tower = TowerController(shell.progress)
        self._difficulty: int | None = None
        self._picker = dom.by_id("tower-file")
        self._commands: dict[str, Callable[..., object]] = {
            "leave": shell.back_to_title,
            "list": self._show,
            "show": self._show,
            "older": self._list_older,
            "difficulty": self._pick_difficulty,
            "begin": self._begin,
            "choose": self._choose,
            "duel": self._open_duel,
            "take": self._take,
            "give-up": self._ask_to_give_up,
            "about": self._explain_thing,
            "companion": self._explain_companion,
            "drawers": self._explain_drawers,
            "share": lambda: shell.share_link(climb_share(self._climb)),
            "export": self._export,
            "import": self._picker.click,
        }
        dom.on_command(_SCREEN, self._press)
        dom.on("tower-file", "change", self._import)
        shell.store.on_change_elsewhere(self._follow_other_tab)

    def open_latest(self) -> None:
        """The unfinished climb that was played last, or else the list."""
        self._tower.show_latest()
        self._resume()

    def follow(self, fields: dict[str, str]) -> None:
        """Open a link. After a reload, it is the screen or the duel that this tab was showing."""
        if not fields["tower"]:
            self._show()
            return
        own_id, was_showing = fields.get(address.SAVE_FIELD, ""), address.open_game_id()
        self._tower.follow(TowerLink.from_fields(fields), self._shell.preferences.name, own_id)
        saved = self._tower.shown
        if was_showing == _SCREEN:
            self._open()
        else:
            self._resume(even_if_over=saved is not None and saved.id == was_showing)

    def import_file(self, read: Callable[[], str], *, opens_it: bool = True) -> None:
        try:
            is_new = self._tower.add_file(read())
        except ValueError as error:
            dom.alert(full_sentence(f"The climb was not imported: {error}"))
            return
        if opens_it:
            self._open()
        news = "is imported" if is_new else "was here already, and is as far on or further"
        dom.alert(f"The climb {news}.", is_news=True)

    @property
    def _climb(self) -> Climb:
        if self._tower.shown is None:
            raise ValueError("no climb is open")
        return self._tower.shown.climb

    def _press(self, command: str) -> None:
        verb, _, rest = command.partition(" ")
        try:
            self._commands[verb](*filter(None, [rest]))
        except ValueError as error:
            self._draw()
            dom.alert(full_sentence(str(error)))

    def _show(self, climb_id: str | None = None) -> None:
        self._tower.show(climb_id)
        self._open()

    def _resume(self, *, even_if_over: bool = False) -> None:
        saved = self._tower.shown
        if saved and (saved.climb.chosen or (even_if_over and duel_floor(saved.climb))):
            self._open_duel()
        else:
            self._open()

    def _open(self) -> None:
        self._shell.leave()
        self._difficulty = None
        self._draw()
        dom.show_screen(_SCREEN)
        dom.by_id(_SCREEN).parentElement.scrollTop = 0
        dom.by_id("tower-stage").focus(dom.options(preventScroll=True))

    def _draw(self) -> None:
        warning = ""
        try:
            self._store.retry()
        except StorageRefused as refusal:
            warning = f"Not saved: storage {refusal}. Export your climb before you close the page."
        stored = self._tower.stored()
        if saved := self._tower.shown:
            fragment = f"{link_of(saved.climb).fragment()}&{address.SAVE_FIELD}={saved.id}"
            dom.fill(_SCREEN, climb_screen(saved.climb, stored, warning))
        else:
            fragment = _SCREEN
            dom.fill(_SCREEN, list_screen(stored, self._difficulty or stored.hardest_open, warning))
        address.note(fragment, _SCREEN)

    def _follow_other_tab(self) -> None:
        if not dom.by_id(_SCREEN).hidden:
            self._tower.refresh()
            self._draw()

    def _list_older(self) -> None:
        self._tower.list_older()
        self._draw()

    def _pick_difficulty(self, number: str) -> None:
        self._difficulty = int(number)
        self._draw()

    def _begin(self, difficulty: str) -> None:
        self._tower.follow(fresh_link(int(difficulty)), self._shell.preferences.name)
        self._open()

    def _choose(self, number: str) -> None:
        self._tower.choose(int(number))
        self._open_duel()

    def _open_duel(self) -> None:
        self._tower.refresh()
        saved, shell = self._tower.shown, self._shell
        if not (saved and duel_floor(saved.climb)):
            self._open()
            return
        duel = FloorDuel(self._store, saved, partial(self._show, saved.id))
        try:
            session = OwnedSession(shell.saves, self._store, duel)
        except ValueError as error:
            self._open()
            dom.alert(full_sentence(f"This climb is kept, but its duel cannot be opened: {error}"))
        else:
            shell.open_session(session)

    def _take(self, number: str) -> None:
        self._tower.take(int(number))
        self._open()

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            with suppress(ValueError):  # It has moved on, and is shown as it now stands.
                self._tower.give_up()
            self._open()

        confirm("Give up this climb?", "It ends here, and cannot be resumed.", "Give up", give_up)

    def _explain_thing(self, words: str) -> None:
        sort, name, level = words.split()
        _explain(title(sort), things.about_thing(self._climb.ruleset, sort, name, int(level)))

    def _explain_companion(self, number: str) -> None:
        climb = self._climb
        _explain("Companion", things.about_companion(climb.ruleset, climb.companions[int(number)]))

    def _explain_drawers(self, key: str) -> None:
        rival = RIVALS[key]
        _explain(
            f"In {rival.name}’s drawers",
            tag("p.note", "The markers on this board hold these, for whoever sees them first."),
            things.about_drawers(self._climb.ruleset, rival),
        )

    def _export(self, damaged_id: str = "") -> None:
        if damaged_id:
            export_file("damaged-climb.json", self._store.read(PREFIX + damaged_id) or "")
        elif saved := self._tower.shown:
            export_file(
                file_stem(f"wizard duel climb {saved.climb.seed[:40]}") + ".json", saved.text()
            )

    def _import(self) -> None:
        read_chosen_files(self._picker, lambda name, read: self.import_file(read))


def _explain(heading: str, *content: Markup) -> None:
    dom.fill(
        "tower-about",
        tag("h2", heading, id="tower-about-heading", tabindex=-1, autofocus=""),
        tag("div.articles", content),
        tag("form", tag("button.primary", "Close"), method="dialog"),
    )
    dom.open_dialog("tower-about")


tower_screen = cache(TowerScreen)
