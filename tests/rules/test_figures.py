import pytest

from tests.support.positions import (
    at,
    friend,
    position,
    rolls,
    wizard,
)
from wizardduel.rules.checks import saves
from wizardduel.rules.figures import score_modifier


def test_scores_give_the_modifiers_of_the_rules():
    expected = [-2] * 3 + [-1] * 3 + [0] * 4 + [1] * 3 + [2] * 3
    assert [score_modifier(score) for score in range(3, 19)] == expected


@pytest.mark.parametrize(("constitution", "hp"), [(3, 10), (10, 12), (16, 14)])
def test_a_wizard_has_twelve_hit_points_plus_its_constitution_modifier(constitution, hp):
    assert wizard(position("12", one={"constitution": constitution}))["max_hp"] == hp


@pytest.mark.parametrize(("dexterity", "constitution", "ac"), [(16, 3, 12), (3, 13, 11), (4, 7, 9)])
def test_ac_takes_the_better_of_dexterity_and_constitution(dexterity, constitution, ac):
    game = position("12", one={"dexterity": dexterity, "constitution": constitution})
    assert wizard(game)["ac"] == ac


@pytest.mark.parametrize(
    ("kind", "light", "medium", "heavy"),
    [
        ("fighter", 12, 13, 14),
        ("cleric", 12, 13, 14),
        ("rogue", 12, 10, 10),
        ("mage", 10, 10, 10),
        ("orc", 12, 12, 12),
    ],
)
def test_armour_helps_those_who_may_wear_it(kind, light, medium, heavy):
    def ac(weight):
        return at(position("1c2", c=friend(kind, gear=[f"{weight}-armour"])), "2,1")["ac"]

    assert [ac("light"), ac("medium"), ac("heavy")] == [light, medium, heavy]


def test_two_suits_or_two_rings_are_no_better_than_one():
    gear = ["light-armour", "heavy-armour", "guardian-ring", "guardian-ring"]
    assert at(position("1f2", f=friend("fighter", gear=gear)), "2,1")["ac"] == 16


def save(piece, attribute="wisdom", against=("fear",)):
    """Whether the piece saves, and the events that say so."""
    state = position("1c2", c=piece).state
    succeeded = saves(state, state.unit_at(1), attribute, against)
    return succeeded, [event.to_json() for event in state.events]


@pytest.mark.parametrize(
    ("piece", "against", "bonus"),
    [
        (friend("cleric", wisdom=16, level=3), "fear", 3),
        (friend("lion"), "fear", 2),
        (friend("fighter", level=4), "fear", 4),
        (friend("mage", level=4), "fear", 6),
        (friend("rogue", ancestry="dwarf"), "poison", 2),
        (friend("rogue", ancestry="dwarf"), "spells", 2),
        (friend("rogue", ancestry="dwarf"), "fear", 0),
        (friend("rogue", gear=["ten-foot-pole"]), "trap", 4),
        (friend("rogue", gear=["ten-foot-pole"]), "blast", 0),
    ],
)
def test_a_save_is_a_check_against_thirteen(piece, against, bonus):
    succeeded, events = save(piece, against=(against,))
    (roll,) = rolls(events, "save")
    assert (roll["bonus"], roll["target"]) == (bonus, 13)
    assert succeeded == (roll["faces"][0] + bonus >= 13)


def test_a_sleeper_fails_a_dexterity_save_without_a_roll():
    sleeper = friend("fighter", level=30, conditions=["asleep"])
    succeeded, events = save(sleeper, "dexterity")
    assert (succeeded, rolls(events, "save")) == (False, [])
    assert save(sleeper, "constitution")[0]
