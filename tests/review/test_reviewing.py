"""The review finds plain mistakes, and tells them from the dice."""

from statistics import fmean

import pytest

from tests.ai.turns import take_turn
from tests.rules.test_second_finds import first_to_ask
from tests.support.positions import cover, foe, friend, marker, play, position
from wizardduel import Game
from wizardduel.base.odds import CERTAIN
from wizardduel.base.work import finish
from wizardduel.game.notation import parse_action
from wizardduel.review.luck import SpreadDice, luck_of
from wizardduel.review.reviewing import costliest, review
from wizardduel.rules import core

LANE = """
    ....1............t..
    .AAAAAAAAAAAAAAAAAA.
    ....................
    ZZZZZZZZZZZZZZZZZZZZ
    2...................
"""


def turns_of(game):
    return [turn for turn in review(game) if turn]


def test_walking_up_to_a_troll_is_an_error_and_no_bad_luck():
    game = position(LANE, t=foe("troll"), one={"name": "Ada"})
    play(game, "move 5,1 16,1", "end")
    (turn,) = turns_of(game)
    assert turn.mistake.error > CERTAIN // 10
    assert abs(turn.luck) < CERTAIN // 50
    assert "Ada was left within reach of Wizard 2’s troll" in turn.mistake.why
    again = position(LANE, t=foe("troll"))
    for action in turn.mistake.better:
        again.play(action)
    assert again.danger(again.to_json()["units"][0]["at"])["attackers"] == []


def test_passing_up_a_kill_is_an_error():
    game = position("1...t.2", t=friend("troll"), two={"hp": 2})
    game.play("end")
    (turn,) = turns_of(game)
    assert "chance to kill" in turn.mistake.why
    assert "attack" in [action.tag for action in turn.mistake.better]


def test_a_good_blow_is_no_error_whether_it_hits_or_misses():
    def turn_with(*dice):
        game = position("1AAAo2", o=friend("ogre"), two={"hp": 2})
        game.state.units[1].finished = True
        play(game, "attack 5,1 6,1", dice=dice)
        return game

    assert luck(turn_with(1)) < 0 < luck(turn_with(20, 6))
    assert turns_of(turn_with(20, 6))[0].mistake.error == 0


def luck(game):
    played = game.history[1]
    return finish(luck_of(game.state_after(0), played.action, game.state, played.events, 1))


def test_a_dragon_is_good_luck_and_a_trap_is_bad():
    def opening(holds):
        game = position("1.B.2 .AAAA ..m..", m=marker(holds))
        game.play("move 1,1 1,3")
        return luck(game)

    assert opening("trap") < 0 < CERTAIN // 20 < opening("red-dragon")


@pytest.mark.parametrize("action", ["attack 3,3 4,3", "move 1,1 1,5", "teleport"])
def test_luck_averages_to_nothing(action):
    drawing = "1.... .AAAA .Bo2. .CCCC ..m.."
    start = position(drawing, o=friend("ogre"), m=marker("wolf"), two={"hp": 6}).state
    lucks = []
    for seed in range(120):
        before = start.redacted(str(seed))
        before.clock += 2 * (seed % 4)
        after, events = core.apply(before, parse_action(action))
        lucks.append(finish(luck_of(before, parse_action(action), after, events, 1)))
    assert abs(fmean(lucks)) < fmean(map(abs, lucks)) / 3


def test_spread_dice_cover_every_face():
    for stream in (1, 3, 5):
        worlds = [SpreadDice(99, stream, world, 7) for world in range(7)]
        for _ in range(4):
            assert sorted(dice.die(7) for dice in worlds) == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("options", [{}, {"house_rules": ["initiative"]}], ids=str)
def test_the_turns_join_up_and_follow_the_chance_to_win(options):
    game = Game.new("moss tower", "3", size="small", **options)
    while game.state.round < 4:
        take_turn("apprentice", game)
    record, turns = game.record(), turns_of(game)
    assert [turn.start for turn in turns[1:]] == [turn.end for turn in turns[:-1]]
    ends = [turn.win_chance + turn.swing * (1 if turn.side == 1 else -1) for turn in turns]
    assert ends == [*(turn.win_chance for turn in turns[1:]), round(game.win_chance() * CERTAIN)]
    assert all(turn.mistake.error >= 0 for turn in turns)
    assert all(bool(turn.mistake.error) == bool(turn.mistake.why) for turn in turns)
    errors = [turn.mistake.error for turn in costliest(turns, 1)]
    assert errors == sorted(errors, reverse=True)
    assert game.record() == record
    assert turns_of(Game.from_record(record)) == turns


def test_resigning_gives_away_the_whole_chance():
    game = position("1.2")
    chance = game.win_chance()
    game.play("resign")
    (turn,) = turns_of(game)
    assert turn.mistake.error == round(chance * CERTAIN) == -turn.decisions
    assert "resigned" in turn.mistake.why


def test_letting_a_dragon_go_for_a_rat_is_an_error():
    pieces = {"r": friend("giant-rat"), "m": marker("red-dragon")}
    game = position("1rrr.B2 .AAAAAA ..m....", one={"charisma": 3}, **pieces)
    play(game, "move 1,1 1,3", "choose release")
    (turn,) = turns_of(game)
    assert turn.mistake.why == "It was better to dismiss the giant rat."
    assert str(turn.mistake.better[-1]).startswith("choose dismiss")


def test_under_initiative_a_foe_that_goes_later_in_the_round_is_still_a_danger():
    pieces = {"t": foe("red-dragon", initiative=1), "house_rules": ["initiative"]}
    game = position(LANE, one={"initiative": 15}, two={"initiative": 5}, **pieces)
    play(game, "move 5,1 17,1", "end")
    assert turns_of(game)[0].mistake.error > CERTAIN // 25


def test_a_turn_that_kills_its_own_wizard_is_an_error():
    game = position("1...A.. ....A.2", one={"name": "Ada", "hp": 1})
    cover(game, "caltrops", "3,1", "3,2")
    game.play("move 1,1 4,1")
    assert game.state.winner == 2
    (turn,) = turns_of(game)
    assert turn.mistake.why.startswith("The risk that Ada would not live out the turn")


def test_resigning_a_hopeless_duel_is_no_error():
    game = position("1d....2", d=foe("red-dragon"), one={"hp": 1})
    game.play("resign")
    assert turns_of(game)[0].mistake.error == 0


@pytest.mark.parametrize(
    ("actions", "missed"), [([], "a marker"), (["move 4,1 1,1"], "more markers")]
)
def test_a_turn_that_opened_a_marker_is_not_told_that_it_could_have(actions, missed):
    rows = "...1..... .AAAAAAA. mAAAAAAAm BBBBBBBBm CCCCCCCCm DDDDDDDDD 2........"
    game = position(rows, m=marker("orc"), one={"name": "Ada"})
    play(game, *actions, "end")
    assert turns_of(game)[0].mistake.why == f"Ada could have opened {missed}."


def test_a_better_find_is_set_against_the_one_that_was_picked():
    game = first_to_ask(lambda finds: "trap" in finds and "dwarf" in finds)
    game.play("choose trap")
    why = turns_of(game)[0].mistake.why
    assert why == "The dwarf adventurer would have been a better find than the trap."


def test_a_blow_that_was_not_struck_is_told_as_harm_to_the_enemy():
    pieces = {"o": friend("ogre"), "g": foe("orc", hp=3)}
    game = position("1A.og.B2", **pieces)
    game.state.units[1].finished = True
    game.play("end")
    assert turns_of(game)[0].mistake.why == "The better turn does more harm to Wizard 2’s minions."


def test_a_wizard_that_a_trap_kills_is_not_blamed_for_the_rest_of_its_turn():
    pieces = {"m": marker("trap"), "t": friend("troll")}
    game = position("1.Bt2 .AAAA ..m..", **pieces, one={"hp": 1}, two={"hp": 2})
    play(game, "move 1,1 1,3", dice=[1])
    assert game.state.winner == 2
    assert turns_of(game)[0].mistake.error == 0


def test_the_worst_of_several_threats_is_named():
    game = position(LANE, foe("goblin", at=[20, 1]), t=foe("troll"))
    play(game, "move 5,1 16,1", "end")
    assert "within reach of Wizard 2’s troll and 1 other," in turns_of(game)[0].mistake.why
