"""The fields of the form that makes a kind."""

from __future__ import annotations

from web.browser.markup import Markup, icon, join, tag
from web.features.miniatures.layout import search_box, text_box
from web.features.miniatures.photos.field import photo_field
from web.text.descriptions import describe_power, describe_tags
from web.text.names import title
from wizardduel.collection.designs import DEFAULT_MONSTER, Catalogue
from wizardduel.collection.talents import Talent

# The cells of a kind's form that are typed, and their labels.
TYPED = {
    "name": "Name",
    "hit dice": "Hit dice",
    "ac": "AC",
    "to hit": "To hit",
    "count": "Copies",
    "damage": "Attacks",
}

# The cells that are picked from a list.
PICKED = ("icon", "powers")


def field_id(column: str) -> str:
    return "kind-" + column.replace(" ", "-")


def fields(catalogue: Catalogue) -> Markup:
    typed = {
        column: tag("label.field", label, text_box(field_id(column), aria_describedby="kind-fault"))
        for column, label in TYPED.items()
    }
    name, attacks = typed.pop("name"), typed.pop("damage")
    return join(
        name,
        photo_field(),
        tag("div.row", list(typed.values())),
        attacks,
        tag("p.note", "Such as 1d6+1, or claw 2x1d4; bite 1d8. A blank takes the figure shown."),
        tag("p.problem", id="kind-fault", role="status"),
        _fold("icon", "Search icons", "radiogroup", _icon_choices(catalogue)),
        _fold("powers", "Search powers", "group", _power_choices(catalogue)),
    )


def _fold(column: str, search: str, role: str, choices: Markup) -> Markup:
    name = field_id(column)
    return tag(
        "details",
        tag("summary", title(column), " ", tag("small", id=f"{name}-chosen")),
        search_box(f"{name}-query", search),
        tag("div", choices, id=name, role=role, aria_label=title(column)),
    )


def _icon_choices(catalogue: Catalogue) -> Markup:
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


def _power_choices(catalogue: Catalogue) -> Markup:
    abouts = {name: _about(catalogue, talent) for name, talent in catalogue.talents.items()}
    return join(
        tag(
            "label.switch",
            tag("input", type="checkbox", name="powers", value=name),
            tag("span", tag("b", title(name)), " ", tag("small", about)),
            data_words=f"{name} {about.lower()}",
        )
        for name, about in abouts.items()
    )


def _about(catalogue: Catalogue, talent: Talent) -> str:
    level = DEFAULT_MONSTER.hit_dice
    return " ".join(
        (
            *(describe_tags((word,)) for word in talent.tags),
            *(["It can carry things and use any weapon."] if talent.groups else []),
            *(trait.describe(level) for trait in talent.traits),
            *(describe_power(catalogue.ruleset, power, level) for power in talent.powers),
        )
    )
