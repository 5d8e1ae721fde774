"""The searchable lists of creatures, items, spells and conditions."""

from __future__ import annotations

from web.board.scene import icon_of_find
from web.browser.buttons import button
from web.browser.markup import Markup, icon, join, tag
from web.features.editor.controller import CREATURE, EditorController
from web.features.editor.draft import ITEM, WIZARD, Piece
from web.text.names import icon_of, title
from web.text.search import Query, by_name_alone
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.model.ruleset import TRAP

LISTS = ("spells", "gear", "conditions")

# Room for all that is built in. Only a large collection needs a search.
_MOST_SHOWN = 250


def _icons(editor: EditorController, purpose: str) -> dict[str, str]:
    ruleset = editor.draft.state.ruleset
    kinds = {name: icon_of(kind) for name, kind in ruleset.kinds.items() if name != WIZARD}
    items = {name: icon_of(item) for name, item in ruleset.items.items()}
    if purpose == "holds":
        others = {name: icon_of_find(ruleset, name) for name in (TRAP, *ruleset.ancestries)}
        return others | kinds | items
    if purpose in ("spell", "spells"):
        is_minion = isinstance(editor.selected, Piece) and editor.selected.role != WIZARD
        spells = ruleset.spells.values()
        return {s.name: icon_of(s) for s in spells if not (is_minion and s.main_wizards)}
    if purpose == "conditions":
        return {name: icon_of(condition) for name, condition in ruleset.conditions.items()}
    is_item = isinstance(editor.selected, Piece) and editor.selected.role == ITEM
    return items if purpose in (ITEM, "gear") or (purpose == "kind" and is_item) else kinds


def choices(editor: EditorController, purpose: str, query: str) -> Markup:
    """`purpose` is a tool, or a key of the selected piece."""
    icons, asked = _icons(editor, purpose), Query(query)
    built_in = EDITIONS[LATEST_EDITION].kinds
    own = editor.draft.state.ruleset.kinds.keys() - built_in.keys()
    # Enter takes the first, so the best match leads. Of equals, the player's own kinds do.
    names = asked.best_first(sorted(icons, key=lambda n: (n not in own, title(n))), by_name_alone)
    held = editor.in_hand.get(purpose)
    more = len(names) - _MOST_SHOWN
    return join(
        button("None", "choose ") if purpose in ("spell", "holds") and asked.is_blank else None,
        (
            button([icon(icons[n]), title(n)], f"choose {n}", is_on=n == held if held else None)
            for n in names[:_MOST_SHOWN]
        ),
        tag("p.note", f"Search to see {more:,} more.") if more > 0 else None,
        None if names else tag("p.note", "Nothing has that name."),
    )


def choose(editor: EditorController, purpose: str, name: str) -> None:
    if purpose in (CREATURE, ITEM):
        editor.take_kind(purpose, name)
    elif purpose in LISTS:
        editor.set_key(purpose, [*editor.selected_keys.get(purpose, []), name])
    else:
        editor.set_key(purpose, name)
