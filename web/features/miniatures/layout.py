"""The fixed frame of the miniatures screen: the marker table, and the panes beside it."""

from __future__ import annotations

from web.browser.buttons import button
from web.browser.markup import Child, Markup, join, tag
from wizardduel.game.decoding import CODE_PAGES

PANES = ("drawer", "picker", "kind", "import", "preview", "photos")
DRAWER, PICKER, KIND, IMPORT, PREVIEW, PHOTOS = PANES

_EXAMPLE = "Name,HP,AC,Damage\nGoblins\nDust Bunny,5,12,1d4\nMoor Ox,19 (3d10+3),14,2 x horn (1d6)"


def text_box(name: str, **attributes: str) -> Markup:
    plain = {"type": "text", "autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
    return tag("input", id=name, **(plain | attributes))


def search_box(name: str, label: str) -> Markup:
    """It belongs to no form, so that Enter in it saves nothing."""
    return text_box(name, type="search", aria_label=label, placeholder=label, form="")


def _pane(name: str, heading: str, way_out: Markup, *content: Child) -> Markup:
    top = tag("div.row", tag("h2", heading, id=f"collection-{name}-heading", tabindex=-1), way_out)
    return tag("div.pane", top, content, id=f"collection-{name}", hidden="")


def frame() -> Markup:
    switch = tag("input", type="checkbox", id="collection-in-use")
    return join(
        tag(
            "header.row",
            button("Back", "leave"),
            tag("h1", "Your miniatures", id="collection-heading", tabindex=-1),
            tag("label.switch", switch, "Use them in new duels"),
        ),
        tag("div.row.paper", id="collection-warning", role="status"),
        tag(
            "div.paper",
            tag(
                "div.quiet.two-abreast",
                button("Import", f"show {IMPORT}"),
                button("Export", "export"),
                button("Standard drawers", "standard"),
                button("Start from nothing", "nothing"),
            ),
            tag(
                "div.two-abreast",
                button("New drawer", "new-drawer", "primary"),
                button("Photos", f"show {PHOTOS}"),
            ),
            tag("div.stack", id="collection-die"),
            tag("div.choices", id="collection-drawers"),
            id="collection-table",
        ),
        tag(
            "div.paper",
            tag("p.note", "Make a drawer, or import a table.", id="collection-no-pane"),
            _drawer_pane(),
            _picker_pane(),
            _kind_pane(),
            _import_pane(),
            _preview_pane(),
            _photos_pane(),
            id="collection-panes",
        ),
        tag(
            "footer.row",
            tag("p", id="collection-status", role="status"),
            tag("button", "Undo", id="collection-undo", data_command="undo"),
        ),
    )


def _drawer_pane() -> Markup:
    return _pane(
        DRAWER,
        "",
        button("All drawers", "show", "when-narrow"),
        tag("label.field", "Drawer’s name", text_box("drawer-name", enterkeyhint="done")),
        tag("p.note", id="drawer-odds"),
        tag(
            "div.chips",
            button("Add kinds", f"show {PICKER}", "primary"),
            button("Make a kind", "edit", "primary"),
            button("Delete drawer", "delete-drawer"),
        ),
        tag("ul.kind-grid", id="drawer-kinds"),
        tag("div.row", id="drawer-pages"),
    )


def _picker_pane() -> Markup:
    return _pane(
        PICKER,
        "Add kinds",
        button("Done", f"show {DRAWER}", "primary"),
        search_box("picker-query", "Search kinds"),
        tag("div.choices.kind-grid", id="picker-kinds"),
    )


def _kind_pane() -> Markup:
    save = tag("button.primary", "Save", form="kind-form")
    bench = tag("div.bench", tag("form", id="kind-form"), tag("div.articles", id="kind-card"))
    return _pane(KIND, "", join(button("Cancel", "cancel-kind"), save), bench)


def _import_pane() -> Markup:
    cells = tag("textarea", id="collection-cells", rows=7, placeholder=_EXAMPLE, spellcheck="false")
    return _pane(
        IMPORT,
        "Import a list",
        button("Cancel", "show"),
        tag(
            "p",
            "Bring your monster list as you keep it. It needs a column of names, and may have "
            "drawers, hit points or hit dice, armour class, to hit or THAC0, attacks and damage. "
            "You will see what was understood before anything changes.",
        ),
        tag("input", type="file", id="collection-file", hidden=""),
        button("Choose a file", "choose-file", "primary"),
        tag("label.field", "Or paste cells from a spreadsheet", cells),
        button("Read the cells", "import-cells"),
    )


def _preview_pane() -> Markup:
    alphabets = (tag("option", called, value=name) for name, called in CODE_PAGES.items())
    return _pane(
        PREVIEW,
        "Check the list",
        button("Cancel", f"show {IMPORT}"),
        tag("p", id="preview-verdict", role="status"),
        tag(
            "label.field",
            "The file’s alphabet: change it if names look wrong",
            tag("select", alphabets, id="collection-code-page"),
            id="preview-alphabet",
        ),
        tag("div.stack", id="preview-questions"),
        tag("div.stack", id="preview-listing"),
    )


def _photos_pane() -> Markup:
    return _pane(
        PHOTOS,
        "Photos",
        button("Done", "show"),
        tag(
            "p",
            "Photos stay on this device, and are in no link, duel or exported list. To take them "
            "to another device, export them as well as your list.",
        ),
        tag("input", type="file", id="photos-file", hidden=""),
        tag(
            "div.chips",
            button("Export photos", "export-photos"),
            button("Import photos", "import-photos"),
        ),
        tag("div.stack", id="photos-listing"),
    )


def warning(text: str, *, has_damaged: bool) -> Markup:
    rescue = button("Export it", "export-damaged"), button("Discard it", "discard-damaged")
    return join(tag("p.problem", text) if text else None, rescue if has_damaged else None)
