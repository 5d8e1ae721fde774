import pytest

from tests.support.positions import foe, friend, marker, position
from wizardduel.simulation.outcomes import Conduct, Outcome, Scorer


def scored(game, *actions, sides=(1, 2)):
    scorer = Scorer(game, sides)
    for action in actions:
        scorer.play(action)
    return scorer.outcome()


def rounds(count):
    return ["end"] * (2 * count)


def test_each_players_conduct_is_its_own():
    game = position(
        "1....2 ...... .AA... ......", one={"spell": "sleep"}, two={"spell": "magic-missile"}
    )
    turns = "shift A east", "end", "cast 6,1 magic-missile 1,1", "end", "teleport", "resign"
    assert scored(game, *turns, sides=(2, 1)) == Outcome(
        winner=0,
        first=1,
        leader=None,
        rounds=2,
        decisions=6,
        fog_began=False,
        fog_killed=False,
        players=(
            Conduct("magic-missile", True, 1, 0, 0, (), 0),
            Conduct("sleep", False, 2, 1, 1, (), 0),
        ),
    )


def test_a_minions_spell_is_not_the_wizards():
    mage = friend("mage", spells=["magic-missile"])
    game = position("1m.2", m=mage, one={"spell": "magic-missile"})
    assert not scored(game, "cast 2,1 magic-missile 4,1").players[0].cast


def test_a_draw_has_no_winner():
    assert scored(position("1.2"), "offer-draw", "choose accept").winner == "draw"


@pytest.mark.parametrize(
    ("orc_hp", "sides", "leader"),
    [(2, (1, 2), 0), (3, (1, 2), None), (4, (1, 2), 1), (4, (2, 1), 0)],
)
def test_the_lead_counts_wizard_and_minions(orc_hp, sides, leader):
    game = position("1..o2", o=foe("orc", hp=orc_hp), two={"hp": 9})
    assert scored(game, *rounds(6), sides=sides).leader == leader


@pytest.mark.parametrize(
    ("actions", "leader"),
    [
        ([*rounds(5), "end", "resign"], None),
        ([*rounds(5), "end", "cast 3,1 magic-missile 1,1", "end"], 1),
        ([*rounds(6), "end", "cast 3,1 magic-missile 1,1", "end"], 0),
    ],
)
def test_the_lead_is_taken_as_round_6_ends(actions, leader):
    game = position("1.2", two={"hp": 11, "spell": "magic-missile"})
    assert scored(game, *actions).leader == leader


def test_a_duel_that_ends_a_turn_before_the_fog_did_not_reach_it():
    game = position("1.2")
    waiting = rounds(game.state.ruleset.figures.fog_from_round - 1)
    assert not scored(game, *waiting[:-1], "resign").fog_began


@pytest.mark.parametrize(
    ("ending", "fog_killed"),
    [(["end", "resign"], False), (["cast 1,1 magic-missile 3,1"], False), (rounds(1), True)],
)
def test_the_fog_ends_a_duel_only_when_it_deals_the_last_damage(ending, fog_killed):
    game = position("1.2", one={"hp": 90, "spell": "magic-missile"}, two={"hp": 1})
    outcome = scored(game, *rounds(game.state.ruleset.figures.fog_from_round - 1), *ending)
    assert (outcome.winner, outcome.fog_began, outcome.fog_killed) == (0, True, fog_killed)


def test_a_class_counts_for_whoever_picked_it():
    game = position("1.B.2 .AAAA ..m..", m=marker("elf"))
    outcome = scored(game, "move 1,1 1,3", "choose rogue")
    assert [player.classes for player in outcome.players] == [("rogue",), ()]
