"""A monster's hit dice, from a list's hit dice, its hit points, or both."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from wizardduel.base.dice import Dice
from wizardduel.collection.designs import Design
from wizardduel.collection.figures import HALF_A_HIT_DIE, plain_text, refuse_a_date
from wizardduel.collection.importing.rolls import DICE, RANGE, read_roll
from wizardduel.collection.limits import MAX_HIT_DICE, MAX_HP_BONUS
from wizardduel.collection.names import quoted
from wizardduel.model.ruleset import Kind

MOST_HP = Dice(MAX_HIT_DICE, Kind.hit_die, MAX_HP_BONUS).doubled_mean // 2

_HP = r"(?:hps?|hit ?points?)\b\.?"
_LABELLED_HP = re.compile(rf"{_HP}:? ?(\d+)|(?<![-+\d])(\d++) ?{_HP}")
_SMALL = re.compile(r"(?:1 ?/ ?[2-9]|0?[.,]\d+|half|< ?1|0)")
_LEVELS = re.compile(r"(\d+)(?:[.,]0+)?(?: ?([-+]) ?(\d+))?")
_SEVERAL = re.compile(r"\d+(?:\+\d+)?(?: ?(?:-|/|to|or|,) ?\d+(?:\+\d+)?)+")
# What may follow a figure: words or brackets, but nothing that could be more of the figure.
_REMARK = r"(?:\+? ?[(\[].*|[,;]? [^\W\d]{2}\D*|\+)?"


class _Size(NamedTuple):
    dice: Dice | None = None
    hp: int | None = None


def read_size(hit_dice_cell: str, hp_cell: str, bonus: int, model: Kind) -> Dice | None:
    """Hit dice whose average is the hit points, if those are given. `model` fills blanks."""
    by_dice = _read_hit_dice(hit_dice_cell) if hit_dice_cell else _Size()
    by_points = _read_hit_points(hp_cell) if hp_cell else _Size()
    dice = by_points.dice or by_dice.dice
    hp = by_dice.hp if by_points.hp is None else by_points.hp
    if hp is None:
        return dice.plus(bonus) if dice and not dice.bonus else dice
    if not 1 <= hp <= MOST_HP:
        raise ValueError(f"hit points must be from 1 to {MOST_HP:,}, not {hp:,}")
    if dice and re.fullmatch(r"[dD]\d+", hit_dice_cell):  # It gives only the size of the dice.
        dice = _dice_for(hp, dice.sides)
    usual = Design.of(model).hit_dice
    if hp == model.fixed_hp and dice in (None, usual):
        return usual
    fitted = _averaging(hp, dice or (_dice_for(hp, Kind.hit_die) if hp > 3 else HALF_A_HIT_DIE))
    if model.fixed_hp and fitted == usual:
        # Its model's own dice would bring its model's fixed hit points.
        return Dice(usual.count, usual.sides - 2, usual.bonus + usual.count)
    return fitted


def _dice_for(hp: int, sides: int) -> Dice:
    """As many dice as come nearest to `hp` on average."""
    count = (4 * hp + sides + 1) // (2 * (sides + 1))
    return Dice(min(max(count, 1), MAX_HIT_DICE), sides)


def _averaging(hp: int, dice: Dice) -> Dice:
    """As many dice, with an average within a half of `hp`, and no chance of rolling under 1."""
    if hp <= dice.count:
        return Dice(dice.count, 1, hp - dice.count)
    if abs(dice.doubled_mean - 2 * hp) <= 1:
        return dice
    for sides in (dice.sides, *(n for n in (10, 8, 6, 4, 3, 2, 1) if n < dice.sides)):
        fitted = Dice(dice.count, sides, hp - dice.count * (sides + 1) // 2)
        if fitted.lowest >= 1:
            break
    return fitted


def _bare(what: str, cell: str) -> str:
    refuse_a_date(what, cell)
    # `1½` would come apart as eleven halves.
    plain = plain_text(re.sub(r"(?<=\d)(?=[¼-¾])", " ", cell)).lower()
    return re.sub(r"[*†‡~]|\bhd\b:?|(?<=\d)hd\b|hit di[c]?e:?", "", plain).strip()


def _dice_and_points(text: str) -> _Size | None:
    """From `10d8+30`, `75 (10d8+30)`, `4d8+4 (22 hp)` or `2d8 plus 3d10+5`."""
    rolls = [read_roll(roll) for roll in re.findall(DICE, text)]
    if not rolls:
        return None
    rest = re.sub(DICE, " ", text)
    numbers = re.findall(r"\d+", rest)
    # A number that is joined to the dice is not their average: `5-12d8`, `8+1d4`.
    is_joined = re.search(r"\bor\b|\bto\b|\d ?[-+/]", rest)
    if len(numbers) > 1 or is_joined or (rolls[1:] and not re.search(r"\+|plus", rest)):
        raise ValueError(f"{quoted(text)} gives more than one size; choose one")
    hp = int(numbers[0]) if numbers else None
    if len(rolls) == 1:
        return _Size(rolls[0], hp)
    mean = sum(roll.doubled_mean for roll in rolls) // 2
    return _Size(Dice(sum(roll.count for roll in rolls), rolls[0].sides), hp or mean)


@lru_cache(maxsize=256)
def _read_hit_points(cell: str) -> _Size:
    text = re.sub(r"(?<=\d)[ ,.'](?=\d{3}(?!\d))", "", _bare("hit points", cell))
    text = re.sub(rf"{_HP}:?", "", text).strip()
    if size := _dice_and_points(text):
        return size
    if match := re.fullmatch(rf"(\d+)(?:[.,]\d\d?)?{_REMARK}", text):
        return _Size(hp=int(match[1]))
    if match := re.fullmatch(rf"({RANGE}){_REMARK}", text):
        return _Size(hp=read_roll(match[1]).doubled_mean // 2)
    raise ValueError(f"the hit points {quoted(cell)} are not like 19, or 75 (10d8+30)")


@lru_cache(maxsize=256)
def _read_hit_dice(cell: str) -> _Size:
    text = _bare("hit dice", cell)
    if re.fullmatch(rf"(?:\d+|{RANGE}) ?{_HP}", text):
        return _read_hit_points(text)
    # A fraction of a die is the smallest size, unless hit points follow it.
    text = re.sub(r"^1 ?/ ?[2-9] ?(?:\(?d8\)?$|d\d+(?: ?[-+] ?\d+)?(?= ?[(,]))", "1/2", text)
    if extra := re.fullmatch(rf"(\d+) ?\+ ?({DICE}|{RANGE}|\d+) ?(?:{_HP})?", text):
        return _Size(Dice(int(extra[1]), Kind.hit_die, read_roll(extra[2]).doubled_mean // 2))
    if counted := re.fullmatch(r"(\d+) ?\((d\d+)\)", text):
        text = counted[1] + counted[2]
    if size := _dice_and_points(text):
        return size
    hp = None
    if labelled := _LABELLED_HP.search(text):
        hp = int(labelled[1] or labelled[2])
        text = text[: labelled.start()].rstrip(" ,;/([")
    elif bracketed := re.search(r"\((\d+)\)$", text):
        hp = int(bracketed[1])
    return _Size(_levels(text, cell) if text else None, hp)


def _levels(text: str, cell: str) -> Dice:
    """From `4`, `3+1`, `1-1` or `1/2`, all of which are in eight-sided dice."""
    if re.fullmatch(_SMALL.pattern + _REMARK, text):
        return HALF_A_HIT_DIE
    match = re.fullmatch(_LEVELS.pattern + _REMARK, text)
    if match and not (match[2] == "-" and int(match[3]) > int(match[1])):
        return Dice(int(match[1]), Kind.hit_die, int(match[2] + match[3]) if match[2] else 0)
    if _SEVERAL.match(text):
        raise ValueError(f"the hit dice {quoted(cell)} are a range; choose one size")
    raise ValueError(f"the hit dice {quoted(cell)} are not like 4, 4+1, 1/2 or 4d10+8")
