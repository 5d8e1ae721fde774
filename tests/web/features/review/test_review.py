"""The review's controller and markup. Most tests make up what the engine finds."""

import pytest

from tests.support.blunders import walk_up_to_the_dragon
from tests.support.duels import random_duel
from tests.support.positions import foe, friend, marker, next_round, play, position
from tests.support.slices import result_of
from web.board.trails import ADVICE, SLIDE, WALK
from web.browser.markup import lines_of
from web.features.review import controller, panels
from web.features.review.chart import chart, place_at
from web.features.review.controller import Findings, Review, findings_for, with_whole_history
from web.features.review.turn_picture import turn_picture
from wizardduel import Game
from wizardduel.base.grid import square_at
from wizardduel.game.notation import parse_action
from wizardduel.game.snapshots import resume, take_snapshot
from wizardduel.review.mistakes import Mistake
from wizardduel.review.reviewing import ReviewedTurn, review

POINT = 10_000
NAMES = {"one": {"name": "Ada"}, "two": {"name": "<Bo>"}}


@pytest.fixture
def asked(monkeypatch):
    """The starts of the turns that a stand-in for the engine reviews. Each costs its start."""
    starts = []

    def review_turn(game, start, end):
        starts.append(start)
        yield
        state, mistake = game.state_after(start), Mistake(start * POINT, (), "Because.")
        return ReviewedTurn(state.round, state.turn, start, end, 0, -5 * POINT, 2 * POINT, mistake)

    monkeypatch.setattr(controller, "review_turn", review_turn)
    return starts


def passes(rounds, **keys):
    game = position("1....2", classic=True, **NAMES, **keys)
    next_round(game, rounds)
    return game


def worked_out(game, sides=(1, 2)):
    shown = Review(game, sides, Findings())
    result_of(shown.work())
    return shown


def test_every_chance_comes_first_and_then_the_players_own_turns(asked):
    shown = Review(passes(3), (2,), Findings())
    work = shown.work()
    while not asked:
        next(work)
    assert (len(shown.outlines), shown.is_done) == (6, False)
    assert 'class="curve"' in chart(shown)
    assert "so far" in panels.costliest_panel(shown)
    progress = [shown.progress for _ in work]
    assert [start % 2 for start in asked] == [1, 1, 1, 0, 0, 0]
    assert (progress, progress[-1]) == (sorted(progress), pytest.approx(1))


def test_a_turn_that_is_asked_for_is_reviewed_next(asked):
    shown = Review(passes(3), (2,), Findings())
    work = shown.work()
    while not asked:
        next(work)
    shown.go_to(2)
    assert "Reviewing…" in panels.turn_panel(shown, turn_picture(shown.game, 2, 3, ()))
    result_of(work)
    assert (asked[1], sorted(asked)) == (2, [*range(6)])


@pytest.mark.parametrize("pieces", [3, 10, 100])
def test_a_review_goes_on_where_it_was_left_and_a_copy_shares_it(asked, pieces):
    game = passes(3, dice=f"left after {pieces}")
    first = Review(game, (1,), findings_for(game.record()))
    list(zip(range(pieces), first.work(), strict=False))
    done, asked[:] = set(first.reviewed), []
    copy = Game.from_record(game.record())
    second = Review(copy, (1,), findings_for(copy.record()))
    result_of(second.work())
    assert sorted(asked) == sorted({*range(6)} - done)
    assert second.outlines == worked_out(game).outlines


def test_one_person_studies_their_own_turns_and_two_choose_beginning_with_the_loser(asked):
    game = passes(4)
    play(game, "end", "resign")
    alone, both = worked_out(game, (1,)), worked_out(game)
    assert (alone.costliest(), both.costliest()) == ([8, 6, 4], [9, 7, 5])
    assert "Your costliest turns" in lines_of(panels.costliest_panel(alone))
    assert "See " not in panels.costliest_panel(alone)
    assert "See Ada’s" in panels.costliest_panel(both)
    assert sum(alone.chances(0)) + sum(both.chances(0)) == 200 * POINT
    for shown in (alone, both):
        shown.change_side()
        shown.go_to(1)
        assert shown.side == 1
        assert "dice −2, decisions +7" in panels.turn_in_words(shown)
    assert (alone.may_try_again, both.may_try_again) == (False, True)


def test_a_players_name_stays_text(asked):
    shown = worked_out(passes(2))
    shown.change_side()
    shown.go_to(1)
    parts = panels.chart_key, panels.costliest_panel, panels.totals_panel
    markup = [part(shown) for part in parts]
    markup.append(panels.turn_panel(shown, turn_picture(shown.game, 1, 2, ())))
    assert all("&lt;Bo&gt;" in part and "<Bo>" not in part for part in markup)


def test_a_tap_on_the_chart_picks_the_turn_under_it(asked):
    shown = worked_out(passes(2))
    places = []
    for share in (0, 0.2, 0.45, 0.65, 0.9, 1):
        shown.go_to(place_at(shown, share))
        places.append(shown.place)
    assert places == [0, 0, 1, 2, 3, shown.ending]


def test_the_chart_of_a_very_long_duel_stays_small(asked):
    shown = worked_out(passes(600))
    drawn = chart(shown)
    assert len(drawn) < 15_000
    assert drawn.count('class="pin"') == 3


def test_trying_again_is_a_game_of_its_own_with_the_same_dice(asked):
    game = random_duel("moss", most_actions=30)
    record, shown = game.record(), worked_out(game)
    shown.go_to(1)
    again, start = shown.game_to_try_again(), shown.spans[1][0]
    assert again.actions == game.actions[:start]
    again.fast_forward(game.actions[start:])
    assert again.record() == game.record() == record


def test_a_resumed_duel_is_reviewed_from_its_first_turn(asked):
    game = Game.new("moss", "7")
    game.fast_forward(["end"] * 6)
    resumed = resume(game.record(), take_snapshot(game, 4))
    assert resumed.skipped
    whole = result_of(with_whole_history(resumed))
    assert worked_out(whole).outlines == worked_out(game).outlines


def test_if_the_early_turns_no_longer_replay_the_rest_are_reviewed(asked):
    game = passes(3)
    stale = Game.midway(game.setup, game.state_after(2), [], ["move 1,1 9,9", "end"])
    play(stale, "end", "end", "end")
    shown = worked_out(result_of(with_whole_history(stale)))
    assert [(turn.round, turn.side) for turn in shown.outlines] == [(2, 2), (3, 1)]
    shown.go_to(0)
    assert shown.game_to_try_again().notation() == [*stale.skipped, "end"]


def test_the_better_turn_is_set_apart_from_the_played_one():
    game = position("1o...g AA.... ...... .....2", o=friend("orc"), g=foe("goblin"), **NAMES)
    play(game, "move 2,1 3,1", "end")
    better = ["move 2,1 5,1", "attack 5,1 6,1", "shift A south", "teleport", "end"]
    picture = turn_picture(game, 0, 2, [parse_action(action) for action in better])
    assert [(trail.kind, trail.squares) for trail in picture.overlay.traces] == [(WALK, (1, 2))]
    walk, blow, *slides, jump = picture.overlay.orders
    assert (walk.kind, walk.squares[-1], blow.kind, blow.squares) == (WALK, 4, ADVICE, (4, 5))
    assert ([slide.kind for slide in slides], jump.squares) == ([SLIDE, SLIDE], (0, 0))
    assert picture.played == "Orc: move to 3,1."
    assert picture.better == (
        "Orc: move to 5,1, then attack <Bo>’s goblin. Ada: slide A down, then teleport."
    )


def test_a_better_turn_may_hold_what_the_dice_do_not_allow():
    game = position("1o.g.2", o=friend("orc"), g=foe("ogre", hp=60), **NAMES)
    game.play("end")
    better = ["move 2,1 3,1", "attack 3,1 4,1", "move 3,1 4,1", "attack 5,1 6,1", "end"]
    picture = turn_picture(game, 0, 1, [parse_action(action) for action in better])
    assert [trail.squares for trail in picture.overlay.orders] == [(1, 2), (2, 3), (2, 3)]
    assert picture.played == "End the turn without doing anything."


def test_a_better_answer_is_told_and_its_marker_is_ringed():
    game = position("1.... AAA.B AAAmB CCCCC ....2", m=marker("elf"), **NAMES)
    play(game, "move 1,1 4,1", "choose mage")
    picture = turn_picture(game, 0, 2, (game.actions[0], parse_action("choose rogue")))
    assert picture.better == "Ada: choose “rogue”."
    assert [trail.squares for trail in picture.overlay.orders] == [(square_at(4, 3),) * 2]


@pytest.mark.parametrize(
    "keys", [{}, {"edition": 1}, {"classic": True}, {"house_rules": ["initiative"]}]
)
def test_walking_up_to_a_dragon_is_the_costliest_turn_under_any_rules(keys):
    game = walk_up_to_the_dragon(**keys)
    shown = worked_out(game, (1,))
    assert sorted(shown.turns, key=lambda turn: turn.start) == [*filter(None, review(game))]
    shown.go_to(shown.costliest()[0])
    turn = shown.reviewed[shown.place]
    picture = turn_picture(game, turn.start, turn.end, turn.mistake.better)
    assert picture.played == "Ada: move to 16,3."
    assert picture.better != picture.played
    assert turn.mistake.why in panels.turn_panel(shown, picture)


def test_a_better_turn_shows_only_the_pieces_that_it_plays_differently():
    pieces = {"o": friend("orc"), "g": friend("goblin")}
    game = position("1..... o..... g..... .....2", **pieces, **NAMES)
    play(game, "move 1,2 2,2", "move 1,3 2,3", "move 1,1 2,1", "end")
    better = [parse_action(action) for action in ("move 1,2 2,2", "move 1,1 3,1", "end")]
    picture = turn_picture(game, 0, 4, better)
    assert picture.better == "Ada: move to 3,1. Goblin: do not move to 2,3. The rest as played."
    assert [trail.squares for trail in picture.overlay.orders] == [(0, 1, 2)]
