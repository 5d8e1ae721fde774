"""Under initiative, a creature's next turn is its own go, wherever that falls in the round."""

import pytest

from tests.ai.turns import every_level, take_turn, verbs
from tests.support.positions import foe, friend, position
from wizardduel.ai.hunting import Hunt
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.prices import Prices
from wizardduel.ai.weights import ARCHMAGE
from wizardduel.base.odds import CERTAIN
from wizardduel.model.prospects import ExtraTurn
from wizardduel.model.units import Condition
from wizardduel.rules.order import go_of, next_clock_of


def table(drawing, **keys):
    """Wizard 1 goes at 15, and wizard 2 at 5."""
    one, two = {"initiative": 15}, {"initiative": 5}
    return position(drawing, one=one, two=two, house_rules=["initiative"], **keys)


def next_go(state, unit):
    return next_clock_of(state, go_of(state, unit))


def danger(state):
    return Outlook(state, 1, ARCHMAGE).danger(state.units[1])


@pytest.mark.parametrize(("sufferer", "condition"), [(3, "asleep"), (1, "invisible")])
def test_a_condition_shelters_the_wizard_only_if_it_outlasts_the_foes_go(sufferer, condition):
    state = table("1.oA2", o=foe("ogre", initiative=10)).state
    ogres_go, exposed = next_go(state, state.units[3]), danger(state)
    state.units[sufferer].conditions = (Condition(condition, ogres_go),)
    assert danger(state) == exposed > 0
    state.units[sufferer].conditions = (Condition(condition, next_go(state, state.units[1])),)
    assert danger(state) == 0


def test_hastening_a_friend_that_is_still_to_go_gives_it_a_turn_more():
    state = table("1og..2", o=friend("ogre", initiative=10), g=foe("orc", initiative=1)).state
    prices = Prices(Outlook(state, 1, ARCHMAGE), state.units[1])
    assert prices.total([ExtraTurn(CERTAIN, state.units[3])]) > 0


def test_a_hunter_knows_that_its_prey_cannot_teleport_or_shift_twice_running():
    game = table("1.o...2 AAAAAAA .......", o=friend("ogre", initiative=20))
    game.play("end")
    game.play("end")
    game.play("teleport")
    game.play("end")
    hunt = Hunt(Outlook(game.state, 1, ARCHMAGE), game.state.units[3])
    assert (hunt.may_teleport, hunt.may_shift) == (False, True)


@every_level
def test_a_minion_strikes_in_its_go_and_then_ends_it(level):
    game = table("1Ao.g2", o=friend("ogre", initiative=20), g=foe("goblin", initiative=1))
    assert verbs(take_turn(level, game)) == ["move", "attack", "end"]
