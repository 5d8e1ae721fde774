"""How to play: a page of the rules, the board's marks and the keys."""

from __future__ import annotations

from collections.abc import Iterable

from web.board.legend import LEGEND
from web.browser import dom
from web.browser.markup import Markup, join, tag
from web.features.duel.keyboard.cursor import OTHER_KEYS, SHORTCUTS


def open_help() -> None:
    keys = OTHER_KEYS | {key.title(): name for key, (_, name) in SHORTCUTS.items()}
    dom.fill("help-marks", _pairs(LEGEND))
    dom.fill("help-keys", _pairs((tag("kbd", key), name) for key, name in keys.items()))
    dom.open_dialog("help")


def _pairs(pairs: Iterable[tuple[str, str]]) -> Markup:
    return join(tag("div", tag("dt", name), tag("dd", meaning)) for name, meaning in pairs)
