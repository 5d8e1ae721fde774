"""The everyday words for giving, ending and having a condition. Any other gets plain ones."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base.wording import listed
from wizardduel.model.units import spoken

_GIVING = {
    "asleep": "Puts {} to sleep",
    "blinded": "Blinds {}",
    "corroded": "Corrodes {}",
    "diseased": "Gives {} a disease",
    "eating": "Keeps {} busy eating",
    "frightened": "Frightens {}",
    "gripped": "Grips {}",
    "invisible": "Turns {} invisible",
    "knocked-down": "Knocks {} down",
    "paralysed": "Paralyses {}",
    "poisoned": "Poisons {}",
    "shimmering": "Makes {} harder to hit",
    "sickened": "Sickens {}",
    "stone-skinned": "Shields {} with a skin of stone",
    "tied-up": "Ties up {}",
    "weakened": "Weakens {}",
    "webbed": "Traps {} in a web",
}
_AILMENTS = {"diseased": "disease", "frightened": "fear", "poisoned": "poison"}
_ASLEEP = ("asleep",)


def giving(condition: str, target: str) -> str:
    return _GIVING.get(condition, f"Makes {{}} {spoken(condition)}").format(target)


def curing(conditions: Sequence[str], target: str) -> str:
    if conditions == _ASLEEP:
        return f"Wakes {target}"
    ailments = [_AILMENTS.get(name, f"being {spoken(name)}") for name in conditions]
    return f"Cures {target} of {listed(ailments)}"


def sufferer(conditions: Sequence[str]) -> str:
    if conditions == _ASLEEP:
        return "a sleeper"
    return f"someone {' or '.join(map(spoken, conditions))}"
