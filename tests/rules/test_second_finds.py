"""A finder that is well behind rolls twice, and picks."""

from itertools import count

import pytest

from tests.support.positions import RULES, foe, listed, marker, only, play, position, refusal, rolls
from wizardduel import Game
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import game_fragment, read_game_link
from wizardduel.game.notation import parse_action
from wizardduel.game.snapshots import resume, take_snapshot
from wizardduel.rules.markers import foresee

GAP = RULES.figures.second_find_from_gap
OPEN = "move 1,1 2,1"


def behind(gap=GAP, rows="1.A2 B?CC", dice=0, **keys):
    return position(rows, two={"hp": RULES.figures.wizard_hp + gap}, dice=str(dice), **keys)


def asked(game):
    question = game.to_json()["question"]
    return question if question and question["type"] == "pick-find" else None


def first_to_ask(is_wanted=bool, **keys):
    """The first dice on which opening the marker brings such a pair of finds."""
    for dice in range(2000):
        game = behind(dice=dice, **keys)
        game.play(OPEN)
        if (question := asked(game)) and is_wanted(question["finds"]):
            return game
    raise AssertionError("no dice bring such finds")


def times_rolled(game):
    return len(rolls(play(game, OPEN), "marker"))


@pytest.mark.parametrize(("gap", "times"), [(GAP - 1, 1), (GAP, 2)])
def test_the_marker_is_rolled_twice_from_the_gap_on(gap, times):
    assert times_rolled(behind(gap)) == times


def test_minions_count_at_their_full_hit_points_and_keepers_not_at_all():
    assert times_rolled(behind(0, "1.A2 B?Ct", t=foe("cyclops", hp=1))) == 2
    assert times_rolled(behind(GAP - 1, "1.A2 B?C~", one={"hp": 1})) == 1


@pytest.mark.parametrize("keys", [{"classic": True}, {"edition": 1}], ids=str)
def test_classic_and_edition_1_roll_once(keys):
    assert times_rolled(behind(99, **keys)) == 1


def test_a_marker_that_is_known_or_set_is_not_rolled_again():
    peeked = behind()
    foresee(peeked.state, peeked.state.markers[0])
    assert times_rolled(peeked) == times_rolled(behind(rows="1.A2 BmCC", m=marker("orc"))) == 0


@pytest.mark.parametrize("pick", [0, 1])
def test_the_finder_keeps_the_one_that_it_picks(pick):
    game = first_to_ask()
    question = asked(game)
    assert question["options"] == question["finds"]
    assert game.to_json()["map"][1][1] == "?"
    assert "must first choose" in refusal(game, "end")
    assert "cannot be taken back" in game.why_no_undo()
    (revealed,) = only(play(game, f"choose {question['options'][pick]}"), "revealed")
    assert (revealed["name"], game.state.markers) == (question["finds"][pick], ())


def test_the_first_find_is_what_the_marker_holds_for_anyone():
    game = first_to_ask()
    level = behind(0, dice=game.state.dice_seed)
    assert only(play(level, OPEN), "revealed")[0]["name"] == asked(game)["finds"][0]


def test_two_rolls_alike_ask_nothing():
    games = (behind(dice=dice, collection="drawer,name\nbox,orc") for dice in count())
    told = ((game, play(game, OPEN)) for game in games)
    game, events = next(
        (game, events)
        for game, events in told
        if all(roll["faces"] == roll["sides"] for roll in rolls(events, "marker"))
    )
    assert (asked(game), only(events, "revealed")[0]["name"]) == (None, "orc")


def test_a_second_marker_waits_for_the_pick_and_goes_by_the_new_standing():
    game = first_to_ask(lambda finds: finds[0] == "orc", rows="1.A2 B?CC D?EE")
    assert len(game.state.markers) == 2
    events = play(game, "choose orc")
    assert [event["at"] for event in only(events, "revealed")] == [[2, 2], [2, 3]]
    assert len(rolls(events, "marker")) == 1


@pytest.mark.parametrize(
    ("names", "options"),
    [
        (("Dust Bunny", "orc"), {"dust-bunny", "orc"}),
        (("blunt", "via"), {"blunt", "via"}),
        (("Rex, the Bold", "second"), {"first", "second"}),
        (("3 Bears", "orc"), {"first", "second"}),
        (("Žába", "竜"), {"first", "second"}),
        (("Dagger", "dagger"), {"first", "second"}),
    ],
)
def test_a_find_of_any_name_can_be_picked_in_notation(names, options):
    game = first_to_ask()
    question = game.state.question
    finds = tuple(find.but(name=name) for find, name in zip(question.finds, names, strict=True))
    game.state.steps[-1] = question.but(finds=finds)
    assert set(asked(game)["options"]) == options
    assert [str(parse_action(text)) for text in listed(game)] == listed(game)


def test_a_home_made_find_is_picked_saved_and_shared():
    table = 'drawer,name,ac\nbox,"Rex, the Bold",12\ntin,Dust Bunny,11'
    game = first_to_ask(lambda finds: finds == ["Rex, the Bold", "Dust Bunny"], collection=table)
    assert resume(game.record(), take_snapshot(game)).skipped == (OPEN,)
    game.play("choose first")
    assert game.to_json()["units"][-1]["kind"] == "Rex, the Bold"
    linked = read_game_link(read_fields(game_fragment(game))).game
    assert linked.to_json() == Game.from_record(game.record()).to_json() == game.to_json()
