"""The icons that index.html does without: the first move's, and the rest when they arrive."""

from __future__ import annotations

from functools import cache

from js import document

from web.browser import bundles, dom


def add_icons(bundle: str) -> None:
    dom.by_id("icons").insertAdjacentHTML("beforeend", bundles.read(bundle, "icons.svg"))


def outline_of(address: str) -> str | None:
    """An icon's SVG path, or None while it is on its way."""
    if path := document.querySelector(f"{address} path"):
        return str(path.getAttribute("d"))
    _say_that_they_are_late()
    return None


@cache
@bundles.needs("icons")
def _say_that_they_are_late() -> None:
    """Waiting is what tells the player."""
