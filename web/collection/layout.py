"""The fixed frame of the miniatures screen: the marker table, and the panes beside it."""

from __future__ import annotations

from web.markup import Child, Markup, icon, join, tag
from web.words.descriptions import describe_power
from web.words.names import title
from wizardduel.collection.designs import DEFAULT_MONSTER, Catalogue
from wizardduel.collection.talents import Talent

DRAWER, PICKER, KIND, IMPORT = PANES = ("drawer", "picker", "kind", "import")

# The cells of a kind's form that are typed, and their labels.
TYPED = {
    "name": "Name",
    "hit dice": "Hit dice",
    "ac": "AC",
    "to hit": "To hit",
    "count": "Copies",
    "damage": "Attacks",
}

_EXAMPLE = "drawer,name,hit dice,ac,damage\nthe shoe box,goblin\nthe shoe box,Dust Bunny,1,12,1d4"


def field_id(column: str) -> str:
    return "kind-" + column.replace(" ", "-")


def _button(label: str, command: str, style: str = "") -> Markup:
    return tag(f"button.{style}", label, type="button", data_command=command)


def _text_box(name: str, **attributes: str) -> Markup:
    plain = {"type": "text", "autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
    return tag("input", id=name, **(plain | attributes))


def _search_box(name: str, label: str) -> Markup:
    return _text_box(name, type="search", aria_label=label, placeholder=label)


def _pane(name: str, heading: str, way_out: Markup, *content: Child) -> Markup:
    top = tag("div.row", tag("h2", heading, id=f"collection-{name}-heading", tabindex=-1), way_out)
    return tag("div.pane", top, content, id=f"collection-{name}", hidden="")


def frame() -> Markup:
    switch = tag("input", type="checkbox", id="collection-in-use")
    return join(
        tag(
            "header.row",
            _button("Back", "leave"),
            tag("h1", "Your miniatures", id="collection-heading", tabindex=-1),
            tag("label.switch", switch, "Use them in new duels"),
        ),
        tag("div.row.paper", id="collection-warning", role="status"),
        tag(
            "div.paper",
            tag(
                "div.quiet.two-abreast",
                _button("Import", f"show {IMPORT}"),
                _button("Export", "export"),
                _button("Standard drawers", "standard"),
                _button("Start from nothing", "nothing"),
            ),
            _button("New drawer", "new-drawer", "primary"),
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
        _button("All drawers", "close", "when-narrow"),
        tag("label.field", "Drawer’s name", _text_box("drawer-name", enterkeyhint="done")),
        tag("p.note", id="drawer-odds"),
        tag(
            "div.chips",
            _button("Add kinds", f"show {PICKER}", "primary"),
            _button("Make a kind", "edit", "primary"),
            _button("Delete drawer", "delete-drawer"),
        ),
        tag("ul.kind-grid", id="drawer-kinds"),
        tag("div.row", id="drawer-pages"),
    )


def _picker_pane() -> Markup:
    return _pane(
        PICKER,
        "Add kinds",
        _button("Done", f"show {DRAWER}", "primary"),
        _search_box("picker-query", "Search kinds"),
        tag("div.choices.kind-grid", id="picker-kinds"),
    )


def _kind_pane() -> Markup:
    fields = {
        column: tag(
            "label.field", label, _text_box(field_id(column), aria_describedby="kind-fault")
        )
        for column, label in TYPED.items()
    }
    form = tag(
        "form",
        fields.pop("name"),
        tag("div.row", [field for column, field in fields.items() if column != "damage"]),
        fields["damage"],
        tag("p.note", "Such as 1d6+1, or claw 2x1d4; bite 1d8. A blank takes the figure shown."),
        tag("p.problem", id="kind-fault", role="status"),
        tag(
            "details",
            tag("summary", "Icon"),
            _search_box("icon-query", "Search icons"),
            tag("div", id="kind-icons", role="radiogroup", aria_label="Icon"),
        ),
        tag("details", tag("summary", "Powers"), tag("div", id="kind-powers")),
        id="kind-form",
    )
    ways_out = join(
        _button("Cancel", f"show {DRAWER}"), tag("button.primary", "Save", form="kind-form")
    )
    return _pane(KIND, "", ways_out, tag("div.bench", form, tag("div", id="kind-card")))


def _import_pane() -> Markup:
    cells = tag("textarea", id="collection-cells", rows=7, placeholder=_EXAMPLE, spellcheck="false")
    return _pane(
        IMPORT,
        "Import a table",
        _button("Cancel", "close"),
        tag(
            "p",
            "It replaces your drawers, and you can undo that. It needs the columns drawer and "
            "name, and may have count, hit dice, ac, to hit, damage, icon and powers.",
        ),
        tag("input", type="file", id="collection-file", hidden=""),
        _button("Choose a file", "choose-file", "primary"),
        tag("label.field", "Or paste cells from a spreadsheet", cells),
        tag("p.problem", id="collection-import-fault", role="status"),
        _button("Import the cells", "import-cells"),
    )


def warning(text: str, *, has_damaged: bool) -> Markup:
    rescue = _button("Export it", "export-damaged"), _button("Discard it", "discard-damaged")
    return join(tag("p.problem", text) if text else None, rescue if has_damaged else None)


def icon_choices(catalogue: Catalogue) -> Markup:
    """Each can also be found by the names of the kinds that it pictures."""
    words = {name: name for name in catalogue.icons}
    for kind in catalogue.kinds.values():
        words[kind.icon] += f" {kind.name}"
    return join(
        tag(
            "label",
            tag("input", type="radio", name="icon", value=name, aria_label=title(name)),
            icon(f"#icon-{name}"),
            title=title(name),
            data_words=found_by,
        )
        for name, found_by in words.items()
    )


def power_choices(catalogue: Catalogue) -> Markup:
    return join(
        tag(
            "label.switch",
            tag("input", type="checkbox", name="power", value=name),
            tag("span", tag("b", title(name)), " ", tag("small", _about(catalogue, talent))),
        )
        for name, talent in catalogue.talents.items()
    )


def _about(catalogue: Catalogue, talent: Talent) -> str:
    level = DEFAULT_MONSTER.hit_dice
    return " ".join(
        (
            *(f"Counts as: {word}." for word in talent.tags),
            *(["It can carry things and use any weapon."] if talent.groups else []),
            *(trait.describe(level) for trait in talent.traits),
            *(describe_power(catalogue.ruleset, power, level) for power in talent.powers),
        )
    )
