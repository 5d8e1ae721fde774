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
from wizardduel.collection.importing.pairing import EFFECT, blows_in, damage_for, one_handed, paired
from wizardduel.collection.importing.rolls import DICE, RANGE, added, read_roll
from wizardduel.collection.limits import MAX_CELL_LENGTH
from wizardduel.collection.names import quoted
from wizardduel.model.ruleset import Blow, Kind

_USUAL_DAMAGE = DEFAULT_MONSTER.attacks[0].damage
_HARMLESS = Phrase("", roll=Dice(0, 1))
_NOTHING = re.compile(r"(?i)none|nil|no attacks?|0|0d0")
_BY_WEAPON = re.compile(r"(?i)weapon|\bwpn")
_ROLL = f"(?:{DICE}|{RANGE})"
_NAMES_THEN_ROLLS = re.compile(rf"([^()]*?[^\W\d])[ :(]+({_ROLL}(?: ?/ ?{_ROLL})+)\)?")


class Attacks:
    """Gathers a row's attacks. `notes` says where the game could not follow the list exactly."""

    def __init__(self, cells: Mapping[tuple[str, int], str]) -> None:
        self.notes: list[str] = []
        self.first_with_bonus: Phrase | None = None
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
            phrases = paired(self._phrases(overall, counts=True), phrases, overall, self.notes)
        self._found = phrases

    def blows(self, model: Kind) -> tuple[Blow, ...] | None:
        """None if the row leaves them to its `model`."""
        found = self._found
        if any(each.roll for each in found):
            if any(not (each.roll or _is_weapon(each)) for each in found):
                self.notes.append("an attack that has no damage is left out")
            found = [each for each in found if each.roll or _is_weapon(each)]
        elif blows_in(found) in (0, sum(blow.times for blow in model.attacks) or 1):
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
        if not damage:
            attack = one_handed(attack, attack)
        listed = [] if _NOTHING.fullmatch(attack) else self._phrases(attack, counts=True)
        if any(each.roll for each in listed):
            if damage and not any(each.name for each in listed):
                raise ValueError(f"the attacks {quoted(attack)} are a roll; choose one number")
            if _rolls_in(damage) - _rolls_in(attack):
                raise ValueError(f"the attacks {quoted(attack)} and the damage differ; keep one")
            _refuse_missing_damage(listed, attack)
            return listed
        if not damage:
            return listed
        if len(listed) < 2 and not any(each.times for each in listed):
            damage = one_handed(damage, attack)
        return paired(listed, self._damages(damage_for(listed, attack, damage)), attack, self.notes)

    def _damages(self, cell: str) -> list[Phrase]:
        figures.refuse_a_date("damage", cell)
        if re.fullmatch(r"\d+([,/]\d+)+", figures.plain_text(cell)):
            return [Phrase(cell, roll=blow.damage) for blow in figures.read_attacks(cell)]
        dealt = self._phrases(cell, counts=False)
        _refuse_missing_damage(dealt, cell)
        if not (any(each.roll or _is_weapon(each) for each in dealt) or EFFECT.search(cell)):
            raise _no_damage(cell)
        return dealt

    def _phrases(self, cell: str, *, counts: bool) -> list[Phrase]:
        if counts and re.fullmatch(r"\d+ ?/ ?\d", cell):
            raise ValueError(f"the attacks {quoted(cell)} are not one whole number; choose one")
        phrases, has_others = phrases_in(cell, counts=counts)
        if has_others:
            self.notes.append("of attacks with “or” between them, the first is used")
        self.first_with_bonus = self.first_with_bonus or _first_with_bonus(phrases)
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
            self.first_with_bonus = Phrase(cell, to_hit=int(bonus[1]))
        if not rolls:
            return [Phrase(cell)]
        roll = read_roll(rolls[0])
        for extra in rolls[1:]:
            roll = added(roll, read_roll(extra))
        makes = re.search(rf"makes ({'|'.join(NUMBER_WORDS)}) [\w ]{{0,30}}attacks", before)
        self.notes.append("of actions in prose, the first attack is used")
        return [Phrase(cell, roll=roll, times=count_of(makes[1]) if makes else None)]


def _rolls_in(cell: str) -> set[Dice]:
    return {read_roll(roll) for roll in re.findall(DICE, figures.plain_text(cell))}


def _is_weapon(phrase: Phrase) -> bool:
    return bool(_BY_WEAPON.search(phrase.text))


def _first_with_bonus(phrases: Sequence[Phrase]) -> Phrase | None:
    """In `longsword +1, +5 to hit`, the first plus is the weapon's own."""
    found = [each for each in phrases if each.to_hit is not None]
    if found[1:] and found[0].name and not found[1].name and not (found[0].roll and found[1].roll):
        return found[0] if "to hit" in found[0].text else found[1]
    return found[0] if found else None


def _no_damage(cell: str) -> ValueError:
    return ValueError(f"the damage {quoted(cell)} gives no damage; add a roll, as in 2 claws 1d4")


def _refuse_missing_damage(phrases: Sequence[Phrase], cell: str) -> None:
    for each in phrases:
        if each.times and not (each.roll or _is_weapon(each) or EFFECT.search(each.text)):
            raise _no_damage(cell)


def _with_bonus(phrase: Phrase, cell: str | None) -> Phrase:
    if not (cell and phrase.roll) or (phrase.roll.count and phrase.roll.bonus):
        return phrase
    return phrase.but(roll=phrase.roll.plus(figures.read_damage_bonus(cell)))
