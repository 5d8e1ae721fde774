"""The history panel's lines, with the arithmetic one tap away."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.markup import Markup, tag
from web.text.narrate import Line, arithmetic, narrate, roll_name
from wizardduel.model.events import Event, Roll
from wizardduel.model.state import State

_MOST_DICE_IN_A_LINE = 4


def die(face: int, sides: int) -> Markup:
    return tag("span.die", face, data_sides=sides, title=f"d{sides}")


def _dice(roll: Roll) -> list[Markup]:
    return [die(face, sides) for face, sides in zip(roll.faces, roll.sides, strict=True)]


def _line(line: Line) -> Markup:
    if not line.rolls:
        return tag(f"p.line.{line.tone}", line.text, data_side=line.side)
    shown = [face for roll in line.rolls for face in _dice(roll)][:_MOST_DICE_IN_A_LINE]
    sums = (
        tag("li", f"{roll_name(roll)} (d{roll.sides[0]}):", _dice(roll), " ", arithmetic(roll))
        for roll in line.rolls
    )
    summary = tag("summary", line.text, " ", tag("span", shown, aria_hidden="true"))
    return tag(f"details.line.{line.tone}", summary, tag("ul", sums), data_side=line.side)


def history_entry(state: State, events: Sequence[Event]) -> Markup:
    """One element for one action, so that a take-back removes just that."""
    return tag("div", map(_line, narrate(state, events)))
