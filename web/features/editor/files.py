"""Boards that come in as text, and go out as files."""

from __future__ import annotations

import re

from web.features.editor.draft import UNNAMED, Draft
from web.features.editor.edits import playable
from web.text.names import file_stem
from wizardduel.game.fragments import read_fields
from wizardduel.game.links.scenario_links import read_scenario_link


def imported(text: str, name: str = UNNAMED) -> Draft:
    """From a scenario, or a link to one. `name` is for a board that has none."""
    first_line = text.strip().partition("\n")[0]
    if not first_line:
        raise ValueError("there is no scenario or link in it")
    if "#scenario=" in first_line:
        text = read_scenario_link(read_fields(text))
    elif re.match(r"https?://", first_line):
        raise ValueError("that link is not from the board editor: open it in the address bar")
    # Written out again it may be longer, and so past a limit.
    return playable(Draft.read(text, name))


def file_name_for(draft: Draft) -> str:
    return (file_stem(draft.name) or "board") + ".toml"
