"""`test_adding_a_monster` runs these on a copy of the source that has the manual's magpie."""

import pytest

from tests.ai.turns import take_turn
from tests.support.positions import RULES, at, foe, friend, play, position
from web.browser.markup import lines_of
from web.features.duel.outcomes_text import previews
from web.features.duel.plan_text import consequences
from web.text.cards import creature_details
from web.text.narrate import narrate
from wizardduel import Game
from wizardduel.game.notation import parse_action

SNATCH = "use 2,1 snatch 4,1"


@pytest.fixture
def game():
    magpie, fighter = friend("thieving-magpie"), foe("fighter", gear=["rune-sword"])
    return position("1m.f.2", m=magpie, f=fighter, one={"name": "Ada"}, two={"name": "Bo"})


def test_the_magpie_is_in_new_games_only():
    assert RULES.edition == Game.new("a", "b").state.ruleset.edition == 3
    with pytest.raises(ValueError, match="thieving-magpie"):
        position("1m2", m=friend("thieving-magpie"), edition=2)


def test_the_magpies_preview_says_what_it_would_do(game):
    state, action = game.state, parse_action(SNATCH)
    [magpie] = state.minions(1)
    assert [preview.label for preview in previews(state, magpie, action)] == ["Loses 60%"]
    assert consequences(state, magpie, action) == (
        "Bo’s fighter: loses the rune sword (60%). "
        "Ada’s thieving magpie steals the rune sword from Bo’s fighter (60%)."
    )
    assert game.odds(SNATCH) == []


def test_the_magpie_is_a_danger_as_far_as_it_can_snatch():
    def attackers(drawing, gear):
        game = position(drawing, m=foe("thieving-magpie"), f=friend("mage", gear=gear))
        found = game.danger((2, 1))["attackers"]
        return [game.state.units[number].kind for number in found]

    # A walk of six leaves it three squares away, which is too far for a peck.
    assert attackers("1f........m..........2", ["rope"]) == ["thieving-magpie"]
    assert attackers("1f.........m.........2", ["rope"]) == []


def test_the_magpies_card_tells_of_its_power(game):
    card = " ".join(lines_of(creature_details(game.state, game.state.minions(1)[0])))
    assert "Steals something from an enemy within 3 squares, unless they make a Dexterity" in card


def test_the_magpies_theft_is_in_the_history(game):
    play(game, SNATCH, dice=[1])
    lines = [line.text for line in narrate(game.state, game.history[-1].events)]
    assert lines[-1] == "Ada’s thieving magpie steals the rune sword from Bo’s fighter!"
    assert "rune-sword" in str(at(game, "2,1"))


def test_the_magpie_steals_for_the_computer_and_the_game_replays(game):
    assert any(" snatch " in action for action in take_turn("adept", game))
    assert Game.from_record(game.record()).checksum() == game.checksum()
