"""Between the desk and the panels' fields. A field's `data-field` is a group, then a key."""

from __future__ import annotations

import re
from copy import copy

from web.editor.desk import Desk
from web.editor.draft import BOARD_HOUSE_RULES, Draft

_TEXT_KEYS = ("name", "dice")


def field_values(desk: Desk) -> dict[str, object]:
    """One that is left out is blank."""
    draft, house = desk.draft, desk.draft.state.ruleset.house.names()
    table = {key: getattr(draft.terrain, key) for key in ("width", "height", "path_width")}
    settings = {"turn": 1, "name": draft.name} | table | draft.settings
    return {
        **{f"setting {key}": value for key, value in settings.items()},
        **{f"key {key}": value for key, value in desk.selected_keys.items()},
        **{f"house {name}": name in house for name in BOARD_HOUSE_RULES},
    }


def set_field(desk: Desk, field: str, typed: str | bool) -> None:
    group, key = field.split()
    is_number = key not in _TEXT_KEYS and re.fullmatch(r"-?\d{1,9}", str(typed))
    value = int(typed) if is_number else typed
    if group == "key":
        desk.set_key(key, value)
    elif group == "house":
        others = [name for name in desk.draft.state.ruleset.house.names() if name != key]
        desk.set_setting("house_rules", [*others, key] if value else others)
    else:
        desk.set_setting(key, value)


def with_typing(desk: Desk, field: str, typed: str) -> Draft:
    """The draft as it would be if the typing stopped here. The desk itself is left alone."""
    trial = copy(desk)
    try:
        set_field(trial, field, typed)
    except ValueError:
        return desk.draft
    return trial.draft
