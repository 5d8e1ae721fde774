"""Building HTML. Any plain string is escaped, so a player's text stays text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

from web.browser.text_direction import direction_runs, isolated

# Not `html.escape`: its package loads a table of every entity, which slows start-up.
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_LINE_ENDS = ("/p", "/li", "/dd", "/h2", "/h3")
# These can hold no other element.
_TEXT_ONLY = ("option", "textarea", "text")


class Markup(str):
    """HTML that `tag` has built."""


Child: TypeAlias = "str | int | Iterable[Child] | None"


def join(*children: Child) -> Markup:
    return Markup("".join(map(_rendered, children)))


def _rendered(child: Child) -> str:
    if child is None or isinstance(child, Markup):
        return child or ""
    if isinstance(child, (str, int)):
        return _text(str(child))
    return join(*child)


def _text(text: str) -> str:
    """Escaped, and with right-to-left words kept apart from the numbers and signs beside them."""
    parts = [part.translate(_ESCAPES) for part in direction_runs(text)]
    if len(parts) == 1:
        return parts[0]
    parts[1::2] = [f"<bdi>{part}</bdi>" for part in parts[1::2]]
    # As one element, or a flex box would lay out each part by itself.
    return f'<bdi dir="ltr">{"".join(parts)}</bdi>'


def _attribute(value: str | int) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value).translate(_ESCAPES)


def tag(selector: str, *children: Child, **attributes: str | int | None) -> Markup:
    """`tag("p.note", "Hello", data_side=1)`. An attribute that is None is left out."""
    name, *classes = selector.split(".")
    attributes["class"] = " ".join(filter(None, classes)) or None
    written = "".join(
        f' {key.replace("_", "-")}="{_attribute(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    content: str = join(*children)
    if name in _TEXT_ONLY:
        content = "".join(piece.partition(">")[2] for piece in f">{content}".split("<"))
    if name == "option":
        content = isolated(content)
    return Markup(f"<{name}{written}>" + ("" if name in ("hr", "img") else f"{content}</{name}>"))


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
