"""A monster's blows, from whichever of a list's columns tell of its attacks."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from wizardduel.base.dice import Dice
from wizardduel.collection import figures
from wizardduel.collection.designs import DEFAULT_MONSTER
from wizardduel.collection.importing.attack_phrases import (
    NUMBER_WORDS,
    Phrase,
    count_of,
    phrases_in,
)
from wizardduel.collection.importing.rolls import DICE, RANGE, added, read_roll
from wizardduel.collection.limits import MAX_ATTACKS, MAX_CELL_LENGTH
from wizardduel.collection.names import quoted
from wizardduel.model.ruleset import Blow, Kind

_USUAL_DAMAGE = DEFAULT_MONSTER.attacks[0].damage
_HARMLESS = Phrase("", roll=Dice(0, 1))
_NOTHING = re.compile(r"(?i)none|nil|no attacks?|0|0d0")
_BY_WEAPON = re.compile(r"(?i)weapon|\bwpn")
# Words that stand where a book has no roll to give.
_EFFECT = re.compile(
    r"(?i)\(.*\)|special|see |vari[ae]|poison|paraly|petrif|drain|disease|spell|breath|gaze|charm"
    r"|effect"
)
_ROLL = f"(?:{DICE}|{RANGE})"
_NAMES_THEN_ROLLS = re.compile(rf"([^()]*?[^\W\d])[ :(]+({_ROLL}(?: ?/ ?{_ROLL})+)\)?")


class Attacks:
    """Gathers a row's attacks. `notes` says where the game could not follow the list exactly."""

    def __init__(self, cells: Mapping[tuple[str, int], str]) -> None:
        self.notes: list[str] = []
        self.to_hit: int | None = None
        numbers = sorted({n for role, n in cells if role in ("attacks", "damage")})
        # An `Attacks` with no `Damage` of its own counts the blows of `Damage 1` and `Damage 2`.
        overall = ""
        if ("damage", 0) not in cells and any(numbers):
            overall = cells.get(("attacks", 0), "")
        phrases: list[Phrase] = []
        for number in numbers:
            attack, damage = (cells.get((role, number), "") for role in ("attacks", "damage"))
            if overall and not number:
                if not re.search(DICE, overall):
                    continue
                overall = ""
            bonus = cells.get(("damage bonus", number))
            phrases += [_with_bonus(each, bonus) for each in self._read(attack, damage)]
        if overall:
            phrases = _matched(self._phrases(overall, counts=True), phrases, overall, self.notes)
        self._found = phrases

    def blows(self, model: Kind) -> tuple[Blow, ...] | None:
        """None if the row leaves them to its `model`."""
        found = self._found
        if any(each.roll for each in found):
            if any(not (each.roll or _is_weapon(each)) for each in found):
                self.notes.append("an attack that has no damage is left out")
            found = [each for each in found if each.roll or _is_weapon(each)]
        elif _times(found) in (0, sum(blow.times for blow in model.attacks) or 1):
            if found:
                self.notes.append("no damage is given, so it deals the usual")
            return None
        if not all(each.roll for each in found):
            self.notes.append(f"an attack with no roll of its own deals {_USUAL_DAMAGE}")
        if any(each.is_averaged for each in found):
            self.notes.append("extra dice of another size are added as their average")
        blows: list[Blow] = []
        for each in found:
            roll, times = each.roll or _USUAL_DAMAGE, 1 if each.times is None else each.times
            blows.append(Blow(each.name or figures.PLAIN_BLOW, roll, times))
        return tuple(blows)

    def _read(self, attack: str, damage: str) -> list[Phrase]:
        if "Hit:" in attack or "Hit:" in damage:
            return self._from_prose(damage if "Hit:" in damage else attack)
        if max(len(attack), len(damage)) > MAX_CELL_LENGTH:
            raise ValueError(f"the attacks have more than {MAX_CELL_LENGTH} characters")
        if _NOTHING.fullmatch(damage or attack):
            return [_HARMLESS]
        both = _NAMES_THEN_ROLLS.fullmatch(figures.plain_text(attack or damage))
        if both and not (attack and damage) and not re.search(DICE, both[1]):
            attack, damage = both.groups()
        listed = [] if _NOTHING.fullmatch(attack) else self._phrases(attack, counts=True)
        if any(each.roll for each in listed):
            if damage and not any(each.name for each in listed):
                raise ValueError(f"the attacks {quoted(attack)} are a roll; choose one number")
            _refuse_missing_damage(listed, attack)
            return listed
        return _matched(listed, self._damages(damage), attack, self.notes) if damage else listed

    def _damages(self, cell: str) -> list[Phrase]:
        figures.refuse_a_date("damage", cell)
        if re.fullmatch(r"\d+([,/]\d+)+", figures.plain_text(cell)):
            return [Phrase(cell, roll=blow.damage) for blow in figures.read_attacks(cell)]
        dealt = self._phrases(cell, counts=False)
        _refuse_missing_damage(dealt, cell)
        if not (any(each.roll or _is_weapon(each) for each in dealt) or _EFFECT.search(cell)):
            raise _no_damage(cell)
        return dealt

    def _phrases(self, cell: str, *, counts: bool) -> list[Phrase]:
        if counts and re.fullmatch(r"\d+ ?/ ?\d", cell):
            raise ValueError(f"the attacks {quoted(cell)} are not one whole number; choose one")
        phrases, has_others = phrases_in(cell, counts=counts)
        if has_others:
            self.notes.append("of attacks with “or” between them, the first is used")
        if self.to_hit is None:
            self.to_hit = next((each.to_hit for each in phrases if each.to_hit is not None), None)
        # In `Scimitar +4 to hit, 1d6+2`, the first part only leads up to the second.
        has_roll = any(each.roll for each in phrases)
        return [p for p in phrases if p.to_hit is None or p.roll or (p.name and not has_roll)]

    def _from_prose(self, cell: str) -> list[Phrase]:
        """A fifth-edition stat block: its first attack, as often as its Multiattack says."""
        text = figures.plain_text(re.sub(r"<[^<>]*>|[*_]", "", cell))
        before, _, after = text.partition("Hit:")
        hit = re.split(r"\.(?: |$)|, or |, and ", after[:MAX_CELL_LENGTH])[0]
        rolls = re.findall(DICE, hit) or re.findall(r"^ ?(\d+) \w+ damage", hit)
        if bonus := re.search(r"([-+]\d\d?)(?: to hit|, (?:reach|range))", before):
            self.to_hit = int(bonus[1])
        if not rolls:
            return [Phrase(cell)]
        roll = read_roll(rolls[0])
        for extra in rolls[1:]:
            roll = added(roll, read_roll(extra))
        makes = re.search(rf"makes ({'|'.join(NUMBER_WORDS)}) [\w ]{{0,30}}attacks", before)
        self.notes.append("of actions in prose, the first attack is used")
        return [Phrase(cell, roll=roll, times=count_of(makes[1]) if makes else None)]


def _is_weapon(phrase: Phrase) -> bool:
    return bool(_BY_WEAPON.search(phrase.text))


def _times(phrases: Sequence[Phrase]) -> int:
    return sum(each.times or 1 for each in phrases)


def _no_damage(cell: str) -> ValueError:
    return ValueError(f"the damage {quoted(cell)} gives no damage; add a roll, as in 2 claws 1d4")


def _refuse_missing_damage(phrases: Sequence[Phrase], cell: str) -> None:
    for each in phrases:
        if each.times and not (each.roll or _is_weapon(each) or _EFFECT.search(each.text)):
            raise _no_damage(cell)


def _with_bonus(phrase: Phrase, cell: str | None) -> Phrase:
    if not (cell and phrase.roll) or (phrase.roll.count and phrase.roll.bonus):
        return phrase
    return phrase.but(roll=phrase.roll.plus(figures.read_damage_bonus(cell)))


def _matched(
    listed: list[Phrase], dealt: list[Phrase], cell: str, notes: list[str]
) -> list[Phrase]:
    """Shares out the damage among the attacks that another column counts or names."""
    if not listed:
        return dealt
    if _times(listed) > MAX_ATTACKS:
        raise ValueError(f"the attacks {quoted(cell)} are more than {MAX_ATTACKS}")
    if len(dealt) == 1 and len(listed) > 1:
        listed = [each for each in listed if not _EFFECT.search(each.text)] or listed[:1]
        dealt = dealt * len(listed) if _times(dealt) == 1 else dealt
    if len(listed) == len(dealt) and _times(dealt) == len(dealt):
        pairs = zip(listed, dealt, strict=True)
        return [hit.but(name=hit.name or each.name, times=each.times) for each, hit in pairs]
    names = [each.name for each in listed for _ in range(each.times or 1)]
    if len(names) == len(dealt) == _times(dealt):
        return [hit.but(name=hit.name or name) for name, hit in zip(names, dealt, strict=True)]
    if len(names) == _times(dealt) or all(each.times is None for each in listed):
        return dealt
    if len(names) < len(dealt) == _times(dealt):
        notes.append("there are more rolls than attacks, so the first are used")
        return dealt[: len(names)]
    raise ValueError(
        f"the attacks {quoted(cell)} do not match the damage; give one roll for each attack"
    )
