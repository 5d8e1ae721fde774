"""What things are called, and which icon shows them."""

from __future__ import annotations

from collections.abc import Sequence
from unicodedata import normalize

from wizardduel.model.ruleset import ConditionKind, ItemKind, Kind, PatchKind, Power, Ruleset
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, WIZARD, Who, spoken

SIDE_NAMES = {NOBODY: "Nobody’s", 1: "Moon", 2: "Sun"}


def icon_of(entry: Kind | ItemKind | ConditionKind | PatchKind | Power) -> str:
    return "#icon-" + entry.icon


def sentence(text: str) -> str:
    """Begin with a capital, and leave the rest, a player's name for one, as it is."""
    return text[:1].upper() + text[1:]


def full_sentence(text: str) -> str:
    return sentence(text) + ("" if text.endswith((".", "?", "!")) else ".")


def title(name: str) -> str:
    return sentence(spoken(name))


def with_article(name: str) -> str:
    start = normalize("NFD", name).lower()
    is_vowel = start[0] in "aeiou" and not start.startswith(("uni", "eu"))
    return f"{'an' if is_vowel else 'a'} {spoken(name)}"


def marker_find(category: str, name: str) -> str:
    # Boots, torches and armour take no article.
    if category == "item" and name.endswith(("s", "armour", "mail", "wine")):
        return spoken(name)
    return with_article(f"{name} adventurer" if category == "adventurer" else name)


def either_find(ruleset: Ruleset, names: Sequence[str]) -> str:
    return " or ".join(marker_find(ruleset.category_of(name), name) for name in names)


def player(state: State, side: int) -> str:
    return state.names[side - 1]


def species(who: Who) -> str:
    return spoken(f"{who.ancestry} {who.kind}" if who.ancestry else who.kind)


def creature(state: State, who: Who) -> str:
    if who.kind == WIZARD:
        return player(state, who.side)
    owner = "the" if who.side == NOBODY else f"{player(state, who.side)}’s"
    return f"{owner} {species(who)}"


def as_subject(state: State, who: Who) -> str:
    """A creature at the start of a sentence. A player's name keeps its own spelling."""
    name = creature(state, who)
    return sentence(name) if who.side == NOBODY else name


def file_stem(name: str) -> str:
    """A player's words with hyphens between them, which any file system takes."""
    return "-".join("".join(c if c.isalnum() else " " for c in name.lower()).split())
