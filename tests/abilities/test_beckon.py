import pytest

from tests.support.positions import RULES, foe, friend, marker, only, places, play, position
from wizardduel.analysis.estimates import power_prospects
from wizardduel.base.grid import coordinates, square_name

BECKON = RULES.spells["beckon"]
STEPS = BECKON.effects[0].steps


def beckoning(rows, **pieces):
    return position(rows, m=marker("wolf"), one={"spell": "beckon"}, **pieces)


def cast(game):
    """It is estimated to be found by whoever then finds it."""
    state = game.state
    wizard, at = state.units[1], state.markers[0].at
    foretold = [each.side for each in power_prospects(state, wizard, BECKON, at, is_spell=True)]
    events = play(game, f"cast {square_name(wizard.at)} beckon {square_name(at)}")
    assert foretold == [event["finder"]["side"] for event in only(events, "revealed")]
    return events


@pytest.mark.parametrize("classic", [False, True])
def test_the_marker_follows_the_paths_and_opens_as_it_comes_into_sight(classic):
    game = beckoning("1Am.B2 .CC.DD ....DD", classic=classic)
    (moved,) = only(cast(game), "marker-moved")
    assert moved["origin"] == [3, 1]
    assert moved["path"] == [[4, 1], [4, 2], [4, 3], [3, 3], [2, 3], [1, 3]]
    assert places(game, "wolf", 1) == ["1,3"]


def test_the_rival_finds_a_marker_that_is_drawn_through_its_sight():
    game = beckoning("1AAAAA ....m. BB.CCC BB2CCC")
    cast(game)
    assert places(game, "wolf", 2) == ["3,2"]


@pytest.mark.parametrize("level", [1, 4])
def test_a_far_marker_comes_only_so_many_steps_and_stays_shut(level):
    game = beckoning(f"1{'A' * 50}2 {'.' * 49}mBB")
    game.state.units[1].level = level
    cast(game)
    assert coordinates(game.state.markers[0].at) == (50 - STEPS.at(level), 2)
    game.undo()
    assert coordinates(game.state.markers[0].at) == (50, 2)


def test_it_passes_creatures_but_stops_on_none():
    game = beckoning("1AAAA2 o.g.mB", o=friend("orc"), g=foe("orc"))
    cast(game)
    assert (coordinates(game.state.markers[0].at), places(game, "wolf")) == ((2, 2), [])


@pytest.mark.parametrize("rows", ["1AmB2", "1~mB2"])
def test_a_marker_with_no_dry_way_stays(rows):
    game = beckoning(rows)
    assert only(cast(game), "fizzled")
    assert coordinates(game.state.markers[0].at) == (3, 1)


def test_danger_knows_that_a_drawn_marker_may_bring_eyes_to_the_invisible():
    def ambushers(spell):
        rows = f"1.o..2{'.' * 14} {'A' * 19}. BBBBBBBBBBBBBm......"
        pieces = {"o": foe("orc"), "m": marker("wolf"), "two": {"spell": spell}}
        game = position(rows, one={"conditions": ["invisible"]}, **pieces)
        return game.danger((1, 1))["ambushers"]

    assert (3 in ambushers("beckon"), 3 in ambushers("stoneskin")) == (True, False)
