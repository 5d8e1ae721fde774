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
    "novice-random": Target(Band(90)),
    "novice-apprentice": Target(Band(15, 30)),
    "apprentice-random": Target(Band(95), Band(99)),
    "adept-apprentice": Target(Band(62), Band(75)),
    "archmage-apprentice": Target(Band(85), Band(92)),
    "archmage-adept": Target(Band(72), Band(80)),
    "adept-earthbound": Target(Band(55), Band(62)),
    "adept-sandbagger": Target(Band(50)),
    "adept-hider": Target(Band(50)),
    "apprentice-hider": Target(Band(50)),
}

FIRST_PLAYER = Target(Band(47, 53))
SPELL_BAND = Band(42, 58)
LEADER = Target(Band(high=68), Band(high=62))
FOG = Target(Band(high=12), Band(high=5))
MEDIAN = Target(Band(8, 14, " rounds"), Band(8, 10, " rounds"))
PERCENTILE_90 = Target(Band(high=22, unit=" rounds"), Band(high=16, unit=" rounds"))
CLASS = Target(Band(high=50), Band(high=35))
UNFINISHED = Target(Band(high=0))
