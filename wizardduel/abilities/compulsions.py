"""Traits that take a creature's turn out of its player's hands."""

from __future__ import annotations

from wizardduel.base import odds
from wizardduel.base.dice import Dice
from wizardduel.base.grid import DIRECTIONS, Square, coordinates, distance, holds, squares_in
from wizardduel.model.hooks import Trait
from wizardduel.model.prospects import LostTurn, Prospect
from wizardduel.model.state import State, Step
from wizardduel.model.units import NOBODY, Unit, other_side
from wizardduel.rules import forecast
from wizardduel.rules.attack_plans import can_reach
from wizardduel.rules.checks import check_modifiers, passes, roll, saves
from wizardduel.rules.combat import Strike
from wizardduel.rules.conditions import conditions_of, cure, is_held, is_helpless
from wizardduel.rules.harm import damage
from wizardduel.rules.movement import set_off
from wizardduel.rules.paths import best_path, reach
from wizardduel.rules.readiness import forfeit_turn, step_allowance


class Flees(Trait):
    """Runs from whoever caused `condition`, then saves to be rid of it."""

    condition: str

    def at_turn_start(self, state: State, unit: Unit) -> None:
        if unit.finished or unit.side == NOBODY or is_helpless(state, unit):
            return
        forfeit_turn(state, unit)
        source = unit.source_of(self.condition)
        terror = state.units.get(source, state.units.get(other_side(unit.side), unit)).at
        terror_x, terror_y = coordinates(terror)

        def remoteness(square: Square) -> tuple[int, int]:
            x, y = coordinates(square)
            return distance(square, terror), abs(x - terror_x) + abs(y - terror_y)

        budget = step_allowance(state, unit)
        refuge = max((unit.at, *squares_in(reach(state, unit, budget))), key=remoteness)
        if path := best_path(state, unit, unit.at, refuge, budget):
            set_off(state, unit, path, "flee")

    def at_turn_end(self, state: State, unit: Unit) -> None:
        if saves(state, unit, "wisdom", (state.ruleset.conditions[self.condition].cause,)):
            cure(state, unit, self.condition)

    def describe(self, level: int) -> str:
        return "Runs away each turn, until a Wisdom save calms it."


class Dim(Trait):
    difficulty: int = 17
    stumbles: Dice = Dice(1, 3)

    def at_turn_start(self, state: State, unit: Unit) -> None:
        if not holds(state.dark, unit.at) or unit.finished or is_held(state, unit):
            return
        if not saves(state, unit, "wisdom", ("darkness",), self.difficulty):
            forfeit_turn(state, unit)
            state.then(Stumble(unit.id, roll(state, "stumble", self.stumbles, by=unit)))

    def estimate_round(self, state: State, unit: Unit) -> list[Prospect]:
        if not holds(state.dark, unit.at) or is_held(state, unit):
            return []
        copes = forecast.save_chance(state, unit, "wisdom", ("darkness",), self.difficulty)
        return [LostTurn(odds.CERTAIN - copes, unit)]

    def describe(self, level: int) -> str:
        return (
            f"Gets lost in darkness: it stumbles {self.stumbles} squares and attacks whoever it "
            f"bumps, unless it makes a Wisdom save of {self.difficulty}."
        )


class Stumble(Step):
    unit: int
    squares: int

    def run(self, state: State) -> None:
        unit = state.units.get(self.unit)
        if unit is None or not self.squares or unit.halted_by or is_held(state, unit):
            return
        ground = state.terrain.floor & ~state.marked
        ways = [unit.at + step for step in DIRECTIONS.values() if holds(ground, unit.at + step)]
        if not ways:
            return
        square = state.rng.pick(ways)
        if bumped := state.unit_at(square):
            state.then(Strike(unit.id, bumped.id))
        else:
            state.then(Stumble(unit.id, self.squares - 1))
            set_off(state, unit, (square,), "stumble")


class Distracted(Trait):
    def at_turn_start(self, state: State, unit: Unit) -> None:
        forfeit_turn(state, unit)

    def describe(self, level: int) -> str:
        return "Loses its turn."


class Struggles(Trait):
    condition: str
    difficulty: int

    def at_turn_start(self, state: State, unit: Unit) -> None:
        if any(k.helpless and k.name != self.condition for k in conditions_of(state, unit)):
            return
        modifiers = check_modifiers(state, unit, "strength")
        if passes(state, "strength", unit, modifiers, self.difficulty):
            cure(state, unit, self.condition)

    def describe(self, level: int) -> str:
        return f"Helpless until it passes a Strength check of {self.difficulty}, one try a turn."


class Clutched(Trait):
    """`condition` lasts only while whoever caused it can keep it up."""

    condition: str

    def at_turn_start(self, state: State, unit: Unit) -> None:
        source = unit.source_of(self.condition)
        holder = state.units.get(source)
        is_kept = holder and not is_helpless(state, holder) and can_reach(state, holder, unit)
        if source != NOBODY and not is_kept:
            cure(state, unit, self.condition)

    def at_turn_end(self, state: State, unit: Unit) -> None:
        self.at_turn_start(state, unit)

    def describe(self, level: int) -> str:
        return "Cannot move until its captor is dead, helpless or out of reach."


class Festers(Trait):
    harm: Dice
    cause: str

    def at_turn_end(self, state: State, unit: Unit) -> None:
        causes = (kind.name for kind in conditions_of(state, unit) if self in kind.traits)
        by = unit.source_of(next(causes, "")) or None
        damage(state, unit, roll(state, "damage", self.harm, by=unit), self.cause, by=by)

    def estimate_round(self, state: State, unit: Unit) -> list[Prospect]:
        return [forecast.wound(state, unit, odds.rolled(self.harm))]

    def describe(self, level: int) -> str:
        return f"Takes {self.harm} damage as each of its turns ends."
