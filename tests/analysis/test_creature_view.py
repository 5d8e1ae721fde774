"""The view of a creature agrees with what then happens in play."""

from tests.support.positions import at, foe, friend, only, play, position, refusal
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.position import foggy_squares
from wizardduel.model.actions import Use


def view(game, number=3):
    return CreatureView(game.state, game.state.units[number])


def test_its_figures_are_those_that_the_dice_meet():
    fighter = friend("fighter", gear=["heavy-armour"], strength=18)
    game = position("1fo2", f=fighter, o=foe("ogre", hp=30))
    bonus, armour = view(game).usual_attack.bonus, view(game).armour_class
    assert view(game).modifiers["strength"] == 2
    assert only(play(game, "attack 2,1 3,1", "end"), "roll")[0]["bonus"] == bonus
    assert only(play(game, "attack 3,1 2,1"), "roll")[0]["target"] == armour


def test_its_refusals_and_uses_follow_play():
    game = position("1f..2", f=friend("orc", gear=["caltrops"]))
    power = view(game).power_of(Use(1, "caltrops"))
    assert (view(game).why_not("act"), view(game).uses_left(power)) == (None, 3)
    play(game, "use 2,1 caltrops 3,1")
    assert view(game).uses_left(power) == 2
    assert view(game).why_not("act") == refusal(game, "attack 2,1 1,1")
    assert view(game).steps_left == at(game, "2,1")["steps_left"]


def test_the_fog_that_is_foretold_comes():
    game = position("1.... ..... ....2")
    while not (foretold := foggy_squares(game.state, 1)):
        play(game, "end", "end")
    assert not foggy_squares(game.state)
    assert only(play(game, "end", "end"), "fog-closed")
    assert foggy_squares(game.state) == foretold
