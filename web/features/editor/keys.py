"""What each key does on the editor's table."""

from __future__ import annotations

from web.features.editor.layout import TOOLS

_ARROWS = {"arrowleft": "-1 0", "arrowright": "1 0", "arrowup": "0 -1", "arrowdown": "0 1"}
_COMMANDS = {
    "enter": "tap",
    " ": "tap",
    "escape": "release",
    "/": "panel",
    "delete": "delete",
    "backspace": "delete",
    "[": "resize -1 0",
    "]": "resize 1 0",
    ",": "resize 0 -1",
    ".": "resize 0 1",
    "+": "zoom 1",
    "=": "zoom 1",
    "-": "zoom -1",
    **{digit: f"tool {tool}" for digit, tool in zip("1234567890", TOOLS, strict=True)},
}
KEYS = _COMMANDS.keys()


def command_for(key: str, *, has_shift: bool, has_control: bool) -> str | None:
    key = key.lower()
    if key in ("z", "y"):
        return "undo" if key == "z" and not has_shift else "redo"
    if has_control:
        return None
    if key in _ARROWS:
        return f"{'nudge' if has_shift else 'cursor'} {_ARROWS[key]}"
    return _COMMANDS.get(key)
