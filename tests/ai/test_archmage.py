"""What the archmage sees and the adept does not."""

import pytest

from tests.ai.turns import decision, take_turn, verbs
from tests.support.positions import foe, friend, marker, position, units, wizard
from wizardduel import Game
from wizardduel.ai.evasion import cornering_risk
from wizardduel.ai.new_markers import first_seeker, head_start
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.prices import Prices
from wizardduel.ai.racing import ONE_MARKER, Race
from wizardduel.ai.weights import ADEPT, ARCHMAGE
from wizardduel.ai.work import finish
from wizardduel.base.grid import square_at
from wizardduel.base.odds import CERTAIN
from wizardduel.model.prospects import Downfall


def blows_at(square, played):
    return [text for text in played if text.startswith("attack") and text.split()[2] == square]


def test_it_shifts_before_its_minions_move_to_let_them_at_the_wizard():
    def game():
        return position(
            """
            1....oA.2
            .BBBBB.CC
            .........
            """,
            o=friend("ogre"),
        )

    played = take_turn("archmage", game())
    assert "shift A south" in played[:2]
    assert blows_at("9,1", played)
    assert verbs(take_turn("adept", game()))[0] == "move"


def test_it_swaps_the_enemy_wizard_into_its_minions_reach():
    game = position("o1" + "." * 18 + "2", o=friend("ogre"), one={"spell": "switcheroo"})
    assert decision("archmage", game).origin == square_at(2, 1)
    played = verbs(take_turn("archmage", game))
    assert played.index("cast") < played.index("attack")


def test_a_weak_minion_leaves_the_only_place_beside_the_wizard_to_a_strong_one():
    def striker(level):
        game = position("1.......o..r..2", o=friend("ogre"), r=friend("giant-rat"))
        game.state.units[1].finished = True
        take_turn(level, game)
        return game.state.unit_at(square_at(14, 1)).kind

    assert (striker("archmage"), striker("adept")) == ("ogre", "giant-rat")


def test_a_finisher_waits_for_its_friend():
    pieces = {"o": friend("ogre"), "w": foe("troll"), "r": friend("rogue")}
    game = position("1..o..w.r... AAAAAAAAAAAA 2...........", **pieces)
    assert decision("archmage", game).origin == square_at(4, 1)
    assert decision("adept", game).origin == square_at(9, 1)


def test_it_makes_an_adventurer_a_mage_that_wins_minions_over():
    game = position("1m.A2 ...A.", m=marker("dwarf"))
    take_turn("archmage", game)
    assert game.state.minions(1)[0].spells == ("charm", "charm")


def test_at_the_limit_it_keeps_a_caster_with_spells_left():
    def keeps_the_mage(level):
        game = position(
            "oo.w1..m AAAAAAAA 2.......",
            o=friend("bugbear"),
            w=friend("mage", spells=["charm", "charm"], hp=3),
            m=marker("troll"),
            one={"charisma": 3},
        )
        game.play(decision(level, game))
        return bool(units(game, "mage"))

    assert keeps_the_mage("archmage")
    assert not keeps_the_mage("adept")


RING = """
    ........1....t.......
    {}AAAAAAAAAAAAAAAAAAA.
    .....................
    ZZZZZZZZZZZZZZZZZZZZZ
    2....................
"""


def test_a_dead_end_is_a_risk_and_a_ring_is_not():
    def risk(corner):
        state = position(RING.format(corner), t=foe("troll")).state
        state.units[1].at, state.units[1].teleported_on = square_at(4, 1), state.clock
        return cornering_risk(Outlook(state, 1, ARCHMAGE))

    assert risk("B") > 3 * risk(".")


def test_a_teleport_just_used_is_no_way_out():
    state = position(RING.format("B"), t=foe("troll")).state
    state.units[1].at = square_at(4, 1)
    with_it = cornering_risk(Outlook(state, 1, ARCHMAGE))
    state.units[1].teleported_on = state.clock
    assert cornering_risk(Outlook(state, 1, ARCHMAGE)) > with_it


def finds(game):
    race = Race(game.state)
    finish(race.survey_shifts())
    return race.finds(game.state)


def test_the_race_gives_a_marker_to_whoever_would_be_first():
    game = position(".1...2. AAAAAA. m......", m=marker("wolf"))
    assert finds(game) == (ONE_MARKER, 0)


def test_the_race_counts_a_shift_only_when_it_is_allowed():
    game = position("1Am C.D ZZZ 2..", m=marker("wolf"))
    assert finds(game)[1] == ONE_MARKER
    game.state.units[1].shifted_on = game.state.clock
    assert finds(game)[1] < ONE_MARKER


@pytest.mark.parametrize(
    ("clock", "classic", "seeker"),
    [(13, False, None), (14, False, 2), (15, False, 2), (16, False, None), (15, True, None)],
)
def test_it_knows_when_a_new_marker_is_due(clock, classic, seeker):
    state = position("1.A.2 ..A.. .....", classic=classic).state
    state.clock, state.turn = clock, 2 - clock % 2
    assert first_seeker(state) == seeker


def test_a_crossroads_is_a_better_lookout_than_a_corner():
    state = Game.new("moss tower", "1").state
    at_the_start, central = head_start(state, state, state.turn), state.fork()
    middle = square_at(state.terrain.width // 2, state.terrain.height // 2)
    near = state.terrain.in_range(middle, 2) & state.free
    central.units[state.turn].at = near.bit_length() - 1
    assert head_start(state, central, state.turn) > at_the_start


def test_it_edges_away_from_the_fog_before_it_comes():
    game = position("1" + "." * 19 + "2 " + ("." * 21 + " ") * 2)
    game.state.clock = 2 * game.state.ruleset.figures.fog_from_round - 3
    take_turn("archmage", game)
    assert wizard(game)["at"][0] > 3


def test_a_guard_is_worth_more_dead_if_it_keeps_a_friend_from_the_wizard():
    pieces = {"f": friend("fighter"), "o": friend("ogre"), "r": foe("giant-rat")}
    state = position("1....f.o...r2", **pieces).state
    archer, guard = (state.unit_at(square_at(x, 1)) for x in (6, 12))

    def bonus(weights):
        outlook = Outlook(state, 1, weights)
        return Prices(outlook, archer).downfall(Downfall(CERTAIN, guard)) - outlook.worth(guard)

    assert bonus(ARCHMAGE) > 500
    assert bonus(ADEPT) == 0
