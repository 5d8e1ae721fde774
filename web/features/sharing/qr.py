"""QR codes. The encoder is downloaded when the first one is drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from js import document
from pyodide.code import run_js
from pyodide.ffi import JsException

from web.browser import dom
from web.browser.markup import Markup, tag

_QUIET_ZONE = 4  # modules on each side, as the standard asks


def draw(text: str, then: Callable[[Markup], None]) -> None:
    """Call back with an <svg>, or with a note that says why there is none."""
    link = document.querySelector("link[rel=qr-encoder]")

    def imported(has_loaded: bool, encoder: Any) -> None:
        if has_loaded:
            then(_encoded(text, encoder))
        else:
            link.href += "#again"  # A browser remembers a failed import by its address.
            then(tag("p.note", "The QR code did not download. Try again when online."))

    dom.when_settled(run_js("(address) => import(address)")(link.href), imported)


def _encoded(text: str, encoder: Any) -> Markup:
    try:
        code = encoder.encode(text, dom.options(border=_QUIET_ZONE, boostEcc=True))
    except JsException:
        return tag("p.note", "There is no QR code for a link this long.")
    return tag(
        "svg",
        tag("rect", width=code.size, height=code.size, fill="#fff"),
        tag("path", d="".join(_dark_runs(code.data.to_py())), fill="#000"),
        viewBox=f"0 0 {code.size} {code.size}",
        shape_rendering="crispEdges",
    )


def _dark_runs(rows: Sequence[Sequence[bool]]) -> Iterator[str]:
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                yield f"M{x} {y}h{length}v1h-{length}z"
            x += length
