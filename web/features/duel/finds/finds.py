"""What was found in an action, in words and pictures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from web.browser.markup import Markup, icon, join, tag
from web.text.descriptions import describe_item
from web.text.names import icon_of, player, sentence, species, title
from web.text.tokens import token
from wizardduel.analysis.questions import view_of
from wizardduel.base.grid import Square
from wizardduel.base.value import Value
from wizardduel.base.wording import listed, times
from wizardduel.model.events import Arrived, Event, Revealed
from wizardduel.model.ruleset import CREATURE, ITEM
from wizardduel.model.state import State
from wizardduel.model.units import Who, spoken

_MOST_PICTURED = 3


class Find(Value):
    """A creature or a treasure. `line` says what it is good at."""

    side: int
    finder: str
    at: Square
    name: str
    line: str
    picture: Markup

    def in_words(self) -> str:
        return f"{self.finder} finds: {self.name}. {self.line}"


def finds_in(state: State, events: Sequence[Event]) -> list[Find]:
    """An adventurer counts once it has a class, and a monster even if it has no room."""
    finds: dict[Square, Find] = {}
    for event in events:
        if isinstance(event, Revealed) and event.category == ITEM:
            finds[event.at] = _treasure(state, event)
        elif isinstance(event, Revealed) and event.category == CREATURE:
            side = event.finder.side
            finds[event.at] = _creature(state, side, event.at, event.name, title(event.name))
        elif isinstance(event, Arrived) and event.cause == "marker":
            who = event.who
            find = _creature(state, who.side, who.at, who.kind, sentence(species(who)))
            finds[who.at] = find.but(line=_spells_brought(state, who) or find.line)
    return list(finds.values())


def _spells_brought(state: State, who: Who) -> str:
    """Those of an adventurer whose class has just been picked, if it is one that casts them."""
    view = state.question and view_of(state, state.question)
    if view and view.at == who.at and (spells := view.spells.get(who.kind)):
        casts = [f"{spoken(name)} {times(count)}" for name, count in Counter(spells).items()]
        return f"Casts {listed(casts)}."
    return ""


def _creature(state: State, side: int, at: Square, kind_name: str, name: str) -> Find:
    from wizardduel.analysis.strengths import good_at

    kind = state.ruleset.kinds[kind_name]
    return Find(
        side, player(state, side), at, name, good_at(state.ruleset, kind), token(kind, side)
    )


def _treasure(state: State, event: Revealed) -> Find:
    item, side = state.ruleset.items[event.name], event.finder.side
    line = describe_item(state.ruleset, item).split(". ")[0].removesuffix(".") + "."
    picture = tag("span.treasure", icon(icon_of(item)))
    return Find(side, player(state, side), event.at, title(item.name), line, picture)


def card(finds: Sequence[Find], *, is_brief: bool = False) -> Markup:
    """The latest few are pictured, or the latest alone if it `is_brief`. The rest are named."""
    pictured = 1 if is_brief else _MOST_PICTURED
    rows = (
        tag(
            "article",
            tag("div.stage", find.picture),
            tag(
                "div",
                tag("small", find.finder, " finds"),
                tag("h2", find.name),
                tag("p", find.line),
            ),
            data_side=find.side,
        )
        for find in finds[-pictured:]
    )
    earlier = [find.name for find in finds[:-pictured]]
    return join(rows, tag("p.earlier", f"Also found: {listed(earlier)}.") if earlier else None)
