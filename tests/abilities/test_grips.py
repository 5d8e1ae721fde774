"""A grip ends at once on a charm or a change of shape, but not in edition 1."""

import pytest

from tests.support.positions import RULES, at, foe, friend, hurt, play, position
from wizardduel.analysis.estimates import power_prospects
from wizardduel.model.prospects import Relief
from wizardduel.model.units import Condition

either_edition = pytest.mark.parametrize(("edition", "ends"), [(1, False), (RULES.edition, True)])


def gripping(spell, rows="1.oc..2", orc=friend, crocodile=foe, **keys):
    game = position(
        rows, o=orc("orc"), c=crocodile("crocodile"), **{"one": {"spell": spell}} | keys
    )
    captive, captor = game.state.units[3], game.state.units[4]
    captive.conditions = (Condition("gripped", None, captor.id),)
    return game


@either_edition
@pytest.mark.parametrize("spell", ["charm", "polymorph"])
def test_a_captor_that_is_charmed_or_transformed_lets_go_as_estimated(spell, edition, ends):
    game = gripping(spell, edition=edition)
    state = game.state
    power, captor = state.ruleset.spells[spell], state.units[4]
    foretold = power_prospects(state, state.units[1], power, captor.at, is_spell=True)
    assert any(isinstance(each, Relief) for each in foretold) == ends
    play(game, f"cast 1,1 {spell} 4,1", dice=[1])
    assert (at(game, "3,1")["conditions"] == []) == ends
    assert (hurt(play(game, "end")) == []) == ends


def test_a_captor_that_saves_holds_on():
    game = gripping("charm")
    play(game, "cast 1,1 charm 4,1", dice=[20])
    assert at(game, "3,1")["conditions"] == ["gripped"]


@pytest.mark.parametrize(("spell", "left"), [("charm", []), ("polymorph", ["gripped"])])
def test_a_captive_is_let_go_if_it_is_charmed_but_not_if_it_is_transformed(spell, left):
    game = gripping(spell, orc=foe, crocodile=friend)
    play(game, f"cast 1,1 {spell} 3,1", dice=[1])
    assert at(game, "3,1")["conditions"] == left


def test_what_else_a_charmed_creature_caused_stays():
    game = gripping("charm")
    game.state.units[3].conditions += (Condition("poisoned", None, 4),)
    play(game, "cast 1,1 charm 4,1", dice=[1])
    assert at(game, "3,1")["conditions"] == ["poisoned"]


@either_edition
@pytest.mark.parametrize("spell", ["charm", "polymorph"])
def test_danger_knows_that_a_spell_on_the_captor_frees_the_captive(spell, edition, ends):
    rivals = {"orc": foe, "crocodile": friend, "two": {"spell": spell}, "edition": edition}
    assert (3 in gripping("sleep", **rivals).danger((1, 1))["ambushers"]) == ends
