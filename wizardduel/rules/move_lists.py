"""Listing a creature's moves, which are most of all legal actions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from wizardduel.base.grid import Mask, Square, neighbours, pick_by_mask, squares_in
from wizardduel.base.walking import walk_by_steps
from wizardduel.model.actions import Action, Move


class MovesFrom:
    """The moves from one square. The last answer is kept for as long as its facts hold."""

    def __init__(self, origin: Square) -> None:
        self._origin = origin
        # Making actions anew would be most of the cost of listing them.
        # They are filed by destination, as `pick_by_mask` reads them.
        self._eights: list[Any] = []
        self._made = 0
        # The last walk. Ground beyond its horizon can change without affecting it.
        self._terms: tuple[int, Mask, int] | None = None
        self._horizon = self._ground = self._reached = 0
        self._destinations = 0
        self._moves: Sequence[Action] = ()

    def within(
        self, budget: int, ground: Mask, vacant: Mask, slow: Mask, slow_cost: int
    ) -> Sequence[Action]:
        """A move to each vacant square within a budget of at least one step, in reading order."""
        terms = budget, slow, slow_cost
        if terms != self._terms or ground & self._horizon != self._ground:
            walk = walk_by_steps(1 << self._origin, ground, budget, 0, slow, slow_cost)
            self._terms, self._reached, self._horizon = terms, walk[-1], neighbours(walk[-2])
            self._ground = ground & self._horizon
        destinations = self._reached & vacant
        if destinations != self._destinations:
            if destinations & self._made != destinations:
                self._make(destinations & ~self._made)
            self._destinations = destinations
            self._moves = pick_by_mask(self._eights, destinations)
        return self._moves

    def _make(self, destinations: Mask) -> None:
        self._made |= destinations
        eights = self._eights
        eights += [None] * (destinations.bit_length() // 8 + 1 - len(eights))
        for to in squares_in(destinations):
            eight = eights[to // 8] = eights[to // 8] or [None] * 8
            eight[to % 8] = Move(self._origin, to)


moves_from = lru_cache(maxsize=512)(MovesFrom)
