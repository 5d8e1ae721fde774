"""Mystery markers: who finds them, and what they turn out to be."""

from __future__ import annotations

from collections.abc import Iterable

from wizardduel.base.caching import by_identity
from wizardduel.base.grid import Square, distance
from wizardduel.base.rng import Rng
from wizardduel.base.sight import is_clear
from wizardduel.base.value import Value
from wizardduel.model import costs
from wizardduel.model.events import MarkerForeseen, Revealed, Roll
from wizardduel.model.ruleset import ADVENTURER, CREATURE, ITEM, TRAP, Ruleset
from wizardduel.model.state import Question, State, Step
from wizardduel.model.units import FloorItem, Marker, Thing, Unit, other_side
from wizardduel.rules.checks import roll, saves
from wizardduel.rules.creatures import new_character, new_monster
from wizardduel.rules.figures import kind_of
from wizardduel.rules.harm import damage
from wizardduel.rules.minions import recruit
from wizardduel.rules.vision import sees


class TableRow(Value):
    """One face of the marker table's die. Each of its `names` is equally likely."""

    category: str
    names: tuple[str, ...]
    drawer: str | None = None


@by_identity(most=4)
def marker_table(ruleset: Ruleset) -> tuple[TableRow, ...]:
    return (
        TableRow(TRAP, (TRAP,)),
        *(TableRow(ITEM, table) for table in ruleset.magic_tables),
        *(TableRow(ADVENTURER, (ancestry,)) for ancestry in ruleset.ancestries),
        *(TableRow(CREATURE, tuple(dict.fromkeys(d.kinds)), d.name) for d in ruleset.drawers),
    )


def discoveries(state: State, wizards: Iterable[Unit]) -> list[Step]:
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
        wizards = (state.units[state.turn], state.units[other_side(state.turn)])
        state.then(*discoveries(state, wizards))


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
        remove_marker(state, marker.at)
        finder = state.units[self.side]
        name, drawer, rolls = contents(state, marker)
        state.events += (made.but(who=finder.who) for made in rolls)
        category = state.ruleset.category_of(name)
        state.emit(Revealed(finder.who, marker.at, category, name, drawer))
        if category == TRAP:
            _spring_trap(state, finder)
        elif category == ITEM:
            state.items += (FloorItem(Thing(name), marker.at),)
        elif category == ADVENTURER:
            state.then(PickClass(self.side, marker, name))
        else:
            _welcome(state, _miniature(state, marker, name, self.side))


def contents(state: State, marker: Marker) -> tuple[str, str | None, list[Roll]]:
    """What the marker holds, the drawer that it comes from, and the rolls that decide it."""
    if marker.holds:
        return marker.holds, None, []
    rng, table = _stream(state, marker, "contents"), marker_table(state.ruleset)
    rolls = [Roll("marker", (len(table),), (rng.die(len(table)),))]
    row = table[rolls[0].total - 1]
    if len(row.names) == 1:
        return row.names[0], row.drawer, rolls
    rolls.append(Roll("kind", (len(row.names),), (rng.die(len(row.names)),)))
    return row.names[rolls[1].total - 1], row.drawer, rolls


def foresee(state: State, marker: Marker) -> None:
    """Show both players what a marker will be."""
    name, _, _ = contents(state, marker)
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


class PickClass(Question):
    marker: Marker
    ancestry: str

    def options(self, state: State) -> list[str]:
        return list(state.ruleset.classes)

    def answer(self, state: State, option: str) -> None:
        kind, rng = state.ruleset.kinds[option], _stream(state, self.marker, "figure")
        adventurer = new_character(
            state, kind, self.side, self.marker.at, ancestry=self.ancestry, level=1, rng=rng
        )
        _welcome(state, adventurer)


class StudySpells(Step):
    """Ask for a new caster's spells, one at a time, unless it was let go."""

    unit: int

    def run(self, state: State) -> None:
        unit = state.units.get(self.unit)
        vocation = kind_of(state, unit).vocation if unit else None
        if unit and vocation and (missing := vocation.spells.at(unit.level) - len(unit.spells)):
            state.then(PickSpell(unit.side, unit.id, missing), self)


class PickSpell(Question):
    unit: int
    missing: int

    def options(self, state: State) -> list[str]:
        return list(state.ruleset.spells_for(state.units[self.unit].level))

    def answer(self, state: State, option: str) -> None:
        state.units[self.unit].spells += (option,)
