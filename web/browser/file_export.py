"""Handing a file to the player: as a download, or through an iPad's share sheet."""

from __future__ import annotations

from typing import Any

from js import document, window
from pyodide.ffi import to_js

from web.browser import dom

# Safari adds `.txt` to the name of any download whose type is plain text.
_TYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "toml": "application/toml",
    "txt": "text/plain",
}
_SECONDS_TO_SAVE = 60


def export_file(name: str, text: str) -> None:
    """Call it during a tap, or the share sheet is refused."""
    kind = _TYPES[name.rpartition(".")[2]]
    # As bytes, since Pyodide converts a string a character at a time, and a backup has millions.
    data = to_js(text.encode(errors="replace"))
    file = window.File.new(to_js([data]), name, dom.options(type=kind))
    navigator, shared = window.navigator, dom.options(files=[file])
    # In an app on Apple's Home Screen, a download may do nothing at all.
    is_apple_app = getattr(navigator, "standalone", False) and hasattr(navigator, "canShare")
    if not (is_apple_app and navigator.canShare(shared)):
        _download(file)
        return

    def refused(error: Any) -> None:
        if error.name != "AbortError":  # which is the player closing the sheet
            _download(file)

    navigator.share(shared).catch(dom.guarded(refused))


def _download(file: Any) -> None:
    link = document.createElement("a")
    address = link.href = window.URL.createObjectURL(file)
    link.download = file.name
    link.click()
    dom.later(_SECONDS_TO_SAVE, lambda: window.URL.revokeObjectURL(address))
