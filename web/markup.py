"""Building HTML. Any plain string is escaped, so a player's text stays text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_LINE_ENDS = ("/p", "/li", "/dd", "/h2", "/h3")


class Markup(str):
    """HTML that `tag` has built."""


Child: TypeAlias = "str | int | Iterable[Child] | None"


def join(*children: Child) -> Markup:
    return Markup("".join(map(_rendered, children)))


def _rendered(child: Child) -> str:
    if child is None or isinstance(child, Markup):
        return child or ""
    if isinstance(child, (str, int)):
        return str(child).translate(_ESCAPES)
    return join(*child)


def tag(selector: str, *children: Child, **attributes: str | int | None) -> Markup:
    """`tag("p.note", "Hello", data_side=1)`. An attribute that is None is left out."""
    name, *classes = selector.split(".")
    attributes["class"] = " ".join(filter(None, classes)) or None
    written = "".join(
        f' {key.replace("_", "-")}="{str(value).translate(_ESCAPES)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>" + ("" if name == "hr" else f"{join(*children)}</{name}>"))


def lines_of(markup: Markup) -> list[str]:
    """The words alone, a line for each paragraph, heading or item."""
    text = ""
    for piece in markup.split("<")[1:]:
        opening, _, words = piece.partition(">")
        text += ("\n" if opening in _LINE_ENDS else " " * (opening == "/dt")) + words
    for character, escape in reversed(_ESCAPES.items()):
        text = text.replace(str(escape), chr(character))
    return [line.strip() for line in text.split("\n") if line.strip()]


def icon(address: str) -> Markup:
    return tag("svg.icon", tag("use", href=address), aria_hidden="true")


def token(address: str, side: int) -> Markup:
    """An icon on its side's base, as it looks on the board."""
    return tag("span.token", icon(address), data_side=side)
