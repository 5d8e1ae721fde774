"""How a game begins. A game is its setup plus its actions."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.game import checking
from wizardduel.game.checking import known_name, one_of, shown
from wizardduel.game.wizards import WizardSheet, quick_wizards
from wizardduel.maze import generate
from wizardduel.model.ruleset import NO_HOUSE_RULES, HouseRules, Ruleset
from wizardduel.model.state import State
from wizardduel.model.terrain import Layout, Terrain
from wizardduel.model.units import SIDES, Marker, Unit
from wizardduel.rules.creatures import add_keepers
from wizardduel.rules.initiative import Initiative
from wizardduel.rules.roll_off import RollOff

if TYPE_CHECKING:
    from wizardduel.collection.collections import Collection

PATH_WIDTHS = (1, 2)
HAZARD_COUNTS = (0, 1, 2)
HOUSE_RULES = tuple(name.replace("_", "-") for name in HouseRules.fields)


def known_edition(value: object) -> int:
    if type(value) is int and value > max(EDITIONS):
        raise ValueError(f"rules edition {shown(value)} needs a newer release of Wizard Duel")
    return one_of("the edition", value, EDITIONS)


@lru_cache(maxsize=16)
def ruleset_for(
    edition: int,
    classic: bool,
    house: HouseRules = NO_HOUSE_RULES,
    collection: Collection | None = None,
    fog_from: int | None = None,
) -> Ruleset:
    ruleset = EDITIONS[edition].but(classic=classic, house=house)
    if fog_from:
        ruleset = ruleset.but(figures=ruleset.figures.but(fog_from_round=fog_from))
    ruleset = collection.applied_to(ruleset) if collection else ruleset
    return _under_initiative(ruleset) if house.initiative else ruleset


def _under_initiative(ruleset: Ruleset) -> Ruleset:
    kinds = {
        name: kind.but(traits=tuple(trait.under_initiative() for trait in kind.traits))
        for name, kind in ruleset.kinds.items()
    }
    return ruleset.but(kinds=kinds, scheduler=Initiative())


def house_rules(names: object) -> HouseRules:
    """From a list of their names."""
    if not isinstance(names, (list, tuple)):
        raise ValueError(f"the house rules must be a list of names, not {shown(names)}")
    chosen = {known_name("a house rule", name, HOUSE_RULES) for name in names}
    return HouseRules(*(name in chosen for name in HOUSE_RULES))


def own_collection(text: object, edition: int = LATEST_EDITION) -> Collection:
    """From a stored table. Few games have one, so its reader is imported on demand."""
    from wizardduel.collection.collections import Collection

    return Collection.read(_table_text(text), EDITIONS[edition]).for_play


def listed_collection(text: object) -> Collection:
    """From a player's list. Armour class that could run either way is taken as ascending."""
    from wizardduel.collection.importing.lists import read_list

    return read_list(_table_text(text), EDITIONS[LATEST_EDITION]).whole().for_play


def _table_text(text: object) -> str:
    if not isinstance(text, str):
        raise ValueError(f"a collection must be the text of a table, not {shown(text)}")
    return text


class BoardOptions(Value):
    seed: str
    size: str = "standard"
    path_width: int = 1
    hazards: int = 1

    @classmethod
    def checked(
        cls, seed: object, size: object, path_width: object, hazards: object
    ) -> BoardOptions:
        return cls(
            checking.seed("the board seed", seed),
            known_name("size", size, EDITIONS[LATEST_EDITION].sizes),
            one_of("path width", path_width, PATH_WIDTHS),
            one_of("hazards", hazards, HAZARD_COUNTS),
        )

    def layout(self, edition: int = LATEST_EDITION) -> Layout:
        return _layout(self, edition)


@lru_cache(maxsize=4)
def _layout(board: BoardOptions, edition: int) -> Layout:
    size = EDITIONS[edition].sizes[board.size]
    return generate(board.seed, size, board.path_width, board.hazards)


class Setup(Value):
    edition: int

    def ruleset(self) -> Ruleset:
        return self.opening().ruleset

    def opening(self) -> State:
        """The first position, with the steps that begin the game still to run."""
        raise NotImplementedError


class NewDuel(Setup):
    """A duel on a generated board. With no `wizards` it is a quick start."""

    board: BoardOptions
    dice: str
    classic: bool = False
    wizards: tuple[WizardSheet, ...] = ()
    house: HouseRules = NO_HOUSE_RULES
    collection: Collection | None = None

    def ruleset(self) -> Ruleset:
        return ruleset_for(self.edition, self.classic, self.house, self.collection)

    def opening(self) -> State:
        ruleset = self.ruleset()
        layout = self.board.layout(self.edition)
        sheets = self.wizards or quick_wizards(ruleset, self.dice)
        wizards = [sheets[side - 1].unit(ruleset, side, layout.starts[side - 1]) for side in SIDES]
        markers = [Marker(number, at) for number, at in enumerate(layout.markers)]
        names = tuple(sheet.name for sheet in sheets)
        state = new_state(ruleset, layout.terrain, self.dice, names, wizards, markers)
        add_keepers(state, rolled=True)
        state.then(RollOff(None if self.wizards else layout.starts[layout.better_start]))
        return state


def new_state(
    ruleset: Ruleset,
    terrain: Terrain,
    dice_seed: str,
    names: tuple[str, ...],
    wizards: list[Unit],
    markers: list[Marker],
) -> State:
    return State(
        ruleset=ruleset,
        terrain=terrain,
        dice_seed=dice_seed,
        rng=Rng.from_seed(dice_seed, "play"),
        names=names,
        units={wizard.id: wizard for wizard in wizards},
        markers=tuple(markers),
        markers_made=len(markers),
        steps=[],
        events=[],
    )
