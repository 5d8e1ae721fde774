"""The parts of the miniatures screen that change: the marker table, a drawer, and the kinds."""

from __future__ import annotations

from itertools import groupby

from web.browser.buttons import button
from web.browser.markup import Markup, join, tag
from web.text.names import sentence, title
from web.text.search import Query, by_name_alone
from web.text.tokens import token
from wizardduel.base.wording import counted, signed
from wizardduel.collection.collections import Collection
from wizardduel.collection.designs import Catalogue, Design
from wizardduel.collection.drawers import Miniature
from wizardduel.collection.names import folded
from wizardduel.collection.summaries import MarkerOdds, damage_text
from wizardduel.model.ruleset import ADVENTURER, ITEM, TRAP
from wizardduel.model.units import spoken

PAGE_LENGTH = 100

_FINDS = {TRAP: "A trap", ITEM: "A magic item", ADVENTURER: "An adventurer"}


def _percent(faces: float, of: int) -> str:
    share = 100 * faces / of
    return f"{share:.{3 if share >= 10 else 2}g}%" if share >= 0.01 else "<0.01%"


def marker_heading(odds: MarkerOdds) -> Markup:
    rows, first = [], 1
    for category, alike in groupby(row.category for row in odds.fixed_rows):
        size = len(list(alike))
        faces = str(first) if size == 1 else f"{first}–{first + size - 1}"
        chance = tag("em", _percent(size, odds.die))
        rows.append(tag("li", tag("span.die", faces), tag("span", _FINDS[category]), chance))
        first += size
    return join(
        tag("div.row", tag("h2", "A marker rolls"), tag("span.die.marker-die", f"d{odds.die}")),
        tag("ul.fixed-faces", rows),
    )


def drawer_buttons(collection: Collection, odds: MarkerOdds, open_place: int | None) -> Markup:
    buttons = []
    for place, (drawer, face) in enumerate(zip(collection.drawers, odds.faces, strict=True)):
        size = counted(len(drawer.miniatures), "kind") if face else "Empty, so never rolled"
        buttons.append(
            tag(
                "button",
                tag("b.die", face or "–"),
                tag("span", " ", sentence(drawer.name), " ", tag("small", size)),
                tag("em", _percent(1, odds.die)) if face else None,
                data_command=f"open {place}",
                aria_pressed=place == open_place,
            )
        )
    return join(buttons or tag("p.note", "No drawers yet. Each one adds a face to the die."))


def drawer_odds(collection: Collection, odds: MarkerOdds, place: int) -> str:
    if not (size := len(collection.drawers[place].miniatures)):
        return "This drawer is empty. It gets a face on the die once it holds something."
    chance = f"1 in {odds.die * size:,} ({_percent(1, odds.die * size)})"
    held = {each.name for each in collection.drawers[place].miniatures}
    others = (drawer for number, drawer in enumerate(collection.drawers) if number != place)
    is_shared = any(each.name in held for drawer in others for each in drawer.miniatures)
    return (
        f"Face {odds.faces[place]} of the d{odds.die} opens this drawer. It gives each kind a "
        f"chance of {chance}, however many copies you own."
    ) + (
        " A kind that is in other drawers too shows its chance from them all." if is_shared else ""
    )


def _label(catalogue: Catalogue, miniature: Miniature, note: str = "") -> Markup:
    kind = catalogue.kind(miniature.name, miniature.design)
    stats = (
        "Character"
        if kind.vocation
        else f"HD {Design.of(kind).cells['hit dice']} · AC {kind.ac} · "
        f"{signed(kind.to_hit)} · {damage_text(catalogue.ruleset, kind)}"
    )
    details = tag("small", "Your own · " if miniature.design else "", stats)
    return join(token(kind), tag("span", title(miniature.name), note, " ", details))


def kind_rows(
    catalogue: Catalogue, collection: Collection, odds: MarkerOdds, place: int, page: int
) -> Markup:
    """A kind's chance counts every drawer that holds it."""
    miniatures = collection.drawers[place].miniatures
    shown = miniatures[page * PAGE_LENGTH :][:PAGE_LENGTH]
    shares = dict.fromkeys((each.name for each in shown), 0.0)
    for drawer in collection.drawers:
        for each in drawer.miniatures:
            if each.name in shares:
                shares[each.name] += 1 / len(drawer.miniatures)
    return join(
        tag(
            "li.choices",
            tag(
                "button",
                _label(catalogue, each, f" ×{each.count:,}" if each.count > 1 else ""),
                tag("em", _percent(shares[each.name], odds.die)),
                data_command=f"edit {each.name}",
            ),
            tag(
                "button.remove",
                "×",
                data_command=f"toggle {each.name}",
                aria_label=f"Take out {spoken(each.name)}",
            ),
        )
        for each in shown
    )


def last_page(size: int) -> int:
    return max(0, size - 1) // PAGE_LENGTH


def page_buttons(size: int, page: int, verb: str = "page") -> Markup:
    if not (last := last_page(size)):
        return join()
    return join(
        button("Previous", f"{verb} {(page - 1) % (last + 1)}"),
        tag("p.note", f"Page {page + 1} of {last + 1}"),
        button("Next", f"{verb} {(page + 1) % (last + 1)}"),
    )


def kinds_to_add(catalogue: Catalogue, collection: Collection, query: str) -> list[Miniature]:
    """The kinds that match the query. A player's own replaces the built-in one of its name."""
    offered = {name: Miniature(name) for name in catalogue.kinds}
    offered |= {folded(name): each for name, each in collection.kinds.items()}
    return [offered[key] for key in Query(query).best_first(sorted(offered), by_name_alone)]


def picker(catalogue: Catalogue, collection: Collection, place: int, query: str) -> Markup:
    found = kinds_to_add(catalogue, collection, query)
    held = {each.name for each in collection.drawers[place].miniatures}
    buttons = [
        button(_label(catalogue, each), f"toggle {each.name}", is_on=each.name in held)
        for each in found[:PAGE_LENGTH]
    ]
    more = len(found) - len(buttons)
    note = f"And {more:,} more: search to find them." if found else "Nothing matches that."
    return join(buttons, tag("p.note", note) if more or not found else None)
