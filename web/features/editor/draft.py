"""A board in the making. Its keys are a scenario's own, so it can hold all that one can."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

import tomlkit

from wizardduel.base.grid import Mask, Square, coordinates, square_at
from wizardduel.base.value import Value, derived
from wizardduel.content import LATEST_EDITION
from wizardduel.game.board_links import BoardLink
from wizardduel.game.scenarios import Scenario
from wizardduel.game.toml_tables import Table
from wizardduel.model.state import State
from wizardduel.model.terrain import Block, Hazard, Terrain
from wizardduel.model.units import SIDES

WIZARD, UNIT, MARKER, ITEM = ROLES = ("wizard", "unit", "marker", "item")
UNNAMED = "Untitled board"
MAX_NAME_LENGTH = 60
# The other house rules are about making wizards, and a board spells its wizards out.
BOARD_HOUSE_RULES = ("initiative",)

NAME_LABEL = "# Board: "
_NOT_SETTINGS = ("map", "path_width", *ROLES)

Keys: TypeAlias = dict[str, Any]

_NEW_BOARD: Keys = {"edition": LATEST_EDITION}
# Strings are matched too, so that a # inside one is passed over.
_STRING_OR_COMMENT = (
    r'"""(?:\\[\s\S]|[^\\])*?"{3,5}'
    r"|'''[\s\S]*?'{3,5}"
    r'|"(?:\\.|[^\\"\n])*"'
    r"|'[^'\n]*'"
    "|(#.*)"
)


class Piece(Value):
    """A wizard, creature, marker or other thing placed in a draft.

    A wizard's `keys` include its side, as a unit's do.
    """

    role: str
    at: Square
    keys: Keys

    @property
    def squares(self) -> Mask:
        return 1 << self.at


Part: TypeAlias = Piece | Block | Hazard


class Draft(Value):
    """An immutable board that is being edited."""

    terrain: Terrain
    pieces: tuple[Piece, ...]
    settings: Keys
    name: str = UNNAMED
    comments: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str, name: str = UNNAMED) -> Draft:
        """From a scenario, which may have a name of its own. A `ValueError` names the line."""
        scenario = Scenario.from_text(text)
        state, top = scenario.opening(), Table.parse(scenario.text)
        starts = {unit.side: unit.at for unit in state.units.values() if unit.is_wizard}
        pieces = [
            Piece(WIZARD, starts[s], top.table(WIZARD).table(str(s)).entries() | {"side": s})
            for s in SIDES
        ]
        pieces += [_placed(UNIT, table) for table in top.tables(UNIT)]
        filled = {piece.at: piece for piece in (_placed(MARKER, t) for t in top.tables(MARKER))}
        pieces += [filled.get(each.at, Piece(MARKER, each.at, {})) for each in state.markers]
        pieces += [_placed(ITEM, table) for table in top.tables(ITEM)]
        settings = {key: value for key, value in top.entries().items() if key not in _NOT_SETTINGS}
        comments = list(_comments_in(scenario.text))
        if comments and comments[0].startswith(NAME_LABEL):
            name = comments.pop(0).removeprefix(NAME_LABEL)
        return cls(state.terrain, tuple(pieces), settings, board_name(name), tuple(comments))

    @classmethod
    def generated(cls, link: BoardLink) -> Draft:
        layout = link.board.layout()
        markers = tuple(Piece(MARKER, at, {}) for at in sorted(layout.markers))
        house = [name for name in link.house.names() if name in BOARD_HOUSE_RULES]
        chosen = {"dice": link.dice, "classic": link.classic, "house_rules": house}
        settings = _NEW_BOARD | {key: value for key, value in chosen.items() if value}
        # Going first makes up for the remote start.
        settings_with_turn = settings | {"turn": SIDES[1 - layout.better_start]}
        pieces = _wizards(*layout.starts) + markers
        return cls(layout.terrain, pieces, settings_with_turn, board_name(link.board.seed))

    @classmethod
    def blank(cls, width: int, height: int) -> Draft:
        wizards = _wizards(0, square_at(width, height))
        return cls(Terrain(width, height, 1, ()), wizards, _NEW_BOARD)

    def all_of(self, role: str) -> list[Piece]:
        return [piece for piece in self.pieces if piece.role == role]

    @property
    def parts(self) -> list[Part]:
        """Every piece, block and hazard, the uppermost first."""
        return [*self.pieces, *self.terrain.blocks, *self.terrain.hazards]

    def parts_at(self, square: Square) -> list[Part]:
        return [part for part in self.parts if part.squares >> square & 1]

    @derived
    def text(self) -> str:
        drawn = {piece.at: "?" for piece in self.all_of(MARKER)}
        drawn |= {piece.at: str(piece.keys["side"]) for piece in self.all_of(WIZARD)}
        tables = _sorted(self.settings | {"path_width": self.terrain.path_width})
        rows = "\n".join(["", *self.terrain.rows(drawn), ""])
        # Escaping would add a blank line above the first row.
        tables["map"] = tomlkit.string(rows, multiline=True, escape=False)
        for piece in self.pieces:
            keys = _sorted(piece.keys)
            if piece.role == WIZARD:
                side = str(keys.pop("side"))
                if keys:
                    tables.setdefault(WIZARD, {})[side] = keys
            elif keys:
                placed = _sorted(keys | {"at": list(coordinates(piece.at))})
                tables.setdefault(piece.role, []).append(placed)
        return "\n".join([NAME_LABEL + self.name, *self.comments, tomlkit.dumps(tables)])

    @derived
    def state(self) -> State:
        """The position before any marker opens."""
        return Scenario.from_text(self.text).opening()


def board_name(text: str) -> str:
    """The text as a name that is short and fits in a comment."""
    kept = "".join(c for c in " ".join(text.split()) if c >= " " and c != "\x7f")
    return kept.encode(errors="replace").decode()[:MAX_NAME_LENGTH].strip() or UNNAMED


def _sorted(keys: Keys) -> Keys:
    return dict(sorted(keys.items()))


def _wizards(*starts: Square) -> tuple[Piece, ...]:
    return tuple(Piece(WIZARD, at, {"side": s}) for s, at in zip(SIDES, starts, strict=True))


def _placed(role: str, table: Table) -> Piece:
    keys = table.entries()
    return Piece(role, square_at(*keys.pop("at")), keys)


def _comments_in(text: str) -> Iterator[str]:
    """The comments, which `tomllib` drops. One that ends a line gains its key or heading."""
    for found in re.finditer(_STRING_OR_COMMENT, text):
        if found[1]:
            before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
            beside = re.match(r"\s*([\w.-]+(?=\s*=)|\[[\w.\[\]]+\])", before)
            yield (f"# {beside[1]}: {found[1][1:].strip()}" if beside else found[1]).strip()
