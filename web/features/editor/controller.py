"""The editor's controller. Whatever it refuses raises a `ValueError`."""

from __future__ import annotations

from web.features.editor import edits
from web.features.editor.advice import Advice, advice_on
from web.features.editor.draft import (
    ITEM,
    MARKER,
    UNIT,
    WIZARD,
    Draft,
    Keys,
    Part,
    Piece,
    board_name,
)
from web.features.editor.naming import bounds, called, located
from web.text.names import SIDE_NAMES
from wizardduel.base.grid import Square, coordinates, first_square, square_at, square_name
from wizardduel.model.terrain import HAZARD_SYMBOLS, Hazard
from wizardduel.model.units import spoken

SELECT, ERASE, CREATURE = "select", "erase", "creature"
STARTS = {"moon": 1, "sun": 2}
SHAPES = (edits.BLOCK, *HAZARD_SYMBOLS)

_MOST_UNDONE = 200


class EditorController:
    """The draft with its undo history, the tool in hand and the selection.

    `said` tells what last happened, or what to do next.
    """

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tool = SELECT
        self.selected: Part | None = None
        self.corner: Square | None = None
        self.cursor = draft.pieces[0].at
        self.in_hand = {CREATURE: "goblin", ITEM: "dagger"}
        self.side = 1
        self.earlier: list[Draft] = []
        self.undone: list[Draft] = []
        self.advice = advice_on(draft)
        self.said = self._hint()

    def say(self, news: str) -> None:
        self.said = news

    def take_tool(self, tool: str) -> None:
        self.tool, self.selected, self.corner = tool, None, None
        self.said = self._hint()

    def take_kind(self, tool: str, kind: str) -> None:
        self.in_hand[tool] = kind
        self.take_tool(tool)

    def take_side(self, side: int) -> None:
        """Choose the side of the creatures that are placed from now on."""
        self.side = side
        self.take_tool(CREATURE)

    def _hint(self) -> str:
        if self.tool in SHAPES:
            return f"drag out a {self.tool}, or tap two opposite corners"
        if self.tool == SELECT:
            return "drag anything to move it, tap it to change it, or pick a tool"
        if self.tool == ERASE:
            return "tap anything to remove it"
        if self.tool in STARTS:
            return f"tap where the {self.tool.title()} wizard starts"
        side = f" for the {SIDE_NAMES[self.side]}" if self.tool == CREATURE else ""
        return f"tap a square for each {spoken(self.in_hand.get(self.tool, self.tool))}{side}"

    def tap(self, square: Square) -> None:
        self.cursor = square
        if self.tool == SELECT:
            self._select_or_move(square)
        elif self.tool == ERASE:
            self._erase(square)
        elif self.tool in STARTS:
            self._move_to(self.draft.all_of(WIZARD)[STARTS[self.tool] - 1], square)
        elif self.tool not in SHAPES:
            self.put(None, self._new_piece(square))
        elif self.corner is None:
            self.corner, self.selected = square, None
            self.said = f"one corner is at {square_name(square)}. Tap the opposite one"
        else:
            corner, self.corner, self.said = self.corner, None, self._hint()
            shape = edits.new_shape(self.draft, self.tool, corner)
            self.put(None, edits.spanning(shape, corner, square))

    def _erase(self, square: Square) -> None:
        here = self.draft.parts_at(square)
        if not here:
            raise ValueError(f"there is nothing at {square_name(square)} to remove")
        self._remove(here[0])

    def _new_piece(self, square: Square) -> Piece:
        if self.tool == CREATURE:
            return Piece(UNIT, square, {"kind": self.in_hand[CREATURE], "side": self.side})
        return Piece(self.tool, square, {} if self.tool == MARKER else {"kind": self.in_hand[ITEM]})

    def _select_or_move(self, square: Square) -> None:
        here = self.draft.parts_at(square)
        if self.selected and not here:
            self._move_to(self.selected, square)
            return
        # Each tap goes one deeper into a pile, and the last lets go.
        while self.selected in here:
            del here[0]
        self.select(here[0] if here else None)

    def select(self, part: Part | None) -> None:
        self.selected, self.corner = part, None
        how = (
            "Drag it, or tap the floor, to move it" if self.tool == SELECT else "Drag it to move it"
        )
        self.said = f"{located(part)}. {how}" if part else self._hint()

    def _move_to(self, part: Part, square: Square) -> None:
        (x, y), (left, top, _, _) = coordinates(square), bounds(part.squares)
        self.put(part, edits.moved(self.draft, part, x - left, y - top))

    def _selection(self) -> Part:
        if self.selected is None:
            raise ValueError("there is nothing selected")
        return self.selected

    def point_at(self, advice: Advice) -> None:
        self.said, self.corner = advice.text, None
        if advice.squares:
            self.cursor = first_square(advice.squares)

    def put_cursor(self, square: Square) -> None:
        self.cursor = square

    def move_cursor(self, across: int, down: int) -> None:
        (x, y), terrain = coordinates(self.cursor), self.draft.terrain
        x, y = min(max(x + across, 1), terrain.width), min(max(y + down, 1), terrain.height)
        self.cursor = square_at(x, y)

    def nudge(self, across: int, down: int) -> None:
        part = self._selection()
        self.put(part, edits.moved(self.draft, part, across, down))

    def resize(self, wider: int, taller: int) -> None:
        part = self._selection()
        self.put(part, edits.resized(self.draft, part, wider, taller))

    def delete(self) -> None:
        self._remove(self._selection())

    def _remove(self, part: Part) -> None:
        self._change(edits.replaced(self.draft, part, None), f"removed {called(part)}")
        self.selected = None

    @property
    def selected_keys(self) -> Keys:
        return self.selected.keys if isinstance(self.selected, Piece) else {}

    def set_key(self, key: str, value: object) -> None:
        """Set a key of the selected piece."""
        part = self._selection()
        if not isinstance(part, Piece):
            raise ValueError(f"{called(part)} has no {key}")
        self.put(part, part.but(keys=edits.with_key(part.keys, key, value)))

    def remove_from(self, key: str, place: int) -> None:
        """Remove an entry from one of the selected piece's lists."""
        self.set_key(key, [name for n, name in enumerate(self.selected_keys[key]) if n != place])

    def set_setting(self, key: str, value: object) -> None:
        draft = self.draft
        if key == "name":
            draft = draft.but(name=board_name(str(value)))
        elif key in draft.terrain.fields:
            draft = edits.with_table(draft, key, value)
        else:
            draft = edits.playable(draft.but(settings=edits.with_key(draft.settings, key, value)))
        if self.selected not in draft.parts:
            self.selected = None
        self._change(draft, f"changed the {key.replace('_', ' ')}")

    def put(self, old: Part | None, new: Part) -> None:
        """Place and select `new`, replacing `old` if there is one."""
        draft, verb = edits.replaced(self.draft, old, new), _verb_for(old, new)
        if isinstance(new, Hazard):
            new = draft.terrain.hazard_at(first_square(new.squares)) or new
        self._change(draft, f"{verb} {located(new, 'to' if verb == 'moved' else 'at')}")
        self.selected = new

    def _change(self, draft: Draft, said: str) -> None:
        if draft != self.draft:
            # A bare copy, so that the history does not keep every position and its views.
            self.earlier = [*self.earlier, self.draft.but()][-_MOST_UNDONE:]
            self.undone = []
            self._show(draft, said)

    def undo(self) -> None:
        self._step(self.earlier, self.undone, "undo", "undone")

    def redo(self) -> None:
        self._step(self.undone, self.earlier, "redo", "redone")

    def _step(self, source: list[Draft], other: list[Draft], verb: str, said: str) -> None:
        if not source:
            raise ValueError(f"there is nothing to {verb}")
        other.append(self.draft)
        self.selected = None
        self._show(source.pop(), said)

    def _show(self, draft: Draft, said: str) -> None:
        self.draft, self.said, self.corner = draft, said, None
        self.advice = advice_on(draft)
        self.move_cursor(0, 0)


def _verb_for(old: Part | None, new: Part) -> str:
    if old is None:
        return "placed"
    if old.squares == new.squares:
        return "changed"
    return "moved" if bounds(old.squares)[2:] == bounds(new.squares)[2:] else "resized"
