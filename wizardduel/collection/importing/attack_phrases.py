"""Takes apart a cell such as `2 x claw (1d4), bite (1d8)`, `1-3/1-3/2-12` or `2 claws/1 bite`."""

from __future__ import annotations

import re
from functools import lru_cache

from wizardduel.base.dice import Dice
from wizardduel.base.value import Value
from wizardduel.collection.figures import is_attack_name, plain_text
from wizardduel.collection.importing.rolls import DICE, RANGE, added, read_roll
from wizardduel.collection.limits import MAX_ATTACK_NAME_LENGTH
from wizardduel.collection.names import quoted

NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
CRITICAL_MULTIPLIERS = (3, 4)
_COUNT = rf"\d+|(?:{'|'.join(NUMBER_WORDS)})\b"
_WOUND = r"(?:bludgeoning|piercing|slashing)\b"
_ENERGY = (
    r"(?:acid|cold|electricity|fire|force|lightning|necrotic|poison|psychic|radiant|thunder)\b"
)
_SORT_OF_HARM = rf"(?:(?:hps?|pts?|points?|damage|dmg|each)\b|{_WOUND}|{_ENERGY})"
WEAPON = re.compile(
    r"(?i)(?:sword|axe|bow|blade|hammer|club|mace|dagger|spear|staff|flail|lance|pick|scythe|maul"
    r"|scimitar|rapier|falchion|halberd|glaive|javelin|trident|morningstar|pike|whip|sling)s?\b"
)
_FILLER = rf"(?i)\b(?:{_SORT_OF_HARM}|attacks?\b|melee\b|ranged\b|to hit\b|for\b|x\b)|[(),:*]"
_BRACKETS = r"\([^()]*+\)|\[[^\[\]]*+\]"
_OR = r" or | ?\| ?"
# A plus sign parts attacks only after a name or a bracket, and before another name.
_AND = r"[;,&]|/(?!\+)| and |(?:(?<=[^\W\d])|(?<=\))) ?\+ (?!\d*d\d|\d+ ?(?:\(|$))"
_ASIDE = r"(?i)\b(?:dc ?\d|save\b|reach \d|range \d|target\b)"
_FLAT = rf"(?<![-+\d.])\d++(?:\.0+)?+(?=$|\)| ?[(+]| ?[x*] ?\d+$| {_SORT_OF_HARM}| or | plus )"
# After a roll, `x2` is two blows, unless it goes on as `x2 on a charge` does.
_AGAIN = (
    r"(?i)[ )]*(?:[^\W\d]+ )?\(?(?:[x*] ?(\d++)|(\d+) ?x\b|(twice))"
    r"(?! (?:on|if|when|vs|against|with|from|crit))"
)
# After a roll, these show that it was misread: `1d6 2`, `1d6+`, or the count in `1d3 claws (1d4)`.
_MORE_OF_THE_ROLL = (
    rf"(?i)(?! ?\+ ?(?:\d+ ?\()?{DICE})"
    rf"(?: ?\d|[-+.]\d|[-+]$|d\b| ?x? (?!{_SORT_OF_HARM}|plus|or\b)\w+ \({DICE})"
)
_BONUS_RUN = r"(?<![\w)])[-+]\d+(?:/[-+]\d+)*"
_END_OF_ROLL = r"d\d++(?: ?[-+] ?\d++)?+"
# More damage from the same blow: `1d8 and 2d8 poison`, `1d8 piercing, 2d6 fire`, `1d8 (1d6 fire)`.
_RIDER = (
    rf"(?i)({_END_OF_ROLL}\)?)(?:(?:(?: {_WOUND}(?: damage)?)?,? (?:and|&)| {_WOUND}(?: damage)?,) "
    rf"(?=(?:\d+ ?\()?{DICE}\)? {_ENERGY})| ?\((?={DICE} {_ENERGY}))"
)
_CRITICAL = rf"(?i)({_END_OF_ROLL})(?:[ /,]+1[5-9]-20(?:[/ ]*x\d)?| ?/ ?x[34])"


class Phrase(Value):
    """One attack of a cell. Whatever it does not give is None, or empty."""

    text: str
    name: str = ""
    roll: Dice | None = None
    times: int | None = None
    to_hit: int | None = None
    is_averaged: bool = False
    may_be_magic: bool = False


@lru_cache(maxsize=256)
def phrases_in(cell: str, *, counts: bool) -> tuple[tuple[Phrase, ...], bool]:
    """Its attacks, and whether it offered others instead. With `counts`, a bare 2 is two blows."""
    choices = choices_in(cell)
    chosen = next((c for c in choices if re.search(f"{DICE}|{RANGE}", c)), "".join(choices[:1]))
    if chosen.startswith("[") and chosen.endswith("]"):
        chosen = chosen[1:-1]
    parts = [p for p in _cut(chosen, _AND) if re.search(DICE, p) or not re.search(_ASIDE, p)]
    return tuple(_phrase(part, counts) for part in parts), len(choices) > 1


def choices_in(cell: str) -> list[str]:
    """What stands on each side of an `or`, without critical ranges and in plainer spelling."""
    text = re.sub(_RIDER, r"\1 plus ", re.sub(_CRITICAL, r"\1", plain_text(cell)))
    text = re.sub(rf"([dD]\d++ ?[-+] ?(\d++)) ?\(({DICE})", _as_alternative, text)
    return _cut(text, _OR)


def _as_alternative(match: re.Match[str]) -> str:
    """The 3 is a bonus in `1d8+3 (1d10+3)`, but the average of more dice in `1d8 + 3 (1d6)`."""
    is_mean = abs(2 * int(match[2]) - read_roll(match[3]).doubled_mean) <= 1
    return match[0] if is_mean else f"{match[1]} (or {match[3]}"


def count_of(word: str) -> int:
    return int(word) if word.isdecimal() else NUMBER_WORDS.index(word.lower()) + 1


def _cut(text: str, separator: str) -> list[str]:
    """At each separator that is outside brackets."""
    parts, start = [], 0
    for match in re.finditer(f"(?i){_BRACKETS}|(?P<cut>{separator})", text):
        if match["cut"]:
            parts.append(text[start : match.start()])
            start = match.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def _find_roll(text: str, counts: bool) -> re.Match[str] | None:
    if found := re.search(DICE, text):
        return found
    # Among counts, a number is damage only in the brackets after a name.
    start = text.find("(") if counts else 0
    if start < 0 or (counts and re.fullmatch(r"\D+s ?\(\d+\)", text)):
        return None
    flat = re.compile(rf"(?i)(?<![^\W\d]x)(?<![ (]x)(?<![ (]x ){RANGE}|{_FLAT}")
    matches = list(flat.finditer(text, start))
    return next((m for m in matches if not _is_a_multiplier(text, m)), None)


def _is_a_multiplier(text: str, number: re.Match[str]) -> bool:
    """As the 2 is in `bite x2`, but not in `3 x 2`."""
    return bool(re.search(r"(?i)[^\d ] ?\(?\b[x*] ?$", text[: number.start()]))


def _phrase(text: str, counts: bool) -> Phrase:
    found = _find_roll(text, counts)
    before, after = (text[: found.start()], text[found.end() :]) if found else (text, "")
    if not found:
        before = re.sub(r"\([^()]*[^\W\dx][^()]*\)", "", before)
    roll = read_roll(found[0].partition(".")[0]) if found else None
    if roll and roll.count:
        before = _without_average(before, roll, counts)
    bonuses, may_be_magic = _bonuses(before, after)
    before = re.sub(r"/?(?<![\w)])[-+]\d+|(?<!\d)\d++(?:/\d+)? ?(?:ft\b\.?|')", " ", before)
    times, name = _count_and_name(before, text)
    if re.match(_MORE_OF_THE_ROLL, after):
        raise _unclear(text)
    if again := re.match(_AGAIN, after):
        repeats = 2 if again[3] else int(again[1] or again[2])
        is_in_stat_line = bool(bonuses) and before.count("(") > (before + again[0]).count(")")
        is_weapon = bool(WEAPON.search(before))
        if repeats not in CRITICAL_MULTIPLIERS or not (is_weapon or is_in_stat_line):
            times = (times or 1) * repeats
        elif not (is_weapon and is_in_stat_line):
            raise blows_or_critical(text)
    is_averaged = False
    for extra in re.findall(rf"(?i)(?:\+|plus) ?(?:\d+ ?\()?({DICE})", after):
        assert roll is not None
        is_averaged |= read_roll(extra).sides != roll.sides
        roll = added(roll, read_roll(extra))
    times = times or (len(bonuses) if len(bonuses) > 1 else None)
    to_hit = int(bonuses[0]) if bonuses else None
    return Phrase(text, name or _name(after), roll, times, to_hit, is_averaged, may_be_magic)


def _bonuses(before: str, after: str) -> tuple[list[str], bool]:
    """Each blow's bonus to hit, and whether that may be only the plus of a `+1 sword`."""
    if marked := re.search(rf"(?i)({_BONUS_RUN}) to hit", f"{before} {after}"):
        return marked[1].split("/"), False
    runs = re.findall(_BONUS_RUN, before)
    leading = re.search(r"(?i)(?:^|\d |x )\+[1-5] (?!melee|ranged)([^\d(]+)", before)
    may_be_magic = len(runs) == 1 and bool(leading and WEAPON.search(leading[1]))
    return runs[-1].split("/") if runs else [], may_be_magic


def _without_average(before: str, roll: Dice, counts: bool) -> str:
    """The 5 of `5 (1d6+2)` only repeats the roll. Among counts, `2 (1d4)` is two blows."""
    stated = re.search(r"(?i)(?<![-+\dx])(?<!x )(\d++) ?\($", before)
    if not stated:
        return before
    is_mean = abs(2 * int(stated[1]) - roll.doubled_mean) <= 1
    is_count = counts and not (is_mean and (stated.start() or int(stated[1]) > 3))
    return before if is_count else before[: stated.start()]


def _count_and_name(before: str, text: str) -> tuple[int | None, str]:
    leading = re.match(rf"(?i)\s*x?({_COUNT})(?:\.0+)? ?(?:[x*](?![^\W\d]))?", before)
    count = leading or re.search(r"(?i)(?:\bx ?)?(?<!\d)(\d++)(?: ?[x*])?[ ():]*$", before)
    rest = before[: count.start()] + before[count.end() :] if count else before
    if re.search(r"\d", rest):
        raise _unclear(text)
    times, name = count_of(count[1]) if count else None, _name(rest)
    if leading and times != 1:
        name = re.sub(r"(?<=[cs]h)es$|(?<=[^su])s$", "", re.sub("(?<=oo)ves$", "f", name))
    return times, name


def _name(words: str) -> str:
    """The attack's name, if these words are one that a table can hold."""
    name = " ".join(re.sub(_FILLER, " ", words).split())
    is_fit = name and len(name) <= MAX_ATTACK_NAME_LENGTH and is_attack_name(name)
    return name if is_fit and not name.lower().startswith("plus ") else ""


def blows_or_critical(text: str) -> ValueError:
    return ValueError(
        f"the multiplier in {quoted(text)} may count blows or be for critical hits; "
        "delete it, or put the count first"
    )


def _unclear(text: str) -> ValueError:
    return ValueError(f"the attack {quoted(text)} is not like 1d6+1, 2-8, or 2 x claw (1d4)")
