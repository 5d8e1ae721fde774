"""How a power looks, worked out from what it does. So new content needs nothing here."""

from __future__ import annotations

from collections.abc import Iterator

from web.board import palette
from web.text.names import icon_of
from wizardduel.base.value import Value
from wizardduel.model.hooks import Effect
from wizardduel.model.ruleset import Power, Ruleset


class Look(Value):
    """A power's appearance. It travels as a comet, darts, a bolt, a toss, or `none`."""

    motif: str
    colour: str
    travel: str = "comet"
    sound: str = "spell"


_FIRE = Look("flame", "#ff9a2e", sound="fire")
_WEBS = Look("#icon-spider-web", "#f1eee6")
_POISON = Look("puff", "#a9dc4c")
_STONE = Look("chip", "#c9c2b6")
_HEALING = Look("plus", palette.HEALING, sound="heal")
_BY_ITSELF = Look("star", palette.MAGIC, "none")

# By an element, a condition's cause, a patch's kind or an effect's tag.
LOOKS = {
    "fire": _FIRE,
    "kindle": _FIRE,
    "cold": Look("flake", "#bfeeff"),
    "paralysis": Look("flake", "#bfeeff"),
    "lightning": Look("star", "#fff27a", "bolt", "zap"),
    "poison": _POISON,
    "fumes": _POISON,
    "missiles": Look("star", "#ff9bf0", "darts"),
    "sleep": Look("z", "#bcd0ff", sound="lull"),
    "webs": _WEBS,
    "charm": Look("heart", "#ff8fb8", sound="heal"),
    "darken": Look("puff", "#2a1656", sound="lull"),
    "fear": Look("#icon-terror", "#d9f2c4"),
    "petrification": _STONE,
    "stoneskin": _STONE,
    "crumble": _STONE,
    "heal": _HEALING,
    "cure": _HEALING,
    "push": Look("puff", "#e4f1f5"),
    "banish": Look("star", palette.BEACON, "none"),
    "summon": _BY_ITSELF,
    "leap": _BY_ITSELF,
    "hurl": Look("chip", palette.DUST, "none", ""),  # the attack that follows shows it
    "sure-strike": Look("star", palette.BEACON, "none", ""),
}


def look_of(power: Power, ruleset: Ruleset) -> Look:
    """With nothing better to go on, the power's own icon flies to its target."""
    clues = (clue for effect in power.effects for clue in _clues(effect, ruleset))
    known = next((LOOKS[clue] for clue in clues if clue in LOOKS), None)
    if known:
        return known
    if any(item.power is power and item.price for item in ruleset.items.values()):
        return Look(icon_of(power), palette.LITTER, "toss", "throw")
    return Look(icon_of(power), palette.MAGIC)


def _clues(effect: Effect, ruleset: Ruleset) -> Iterator[str]:
    """Words that say what an effect is, with those of the effects inside it."""
    yield effect.tag
    for part in effect.field_values():
        if isinstance(part, Effect):
            yield from _clues(part, ruleset)
        elif isinstance(part, str):
            yield ruleset.conditions[part].cause if part in ruleset.conditions else part
