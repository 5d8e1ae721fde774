"""The panels that follow the draft: the selected piece, the checks and the saved boards."""

from __future__ import annotations

from web.browser.buttons import button
from web.browser.markup import Markup, icon, join, tag
from web.features.editor.advice import Advice
from web.features.editor.board_store import SavedBoard
from web.features.editor.controller import EditorController
from web.features.editor.draft import ITEM, MARKER, UNIT, WIZARD, Piece
from web.features.editor.layout import KEY_HELP, SIDE_OPTIONS, select_field, text_field
from web.features.editor.naming import called
from web.features.editor.picker import LISTS
from web.text.names import sentence, title
from wizardduel.model.units import ATTRIBUTES

_MOVES = {"left": ("←", "-1 0"), "up": ("↑", "0 -1"), "down": ("↓", "0 1"), "right": ("→", "1 0")}
_SIZES = {"Narrower": "-1 0", "Wider": "1 0", "Shorter": "0 -1", "Taller": "0 1"}
_MOST_ADVICE = 60
_ABOUT_TOOLS = {
    "select": "Drag things about, and pull a selected block’s corners to size it. "
    "For a blank table or another seed, see Boards.",
    "block": "Blocks stop feet and sight. Leave a path between them, and one round the edge.",
    "pool": "A pool comes with its keeper. Pools that touch become one.",
    "pit": "A pit comes with its keeper. Pits that touch become one.",
    "erase": "Undo brings back whatever you remove.",
    "marker": "A marker opens when a wizard sees it. Fix what it holds, or leave that to luck.",
    "moon": "The starts belong at opposite ends, out of sight of each other and of the markers.",
}
_ABOUT_TOOLS["sun"] = _ABOUT_TOOLS["moon"]


def piece_panel(editor: EditorController) -> Markup:
    part = editor.selected
    if part is None:
        return _about(editor.tool)
    is_wizard = isinstance(part, Piece) and part.role == WIZARD
    moves = (button(sign, f"nudge {by}", name=f"Move {way}") for way, (sign, by) in _MOVES.items())
    sizes = (button(label, f"resize {by}") for label, by in _SIZES.items())
    return join(
        tag("h2", sentence(called(part))),
        tag("div.chips", moves, None if is_wizard else button("Delete", "delete")),
        _details(editor, part) if isinstance(part, Piece) else tag("div.sizes", sizes),
    )


def _about(tool: str) -> Markup:
    return join(
        tag("p", _ABOUT_TOOLS.get(tool)),
        tag("p.note", "Two fingers zoom the table and slide it."),
        tag("details", tag("summary", "Keys"), tag("p.note", KEY_HELP)),
    )


def _picked(piece: Piece, key: str, blank: str = "") -> Markup:
    return button(f"{title(key)}: {title(piece.keys.get(key, blank))}", f"pick {key}")


def _details(editor: EditorController, piece: Piece) -> Markup:
    if piece.role == MARKER:
        return _picked(piece, "holds", "whatever is rolled")
    if piece.role == ITEM:
        return _picked(piece, "kind")
    stat_fields = [text_field("Hit points", "key hp", "Usual", is_number=True)]
    if piece.role == UNIT:
        top = [_picked(piece, "kind"), select_field("Side", "key side", SIDE_OPTIONS)]
        ancestries = {"": "None"} | {n: title(n) for n in editor.draft.state.ruleset.ancestries}
        stat_fields.append(text_field("Level", "key level", "Usual", is_number=True))
        stat_fields.append(select_field("Ancestry", "key ancestry", ancestries))
    else:
        usual_name = f"Wizard {piece.keys['side']}"
        top = [text_field("Name", "key name", usual_name), _picked(piece, "spell", "none")]
    if editor.draft.state.ruleset.house.initiative:
        stat_fields.append(text_field("Initiative", "key initiative", "Rolled"))
    stat_fields += [text_field(title(n), f"key {n}", "10", is_number=True) for n in ATTRIBUTES]
    return join(top, (_list(piece, key) for key in LISTS), tag("div.stats", stat_fields))


def _list(piece: Piece, key: str) -> Markup:
    held = (
        button(f"{title(name)} ×", f"drop {key} {place}", name=f"Remove {title(name)}")
        for place, name in enumerate(piece.keys.get(key, ()))
    )
    return tag("div.chips.quiet", held, button(f"Add {key}", f"pick {key}"))


def side_buttons(editor: EditorController) -> Markup:
    return join(
        button(name, f"side {side}", is_on=int(side) == editor.side, name=f"For the {name}")
        for side, name in SIDE_OPTIONS.items()
    )


def checks_panel(advice: list[Advice]) -> Markup:
    if not advice:
        return tag("p", "This board keeps the rules for new boards.")
    sign = icon("#icon-hazard-sign")
    listed = (button([sign, a.text], f"point {n}") for n, a in enumerate(advice[:_MOST_ADVICE]))
    return join(
        tag("p.note", "These are only advice. Tap one to see where."),
        tag("div.choices.quiet", listed),
    )


def saved_boards_panel(boards: list[SavedBoard], open_id: str) -> Markup:
    return join(
        tag(
            "li.row",
            button(board.name, f"open {board.id}", "opener", is_on=board.id == open_id),
            button("Export", f"rescue {board.id}") if board.problem else None,
            button("×", f"remove {board.id}", name=f"Delete {board.name}"),
        )
        for board in boards
    )
