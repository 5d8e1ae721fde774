"""Mystery markers: who finds them, and what they turn out to be."""

from __future__ import annotations

import re
from collections.abc import Iterable

from wizardduel.base.caching import by_identity
from wizardduel.base.grid import Square, distance
from wizardduel.base.rng import Rng
from wizardduel.base.sight import is_clear
from wizardduel.base.value import Value
from wizardduel.model import costs
from wizardduel.model.events import FindsOffered, MarkerForeseen, Revealed, Roll
from wizardduel.model.ruleset import ADVENTURER, CREATURE, ITEM, TRAP, Kind, Ruleset
from wizardduel.model.state import Question, State, Step
from wizardduel.model.units import FloorItem, Marker, Thing, Unit, other_side
from wizardduel.rules.checks import roll, saves
from wizardduel.rules.creatures import new_character, new_monster
from wizardduel.rules.figures import kind_of
from wizardduel.rules.harm import damage
from wizardduel.rules.minions import recruit
from wizardduel.rules.standing import shortfall
from wizardduel.rules.vision import sees


class TableRow(Value):
    """One face of the marker table's die. Each of its `names` is equally likely."""

    category: str
    names: tuple[str, ...]
    drawer: str | None = None


class Find(Value):
    """What a marker holds, the drawer that it comes from, and the rolls that decided it."""

    name: str
    drawer: str | None = None
    rolls: tuple[Roll, ...] = ()


@by_identity(most=4)
def marker_table(ruleset: Ruleset) -> tuple[TableRow, ...]:
    return (
        TableRow(TRAP, (TRAP,)),
        *(TableRow(ITEM, table) for table in ruleset.magic_tables),
        *(TableRow(ADVENTURER, (ancestry,)) for ancestry in ruleset.ancestries),
        *(TableRow(CREATURE, tuple(dict.fromkeys(d.kinds)), d.name) for d in ruleset.drawers),
    )


def discoveries(state: State, wizards: Iterable[Unit]) -> list[Reveal]:
    """Reveal each marker that these wizards see, nearest first. The first wizard wins ties."""
    sightings: dict[int, tuple[int, Square, int]] = {}
    opaque = state.terrain.opaque
    for wizard in wizards:
        state.work += costs.SIGHT_LINE * len(state.markers) * 2 // 3
        for marker in state.markers:
            # The first test is only a quick way to rule most markers out.
            if is_clear(wizard.at, marker.at, opaque) and sees(state, wizard.at, marker.at):
                gap = distance(wizard.at, marker.at)
                if marker.number not in sightings or gap < sightings[marker.number][0]:
                    sightings[marker.number] = (gap, marker.at, wizard.side)
    return [Reveal(at, side) for _, at, side in sorted(sightings.values())] if sightings else []


class LookAround(Step):
    """Both wizards check for markers, after anything that changed what they see."""

    def run(self, state: State) -> None:
        state.then(*discoveries(state, wizards_in_order(state)))


def wizards_in_order(state: State) -> tuple[Unit, Unit]:
    """The one whose turn it is comes first, and so wins a tie for a marker."""
    return state.units[state.turn], state.units[other_side(state.turn)]


def _stream(state: State, marker: Marker, purpose: str) -> Rng:
    """A marker has its own dice, so that it holds the same whoever opens it, and whenever."""
    state.work += costs.ACTION
    return Rng.from_seed(state.dice_seed, f"marker {marker.number} {purpose}")


class Reveal(Step):
    at: Square
    side: int

    def run(self, state: State) -> None:
        state.work += costs.THING * len(state.markers)
        marker = state.marker_at(self.at)
        if marker is None:
            return
        finds = [contents(state, marker)]
        if not marker.holds and picks_a_find(state, self.side):
            finds.append(contents(state, marker, "second contents"))
        finder = state.units[self.side].who
        state.events += (made.but(who=finder) for find in finds for made in find.rolls)
        if finds[0].name == finds[-1].name:
            _open(state, marker, finds[0], self.side)
        else:
            state.emit(FindsOffered(finder, self.at, tuple(find.name for find in finds)))
            state.then(PickFind(self.side, marker, tuple(finds)))


def picks_a_find(state: State, side: int) -> bool:
    """Whether a marker that this side opened now would be rolled twice."""
    gap = state.ruleset.figures.second_find_from_gap
    return gap is not None and not state.ruleset.classic and shortfall(state, side) >= gap


class PickFind(Question):
    """The finder keeps one of two rolls. The marker stays on the table until then."""

    marker: Marker
    finds: tuple[Find, ...]

    def by_option(self) -> dict[str, Find]:
        """By their names, unless a home-made one has a name that notation cannot spell."""
        names = [find.name.lower().replace(" ", "-") for find in self.finds]
        if names[0] == names[1] or not re.fullmatch("[a-z-]+", "".join(names)):
            names = ["first", "second"]
        return dict(zip(names, self.finds, strict=True))

    def options(self, state: State) -> list[str]:
        return list(self.by_option())

    def answer(self, state: State, option: str) -> None:
        _open(state, self.marker, self.by_option()[option], self.side)


def _open(state: State, marker: Marker, find: Find, side: int) -> None:
    remove_marker(state, marker.at)
    finder, category = state.units[side], state.ruleset.category_of(find.name)
    state.emit(Revealed(finder.who, marker.at, category, find.name, find.drawer))
    if category == TRAP:
        _spring_trap(state, finder)
    elif category == ITEM:
        state.items += (FloorItem(Thing(find.name), marker.at),)
    elif category == ADVENTURER:
        state.then(PickClass(side, marker, find.name, _spells_brought(state, marker)))
    else:
        _welcome(state, _miniature(state, marker, find.name, side))


def contents(state: State, marker: Marker, purpose: str = "contents") -> Find:
    """What the marker holds. Each `purpose` is a roll of its own."""
    if marker.holds:
        return Find(marker.holds)
    rng, table = _stream(state, marker, purpose), marker_table(state.ruleset)
    for_row = Roll("marker", (len(table),), (rng.die(len(table)),))
    row = table[for_row.total - 1]
    if len(row.names) == 1:
        return Find(row.names[0], row.drawer, (for_row,))
    for_kind = Roll("kind", (len(row.names),), (rng.die(len(row.names)),))
    return Find(row.names[for_kind.total - 1], row.drawer, (for_row, for_kind))


def foresee(state: State, marker: Marker) -> None:
    """Show both players what a marker will be."""
    name = contents(state, marker).name
    state.work += costs.THING * len(state.markers)
    known = Marker(marker.number, marker.at, name, is_known=True)
    state.markers = tuple(known if other is marker else other for other in state.markers)
    state.emit(MarkerForeseen(marker.at, state.ruleset.category_of(name), name))


def remove_marker(state: State, square: Square) -> None:
    state.markers = tuple(marker for marker in state.markers if marker.at != square)


def _spring_trap(state: State, finder: Unit) -> None:
    if not saves(state, finder, "dexterity", (TRAP,)):
        amount = roll(state, "damage", state.ruleset.figures.trap_damage)
        damage(state, finder, amount, TRAP, by=None)


def _miniature(state: State, marker: Marker, name: str, side: int) -> Unit:
    kind, rng = state.ruleset.kinds[name], _stream(state, marker, "figure")
    if kind.vocation is None:
        return new_monster(state, kind, side, marker.at, rng)
    level = roll(state, "level", state.ruleset.figures.figure_level, rng=rng)
    ancestry = rng.pick(list(state.ruleset.ancestries))
    return new_character(state, kind, side, marker.at, ancestry=ancestry, level=level, rng=rng)


def _welcome(state: State, newcomer: Unit) -> None:
    state.then(StudySpells(newcomer.id))
    recruit(state, newcomer, "marker")


def _spells_open_to_minions(state: State, level: int) -> list[str]:
    spells = state.ruleset.spells_for(level)
    return [name for name, spell in spells.items() if not spell.main_wizards]


def _spells_brought(state: State, marker: Marker) -> tuple[str, ...]:
    """What an adventurer would know as a caster, if that is not chosen: one spell, several times.

    Of two different spells one would too often be strong, and no other class would be picked.
    """
    ruleset = state.ruleset
    if not ruleset.figures.adventurers_bring_spells:
        return ()
    spell = _stream(state, marker, "spells").pick(_spells_open_to_minions(state, 1))
    return (spell,) * max(spells_known(ruleset.kinds[name], 1) for name in ruleset.classes)


def spells_known(kind: Kind, level: int) -> int:
    return kind.vocation.spells.at(level) if kind.vocation else 0


class PickClass(Question):
    """The finder sees which `spells` the adventurer would bring before it picks."""

    marker: Marker
    ancestry: str
    spells: tuple[str, ...] = ()

    def spells_as(self, kind: Kind) -> tuple[str, ...]:
        return self.spells[: spells_known(kind, 1)]

    def options(self, state: State) -> list[str]:
        return list(state.ruleset.classes)

    def answer(self, state: State, option: str) -> None:
        kind, rng = state.ruleset.kinds[option], _stream(state, self.marker, "figure")
        adventurer = new_character(
            state, kind, self.side, self.marker.at, ancestry=self.ancestry, level=1, rng=rng
        )
        adventurer.spells = self.spells_as(kind)
        _welcome(state, adventurer)


class StudySpells(Step):
    """Ask for a new caster's spells, one at a time, unless it was let go."""

    unit: int

    def run(self, state: State) -> None:
        unit = state.units.get(self.unit)
        if unit and (missing := spells_known(kind_of(state, unit), unit.level) - len(unit.spells)):
            state.then(PickSpell(unit.side, unit.id, missing), self)


class PickSpell(Question):
    unit: int
    missing: int

    def options(self, state: State) -> list[str]:
        return _spells_open_to_minions(state, state.units[self.unit].level)

    def answer(self, state: State, option: str) -> None:
        state.units[self.unit].spells += (option,)
