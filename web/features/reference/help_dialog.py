"""How to play: a page of the rules, the board's marks and the keys."""

from __future__ import annotations

from collections.abc import Iterable

from web.board.legend import LEGEND
from web.browser import dom
from web.browser.markup import Markup, join, tag


def open_help(keys: dict[str, str]) -> None:
    """Open the dialog. `keys` says what each key does in a duel."""
    dom.fill("help-marks", _pairs(LEGEND))
    dom.fill("help-keys", _pairs((tag("kbd", key), name) for key, name in keys.items()))
    dom.open_dialog("help")


def _pairs(pairs: Iterable[tuple[str, str]]) -> Markup:
    return join(tag("div", tag("dt", name), tag("dd", meaning)) for name, meaning in pairs)
