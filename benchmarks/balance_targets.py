"""What the game and its players must reach, and the verdict on a measurement."""

from __future__ import annotations

from dataclasses import dataclass

from wizardduel.simulation.estimates import Interval


@dataclass(frozen=True)
class Band:
    """The values that will do, as percentages unless `unit` says otherwise."""

    low: float = 0
    high: float = 100
    unit: str = "%"

    def meets(self, low: float, high: float) -> bool:
        return low <= self.high and high >= self.low

    def __str__(self) -> str:
        if not self.high:
            return "none"
        if not self.low:
            return f"≤ {self.high:g}{self.unit}"
        if self.high == 100:
            return f"≥ {self.low:g}{self.unit}"
        return f"{self.low:g}–{self.high:g}{self.unit}"


@dataclass(frozen=True)
class Target:
    bar: Band | None = None
    goal: Band | None = None

    def verdict(self, value: float, interval: Interval | None) -> str:
        """A bar is missed only when the interval lies wholly outside it."""
        if self.bar is None:
            return ""
        if interval is None:
            return "too few games"
        if not self.bar.meets(*interval):
            return "**missed**"
        if self.goal and self.goal.meets(value, value):
            return "goal met"
        return "bar met" if self.bar.meets(value, value) else "bar within the interval"


NO_TARGET = Target()

# The wins of the player named first.
WINS = {
    "apprentice-random": Target(Band(95), Band(99)),
    "adept-apprentice": Target(Band(60), Band(75)),
    "archmage-apprentice": Target(Band(70), Band(90)),
    "archmage-adept": Target(Band(55), Band(65)),
    "adept-earthbound": Target(Band(55), Band(62)),
    "adept-hider": Target(Band(50)),
    "apprentice-hider": Target(Band(50)),
}

FIRST_PLAYER = Target(Band(45, 55), Band(48, 52))
SPELL_BAND = Band(40, 60)
LEADER = Target(Band(high=80), Band(high=70))
FOG = Target(Band(high=15), Band(high=5))
MEDIAN = Target(Band(8, 20, " rounds"))
UNFINISHED = Target(Band(high=0))
