"""Seeds are shared as links, so the board for a seed must never change."""

from hashlib import sha256
from itertools import product

import pytest

from wizardduel.maze import generate, generator
from wizardduel.model.terrain import BoardSize

SMALL, STANDARD, LARGE = BoardSize(17, 13, 8), BoardSize(23, 17, 12), BoardSize(29, 21, 18)
TABLES = list(product((SMALL, STANDARD, LARGE), (1, 2)))

GOLDEN = {
    ("moss tower", STANDARD, 1, 1): """
        .......................
        1AAA.BB.C.D.EE.FF.GGGG.
        .AAA.BB?C.D.EE?FF?GGGG2
        .AAA.BB.C.D.EE.FF.GGGG.
        ..?.......D.EE.FF......
        .HHHH.III.D.EE.FF.JJJJ.
        .HHHH.III......?..JJJJ.
        .HHHH.III.%%%.KKK.JJJJ.
        .HHHH.III?%%%.KKK.JJJJ.
        ..?...III.%%%.......?..
        .LLLL.........MM.NNNNN.
        .LLLL.OOOO.PP.MM.NNNNN.
        .LLLL.OOOO.PP.MM....?..
        ..?........PP.MM.QQQQQ.
        .RRRRR?SSS.PP?MM.QQQQQ.
        .RRRRR.SSS.PP.MM.QQQQQ.
        .......................
    """,
    ("", SMALL, 1, 0): """
        1................
        .A.BBBB.CCCC.DDD.
        .A.BBBB.CCCC.DDD.
        ...BBBB?CCCC?..?.
        .E...........FFF.
        .E.GG.HH.III.FFF.
        .E.GG?HH.III.FFF.
        .?.......III.FFF.
        .JJJ.KKK.......?.
        .JJJ.KKK.LL?MMMM.
        .JJJ.KKK.LL.MMMM.
        .JJJ?KKK.LL.MMMM.
        ................2
    """,
    ("дуэль", LARGE, 1, 2): """
        .............................
        .AAA.BBBBBB.CCC.DD.EEEEE.FFF2
        .AAA.BBBBBB.CCC.DD.EEEEE.FFF.
        1AAA?BBBBBB?CCC?DD...........
        .AAA.BBBBBB.CCC.DD?GGGG?HHHH.
        .......?....CCC.DD.GGGG.HHHH.
        .IIII.JJ.%%.CCC.DD.GGGG.HHHH.
        .IIII.JJ.%%.CCC.DD.GGGG.HHHH.
        .IIII.JJ....?......GGGG.HHHH.
        .IIII.JJ.KKKKK.LLL.GGGG.HHHH.
        .IIII.JJ?KKKKK..?............
        .IIII.JJ.KKKKK.MMMMMMM?~~.NN.
        ..?............MMMMMMM.~~?NN.
        .OOO.PP.QQQ.RR.MMMMMMM.~~.NN.
        .OOO.PP.QQQ.RR...............
        .OOO.PP?QQQ.RR.SSSS.TTTT.UUU.
        .OOO.PP.QQQ.RR.SSSS.TTTT.UUU.
        .OOO.PP.QQQ?RR?SSSS?TTTT?UUU.
        .OOO?PP.QQQ.RR.SSSS.TTTT.UUU.
        .OOO.PP.QQQ.RR.SSSS.TTTT.UUU.
        .............................
    """,
    ("7", STANDARD, 2, 2): """
        .......................
        ....................?..
        ..A..%%?.BB..CCC?.DDD..
        ..A?.%%..BB..CCC..DDD..
        ..A..%%................
        ..A..%%................
        ..A..%%..EEEE..~~..FF..
        ...............~~..FF..
        ..?............~~..FF..
        ..GGG.?HH..II.?~~?.FF..
        ..GGG..HH..II..~~..FF.2
        ..GGG..HH..II..........
        1.GGG..HH..II..........
        ..GGG..HH..II..JJJJJJ..
        ..GGG..HH?.II.?JJJJJJ..
        ..?.................?..
        .......................
    """,
}


@pytest.mark.parametrize("options", GOLDEN)
def test_known_seeds_keep_their_boards(options):
    assert generate(*options).rows() == GOLDEN[options].split()


def test_every_table_keeps_its_boards():
    layouts = [generate(str(n), size, path, 2) for size, path in TABLES for n in range(10)]
    text = repr([(layout.rows(), layout.better_start) for layout in layouts])
    assert sha256(text.encode()).hexdigest()[:16] == "f9e9107a2b8581e2"


@pytest.mark.parametrize(("size", "path"), TABLES)
def test_hazards_take_the_places_of_blocks_and_change_nothing_else(size, path):
    none, one, two = (generate("moss tower", size, path, hazards) for hazards in range(3))
    for layout in (one, two):
        assert layout.terrain.opaque == none.terrain.solid
        assert layout.but(terrain=none.terrain) == none
    assert two.terrain.hazards[:1] == one.terrain.hazards


@pytest.mark.parametrize(("size", "path"), TABLES)
def test_a_seed_that_runs_out_of_tries_gets_the_spare_board(size, path, monkeypatch):
    spare = generate(generator.SPARE_SEED, size, path, 2)
    real_pack, unlucky_tries = generator.pack, iter(range(generator.MOST_TRIES))

    def unlucky_pack(*arguments):
        return real_pack(*arguments) if next(unlucky_tries, None) is None else None

    monkeypatch.setattr(generator, "pack", unlucky_pack)
    assert generate("unlucky", size, path, 2) == spare


@pytest.mark.parametrize(
    ("size", "path", "hazards", "cause"),
    [
        (STANDARD, 3, 1, "paths 3 wide"),
        (BoardSize(9, 9, 2), 1, 1, "no 9 by 9 board"),
        (STANDARD, 1, 3, "hazards, not 3"),
        (STANDARD, 1, -1, "hazards, not -1"),
        (SMALL.but(markers=40), 1, 0, "cannot hide 40 markers"),
    ],
)
def test_impossible_options_are_refused_with_the_cause(size, path, hazards, cause):
    with pytest.raises(ValueError, match=cause):
        generate("moss tower", size, path, hazards)
