"""Shares and lengths, with their 95% intervals."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from math import exp, lgamma, log, sqrt
from statistics import NormalDist

Interval = tuple[float, float]

_TAIL = 0.025
_Z = NormalDist().inv_cdf(1 - _TAIL)


@dataclass
class Share:
    count: int = 0
    of: int = 0

    def add(self, happened: bool) -> None:
        self.count += happened
        self.of += 1

    @property
    def value(self) -> float | None:
        return self.count / self.of if self.of else None

    @property
    def interval(self) -> Interval | None:
        """Wilson's score interval."""
        if not self.of:
            return None
        centre = self.count + _Z**2 / 2
        spread = _Z * sqrt(self.count * (self.of - self.count) / self.of + _Z**2 / 4)
        low, high = ((centre + way * spread) / (self.of + _Z**2) for way in (-1, 1))
        # Rounding must not put "never" or "always" outside its own interval.
        return low if self.count else 0.0, high if self.count < self.of else 1.0


@dataclass
class Lengths:
    """How many games lasted each number of rounds."""

    games: Counter[int] = field(default_factory=Counter)

    def add(self, rounds: int) -> None:
        self.games[rounds] += 1

    def _ranked(self, rank: int) -> int:
        """The length of the shortest game for a rank of 1, and so on; 0 if there is none."""
        for rounds, games in sorted(self.games.items()):
            rank -= games
            if rank <= 0:
                return rounds
        return 0

    @property
    def median(self) -> float:
        total = self.games.total()
        low, high = self._ranked((total + 1) // 2), self._ranked(total // 2 + 1)
        return low if low == high else (low + high) / 2

    @property
    def median_interval(self) -> Interval | None:
        """It takes six games."""
        return self.percentile_interval(50)

    def percentile_interval(self, percent: int) -> Interval | None:
        """The closest pair of order statistics that is 95% sure to hold the percentile."""
        total = self.games.total()
        low, high = (_sure_rank(share / 100, total) for share in (percent, 100 - percent))
        return (self._ranked(low), self._ranked(total + 1 - high)) if low and high else None

    def percentile(self, percent: int) -> int:
        """The shortest length that at least this share of the games did not pass."""
        return self._ranked(-(-self.games.total() * percent // 100))

    @property
    def longest(self) -> int:
        return max(self.games, default=0)


def _sure_rank(share: float, total: int) -> int:
    """The highest rank that is all but sure to lie within the lowest `share`, or else 0."""
    rank, below = 0, 0.0
    while (below := below + _binomial(rank, total, share)) <= _TAIL:
        rank += 1
    return rank


def _binomial(hits: int, tries: int, share: float) -> float:
    ways = lgamma(tries + 1) - lgamma(hits + 1) - lgamma(tries - hits + 1)
    return exp(ways + hits * log(share) + (tries - hits) * log(1 - share))
