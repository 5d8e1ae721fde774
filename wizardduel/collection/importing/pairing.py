"""Pairs the attacks that one column names or counts with the damage in another."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import groupby

from wizardduel.collection.importing.attack_phrases import (
    CRITICAL_MULTIPLIERS,
    WEAPON,
    Phrase,
    blows_or_critical,
    choices_in,
    phrases_in,
)
from wizardduel.collection.importing.rolls import DICE, RANGE, read_roll
from wizardduel.collection.limits import MAX_ATTACKS
from wizardduel.collection.names import quoted

# Words that stand where a book has no roll to give.
EFFECT = re.compile(
    r"(?i)\(.*\)|special|see |vari[ae]|poison|paraly|petrif|drain|disease|spell|breath|gaze|charm"
    r"|effect"
)


def blows_in(phrases: Sequence[Phrase]) -> int:
    return sum(each.times or 1 for each in phrases)


def damage_for(listed: list[Phrase], attack: str, damage: str) -> str:
    """The part of a damage cell that is for these attacks, with each one's roll set apart."""
    names = {_stem(each) for each in listed if each.name}
    if others := [_stem(each) for each in listed[1:] if each.name and not EFFECT.search(each.text)]:
        # `1d6 + 2d6 hug` is two rolls, if a hug is among the attacks.
        named = rf"(?:{DICE}|{RANGE}) \(?(?:{'|'.join(map(re.escape, others))})"
        damage = re.sub(rf"(?i)(?:\+|plus) ?(?={named})", "; ", damage)
    choices = [each for each in choices_in(damage) if re.search(r"(?i)\d|weapon", each)]
    if not (choices[1:] and choices_in(attack)[1:]):
        return damage

    def fit(choice: str) -> tuple[bool, bool]:
        dealt, _ = phrases_in(choice, counts=False)
        is_as_many = blows_in(dealt) == blows_in(listed) or len(dealt) == len(listed) > 1
        return any(_stem(hit) in names for hit in dealt), is_as_many

    return max(choices, key=fit)


def one_handed(cell: str, attack: str) -> str:
    """Where nothing counts the blows, `1d8+3/1d10+3` may be a weapon in one hand and in two."""
    pair = re.search(f"({DICE}) ?/ ?({DICE})", cell)
    if not pair or len(re.findall(DICE, cell)) > 2:
        return cell
    first, second = map(read_roll, pair.groups())
    if (first.count, first.sides + 2, first.bonus) != (second.count, second.sides, second.bonus):
        return cell
    if WEAPON.search(f"{attack} {cell}"):
        return cell.replace(pair[0], f"{pair[1]} or {pair[2]}")
    if first.bonus:
        raise ValueError(
            f"{quoted(pair[0])} may be two blows or a choice; put a semicolon or “or” between them"
        )
    return cell


def paired(listed: list[Phrase], dealt: list[Phrase], cell: str, notes: list[str]) -> list[Phrase]:
    """Shares out the damage among the attacks: by name where both have one, or else in order."""
    if not listed:
        return dealt
    if blows_in(listed) > MAX_ATTACKS:
        raise ValueError(f"the attacks {quoted(cell)} are more than {MAX_ATTACKS}")
    names = [_stem(each) for each in listed]
    if all(hit.name and _stem(hit) in names for hit in dealt):
        listed = sorted(listed, key=lambda each: names.index(_stem(each)))
        dealt = sorted(dealt, key=lambda hit: names.index(_stem(hit)))
    listed = _with_damage(listed, dealt, cell)
    if len(dealt) == blows_in(dealt) == 1:
        dealt = dealt * len(listed)
    blows = [each.but(times=None) for each in listed for _ in range(each.times or 1)]
    groups = [list(alike) for _, alike in groupby(listed, _stem)]
    kinds = [alike[0].but(times=blows_in(alike)) for alike in groups]
    if len(dealt) == blows_in(dealt):
        for attacks in (listed, blows, kinds):
            if len(attacks) == len(dealt):
                pairs = list(zip(attacks, dealt, strict=True))
                if any(hit.name and _stem(each) != _stem(hit) in names for each, hit in pairs):
                    raise _mismatch(cell)
                return [
                    hit.but(name=hit.name or each.name, times=each.times) for each, hit in pairs
                ]
    is_uncounted = all(each.times is None for each in listed)
    if is_uncounted and WEAPON.search(cell) and dealt[0].times in CRITICAL_MULTIPLIERS:
        raise blows_or_critical(dealt[0].text)
    if len(blows) == blows_in(dealt) or (is_uncounted and len(blows) < blows_in(dealt)):
        return dealt
    if len(blows) < len(dealt) == blows_in(dealt) and not choices_in(cell)[1:]:
        notes.append("there are more rolls than attacks, so the first are used")
        return dealt[: len(blows)]
    raise _mismatch(cell)


def _with_damage(listed: list[Phrase], dealt: list[Phrase], cell: str) -> list[Phrase]:
    """Without an effect, such as `+ poison`, that the damage has no roll for."""
    harmful = [each for each in listed if not EFFECT.search(each.text)] or listed[:1]
    if len(dealt) == 1 or _has_a_roll_per_blow(harmful, dealt):
        return harmful
    counted = [each for each in listed if each.times]
    if counted != listed and _has_a_roll_per_blow(counted, dealt):
        raise _mismatch(cell)  # In `2 claws/1 bite + hug`, the third roll may be the bite's.
    return listed


def _has_a_roll_per_blow(listed: list[Phrase], dealt: list[Phrase]) -> bool:
    """With the same roll for the blows of one attack."""
    places = [place for place, each in enumerate(listed) for _ in range(each.times or 1)]
    rolls = [hit.roll for hit in dealt]
    return len(places) == len(rolls) and len(set(zip(places, rolls, strict=True))) == len(listed)


def _stem(phrase: Phrase) -> str:
    return re.sub(r"e?s$|e$", "", re.sub("(?<=oo)ves$", "f", phrase.name.lower()))


def _mismatch(cell: str) -> ValueError:
    return ValueError(
        f"the attacks {quoted(cell)} do not match the damage; give one roll for each attack"
    )
