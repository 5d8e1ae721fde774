"""Positions written in TOML. `docs/formats.md` describes the keys."""

from __future__ import annotations

from collections.abc import Callable, Collection

from wizardduel.base.grid import Square, holds, square_at, square_name
from wizardduel.game import checking
from wizardduel.game.checking import known_name, one_of, shown, whole_number
from wizardduel.game.scenario_map import DrawnMap, MapError, read_map
from wizardduel.game.setup import (
    PATH_WIDTHS,
    Setup,
    house_rules,
    known_edition,
    new_state,
    own_collection,
    ruleset_for,
)
from wizardduel.game.toml_tables import Table
from wizardduel.game.wizards import WizardSheet, wizard_name
from wizardduel.model.ruleset import NO_HOUSE_RULES, TRAP, Ruleset
from wizardduel.model.state import State
from wizardduel.model.units import (
    ATTRIBUTES,
    SIDES,
    WIZARD,
    ComingMarker,
    Condition,
    FloorItem,
    Marker,
    Thing,
    Unit,
    spoken,
)
from wizardduel.rules.creatures import add_keepers, average_creature, average_hp, with_hp
from wizardduel.rules.figures import HIGHEST_SCORE, LOWEST_SCORE, is_immune, kind_of
from wizardduel.rules.order import HIGHEST_INITIATIVE, LOWEST_INITIATIVE

MAX_SCENARIO_LENGTH = 100_000
MAX_HP = 100_000
MAX_LEVEL = 30
LATEST_FOG = 200

# Not the latest, so that a file plays in every release as it did when it was written.
_UNSTATED_EDITION = 1

_TOP_KEYS = (
    "edition",
    "map",
    "dice",
    "turn",
    "classic",
    "house_rules",
    "collection",
    "path_width",
    "fog_from",
    "wizard",
    "unit",
    "marker",
    "item",
    "coming_marker",
)
_CREATURE_KEYS = (
    "level",
    "hp",
    "max_hp",
    "spells",
    "gear",
    "conditions",
    "initiative",
    *ATTRIBUTES,
)


class Scenario(Setup):
    text: str

    @classmethod
    def from_text(cls, text: object) -> Scenario:
        """Under the edition that it names. Only `opening` checks the rest."""
        text = checking.plain_text("scenario", text, MAX_SCENARIO_LENGTH)
        return cls(_edition(Table.parse(text)), text)

    def opening(self) -> State:
        top = Table.parse(self.text)
        if (edition := _edition(top)) != self.edition:
            raise top.error(f"it is for edition {edition}, not {self.edition}", "edition")
        top.allow_only(_TOP_KEYS)
        classic = top.optional("classic", lambda v: checking.flag("classic", v), False)
        dice = top.optional("dice", lambda v: checking.seed("dice", v), "0")
        house = top.optional("house_rules", house_rules, NO_HOUSE_RULES)
        collection = top.optional("collection", lambda v: own_collection(v, self.edition), None)
        fog_from = top.optional("fog_from", _number("fog_from", 1, LATEST_FOG), None)
        ruleset = ruleset_for(self.edition, classic, house, collection, fog_from)
        drawn = _drawn_map(top)

        top.table("wizard").allow_only([str(side) for side in SIDES])
        tables = [top.table("wizard").table(str(side)) for side in SIDES]
        sheets = [_sheet(ruleset, tables[side - 1], side) for side in SIDES]
        wizards = [sheets[side - 1].unit(ruleset, side, drawn.starts[side - 1]) for side in SIDES]
        markers = [Marker(number, at) for number, at in enumerate(drawn.markers)]
        names = tuple(sheet.name for sheet in sheets)
        state = new_state(ruleset, drawn.terrain, dice, names, wizards, markers)
        add_keepers(state, rolled=False)

        for wizard, table in zip(wizards, tables, strict=True):
            wizard.level = table.optional("level", _number("level", 1, MAX_LEVEL), wizard.level)
            _equip(state, wizard, table)
        for key, add in (("unit", _add_unit), ("marker", _fill_marker), ("item", _add_item)):
            for table in top.tables(key):
                add(state, table)
        if "coming_marker" in top.entries():
            state.coming_marker = _coming_marker(state, top.table("coming_marker"))
        first = top.optional("turn", lambda v: one_of("turn", v, SIDES), 1)
        scores = _fixed_initiatives(state, [*tables, *top.tables("unit")])
        state.scheduler.begin_play(state, first, scores)
        return state


def _edition(top: Table) -> int:
    return top.optional("edition", known_edition, _UNSTATED_EDITION)


def _fixed_initiatives(state: State, tables: list[Table]) -> tuple[tuple[int, int], ...]:
    """The tables are those of the wizards and minions, in the order that they were made."""
    check = _number("initiative", LOWEST_INITIATIVE, HIGHEST_INITIATIVE)
    ids = (unit.id for unit in state.units.values() if unit.side in SIDES)
    scores = (table.optional("initiative", check, None) for table in tables)
    return tuple((n, score) for n, score in zip(ids, scores, strict=True) if score is not None)


def _named(what: str, names: Collection[str]) -> Callable[[object], str]:
    return lambda value: known_name(what, value, names)


def _number(what: str, lowest: int, highest: int) -> Callable[[object], int]:
    return lambda value: whole_number(what, value, lowest, highest)


def _drawn_map(top: Table) -> DrawnMap:
    def drawing(value: object) -> str:
        if not isinstance(value, str):
            raise ValueError('the map must be rows of text between """ marks')
        return value

    path_width = top.optional("path_width", lambda v: one_of("path_width", v, PATH_WIDTHS), 1)
    try:
        return read_map(top.required("map", drawing), path_width)
    except MapError as error:
        raise ValueError(f"line {top.line_of_row('map', error.row)} (map): {error}") from None


def _scores(table: Table) -> tuple[int, ...]:
    return tuple(
        table.optional(name, _number(name, LOWEST_SCORE, HIGHEST_SCORE), 10) for name in ATTRIBUTES
    )


def _sheet(ruleset: Ruleset, table: Table, side: int) -> WizardSheet:
    table.allow_only(("name", "spell", *_CREATURE_KEYS))
    name = table.optional("name", wizard_name, f"Wizard {side}")
    spell = table.optional("spell", _named("spell", ruleset.spells), "")
    return WizardSheet(name, _scores(table), spell or None)


def _floor_square(state: State, table: Table) -> Square:
    def check(value: object) -> Square:
        if not (isinstance(value, list) and len(value) == 2):
            raise ValueError(f"a square is [x, y], not {shown(value)}")
        x = whole_number("x", value[0], 1, state.terrain.width)
        y = whole_number("y", value[1], 1, state.terrain.height)
        if holds(state.terrain.solid, square_at(x, y)):
            raise ValueError(f"{x},{y} is part of a block")
        return square_at(x, y)

    return table.required("at", check)


def _equip(state: State, unit: Unit, table: Table) -> None:
    ruleset = state.ruleset
    unit.max_hp = table.optional("max_hp", _number("max_hp", 1, MAX_HP), unit.max_hp)
    unit.hp = table.optional("hp", _number("hp", 1, MAX_HP), unit.max_hp)
    unit.max_hp = max(unit.hp, unit.max_hp)
    unit.spells += table.each("spells", _named("spell", ruleset.spells))
    gear = list(table.each("gear", _named("item", ruleset.items)))
    if gear and not kind_of(state, unit).groups:
        raise table.error(f"a {spoken(unit.kind)} cannot carry things", "gear")
    for thing in unit.pack:
        if thing.kind in gear:
            gear.remove(thing.kind)
    unit.pack += tuple(map(Thing, gear))
    for name in dict.fromkeys(table.each("conditions", _named("condition", ruleset.conditions))):
        if is_immune(state, unit, ruleset.conditions[name].cause):
            raise table.error(f"this {spoken(unit.kind)} can never be {name}", "conditions")
        unit.conditions += (Condition(name),)


def _add_unit(state: State, table: Table) -> None:
    table.allow_only(("kind", "side", "at", "ancestry", *_CREATURE_KEYS))
    ruleset = state.ruleset
    kinds = [name for name in ruleset.kinds if name != WIZARD]
    kind = ruleset.kinds[table.required("kind", _named("kind of creature", kinds))]
    side = table.required("side", lambda v: one_of("side", v, SIDES))
    at = _floor_square(state, table)
    if holds(state.occupied | state.marked, at):
        raise table.error(f"{square_name(at)} already holds a creature or a marker", "at")
    level = table.optional("level", _number("level", 1, MAX_LEVEL), 0)
    unit = average_creature(state, kind, side, at, level)
    unit.ancestry = table.optional("ancestry", _named("ancestry", ruleset.ancestries), "") or None
    unit.scores = _scores(table)
    _equip(state, with_hp(unit, average_hp(state, unit)), table)
    state.units[unit.id] = unit


def _fill_marker(state: State, table: Table) -> None:
    table.allow_only(("at", "holds"))
    at = _floor_square(state, table)
    marker = state.marker_at(at)
    if marker is None:
        raise table.error(f"the map has no ? at {square_name(at)}", "at")
    if marker.holds:
        raise table.error(f"the marker at {square_name(at)} is given twice", "at")
    filled = marker.but(holds=table.required("holds", _find(state.ruleset)))
    state.markers = tuple(filled if other is marker else other for other in state.markers)


def _find(ruleset: Ruleset) -> Callable[[object], str]:
    names = [n for n in (TRAP, *ruleset.kinds, *ruleset.items, *ruleset.ancestries) if n != WIZARD]
    return _named("creature, item or trap", names)


def _coming_marker(state: State, table: Table) -> ComingMarker:
    table.allow_only(("at", "side", "holds"))
    ruleset = state.ruleset
    if not ruleset.figures.announces_markers:
        raise table.error(f"edition {ruleset.edition} announces no markers; name a later one")
    if ruleset.classic:
        raise table.error("a Classic duel has no new markers")
    at = _floor_square(state, table)
    if holds(state.terrain.hazardous, at):
        raise table.error(f"{square_name(at)} is part of a pool or a pit", "at")
    side = table.required("side", lambda v: one_of("side", v, SIDES))
    return ComingMarker(at, side, table.optional("holds", _find(ruleset), "") or None)


def _add_item(state: State, table: Table) -> None:
    table.allow_only(("kind", "at"))
    thing = Thing(table.required("kind", _named("item", state.ruleset.items)))
    state.items += (FloorItem(thing, _floor_square(state, table)),)
