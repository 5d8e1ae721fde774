"""The theme, sound, animation and the number of taps for a move."""

from __future__ import annotations

from js import document, window

from web.board.view import BoardView
from web.browser import dom
from web.browser.buttons import button
from web.browser.markup import tag
from web.storage.preferences import ANIMATION, MOVING, SETTINGS, SOUND, THEME, Preferences
from web.text.names import sentence

_SPEEDS = {"normal": 1, "fast": 2, "off": 0}
_NOTES = {
    ANIMATION: "It is always off if your device asks for reduced motion.",
    MOVING: "With two taps, you see each path first. Either way, a plain move can be undone.",
}


class Settings:
    """The Settings dialog, which also applies each setting to the page."""

    def __init__(self, preferences: Preferences, board: BoardView) -> None:
        self._preferences = preferences
        self._board = board
        self._system_is_dark = window.matchMedia("(prefers-color-scheme: dark)")
        dom.listen(self._system_is_dark, "change", lambda event: self.apply())
        dom.on_command("settings", lambda command: self._choose(*command.split(" ", 1)))
        dom.on_click("mute", lambda: self._choose(SOUND, "on" if board.speaker.is_muted else "off"))
        self.apply()

    def open(self) -> None:
        self._list()
        dom.open_dialog("settings")

    def _choose(self, name: str, value: str) -> None:
        self._preferences.keep_setting(name, value)
        self.apply()
        self._list()

    def apply(self) -> None:
        setting = self._preferences.setting
        system = "dark" if self._system_is_dark.matches else "light"
        document.documentElement.dataset.theme = setting(THEME).replace("system", system)
        self._board.speed = _SPEEDS[setting(ANIMATION)]
        self._board.speaker.is_muted = is_muted = setting(SOUND) == "off"
        dom.by_id("mute").setAttribute("aria-pressed", str(is_muted).lower())

    def _list(self) -> None:
        groups = []
        for name, values in SETTINGS.items():
            chosen = self._preferences.setting(name)
            buttons = (
                button(sentence(value), f"{name} {value}", is_on=value == chosen)
                for value in values
            )
            note = tag("p.note", _NOTES.get(name))
            groups.append(tag("fieldset", tag("legend", sentence(name)), tag("div", buttons), note))
        dom.fill("setting-list", groups)
