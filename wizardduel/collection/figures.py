"""A kind's figures as a stored table has them. What a spelling means here may never change."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

from wizardduel.base.dice import Dice, dice
from wizardduel.collection.limits import (
    MAX_AC,
    MAX_ATTACK_NAME_LENGTH,
    MAX_ATTACKS,
    MAX_BONUS,
    MAX_COPIES,
    MAX_HIT_DICE,
    MAX_HP_BONUS,
    MAX_SIDES,
)
from wizardduel.collection.names import quoted
from wizardduel.model.ruleset import Blow, Kind

HALF_A_HIT_DIE = Dice(1, 4)
PLAIN_BLOW = Kind.attacks[0].name

# Word processors turn a minus into a dash, and `½` comes apart with a slash of its own.
_SIGNS = str.maketrans("\u2212\u2013\u2014\u2010\u2011\u2044\u00d7", "-----/x")
_WHOLE = r"(\d{1,9})(?:[.,]0{1,2})?"
_NUMBER = re.compile(rf"([+-]?) ?{_WHOLE}", re.ASCII)
_HIT_DICE = re.compile(rf"{_WHOLE}(?: ?d(\d{{1,9}}))?(?: ?([+-]) ?(\d{{1,9}}))?(?: ?hd)?", re.ASCII)
_HALF = re.compile(r"0?[.,]50*|1 ?/ ?2|half|1?d4")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = f"(?:{'|'.join(_MONTHS)})"
# What a spreadsheet makes of `1/2`, `3-1` or `1-6`.
_DATE = re.compile(
    rf"\d+[-/. ]+{_MONTH}\b.*|{_MONTH}[-/. ]+\d+\b.*"
    r"|\d+([-/.]\d+){2}\.?([ T]\d+:.*)?|0\d[-/.]\d\d",
    re.IGNORECASE,
)
_BETWEEN_ATTACKS = re.compile(r"[;,/&]| and ", re.IGNORECASE)
_ATTACK = re.compile(
    r"(?:(?P<before>\D+?)[ :(]+)??(?:(?P<times>\d{1,9}) ?[x*] ?)?"
    r"(?P<roll>(?:\d+ ?)?d ?\d+(?: ?[+-] ?\d+)?|\d+)(?:\.0{1,2})?\)?(?: \(?(?P<after>\D+?)\)?)?",
    re.ASCII | re.IGNORECASE,
)
# In an attack's name, these are more likely part of its roll, or of a date.
_STRAY_WORDS = {"and", "d", "x", "twice", "thrice", *_MONTHS}


def plain_text(text: str) -> str:
    """With the digits and signs of any keyboard made into ASCII's."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_SIGNS)


def refuse_a_date(what: str, text: str) -> None:
    if _DATE.fullmatch(text):
        raise ValueError(
            f"the {what} {quoted(text)} may have been turned into a date; "
            "format the column as text, and type it again"
        )


def _whole_number(what: str, text: str, lowest: int, highest: int) -> int:
    match = _NUMBER.fullmatch(plain_text(text))
    if not match or not lowest <= (number := int(match[1] + match[2])) <= highest:
        raise ValueError(
            f"{what} must be a whole number from {lowest} to {highest:,}, not {quoted(text)}"
        )
    return number


def read_count(text: str) -> int:
    # No count is a fraction, so a mark before three digits can only part the thousands.
    digits = re.sub(r"(?<=\d)[ ,.'](?=\d{3}(?!\d))", "", plain_text(text).lower().strip("x "))
    return _whole_number("the count", digits if digits[:1].isdigit() else text, 1, MAX_COPIES)


def read_ac(text: str) -> int:
    return _whole_number("AC", text, 0, MAX_AC)


def read_to_hit(text: str) -> int:
    return _whole_number("to hit", text, -MAX_BONUS, MAX_BONUS)


def read_damage_bonus(text: str) -> int:
    return _whole_number("the damage bonus", text, -MAX_BONUS, MAX_BONUS)


def read_hp_bonus(text: str) -> int:
    return _whole_number("the bonus to hit points", text, -MAX_HP_BONUS, MAX_HP_BONUS)


@lru_cache(maxsize=256)
def read_hit_dice(text: str) -> Dice:
    refuse_a_date("hit dice", text)
    plain = plain_text(text).lower()
    if _HALF.fullmatch(plain):
        return HALF_A_HIT_DIE
    match = _HIT_DICE.fullmatch(plain)
    if not match or not 1 <= int(match[1]) <= MAX_HIT_DICE:
        raise ValueError(
            f"hit dice must be 0.5 or a whole number from 1 to {MAX_HIT_DICE}, "
            f"as in 4, 4+1 or 4d10+8, not {quoted(text)}"
        )
    sides, bonus = int(match[2] or Kind.hit_die), int(match[3] + match[4]) if match[3] else 0
    if not 1 <= sides <= MAX_SIDES or abs(bonus) > MAX_HP_BONUS:
        raise ValueError(
            f"the hit dice {quoted(text)} may have from 1 to {MAX_SIDES} sides, "
            f"and add or take up to {MAX_HP_BONUS:,}"
        )
    return Dice(int(match[1]), sides, bonus)


def hit_dice_text(hit_dice: Dice) -> str:
    """Never `1/2` or `1-1`, which a spreadsheet takes for dates."""
    if hit_dice == HALF_A_HIT_DIE:
        return "0.5"
    if hit_dice.bonus < 0 or hit_dice.sides != Kind.hit_die:
        return str(hit_dice)
    return f"{hit_dice.count}+{hit_dice.bonus}" if hit_dice.bonus else str(hit_dice.count)


@lru_cache(maxsize=256)
def read_attacks(text: str) -> tuple[Blow, ...]:
    """Such as `d6`, `1d4/1d4/1d8` or `claw 2x1d4; bite 1d8`."""
    plain = plain_text(text)
    if re.fullmatch(r"\d+,0{1,2}", plain):
        plain = plain.partition(",")[0]
    elif re.fullmatch(r"\d+([,/]\d+)+", plain):
        raise ValueError(
            f"the damage {quoted(text)} may be a fraction, a date or several attacks; "
            "put semicolons between attacks"
        )
    refuse_a_date("damage", text)
    blows = tuple(_blow(part.strip()) for part in _BETWEEN_ATTACKS.split(plain) if part.strip())
    if not 1 <= sum(blow.times for blow in blows) <= MAX_ATTACKS:
        raise ValueError(f"the damage {quoted(text)} must make from 1 to {MAX_ATTACKS} attacks")
    return blows


def _blow(text: str) -> Blow:
    match = _ATTACK.fullmatch(text)
    name = (match["before"] or match["after"] or PLAIN_BLOW) if match else ""
    if not match or (match["before"] and match["after"]) or not is_attack_name(name):
        raise ValueError(f"the damage {quoted(text)} is not like 1d6+1, or claw 2x1d4; bite 1d8")
    if len(name) > MAX_ATTACK_NAME_LENGTH:
        raise ValueError(
            f"the attack {quoted(name)} has more than {MAX_ATTACK_NAME_LENGTH} characters"
        )
    try:
        roll, times = dice(match["roll"]), int(match["times"] or 1)
    except ValueError as error:
        raise ValueError(f"the damage {error}") from None
    if roll.sides > MAX_SIDES or abs(roll.bonus) > MAX_BONUS:
        raise ValueError(
            f"the damage {quoted(text)} may have dice of up to {MAX_SIDES} sides, "
            f"and add or take up to {MAX_BONUS}"
        )
    if not times:
        raise ValueError(f"the attack {quoted(text)} is made no times")
    return Blow(name, roll, times)


def is_attack_name(name: str) -> bool:
    """A stray letter or sign is more likely a slip in the roll."""
    letters = all(unicodedata.category(c)[0] in "LM" or c in " -'\u2019" for c in name)
    is_stray = (len(name) == 1 and name.isascii()) or _STRAY_WORDS & {*name.lower().split()}
    return letters and name[0].isalpha() and name[-1] not in " -" and not is_stray


def attacks_text(blows: tuple[Blow, ...], *, named: bool = True) -> str:
    return "; ".join(
        (f"{blow.name} " if named and blow.name != PLAIN_BLOW else "")
        + (f"{blow.times}x" if blow.times > 1 else "")
        + str(blow.damage)
        for blow in blows
    )
