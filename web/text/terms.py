"""Links from the words on a card to their entries in the rulebook."""

from __future__ import annotations

import re
from functools import cache

from web.browser.markup import Markup, join, tag
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.model.units import ATTRIBUTES, spoken

# Each entry of the rulebook, and the ways that a card spells it.
_SPELLINGS = {
    "action": "action",
    "ancestry": "ancestry",
    "area": "cone, line",
    "armour-class": "ac, armour class",
    "beast": "beast, beasts",
    "behind": "behind",
    "beside": "beside",
    "block": "block",
    "bones": "bones",
    "cast": "cast, casts",
    "charm": "charm, charms, changes sides",
    "check": "check, strength check",
    "class": "class",
    "conditions": "condition",
    "damage": "damage, fire damage, poison damage",
    "darkness": "darkness",
    "draining": "draining",
    "flying": "flies, flying",
    "fog": "fog",
    "gaze": "gaze",
    "glimmer": "glimmer, glimmers",
    "hazards": "hazard, hazards, pool, pit",
    "health": "health, hp, hit point, hit points",
    "helpless": "helpless",
    "hit-dice": "hit die, hit dice",
    "immune": "immune",
    "keeper": "keeper",
    "level": "level, levels, each level",
    "magic-weapon": "magic weapon",
    "melee": "melee",
    "minion": "minion, minions, minion limit",
    "modifier": "modifier, attribute modifier",
    "mystery-markers": "marker, mystery marker",
    "natural-20": "natural 20",
    "pack": "pack",
    "range": "range, within",
    "round": "round, rounds",
    "save": ", ".join(["save, saves", *(f"{name} save" for name in ATTRIBUTES)]),
    "shift": "shift",
    "sight": "sight",
    "step": "step, steps",
    "teleport": "teleport",
    "to-hit": "to hit",
    "trap": "trap, traps",
    "turn": "turn, its turns",
    "undead": "undead",
    "uses": "use left, uses left, 1 use, uses",
    **{name: f"{name}, {name[:3]}" for name in ATTRIBUTES},
}
# In a sentence these are nearly always a kind of damage and a place, and not the rulebook's terms.
_ONLY_AS_LABELS = {"fire", "behind"}

_DICE = r"\d*d\d+(?:[+-]\d+)?"


@cache
def spellings() -> dict[str, str]:
    """The entry that each spelling leads to. An edition keeps every earlier name."""
    ruleset = EDITIONS[LATEST_EDITION]
    return {
        **{spoken(name): name for name in (*ruleset.conditions, *ruleset.patches)},
        **{words: slug for slug, ways in _SPELLINGS.items() for words in ways.split(", ")},
    }


@cache
def _any_term() -> re.Pattern[str]:
    longest_first = sorted(spellings().keys() - _ONLY_AS_LABELS, key=len, reverse=True)
    return re.compile(rf"\b({_DICE}|{'|'.join(map(re.escape, longest_first))})\b", re.IGNORECASE)


def term_link(slug: str, words: str) -> Markup:
    """It points at the dialog, since the entry is not in the page until the rulebook is opened."""
    return tag("a.term", words, href="#rulebook", data_term=slug)


class TermLinks:
    """The links of one entry. Only a term's first use gets one, so that cards stay calm."""

    def __init__(self) -> None:
        self._used: set[str] = set()

    def label(self, name: str, shown: Markup | None = None) -> Markup:
        """A name is linked only if the whole of it is a term: "Pack", but not "Turn undead"."""
        slug = spellings().get(name.lower())
        return self._link(slug, shown or name) if slug else join(shown or name)

    def within(self, text: str) -> Markup:
        """Markup is left as it is, which keeps a player's name out of this."""
        if isinstance(text, Markup):
            return text
        pieces = _any_term().split(text)
        pieces[1::2] = [
            self._link(spellings().get(words.lower(), "dice"), words) for words in pieces[1::2]
        ]
        return join(pieces)

    def _link(self, slug: str, words: str) -> Markup:
        if slug in self._used:
            return join(words)
        self._used.add(slug)
        return term_link(slug, words)


def linked(text: str) -> Markup:
    return TermLinks().within(text)
