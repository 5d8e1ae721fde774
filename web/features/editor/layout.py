"""The fixed frame of the editor. A field's value is set apart, so typing rebuilds nothing."""

from __future__ import annotations

from collections.abc import Mapping

from web.browser.buttons import button
from web.browser.markup import Markup, icon, join, tag
from web.features.editor.draft import BOARD_HOUSE_RULES
from web.text.names import SIDE_NAMES, title
from wizardduel.model.units import SIDES

# In the order of their keys, 1 to 9 and then 0.
TOOLS = {
    "select": "#icon-pointing",
    "block": "#icon-cube",
    "pool": "#icon-water-drop",
    "pit": "#icon-spider-web",
    "erase": "#icon-broom",
    "marker": "#icon-perspective-dice-six-faces-random",
    "creature": "#icon-wolf-head",
    "item": "#icon-backpack",
    "moon": "#icon-moon",
    "sun": "#icon-sun",
}
PANES = ("piece", "picker", "table", "checks", "boards", "play")
SIDE_OPTIONS = {str(side): SIDE_NAMES[side] for side in SIDES}

KEY_HELP = (
    "On the table, arrow keys move a cursor and Enter taps its square. The digits pick a tool. "
    "Shift and an arrow move the selection, [ and ] change its width, comma and full stop its "
    "height, and Delete removes it. Z undoes, Y redoes, + and − zoom, and Escape lets go. "
    "The slash goes to the panel, and Escape comes back."
)


def text_field(label: str, field: str, blank: str = "", *, is_number: bool = False) -> Markup:
    mode = "numeric" if is_number else None
    plain = {"type": "text", "autocomplete": "off", "enterkeyhint": "done", "inputmode": mode}
    return tag("label.field", label, tag("input", data_field=field, placeholder=blank, **plain))


def select_field(label: str, field: str, options: Mapping[str, str]) -> Markup:
    listed = (tag("option", text, value=value) for value, text in options.items())
    return tag("label.field", label, tag("select", listed, data_field=field))


def _switch(label: str, field: str) -> Markup:
    return tag("label.switch", tag("input", type="checkbox", data_field=field), label)


def warning(text: str) -> Markup:
    return join(icon("#icon-hazard-sign"), tag("span", text))


def frame() -> Markup:
    back_arrow = icon("#icon-anticlockwise-rotation")
    tools = (button([icon(picture), title(n)], f"tool {n}") for n, picture in TOOLS.items())
    fixed = {"picker": _picker(), "table": _table(), "boards": _boards(), "play": _play()}
    return join(
        tag(
            "header.row",
            button("Back", "leave"),
            tag("h1", id="editor-heading", tabindex=-1),
            button(back_arrow, "undo", name="Undo"),
            button(icon("#icon-clockwise-rotation"), "redo", name="Redo"),
            button("Play", "show play", "primary"),
        ),
        tag(
            "div.board-host",
            id="editor-board",
            role="application",
            tabindex=0,
            aria_label="Table",
            aria_describedby="editor-keys",
        ),
        tag("p", KEY_HELP, id="editor-keys", hidden=""),
        tag(
            "div.row",
            tag("p", id="editor-status"),
            button(icon("#icon-magnifying-glass"), "zoom", name="Zoom"),
            id="editor-prompt",
        ),
        tag("div", tools, id="editor-tools", role="group", aria_label="Tools"),
        tag(
            "div.quiet",
            button("Piece", "show piece"),
            button("Table", "show table"),
            button(["Checks", tag("span.die", id="editor-count")], "show checks"),
            button("Boards", "show boards"),
            id="editor-tabs",
            role="group",
            aria_label="Panels",
        ),
        tag(
            "section.paper",
            tag("p.problem", id="editor-warning"),
            (tag("div.pane", fixed.get(name), id=f"editor-{name}") for name in PANES),
            id="editor-panel",
            aria_label="Panel",
            tabindex=0,
        ),
    )


def _picker() -> Markup:
    search = tag(
        "input", type="search", id="editor-query", aria_label="Search", placeholder="Search"
    )
    return join(
        tag("div.row", search, tag("div.row", id="editor-sides")),
        tag("button", "Bring in my own miniatures", data_command="own", id="editor-own"),
        tag("div.choices", id="editor-choices"),
    )


def _table() -> Markup:
    return join(
        tag(
            "div.row",
            text_field("Width", "setting width", is_number=True),
            text_field("Height", "setting height", is_number=True),
            select_field("Paths", "setting path_width", {"1": "Narrow", "2": "Wide"}),
        ),
        tag("p.note", "Width runs from west to east. The table’s rim shows where north is."),
        tag(
            "div.row",
            select_field("First to move", "setting turn", SIDE_OPTIONS),
            text_field("Dice seed", "setting dice", "Always fresh"),
        ),
        _switch("Classic: no halts, new markers, second finds or fog", "setting classic"),
        _switch("Own miniatures", "setting collection"),
        tag("h2", "House rules"),
        (_switch(title(name), f"house {name}") for name in BOARD_HOUSE_RULES),
        tag("p.note", "Under Initiative, the first to move only wins ties."),
        tag("p.note", "For more spells or a stronger wizard, select the wizard."),
    )


def _boards() -> Markup:
    return join(
        text_field("Name", "setting name"),
        tag(
            "div.chips",
            button("Save", "save", "primary"),
            button("Save a copy", "copy"),
            button("Share", "share"),
            button("Export", "export"),
        ),
        tag("h2", "New board"),
        tag("label.field", "Seed", tag("input", type="text", id="editor-seed", autocomplete="off")),
        tag("div.chips", button("From the seed", "generate"), button("Blank", "blank")),
        tag("h2", "On this device"),
        tag("p.note", "Every change is saved as you make it."),
        tag("ul.stack", id="editor-shelf"),
        tag("h2", "Import"),
        tag("label.field", "A scenario or its link", tag("textarea", id="editor-pasted", rows=3)),
        tag("div.chips", button("Open the text", "import"), button("Choose a file", "browse")),
        tag("input", type="file", id="editor-file", hidden=""),
    )


def _play() -> Markup:
    return join(
        button("Two people", "play 0", "primary"),
        (button(f"Be the {SIDE_NAMES[s]}, against the computer", f"play {s}") for s in SIDES),
        tag("p.note", "The duel’s menu leads back here."),
        tag("div.chips.quiet", button("Share", "share"), button("Export", "export")),
    )
