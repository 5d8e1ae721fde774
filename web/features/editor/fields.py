"""Reading and setting the panels' fields. A field's `data-field` is a group, then a key."""

from __future__ import annotations

import re
from copy import copy

from web.features.editor.controller import EditorController
from web.features.editor.draft import BOARD_HOUSE_RULES, Draft

_TEXT_KEYS = ("name", "dice")


def field_values(editor: EditorController) -> dict[str, object]:
    """Each field's value. One that is left out is blank."""
    draft, house = editor.draft, editor.draft.state.ruleset.house.names()
    table = {key: getattr(draft.terrain, key) for key in ("width", "height", "path_width")}
    settings = {"turn": 1, "name": draft.name} | table | draft.settings
    return {
        **{f"setting {key}": value for key, value in settings.items()},
        **{f"key {key}": value for key, value in editor.selected_keys.items()},
        **{f"house {name}": name in house for name in BOARD_HOUSE_RULES},
    }


def set_field(editor: EditorController, field: str, typed: str | bool) -> None:
    group, key = field.split()
    is_number = key not in _TEXT_KEYS and re.fullmatch(r"-?\d{1,9}", str(typed))
    value = int(typed) if is_number else typed
    if group == "key":
        editor.set_key(key, value)
    elif group == "house":
        others = [name for name in editor.draft.state.ruleset.house.names() if name != key]
        editor.set_setting("house_rules", [*others, key] if value else others)
    else:
        editor.set_setting(key, value)


def with_typing(editor: EditorController, field: str, typed: str) -> Draft:
    """The draft as it would be if the typing stopped here. The editor itself is left alone."""
    trial = copy(editor)
    try:
        set_field(trial, field, typed)
    except ValueError:
        return editor.draft
    return trial.draft
