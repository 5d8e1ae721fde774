import pytest

from tests.support.positions import at, foe, friend, wizard
from tests.support.puzzles import puzzle, two_blows
from wizardduel import Game, IllegalAction
from wizardduel.analysis import enumeration
from wizardduel.model.events import Died, Roll
from wizardduel.puzzles.puzzle_game import PuzzleGame, played_out

PUZZLE = two_blows()
ORC, OGRE = PUZZLE.solution[:2], PUZZLE.solution[2:]


def after(*line, of=PUZZLE):
    return played_out(of.scenario, of.chance, line)


def test_no_dice_seed_changes_anything():
    lucky = 0
    for seed in range(8):
        scenario = f'dice = "{seed}"\n{PUZZLE.scenario}'
        with_dice, game = Game.from_scenario(scenario), played_out(scenario, PUZZLE.chance, OGRE)
        with_dice.fast_forward(OGRE)
        lucky += with_dice.state.winner == 1
        assert (game.verdict, game.line.chance) == (None, after(*OGRE).line.chance)
        assert wizard(game, 2)["hp"] == 6
        assert not any(isinstance(e, Roll) for played in game.history[1:] for e in played.events)
    assert 0 < lucky < 8


def test_a_first_blow_has_the_odds_that_a_duel_gives_it():
    duel = Game.from_scenario(PUZZLE.scenario)
    duel.play(OGRE[0])
    assert after(*OGRE).line.chance == pytest.approx(duel.odds(OGRE[1])[0]["dies"])


@pytest.mark.parametrize("line", [ORC + OGRE, OGRE + ORC])
def test_any_line_as_good_fells_the_rival_with_every_piece_where_it_went(line):
    game = after(*line)
    assert (game.verdict, game.state.winner) == (True, 1)
    assert (at(game, "12,5")["kind"], at(game, "12,4")["kind"]) == ("orc", "ogre")
    tags = [event.tag for event in game.history[-1].events]
    assert tags == ["attacked", "weighed", "died", "duel-ended"]


@pytest.mark.parametrize(("gap", "verdict"), [(0.009, True), (0.011, None)])
def test_a_line_within_one_point_passes(gap, verdict):
    best = after(*OGRE).line.chance + gap
    assert played_out(PUZZLE.scenario, best, OGRE).verdict is verdict


def test_a_move_is_taken_back_but_never_a_blow():
    game = after(*OGRE, "move 10,4 10,5")
    game.undo()
    assert at(game, "10,4")["kind"] == "orc"
    with pytest.raises(IllegalAction, match="would have rolled"):
        game.undo()
    for action in ORC:
        game.play(action)
    assert game.verdict is True


def test_the_turn_ends_once_nothing_could_help():
    assert after("move 10,4 4,4").verdict is None
    game = after("move 10,4 4,4", *OGRE)
    assert (game.verdict, game.notation()[-1]) == (False, "end")
    with pytest.raises(IllegalAction, match="over"):
        game.play("end")


def test_sure_damage_shows_and_a_wizard_who_would_die_too_fails():
    burnt = puzzle("1m2o", hp=9, m=friend("mage", spells=["magic-missile"]), o=friend("orc"))
    assert wizard(after("cast 2,1 magic-missile 3,1", of=burnt.but(chance=1)), 2)["hp"] == 7
    mage = friend("mage", level=3, spells=["fireball"])
    game = after(
        "cast 1,1 fireball 6,1", of=puzzle("m....12", hp=1, one={"hp": 1}, m=mage).but(chance=1)
    )
    assert (game.verdict, game.state.winner) == (False, "draw")


def test_a_guard_falls_once_its_death_is_likelier_than_not():
    rats = {"a": friend("giant-rat"), "b": friend("giant-rat"), "g": foe("giant-rat", hp=1)}
    guarded = puzzle("1a..... bg....2", one={"spell": "sleep"}, **rats).but(chance=1)
    game = after("attack 2,1 2,2", of=guarded)
    assert at(game, "2,2")
    events = game.play("attack 1,2 2,2")
    assert not at(game, "2,2")
    assert [event.who.kind for event in events if isinstance(event, Died)] == ["giant-rat"]


def test_too_many_outcomes_are_refused_and_nothing_is_lost(monkeypatch):
    game = after(*ORC, OGRE[0])
    with monkeypatch.context() as patch:
        patch.setattr(enumeration, "MAX_WORK", 1500)
        with pytest.raises(IllegalAction, match="Too many things could follow"):
            game.play(OGRE[1])
    game.play(OGRE[1])
    assert game.line.chance == PUZZLE.chance


def test_its_record_opens_the_start():
    start = PuzzleGame(PUZZLE.scenario, 1).to_json()
    assert Game.from_record(after(*ORC).record()).to_json() == start
