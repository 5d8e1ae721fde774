"""All the ways that an action can go for one creature, each with the damage taken on the way."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from web.features.duel.outcomes import weights
from web.features.duel.outcomes.weights import Weights
from wizardduel.base.grid import Square
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.value import Value

# Only a player's own kind, with many blows and many powers, can pass these.
_FEWEST_BRANCHES, _MOST_BRANCHES, _MOST_WEIGHTS = 30, 100, 10_000


class News(NamedTuple):
    """Something besides damage that has happened. `label` is its short name, for the board."""

    label: str
    phrase: str
    needs_life: bool = True


class SideEffect(Value):
    label: str
    phrase: str
    chance: Chance


class Standing(NamedTuple):
    """Whatever, damage aside, bears on what happens next. A tuple, since it is hashed so often."""

    conditions: tuple[str, ...]
    at: Square
    is_dead: bool = False
    hits: int = 0
    is_attacker_dead: bool = False
    news: tuple[News, ...] = ()

    def told(self, news: News) -> Standing:
        return self if news in self.news else self._replace(news=(*self.news, news))


Branch: TypeAlias = tuple[Standing, Weights]
Branches: TypeAlias = list[Branch]


def merged(branches: Iterable[Branch]) -> Branches:
    """Branches are one if they differ only in the order in which things happened."""
    found = _pooled_by(branches, _in_any_order)
    longest = max((len(damage) for _, damage in found), default=1)
    most = max(_FEWEST_BRANCHES, min(_MOST_BRANCHES, _MOST_WEIGHTS // longest))
    if len(found) <= most:
        return found
    # The least likely keep their damage and their deaths, and share what else befalls them.
    found.sort(key=lambda branch: -sum(branch[1]))
    rest = _pooled_by(found[most:], lambda s: (s.is_dead, s.is_attacker_dead, min(s.hits, 1)))
    return found[:most] + rest


def _in_any_order(s: Standing) -> object:
    return frozenset(s.conditions), s.at, s.is_dead, s.hits, s.is_attacker_dead, frozenset(s.news)


def _pooled_by(branches: Iterable[Branch], likeness: Callable[[Standing], object]) -> Branches:
    found: dict[object, Branch] = {}
    for standing, damage in branches:
        if alike := found.get(key := likeness(standing)):
            found[key] = alike[0], weights.pooled(alike[1], damage)
        else:
            found[key] = standing, damage
    return list(found.values())


def by_chance(branch: Branch, chance: Chance) -> tuple[Branches, Branches]:
    """The part of a branch in which something happens, and the part in which it does not."""
    standing, damage = branch
    happens, fails = (
        [(standing, weights.scaled(damage, share / CERTAIN))] if share else []
        for share in (chance, CERTAIN - chance)
    )
    return happens, fails


def damage_in(branches: Iterable[Branch]) -> Weights:
    total: Weights = ()
    for _, damage in branches:
        total = weights.pooled(total, damage)
    return total


def chance_that(branches: Branches, is_so: Callable[[Standing], bool]) -> Chance:
    shares = [0.0, 0.0]
    for standing, damage in branches:
        shares[not is_so(standing)] += sum(damage)
    return weights.as_chance(*shares)


def chance_of_death(branches: Branches) -> Chance:
    return chance_that(branches, lambda standing: standing.is_dead)


def _chance_of_news(branches: Branches, news: News) -> Chance:
    return chance_that(branches, lambda s: news in s.news and not (news.needs_life and s.is_dead))


def side_effects(branches: Branches) -> tuple[SideEffect, ...]:
    told = dict.fromkeys(news for standing, _ in branches for news in standing.news)
    return tuple(
        SideEffect(news.label, news.phrase, chance)
        for news in told
        if (chance := _chance_of_news(branches, news))
    )
