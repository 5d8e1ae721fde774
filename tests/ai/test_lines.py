"""An imagined line of play is held to the rules' own odds."""

import pytest

from tests.support.positions import foe, friend, glimmer, marker, position
from wizardduel.ai.imagining import EvenDice
from wizardduel.ai.lines import line_from
from wizardduel.base.odds import CERTAIN
from wizardduel.game.notation import parse_action


def after(game, *actions):
    line = line_from(game.state)
    for action in actions:
        line = line.after(parse_action(action))
    return line


def share(line, is_so):
    return sum(branch.chance for branch in line.branches if is_so(branch.state)) / CERTAIN


@pytest.mark.parametrize("kind", ["wolf", "ogre", "owlbear", "fighter", "ghoul"])
def test_the_chance_of_killing_a_wizard_is_the_true_one(kind):
    game = position("1.x2", x=friend(kind), two={"hp": 4})
    (odds,) = game.odds("attack 3,1 4,1")
    line = after(game, "attack 3,1 4,1")
    assert share(line, lambda state: state.winner == 1) == pytest.approx(odds["dies"], abs=0.01)
    assert share(line, lambda state: True) == pytest.approx(1, abs=0.001)


def test_a_minion_that_may_die_does_so_in_one_branch():
    game = position("1.xy.2", x=friend("ogre"), y=foe("orc", hp=3))
    (odds,) = game.odds("attack 3,1 4,1")
    line = after(game, "attack 3,1 4,1")
    assert share(line, lambda state: not state.minions(2)) == pytest.approx(odds["dies"], abs=0.01)


def test_a_blow_at_a_creature_that_has_died_is_left_out():
    game = position("1.xyz2", x=friend("ogre"), y=foe("orc", hp=3), z=friend("ogre"))
    line = after(game, "attack 3,1 4,1", "attack 5,1 4,1")
    assert {branch.state.units[5].acted for branch in line.branches} == {True, False}


def test_every_unknown_marker_holds_the_same_middling_monster():
    def found(holds):
        line = after(position("1.B.2 .AAAA ..m..", m=marker(holds)), "move 1,1 1,3")
        (branch,) = line.branches
        return [(unit.kind, unit.hp) for unit in branch.state.minions(1)]

    assert found("red-dragon") == found("trap")
    ((_, hp),) = found("trap")
    assert 8 < hp < 25


def test_ending_the_turn_opens_the_marker_that_is_coming():
    game = position("1.g AAA 2..", g=glimmer(1))
    assert len(after(game, "end").state.minions(1)) == 1


def test_a_teleport_lands_in_many_places():
    line = after(position("1....... .AA.BB.. .AA.BB.. .......2"), "teleport")
    assert len({branch.state.units[1].at for branch in line.branches}) > 8


def test_over_all_the_worlds_each_die_shows_each_face_once():
    worlds = [EvenDice(world, 4) for world in range(4)]
    for _ in range(5):
        assert sorted(dice.die(4) for dice in worlds) == [1, 2, 3, 4]
