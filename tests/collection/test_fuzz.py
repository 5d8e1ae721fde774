"""Mangled input either works or is refused with its cause. FUZZ_ROUNDS makes the run longer."""

import os
import re
from random import Random

from tests.collection.tables import CLEAN, RULES, imported, read
from tests.collection.test_lists import ADVANCED, BASIC, FIFTH, SHORT, STAT_BLOCKS
from wizardduel.base.dice import MAX_DICE, dice
from wizardduel.collection.summaries import summary
from wizardduel.game.decoding import decoded

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1500"))

RICH = """\
drawer;name;hd;damage;icon;powers
tin;wolf;½;claw 2x1d4, bite d8;cobra;flies, heal
;'=Moth;3-1;1d6 (sting);;
jar;(empty)
"""
PIECES = [
    *",;\t|\n\r\"' =+-@#./xd019()²½٣ßİ\0\x1b\u00a0\u200b\u0301\u2028\ufeff\ud800🐉",
    *("", "", "9" * 30, "(empty)", "total", "name", "drawer", "orc", "mage", " and ", "1d6", "```"),
]
CAUSE = re.compile(r"(row|line) \d+:? \S|the table has no")


def mangled(rng, text):
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(text) + 1)
        text = text[:start] + rng.choice(PIECES) + text[start + rng.choice((0, 0, 1, 2, 9)) :]
    return text


def outcome(work, *arguments):
    """What it gives and no complaint, or nothing and the complaint."""
    try:
        return work(*arguments), None
    except ValueError as error:
        return None, str(error)


def test_tables():
    rng, accepted = Random(1), 0
    for _ in range(ROUNDS):
        text = mangled(rng, rng.choice((CLEAN, RICH)))
        if rng.random() < 0.2:
            data = text.encode(rng.choice(("utf-8", "utf-16", "cp1252")), "replace")
            collection, complaint = outcome(lambda d: read(decoded(d)), data[: -rng.randint(1, 9)])
        else:
            collection, complaint = outcome(read, text)
        if collection is None:
            assert CAUSE.match(complaint), text
            assert complaint.isprintable(), text
            continue
        accepted += 1
        assert read(collection.text()).drawers == collection.drawers, text
        assert read(collection.spreadsheet()).drawers == collection.drawers, text
        assert summary(collection, RULES)["die"] == 7 + len(collection.applied_to(RULES).drawers)
    assert ROUNDS // 10 < accepted < ROUNDS


def test_lists():
    rng, accepted = Random(3), 0
    for _ in range(ROUNDS // 2):
        text = mangled(rng, rng.choice((CLEAN, RICH, BASIC, ADVANCED, FIFTH, SHORT, STAT_BLOCKS)))
        understood, complaint = outcome(imported, text)
        if understood is None:
            assert CAUSE.match(complaint), text
            continue
        assert all(str(fault).isprintable() for fault in understood.faults), text
        if (collection := understood.collection).drawers:
            accepted += 1
            assert read(collection.text()).drawers == collection.drawers, text
            assert imported(collection.spreadsheet()).whole() == collection, text
    assert accepted > ROUNDS // 4


def test_dice():
    rng, accepted = Random(2), 0
    for _ in range(ROUNDS):
        text = mangled(rng, rng.choice(("2d6+1", "d20", "7", "100D1000 - 1000")))
        roll, complaint = outcome(dice, text)
        if roll is None:
            assert complaint.startswith(repr(text[:40])), text
        else:
            accepted += 1
            assert roll.count <= MAX_DICE
            assert dice(str(roll)) == roll, text
    assert 0 < accepted < ROUNDS
