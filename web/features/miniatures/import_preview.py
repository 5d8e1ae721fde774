"""Shows what was understood of a list, and asks what the list leaves unclear."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from web.browser.buttons import button
from web.browser.markup import Markup, join, tag
from web.features.miniatures.edits import clashes
from web.features.miniatures.import_draft import ImportDraft
from web.features.miniatures.panels import PAGE_LENGTH, last_page, page_buttons
from web.storage.own_collection import size_of
from web.text.names import full_sentence, sentence, title
from wizardduel.base.wording import counted, signed
from wizardduel.collection.collections import Collection
from wizardduel.collection.designs import Catalogue, Design
from wizardduel.collection.drawers import Miniature
from wizardduel.collection.summaries import damage_text, mean_hp

if TYPE_CHECKING:
    from wizardduel.collection.importing.lists import MonsterList, Remark

_ARMOUR_CHOICES = {"ascending": "Higher is better", "descending": "Lower is better"}
_ROLES = {"ac": "AC", "hp": "hit points", "thac0": "THAC0", "count": "copies"}
_HEADINGS = ("Name", "HP", "HD", "AC", "To hit", "Damage")
# A longer list of remarks is folded, so that the buttons under it stay near.
_MOST_UNFOLDED = 6
_MOST_NAMED = 8


def verdict(draft: ImportDraft) -> str:
    """One sentence on how the reading went."""
    source = f"“{draft.name}”" if draft.name else "what you pasted"
    if draft.understood is None:
        return full_sentence(f"{source} cannot be imported: {draft.refusal}")
    left_out = len(faulty_rows(draft.understood))
    return (
        f"Found {size_of(draft.understood.collection)} in {source}."
        + (f" {counted(left_out, 'row')} will be left out." if left_out else "")
        + " Nothing has changed yet."
    )


def faulty_rows(understood: MonsterList) -> set[int]:
    return {row for fault in understood.faults for row in fault.rows}


def questions(draft: ImportDraft, own: Collection) -> Markup:
    """What the player may settle, the faults and notes, and the buttons that import."""
    understood = draft.understood
    if understood is None:
        return join()
    return join(
        _armour_question(understood),
        _remarks("Left out", understood.faults, "problem"),
        _remarks("Worth a look", understood.notes, "note"),
        _clash_question(draft, clashes(own, understood.collection)),
        tag(
            "div.chips",
            button("Add to my drawers", "import-add", "primary"),
            button("Replace my drawers", "import-replace"),
        )
        if understood.collection.drawers
        else None,
    )


def _choices(label: str, about: str, buttons: list[Markup]) -> Markup:
    return tag(
        "div.stack", tag("p", about), tag("div.chips", buttons), role="group", aria_label=label
    )


def _armour_question(understood: MonsterList) -> Markup | None:
    if understood.armour is None:
        return None
    chosen = None if understood.is_armour_unclear else understood.armour
    about = "Which way does this list’s armour class run?"
    if chosen == "descending":
        about += " In this game higher is better, so each is taken from 19."
    buttons = [
        button(f"{label} ({direction})", f"import-armour {direction}", is_on=direction == chosen)
        for direction, label in _ARMOUR_CHOICES.items()
    ]
    return _choices("Armour class", about, buttons)


def _clash_question(draft: ImportDraft, names: list[str]) -> Markup | None:
    if not names:
        return None
    more = f" and {len(names) - _MOST_NAMED:,} more" if names[_MOST_NAMED:] else ""
    about = (
        f"You already have {', '.join(map(title, names[:_MOST_NAMED]))}{more}, with other "
        "figures. If you add this list, which should stay?"
    )
    buttons = [
        button("Keep my figures", "import-overwrite", is_on=not draft.overwrites),
        button("Take the list’s", "import-overwrite yes", is_on=draft.overwrites),
    ]
    return _choices("Kinds that you already have", about, buttons)


def _remarks(heading: str, remarks: Sequence[Remark], style: str) -> Markup | None:
    if not remarks:
        return None
    return tag(
        "details",
        tag("summary", f"{heading}: {counted(len({n for r in remarks for n in r.rows}), 'row')}"),
        tag(f"ul.{style}", (tag("li", full_sentence(str(remark))) for remark in remarks)),
        open="" if len(remarks) <= _MOST_UNFOLDED else None,
    )


def listing(draft: ImportDraft, catalogue: Catalogue) -> Markup:
    """How each column was used, and a page of the kinds with their figures."""
    understood = draft.understood
    if understood is None:
        return join()
    kinds = [(d.name, each) for d in understood.collection.drawers for each in d.miniatures]
    page = min(draft.page, last_page(len(kinds)))
    rows, last_drawer = [], None
    for drawer, each in kinds[page * PAGE_LENGTH :][:PAGE_LENGTH]:
        if drawer != last_drawer:
            rows.append(tag("tr.drawer", tag("td", sentence(drawer), colspan=len(_HEADINGS))))
        rows.append(_row(catalogue, each, understood.is_armour_unclear))
        last_drawer = drawer
    head = tag("thead", tag("tr", (tag("th", heading, scope="col") for heading in _HEADINGS)))
    used = ", ".join(_use(heading, role) for heading, role in understood.columns)
    return join(
        tag("p.note", f"Columns used: {used}."),
        tag("p.note", f"Not used: {', '.join(understood.unused)}.") if understood.unused else None,
        tag("table", head, tag("tbody", rows), aria_label="What was understood") if rows else None,
        tag("div.row", page_buttons(len(kinds), page, "import-page")),
    )


def _use(heading: str, role: str) -> str:
    called = _ROLES.get(role, role)
    return heading if heading.lower() in (role, called.lower()) else f"{heading} as {called}"


def _row(catalogue: Catalogue, miniature: Miniature, is_armour_unclear: bool) -> Markup:
    kind = catalogue.kind(miniature.name, miniature.design)
    name = tag(
        "th",
        tag("bdi", title(miniature.name)),
        f" ×{miniature.count:,}" if miniature.count > 1 else "",
        None if miniature.design else tag("small", " built in"),
        scope="row",
    )
    if kind.vocation:
        return tag("tr", name, tag("td", "Character", colspan=len(_HEADINGS) - 1))
    stats = (
        int(mean_hp(kind)),
        Design.of(kind).cells["hit dice"],
        "?" if is_armour_unclear and miniature.design else kind.ac,
        signed(kind.to_hit),
        damage_text(catalogue.ruleset, kind),
    )
    return tag("tr", name, (tag("td", stat) for stat in stats))
