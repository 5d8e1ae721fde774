"""Fetches the archives of Python that are left out of the first download."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from js import document, window

from web.browser import dom

CHARDET, LIST_READER, TOMLKIT = "chardet", "list-reader", "tomlkit"
NOT_DOWNLOADED = "the part of the game that reads it did not download; try again when online"

# Each archive adds modules to these packages, which the page already has.
_EXTENDED = {
    CHARDET: ("encodings", "importlib", "importlib.resources"),
    LIST_READER: ("wizardduel.collection",),
}


def is_loaded(name: str) -> bool:
    return f"/{name}.zip" in sys.path


def load(name: str, then: Callable[[bool], None]) -> None:
    """Make an archive's modules importable, and call back with whether that worked."""
    path = f"/{name}.zip"

    def answered(has_answer: bool, response: Any) -> None:
        if has_answer and response.ok:
            dom.when_settled(response.arrayBuffer(), arrived)
        else:
            then(False)

    def arrived(is_whole: bool, buffer: Any) -> None:
        if is_whole and not is_loaded(name):
            with open(path, "wb") as file:  # noqa: PTH123
                buffer.to_file(file)
            sys.path.append(path)
            for package in _EXTENDED.get(name, ()):
                import_module(package).__path__.append(f"{path}/{package.replace('.', '/')}")
        then(is_whole)

    if is_loaded(name):
        then(True)
    else:
        dom.when_settled(window.fetch(document.querySelector(f"link[rel={name}]").href), answered)
