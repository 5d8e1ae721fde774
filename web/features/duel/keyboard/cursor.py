"""The keyboard on the board: a cursor that taps, and a key for each button."""

from __future__ import annotations

from web.features.duel.card_buttons import card_buttons
from web.features.duel.controller import DuelController
from web.features.duel.highlights import overlay
from web.features.duel.keyboard.places import contents
from web.features.duel.questions import answers
from web.text.directions import seen, step_on_table
from wizardduel.base.grid import (
    Square,
    coordinates,
    first_square,
    holds,
    square_at,
    square_name,
    squares_in,
)
from wizardduel.model.actions import IllegalAction

# Each key, the command of its button, and what the list of keys calls it.
SHORTCUTS = {
    "w": ("tool walk", "Walk"),
    "r": ("tool run", "Run"),
    "t": ("tool teleport", "Teleport"),
    "s": ("tool shift", "Shift"),
    "u": ("undo", "Undo"),
    "e": ("end", "End turn"),
    "n": ("next", "Next piece"),
    "a": ("orders", "Orders"),
    "l": ("replay-turn", "Replay the last turn"),
    "h": ("hint", "Hint"),
    "v": ("lens sight", "Sight"),
    "d": ("lens danger", "Danger"),
    "c": ("confirm", "Confirm the plan"),
    "escape": ("cancel", "Cancel"),
    "+": ("zoom 1", "Zoom in"),
    "-": ("zoom -1", "Zoom out"),
    "/": ("type", "Go to the Command box"),
}
KEY_HELP = {
    "Arrows": "Move the cursor; with Shift, five squares",
    "Enter": "Tap the cursor’s square",
    "F": "Cursor to the next target",
    "1 to 9": "Press one of the piece’s buttons, or answer a question",
    **{key.title(): name for key, (_, name) in SHORTCUTS.items()},
}

_ARROWS = {"arrowup": (0, -1), "arrowright": (1, 0), "arrowdown": (0, 1), "arrowleft": (-1, 0)}
_STRIDE = 5


def cursor_of(controller: DuelController) -> Square:
    """The cursor's square, which is the selected piece's until the cursor is moved."""
    if controller.aids.cursor is not None:
        return controller.aids.cursor
    return controller.selection.piece.at if controller.selection.piece else 0


def moved_cursor(controller: DuelController, key: str, *, is_far: bool) -> Square | None:
    """Where this key takes the cursor, if it is one that moves it."""
    cursor, terrain = cursor_of(controller), controller.state.terrain
    if key == "f":
        targets = _targets(controller)
        return next((square for square in targets if square > cursor), next(iter(targets), cursor))
    if key not in _ARROWS:
        return None
    (x, y), (across, down) = coordinates(cursor), step_on_table(*_ARROWS[key])
    length = _STRIDE if is_far else 1
    x, y = x + across * length, y + down * length
    return square_at(max(1, min(terrain.width, x)), max(1, min(terrain.height, y)))


def _targets(controller: DuelController) -> list[Square]:
    """The first sort that there is: creatures, sightings of markers, a block's ways, or blocks."""
    shown, terrain = overlay(controller), controller.state.terrain
    sliding = {shift.letter for shift in shown.slides}
    return sorted(
        [square for square, _ in (*shown.targets, *shown.distant)]
        or squares_in(shown.revealing | shown.winning)
        or [first_square(slid & terrain.floor) for _, slid in shown.ghosts]
        or [block.corner for block in terrain.blocks if block.letter in sliding]
    )


def numbered_command(controller: DuelController, number: int) -> str:
    """The command of the card's Nth button."""
    state = controller.state
    question = None if controller.players.why_locked() else state.question
    buttons = answers(state, question) if question else card_buttons(controller.selection)
    buttons = controller.orders.buttons() if controller.orders else buttons
    if number > len(buttons):
        raise IllegalAction(f"The card has no button {number}.")
    if reason := buttons[number - 1].why_not:
        raise IllegalAction(reason)
    return buttons[number - 1].command


def under_cursor(controller: DuelController) -> str:
    """All that the board shows on the cursor's square."""
    square, shown = cursor_of(controller), overlay(controller)
    marks = {
        "a walk": shown.reach & ~shown.running & ~shown.cut_off,
        "a run": shown.running & ~shown.cut_off,
        "opens a marker": shown.revealing,
        "would find the glimmer’s marker": shown.winning,
        "can be aimed at": shown.aimable,
        "in sight": shown.sight,
        "in danger": shown.danger,
        "open to an ambush": shown.ambush,
        "may be fatal": shown.may_die & ~shown.likely_dies,
        "likely to be fatal": shown.likely_dies,
    }
    notes = [mark for mark, mask in marks.items() if holds(mask, square)]
    notes += [f"target {label}" for at, label in (*shown.targets, *shown.distant) if at == square]
    notes += [
        f"slides {s.letter} {seen(s.direction)}" for s, slid in shown.ghosts if holds(slid, square)
    ]
    return ", ".join([f"{square_name(square)}: {contents(controller.state, square)}", *notes]) + "."
