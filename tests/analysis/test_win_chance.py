"""What any fit of the chance to win must get right. `tools.win_chance` measures the rest."""

import math

import pytest

from tests.ai.turns import take_turn
from tests.support.positions import foe, friend, glimmer, marker, position
from wizardduel import Game
from wizardduel.analysis.winning import chance, weights
from wizardduel.analysis.winning.inputs import inputs_of
from wizardduel.base.odds import CERTAIN
from wizardduel.base.rng import Rng
from wizardduel.base.work import finish
from wizardduel.rules.markers import Find, PickFind

MAZE = """
    1.a..............
    .AAA.BBB.CCC.DDD.
    .AAA.BBB.CCC.DDD.
    .................
    .EEE.FFF.GGG.HHH.
    .EEE.FFF.GGG.HHH.
    ..............b.2
"""


def facing(ours="wolf", theirs="wolf", **keys):
    return position(MAZE, a=friend(ours), b=foe(theirs), **keys).win_chance()


def test_the_table_has_a_row_of_whole_numbers_for_each_input():
    assert list(weights.INPUTS) == inputs_of(Game.new("any", "any").state).names()
    for row in (weights.BIASES, *weights.INPUTS.values()):
        assert len(row) == 1 + len(weights.SIGNS)
        assert all(type(weight) is int for weight in row)


def test_a_new_duel_is_about_even():
    assert all(0.35 < Game.new(str(seed), str(seed)).win_chance() < 0.65 for seed in range(10))


def test_stronger_minions_are_better():
    ladder = [facing(kind) for kind in ("giant-rat", "ogre", "troll", "red-dragon")]
    assert ladder == sorted(set(ladder))
    assert facing("red-dragon") > 0.65 > 0.35 > facing("wolf", "red-dragon")


def test_a_wounded_wizard_is_worse_off():
    assert facing(one={"hp": 2}) + 0.1 < facing() < facing(two={"hp": 2}) - 0.1


def test_it_matters_whose_blow_falls_first():
    def chance_on(turn):
        frail = {"hp": 3}
        pieces = {"a": friend("troll"), "b": foe("troll")}
        return position("1b...a2", one=frail, two=frail, turn=turn, **pieces).win_chance()

    assert chance_on(1) > 0.7 > 0.3 > chance_on(2)


def test_a_finished_duel_is_certain():
    resigned, drawn = position("1.2"), position("1.2")
    resigned.play("resign")
    drawn.play("offer-draw")
    drawn.play("choose accept")
    assert (resigned.win_chance(), drawn.win_chance()) == (0, 0.5)


def test_a_creature_counts_by_its_figures_and_not_by_its_name():
    game = position(MAZE, a=friend("troll"), b=foe("wolf"))
    before, rules = game.win_chance(), game.state.ruleset
    rex = rules.kinds["troll"].but(name="Rex")
    game.state.ruleset = rules.but(kinds={**rules.kinds, "Rex": rex})
    game.state.minions(1)[0].kind = "Rex"
    assert game.win_chance() == before


@pytest.mark.parametrize(
    "options", [{}, {"classic": True}, {"house_rules": ["initiative"]}], ids=str
)
def test_every_position_has_a_chance_that_ignores_the_secrets_and_changes_nothing(options):
    game = Game.new("any table", "5", size="small", **options)
    while game.state.winner is None and game.state.round < 6:
        take_turn("apprentice", game)
    states = [game.state_after(count) for count in range(len(game.history) - 1)]
    assert any(state.question for state in states)
    for state in states:
        twin, untouched = state.fork(), state.fork()
        twin.dice_seed, twin.rng = "other", Rng.from_seed("other", "play")
        twin.markers = tuple(m if m.is_known else m.but(holds="red-dragon") for m in twin.markers)
        assert 0 < chance.win_chance(state, 1) == CERTAIN - chance.win_chance(twin, 2) < CERTAIN
        assert state.fork() == untouched


def test_the_logistic_curve_is_the_true_one():
    for log_odds in (-7, -2.5, -0.1, 0, 0.3, 1, 4):
        expected = CERTAIN / (1 + math.exp(-log_odds))
        assert chance._logistic(int(log_odds * 2**32)) == pytest.approx(expected, abs=100)


def test_the_assault_is_the_rules_own_odds():
    game = position("1.o2", o=friend("ogre"), two={"hp": 5})
    (odds,) = game.odds("attack 3,1 4,1")
    assert inputs_of(game.state).assault.kills == pytest.approx(100 * odds["dies"], abs=1)


RING = """
    ...1.........t.......
    {}AAAAAAAAAAAAAAAAAAA.
    .....................
    ZZZZZZZZZZZZZZZZZZZZZ
    2....................
"""


def test_a_dead_end_hems_a_wizard_in_and_a_ring_does_not():
    def escape(corner):
        return inputs_of(position(RING.format(corner), t=foe("troll"), turn=2).state).rival_escape

    assert escape("B").loses_running > 0 == escape(".").loses_running
    assert escape("B").hemmed_in > escape(".").hemmed_in


def test_a_teleport_just_used_is_no_way_out():
    state = position(RING.format("B"), t=foe("troll"), turn=2).state
    with_it = inputs_of(state).rival_escape
    state.units[1].teleported_on = state.clock - 1
    assert inputs_of(state).rival_escape.loses_at_best > with_it.loses_at_best


def test_the_race_counts_what_each_wizard_could_see_after_a_run():
    far = "1" + "." * 28 + "2"
    game = position(f"{far} .{'A' * 29} .m.g{'.' * 26}", m=marker("wolf"), g=glimmer(2))
    inputs = inputs_of(game.state)
    assert (inputs.own_race.in_reach_alone, inputs.rival_race.in_reach) == (1, 0)
    assert (inputs.own_race.could_contest, inputs.rival_race.could_claim) == (1, 0)


def test_an_adventurer_on_offer_counts_as_its_best_class():
    game = position("1.Am.B2", m=marker("wolf"))
    question = PickFind(1, game.state.markers[0], (Find("giant-rat"), Find("dwarf")))
    game.state.steps = [question]
    on_offer = finish(chance.chances_by_option(game.state, question, 1))["dwarf"]
    game.state = game.state.redacted("win chance")
    game.play("choose dwarf")
    by_class = finish(chance.chances_by_option(game.state, game.state.question, 1))
    assert on_offer == max(by_class.values()) > by_class["cleric"]
