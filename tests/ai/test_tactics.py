"""Positions with one sensible answer."""

import pytest

from tests.ai.turns import (
    against_a_statue,
    beyond_the_novice,
    every_level,
    skilled,
    take_turn,
    verbs,
)
from tests.support.positions import at, cover, foe, friend, lying, marker, position, units, wizard
from wizardduel.ai.hunting import Hunt
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.score_maps import ScoreMap
from wizardduel.ai.weights import ADEPT, ARCHMAGE
from wizardduel.base.grid import distance, square_at
from wizardduel.base.work import finish

# Wizard 2 sits in a cell below the top row, where nothing can reach it.
CELL = "{top} {wall} 2{rest}"


def lane(top, **pieces):
    width = len(top)
    return position(CELL.format(top=top, wall="Z" * width, rest="." * (width - 1)), **pieces)


@every_level
def test_walled_in_with_nothing_to_do_it_ends_its_turn(level):
    assert take_turn(level, position("1A2")) == ["end"]


@beyond_the_novice
def test_it_walks_round_a_corner_to_open_a_marker(level):
    game = position("1.....A. BBBBB.A. m.....A2", m=marker("wolf"))
    take_turn(level, game)
    assert units(game, "wolf", 1)


@beyond_the_novice
def test_it_shifts_a_block_to_open_a_marker(level):
    game = position("1Am C.D ZZZ 2..", m=marker("wolf"))
    assert "shift A south" in take_turn(level, game)
    assert units(game, "wolf", 1)


@every_level
def test_it_goes_for_a_dying_wizard_before_a_minion(level):
    game = position("1.w.o..2", o=friend("ogre"), w=foe("wolf", hp=1), two={"hp": 2})
    assert [text for text in take_turn(level, game) if text.startswith("attack 7,1 8,1")]


@every_level
def test_it_finishes_a_wizard_with_a_spell(level):
    game = position("1.........2", one={"spell": "magic-missile"}, two={"hp": 2})
    take_turn(level, game)
    assert game.state.winner == 1


@every_level
def test_it_does_not_open_a_marker_from_within_a_bears_reach(level):
    game = position(
        """
        ...........1.........
        AAAAAAAAAAAAAAAAAAAA.
        2Bm..............d...
        """,
        d=foe("cave-bear"),
        m=marker("wolf"),
        one={"hp": 5},
    )
    game.state.units[1].teleported_on = game.state.clock - 2
    take_turn(level, game)
    assert "attack" not in verbs(take_turn(level, game))


@beyond_the_novice
def test_cornered_it_teleports(level):
    game = position(
        "1.t.A................ BBBBA.CC.DD.EE.FF.GG. 2....................", t=foe("troll")
    )
    assert "teleport" in take_turn(level, game)


@skilled
def test_it_shuts_a_passage_on_a_pursuer(level):
    game = position("1....t BBACCC ZZZZZZ 2.....", t=foe("troll"))
    game.state.units[1].teleported_on = game.state.clock - 2
    assert "shift A north" in take_turn(level, game)


@skilled
def test_it_focuses_on_the_enemy_that_it_can_kill(level):
    game = lane("1.......a.o.b", o=friend("ogre"), a=foe("bugbear"), b=foe("bugbear", hp=2))
    assert next(t for t in take_turn(level, game) if t.startswith("attack")).endswith("13,1")


@every_level
def test_an_archer_shoots(level):
    game = lane("1f.............w", f=friend("fighter", gear=["bow"]), w=foe("wolf"))
    assert [text for text in take_turn(level, game) if text.endswith("16,1 with bow")]


@every_level
def test_a_dragon_does_not_breathe_on_its_own_wizard(level):
    game = lane("d1w", d=friend("red-dragon"), w=foe("wolf"), one={"hp": 3})
    game.state.units[1].finished = True
    assert not [text for text in take_turn(level, game) if "breath" in text]


@every_level
def test_it_charms_the_best_minion_that_cannot_resist(level):
    game = lane("1..r.o", r=foe("giant-rat"), o=foe("orc"), one={"spell": "charm"})
    take_turn(level, game)
    assert units(game, "orc", 1)


@skilled
def test_it_keeps_its_spell_when_there_is_little_to_gain(level):
    game = lane("1..............o", o=foe("hill-giant"), one={"spell": "magic-missile"})
    assert "cast" not in verbs(take_turn(level, game))


@every_level
def test_a_cleric_heals_its_wizard(level):
    game = lane("1c", c=friend("cleric"), one={"hp": 3})
    assert "use 2,1 heal 1,1" in take_turn(level, game)


@every_level
def test_it_wakes_a_sleeping_friend_when_the_enemy_is_near(level):
    sleeper = friend("ogre", conditions=["asleep"])
    game = lane("1rs.....w", r=friend("giant-rat"), s=sleeper, w=foe("wolf"))
    game.state.units[1].finished = True
    assert [text for text in take_turn(level, game) if text.endswith("wake 3,1")]


@every_level
def test_it_picks_up_a_robe_and_hands_armour_to_whoever_can_wear_it(level):
    game = lane("1...r", r=lying("starry-mantle"))
    take_turn(level, game)
    assert wizard(game)["ac"] == 13
    game = lane("1f", f=friend("fighter"), one={"gear": ["heavy-armour"]})
    take_turn(level, game)
    assert at(game, "2,1")["ac"] == 14


@skilled
def test_it_strews_caltrops_where_it_cannot_get_away(level):
    game = lane("...1.t", t=foe("troll"), one={"gear": ["caltrops"]})
    game.state.units[1].teleported_on = game.state.clock - 2
    assert take_turn(level, game)[0].startswith("use 4,1 caltrops")
    assert "attack" not in verbs(take_turn(level, game))


@every_level
def test_it_does_not_stay_in_a_fire(level):
    game = lane("..1..", one={"hp": 4})
    cover(game, "fire", "3,1")
    take_turn(level, game)
    assert wizard(game)["hp"] == 4


@every_level
def test_it_keeps_out_of_the_fog(level):
    game = position("1.......2 " + "......... " * 8)
    game.state.clock = 2 * (game.state.ruleset.figures.fog_from_round + 1) - 1
    take_turn(level, game)
    assert wizard(game)["hp"] == 12


@every_level
def test_with_the_upper_hand_it_hunts_the_enemy_down(level):
    game = position(
        """
        1o...................
        AAAAAAAAAAAAAAAAAAAA.
        .....................
        .BBBBBBBBBBBBBBBBBBBB
        2....................
        """,
        o=friend("ogre"),
        classic=True,
    )
    against_a_statue(level, game, rounds=25)
    assert game.state.winner == 1


@beyond_the_novice
def test_it_shifts_its_way_in_to_a_walled_in_enemy(level):
    game = position("1o...A2 BBBB..C", o=friend("ogre"), classic=True)
    against_a_statue(level, game, rounds=15)
    assert game.state.winner == 1


def test_the_hider_never_attacks_and_keeps_its_distance():
    game = position("........1...2........", one={"spell": "magic-missile"}, two={"hp": 1})
    game.state.units[2].spells = ("flame-fan",)
    assert not {"attack", "cast"} & set(verbs(take_turn("hider", game)))
    assert distance(game.state.units[1].at, game.state.units[2].at) > 4


def test_the_earthbound_adept_neither_shifts_nor_teleports():
    cornered = position("1.t.A.... BBBBA.CC. 2........", t=foe("troll"))
    tempted = position("1Am C.D ZZZ 2..", m=marker("wolf"))
    for game in (cornered, tempted):
        assert not {"shift", "teleport"} & set(verbs(take_turn("earthbound", game)))


@every_level
def test_it_lights_the_oil_under_an_enemy(level):
    stuck = friend("fighter", gear=["torches", "tinderbox"], conditions=["webbed"])

    game = lane("1f..o", f=stuck, o=foe("zombie"))
    cover(game, "oil", "5,1")
    assert [text for text in take_turn(level, game) if text.endswith("torches 5,1")]


@every_level
def test_a_minion_that_it_has_woken_gets_its_turn(level):
    game = position("1o......2", o=friend("ogre", conditions=["asleep"]), two={"hp": 1})
    assert "attack 8,1 9,1" in take_turn(level, game)


@every_level
@pytest.mark.parametrize("begun", ["move 1,1 2,1", "move 4,1 5,1"])
def test_it_finishes_a_turn_that_a_person_began(level, begun):
    game = position("1..o......2", o=friend("ogre"), two={"hp": 1})
    game.play(begun)
    assert "attack 10,1 11,1" in take_turn(level, game)


@every_level
def test_it_runs_on_if_a_person_left_the_wizard_in_danger(level):
    game = position("..............1.o....2", o=foe("ogre"), one={"hp": 2})
    game.play("move 15,1 14,1")
    take_turn(level, game)
    assert wizard(game)["at"][0] < 10


@every_level
def test_no_way_is_too_long_and_no_enemy_too_tough(level):
    game = position("1o" + "." * 50 + "2", o=friend("ogre"))
    assert "move 2,1 8,1" in take_turn(level, game)
    game = position("1.o2", o=friend("ogre"), two={"hp": 100_000})
    assert "attack 3,1 4,1" in take_turn(level, game)


@pytest.mark.parametrize("weights", [ADEPT, ARCHMAGE], ids=["adept", "archmage"])
def test_a_hunter_prefers_the_square_from_which_no_escape_is_left(weights):
    game = position("1......o..........2", o=friend("ogre"))
    outlook, ogre = Outlook(game.state, 1, weights), game.state.minions(1)[0]
    short_of_the_end, covering_it_all = square_at(9, 1), square_at(12, 1)
    scores = ScoreMap(1 << short_of_the_end | 1 << covering_it_all)
    finish(Hunt(outlook, ogre).add_to(scores))
    assert scores[covering_it_all] > scores[short_of_the_end] + 1000


@every_level
@pytest.mark.parametrize(("drawing", "aim"), [("12..", "4,1"), ("...21", "2,1")])
def test_it_aims_a_blast_past_its_target_to_spare_itself(level, drawing, aim):
    caster = {"spell": "fireball", "hp": 1, "conditions": ["webbed"]}
    game = position(drawing, one=caster, two={"hp": 1})
    assert take_turn(level, game)[0].endswith(f" fireball {aim}")
    assert game.state.winner == 1


@every_level
def test_a_minions_blast_spares_its_wizard(level):
    mage = friend("mage", level=3, spells=["fireball"], conditions=["webbed"])
    frail = {"hp": 1, "conditions": ["webbed"]}
    game = position("m.......12...", m=mage, one=frail, two={"hp": 1})
    take_turn(level, game)
    assert game.state.winner == 1


@every_level
def test_squares_beyond_a_discovery_do_not_crowd_out_the_one_that_makes_it(level):
    # Every square of the hall sees more markers than its doorway, where the move would end.
    game = position(
        """
        1.............A2
        BB.CC.......DDA.
        BBmCC.......DDA.
        EEEEEmmmmmmmDDA.
        """,
        m=marker("wolf"),
    )
    assert take_turn(level, game)[0] == "move 1,1 3,1"


def test_the_novice_walks_to_a_marker_that_the_apprentice_runs_to():
    def steps(level):
        game = position(f"1{'.' * 19} {'A' * 19}. 2B{'.' * 16}m.", m=marker("wolf"))
        take_turn(level, game)
        return game.state.units[1].steps

    assert (steps("novice"), steps("apprentice")) == (6, 12)


def test_the_sandbagger_opens_a_marker_only_when_it_is_well_behind():
    def opens(*pieces):
        game = position("1.B.2. .AAAAA ..m...", *pieces, m=marker("wolf"))
        game.state.units[1].teleported_on = game.state.clock - 2
        take_turn("sandbagger", game)
        return not game.state.markers

    assert not opens()
    assert opens(foe("troll", at=[6, 1]))
