"""The whole position as headings, lists and a table, which a screen reader can move about in."""

from __future__ import annotations

from web.browser.markup import Markup, join, tag
from web.features.duel.keyboard import board_answers, piece_answers
from web.features.duel.keyboard.places import contents, things_on
from web.text.directions import rows_as_seen, size_as_seen
from wizardduel.base.grid import Square, coordinates
from wizardduel.model.state import State


def _danger_to_the_wizard(state: State, side: int) -> list[str]:
    return piece_answers.danger(state, state.units[side]) if state.winner is None else []


_CHAPTERS = {
    "Standing": board_answers.status,
    "Your pieces": board_answers.pieces,
    "Enemies": board_answers.enemies,
    "Danger": _danger_to_the_wizard,
    "Markers": board_answers.markers,
    "On the floor": board_answers.floor,
    "The maze": board_answers.maze,
}
_SIGNS = {"marker": "?", "glimmer": "!", "pool": "~", "pit": "%"}


def text_view(state: State, side: int) -> Markup:
    chapters = (
        tag("section", tag("h3", heading), tag("ul", (tag("li", line) for line in lines)))
        for heading, survey in _CHAPTERS.items()
        if (lines := survey(state, side))
    )
    return join(tag("div.chapters", chapters), tag("h3", "Square by square"), _table(state))


def _table(state: State) -> Markup:
    """It lies as the board does, so on its side its rows are headed by a square's first number."""
    rows = rows_as_seen(state.terrain.width, state.terrain.height)
    corner = tag("th", tag("span.unseen", "Row"), scope="col")
    head = tag("tr", corner, (tag("th", _headings(s)[0], scope="col") for s in rows[0]))
    body = (
        tag("tr", tag("th", _headings(row[0])[1], scope="row"), (_cell(state, s) for s in row))
        for row in rows
    )
    return tag("table", tag("thead", head), tag("tbody", body))


def _headings(square: Square) -> tuple[int, int]:
    """Of its column and of its row."""
    return size_as_seen(*coordinates(square))


def _cell(state: State, square: Square) -> Markup:
    unit, block = state.unit_at(square), state.terrain.block_at(square)
    if unit:
        sign = str(unit.side) if unit.is_wizard else unit.kind[0] + str(unit.side)
    elif block:
        sign = block.letter
    else:
        sign = next((_SIGNS.get(thing, "*") for thing in things_on(state, square)), "·")
    return tag(
        "td.solid" if block else "td",
        tag("span", sign, aria_hidden="true"),
        tag("span.unseen", contents(state, square)),
        data_side=unit.side if unit else None,
    )
