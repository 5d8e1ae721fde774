"""Questions typed into the Command box. They go by their key words, so any phrasing will do."""

from __future__ import annotations

import re
from collections.abc import Callable

from web.markup import lines_of
from web.play.controller import Controller
from web.play.listings import try_out
from web.play.walks import sees_a_marker
from web.reading import briefings, surveys
from web.reading.places import contents
from web.words.cards import floor_card
from wizardduel.base.grid import Square, holds, square_at, square_name
from wizardduel.game.checking import shown
from wizardduel.game.notation import EXAMPLES, MAX_ACTION_LENGTH, parse_action
from wizardduel.model.actions import Attack, IllegalAction, UnitAction
from wizardduel.model.state import State
from wizardduel.model.units import Unit, other_side, spoken

HELP = [
    "Ask about the table: status, my pieces, enemies, markers, floor, blocks, or text view.",
    (
        "Ask about a piece: what does my wizard see, where can the orc go, what can 4,1 do, "
        "is my wizard safe, where is the enemy wizard, or what is on 4,1."
    ),
    "Plan: way from 4,1 to the enemy wizard, way to a marker, preview attack 4,1 5,1, or hint.",
    f"Act: {'; '.join(EXAMPLES.values())}.",
    "Press a button: undo, next, advance, confirm or cancel.",
]

# The first whose word is in the question answers it.
_ABOUT_A_PIECE: dict[str, Callable[[State, Unit], list[str]]] = {
    "see sees seen sight view": briefings.sight,
    "safe danger threat threats threatens threatened": briefings.danger,
    "go move moves walk run reach": briefings.moves,
    "do actions options attack attacks targets hit cast spells": briefings.options,
}
_ABOUT_THE_TABLE: dict[str, Callable[[State, int], list[str]]] = {
    "marker markers": surveys.markers,
    "enemies opponents rivals foes keepers": surveys.enemies,
    "pieces minions army": surveys.pieces,
    "floor items treasure fog": surveys.floor,
    "blocks block maze board map hazards": surveys.maze,
    "status turn round score winning": surveys.status,
}
_THEIRS = {"enemy", "their", "rival", "other", "opponent", "foe"}
_SQUARE = re.compile(r"([0-9]{1,3}) ?, ?([0-9]{1,3})")


def answer(controller: Controller, text: str) -> list[str]:
    if len(text) > MAX_ACTION_LENGTH:
        raise IllegalAction(f"A question may have at most {MAX_ACTION_LENGTH} characters.")
    question = _Question(controller, text)
    verb, _, rest = question.text.partition(" ")
    if verb in ("", "help", "commands"):
        return HELP
    if verb in ("preview", "odds"):
        return _preview(controller, rest.removeprefix("of "))
    if lines := question.about_a_way() or question.about_a_piece() or question.about_the_table():
        return lines
    raise IllegalAction(f"{shown(verb)} is not an action or a question. Try “help”.")


def _preview(controller: Controller, notation: str) -> list[str]:
    if reason := controller.why_waiting():
        raise IllegalAction(reason)
    is_bare = _SQUARE.match(notation)
    state, action = controller.state, parse_action(f"{Attack.tag} " * bool(is_bare) + notation)
    try_out(state, action)
    actor = state.unit_at(action.origin) if isinstance(action, UnitAction) else None
    return briefings.preview(state, actor or state.units[state.turn], action)


class _Question:
    def __init__(self, controller: Controller, text: str) -> None:
        self.controller, self.state, self.side = controller, controller.state, controller.own_side
        self.text = " ".join(text.casefold().split()).rstrip("?.! ")
        self.words = set(re.findall(r"\w+", self.text))

    def _has(self, words: str) -> bool:
        return not self.words.isdisjoint(words.split())

    def square(self) -> Square | None:
        if not (found := _SQUARE.search(self.text)):
            return None
        x, y, terrain = int(found[1]), int(found[2]), self.state.terrain
        if not (1 <= x <= terrain.width and 1 <= y <= terrain.height):
            raise IllegalAction(f"{x},{y} is off the board.")
        return square_at(x, y)

    def named(self) -> list[Unit]:
        """The pieces that it speaks of. Of two that fit, "my" or "enemy" picks one."""
        state, side = self.state, other_side(self.side) if self.words & _THEIRS else self.side
        if (square := self.square()) is not None:
            return [unit for unit in state.units.values() if unit.at == square]
        owners = [n for n, name in enumerate(state.names, 1) if self._mentions(name)]
        side = owners[0] if owners else side
        fitting = [unit for unit in state.units.values() if self._mentions(spoken(unit.kind))]
        if not fitting and (owners or self._has("i me") or self.words & _THEIRS):
            fitting = [unit for unit in state.side_units(side) if unit.is_wizard]
        is_owner_given = owners or self._has("my") or self.words & _THEIRS
        return [unit for unit in fitting if unit.side == side] or (
            [] if is_owner_given else fitting
        )

    def _mentions(self, name: str) -> bool:
        return re.search(rf"(?<!\w){re.escape(name.casefold())}(?!\w)", self.text) is not None

    def subjects(self) -> list[Unit]:
        """With nobody named, it is about the selected piece."""
        if named := self.named():
            return named
        if (square := self.square()) is not None:
            raise IllegalAction(f"There is nobody on {square_name(square)}.")
        if missing := next(filter(self._mentions, map(spoken, self.state.ruleset.kinds)), None):
            raise IllegalAction(f"There is no such {missing} on the table.")
        return [self.controller.selected or next(iter(self.state.units.values()))]

    def about_a_way(self) -> list[str]:
        start, to, end = self.text.rpartition(" to ")
        if not (to and self._has("way route path get")):
            return []
        walker, goal = (
            _Question(self.controller, start).subjects()[0],
            _Question(self.controller, end),
        )
        if (square := goal.square()) is not None:
            squares = 1 << square
        elif goal._has("marker markers"):
            squares = sees_a_marker(self.state, walker) or self.state.marked
        else:
            squares = sum(1 << unit.at for unit in goal.named())
        if not squares:
            raise IllegalAction(f"There is no sign of {shown(end)} on the table.")
        return briefings.way_to(self.state, walker, squares)

    def about_a_piece(self) -> list[str]:
        brief = next((b for words, b in _ABOUT_A_PIECE.items() if self._has(words)), None)
        if brief is None or self._has("whose"):
            return []
        return [line for unit in self.subjects() for line in brief(self.state, unit)]

    def about_the_table(self) -> list[str]:
        state, square = self.state, self.square()
        if square is None:
            for words, survey in _ABOUT_THE_TABLE.items():
                if self._has(words):
                    return survey(
                        state, other_side(self.side) if self.words & _THEIRS else self.side
                    )
        elif not holds(state.occupied, square):
            card = floor_card(state, square)
            return (
                lines_of(card) if card else [f"{square_name(square)}: {contents(state, square)}."]
            )
        if not (self.named() or self._has("where card look")):
            return surveys.status(state, self.side) if self._has("whose") else []
        brief = briefings.whereabouts if self._has("where") else briefings.card
        return [line for unit in self.subjects() for line in brief(state, unit)]
