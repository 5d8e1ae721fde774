import re

from tests.support.positions import foe, friend, hurt, next_round, play, position
from tests.support.slices import result_of
from web.board.geometry import centre
from web.board.trails import DEATH, HIT, WALK
from web.browser.markup import lines_of
from web.features.review.honours import honours_panel, tally_of
from web.features.review.result import last_position, result_banner


def duel(drawing, one=None, two=None, **keys):
    one, two = {"name": "Ada", **(one or {})}, {"name": "Bo", **(two or {})}
    return position(drawing, one=one, two=two, **keys)


def tally(game):
    return result_of(tally_of(game))


def test_an_unfinished_duel_and_a_resigned_one():
    game = duel("1.2")
    assert lines_of(result_banner(game)) == ["Unfinished", "The record stops in round 1."]
    game.play("resign")
    assert lines_of(result_banner(game)) == ["Bo wins!", "Ada resigns."]
    assert tally(game).best_minion is None
    assert last_position(game)[1].traces == ()


def test_the_last_position_shows_the_killing_blow_and_who_fell():
    game = duel("1o..2", o=friend("orc"), two={"hp": 1})
    play(game, "move 2,1 4,1", "attack 4,1 5,1", dice=[19, 6])
    scene, overlay = last_position(game)
    trails = [(trail.kind, trail.squares, trail.is_faint) for trail in overlay.traces]
    assert trails == [(WALK, (1, 2, 3), True), (HIT, (3, 4), False), (DEATH, (4,), False)]
    assert (scene.miniatures[2].at, overlay.selected) == (centre(4), 4)
    best, *totals = lines_of(honours_panel(game.state, tally(game)))
    assert re.fullmatch(
        r"Best minion: Ada’s orc. \d+ damage dealt and 1 kill. It struck down Bo.", best
    )
    assert (totals[0], totals[-1]) == ("Rounds 1", "Fallen 1")


def test_the_verdict_tells_of_the_losers_wound_though_the_winner_was_hurt_after_it():
    game = duel("1.2", one={"hp": 1}, two={"hp": 40, "spell": "fireball"}, turn=2)
    assert [name for name, _ in hurt(play(game, "cast 3,1 fireball 1,1"))] == ["wizard"] * 2
    assert re.search(r"wins!</h2><p>Ada takes \d+ damage", result_banner(game))


def test_an_agreed_draw_has_both_tokens():
    game = duel("1.2")
    play(game, "offer-draw", "choose accept")
    shown = result_banner(game)
    assert "A draw!" in shown
    assert shown.count('class="token"') == 2


def test_a_power_and_a_lingering_poison_are_credited():
    game = duel("1d.t AAAA 2...", d=friend("red-dragon"), t=foe("ogre", hp=60))
    breath = game.state.ruleset.kinds["red-dragon"].powers[0].name
    play(game, f"use 2,1 {breath} 4,1")
    assert tally(game).best_minion.damage_dealt == 60 - game.state.unit_at(3).hp > 0

    game = duel("1bt.2", b=friend("medusa"), t=foe("ogre", hp=60))
    play(game, "attack 2,1 3,1", dice=[20, 1, 1])
    bitten = game.state.unit_at(2).hp
    next_round(game, 2)
    assert tally(game).best_minion.damage_dealt == 60 - game.state.unit_at(2).hp > 60 - bitten


def test_a_poisoner_that_has_died_is_credited_with_its_victim():
    game = duel("1co.2", c=friend("giant-centipede", hp=1), o=foe("ogre", hp=2))
    play(game, "attack 2,1 3,1", "end", dice=[20, 1])
    play(game, "attack 3,1 2,1", "end", dice=[19])
    slain = {each.who.kind: [who.kind for who in each.victims] for each in tally(game).creatures}
    assert (slain["giant-centipede"], slain["ogre"]) == (["ogre"], ["giant-centipede"])
