"""The other levels are measured against the apprentice, so its play must not drift unnoticed."""

from tests.ai.turns import take_turn
from tests.support.positions import foe, friend, marker, position

TABLE = """
    1.f..............
    .AAA.BBB.CCC.DDD.
    .AAAmBBB.CCC.DDD.
    ...o.........g...
    .EEE.FFF.GGGnHHH.
    .EEE.FFF.GGG.HHH.
    ..............c.2
"""

KNOWN = """
    move 4,4 10,4; move 3,1 9,1; move 1,1 1,3; shift A north; end;
    move 14,4 11,4; attack 11,4 10,4; move 15,7 9,7; move 17,7 14,7; shift H north; end;
    move 10,4 9,6; attack 9,6 9,7; move 9,1 13,3; move 5,3 10,4; use 10,4 frighten 11,4; move
    1,3 6,4; cast 6,4 sleep 13,4; end;
    move 9,7 5,5; use 5,5 heal 5,5; move 14,7 13,4; cast 13,4 magic-missile 6,4; end;
    attack 13,3 13,4; use 10,4 frighten 13,4; move 9,6 13,6; attack 13,6 13,5; move 6,4 13,2;
    end;
    move 5,5 9,4; use 9,4 turn-undead; move 13,4 10,4; use 10,4 wake 11,4; move 11,4 13,4;
    attack 13,4 13,2 with spear; end;
"""


def opening():
    pieces = {"f": friend("fighter"), "o": friend("orc"), "g": foe("goblin"), "c": foe("cleric")}
    spells = {"one": {"spell": "sleep"}, "two": {"spell": "magic-missile"}}
    game = position(TABLE, m=marker("skeleton"), n=marker("kobold"), **pieces, **spells)
    return [text for _ in range(6) for text in take_turn("apprentice", game)]


def test_the_apprentice_plays_as_it_did_when_the_others_were_measured():
    assert "; ".join(opening()) + ";" == " ".join(KNOWN.split())
