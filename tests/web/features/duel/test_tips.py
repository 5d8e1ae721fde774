"""What the prompt teaches in a first duel."""

import pytest

from tests.support.positions import foe, friend, glimmer, marker, position
from tests.support.stores import MemoryStore
from web.features.duel.controller import DuelController
from web.features.duel.prompts import prompt, spoken_prompt
from web.features.duel.tips import TIPS, Tips, finish_tips, tips_for
from web.storage.preferences import Preferences
from web.storage.save_store import SaveStore
from web.storage.seats import PERSON, TWO_PEOPLE, Seats
from web.storage.session import Session
from wizardduel import Game
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng

FITS_A_PHONE = 130
NEAR = "1...B.2 AAA.B.C AAAmB.C"
FAR = "1.........B.2 AAAAAAAAA.B.C AAAAAAAAAmB.C"


def taught(game, preferences, seats=TWO_PEOPLE):
    tips = Tips(preferences, game)
    return DuelController(game, lambda before, events: None, seats.people, seats, tips=tips)


def tip_in(game, name):
    """What shows when every other tip has been given."""
    given = " ".join(TIPS.keys() - {name})
    return prompt(taught(game, Preferences(MemoryStore({"tips-given": given})))).tip


@pytest.mark.parametrize(
    ("name", "words", "useful", "useless"),
    [
        ("marker", "Tap an eye", NEAR, FAR),
        ("run", "Tap Run", FAR, NEAR),
        ("glimmer", "Tap a star", "1...B.2 AAA.B.C AAAsB.C", NEAR),
        ("attack", "ringed", "1..g.A.2", "1..A.g.2"),
        ("minion", "The orc is yours", "1o.A..2", "1..A..2"),
        ("spell", "cast Sleep", "1.....2", "1..A..2"),
        ("shift", "Tap Shift", "1.A..2", "1A2"),
        ("teleport", "Tap Teleport", "1.g.A..2", "1..A..2"),
    ],
)
def test_a_move_is_taught_only_where_it_is_of_use(name, words, useful, useless):
    def game(drawing):
        pieces = {"m": marker("elf"), "g": foe("goblin"), "o": friend("orc"), "s": glimmer(1)}
        drawn = {letter: piece for letter, piece in pieces.items() if letter in drawing}
        return position(drawing, one={"spell": "sleep"}, **drawn)

    assert words in tip_in(game(useful), name)
    assert tip_in(game(useless), name) == ""


def test_a_tip_stays_until_something_is_played_and_is_not_given_again_after_a_reload():
    store, game = MemoryStore(), position("1......A..2")
    controller = taught(game, Preferences(store))
    controller.press("tool run")
    assert "Kill the other wizard" in prompt(controller).tip
    assert "Kill the other wizard" in spoken_prompt(controller)
    assert "Kill the other wizard" in prompt(taught(game, Preferences(store))).tip
    controller.enter("move 1,1 3,1")
    assert "Tap End turn" in prompt(controller).tip
    assert "Tap End turn" in prompt(taught(game, Preferences(store))).tip


def test_the_goal_is_not_taught_in_the_middle_of_a_duel():
    game = position("1......A..2")
    assert "Kill the other wizard" in tip_in(game, "goal")
    game.play("end")
    assert "Kill the other wizard" in tip_in(game, "goal")
    game.play("end")
    assert tip_in(game, "goal") == ""


@pytest.mark.parametrize("dice", "123")
def test_a_whole_duel_teaches_the_goal_first_and_each_thing_once_and_briefly(dice):
    game, preferences = Game.new("moss", dice, size="small"), Preferences(MemoryStore())
    controller, shown = taught(game, preferences, Seats((PERSON, "apprentice"))), []
    while game.state.winner is None and game.state.round < 12:
        shown += filter(None, [prompt(controller).tip])
        action = decide(PLAYERS["apprentice"], game.state, Rng.from_seed("any", "player"))
        (controller.play if game.state.decider == 1 else controller.play_for_computer)(action)
    assert "Kill the other wizard" in shown[0]
    assert preferences.tips_given >= {"goal", "minion", "attack", "end-turn"}
    assert len(shown) - len(preferences.tips_given) in (0, 1)  # The last may still be showing.
    assert max(map(len, shown)) <= FITS_A_PHONE


def test_only_the_glimmer_is_taught_after_a_lesson_or_a_whole_duel_and_nothing_in_a_scenario():
    def teaches(preferences):
        """Whether there is a tip as the duel begins, and one once it has a glimmer."""
        plain, racing = position("1......A..2"), position("1..g...A..2", g=glimmer(1))
        tips = tips_for(game, preferences, saves)
        shown = (DuelController(g, lambda *_: None, tips=tips) for g in (plain, racing))
        return [bool(prompt(controller).tip) for controller in shown]

    store, game = MemoryStore(), Game.new("moss", "7", size="small")
    saves = SaveStore(store)
    Session(saves, game).save()
    assert teaches(Preferences(store)) == [True, True]
    assert not tips_for(position("1.2"), Preferences(store), saves)
    assert teaches(Preferences(MemoryStore({"lessons-done": "walk"}))) == [False, True]
    assert tips_for(position("1.2"), Preferences(store), saves, is_owned=True)
    climber = Preferences(MemoryStore())
    finish_tips(climber)
    assert teaches(climber) == [False, True]
    over = Game(game.setup)
    over.play("resign")
    Session(saves, over).save()
    assert teaches(Preferences(store)) == [False, True]
