"""Each story comes true for a player who follows its hint.

If the order of the rolls changes, `python -m tests.content.test_stories` finds new dice seeds.
"""

from itertools import count

import pytest

from tests.support.invariants import check_position
from tests.support.positions import (
    RULES,
    at,
    hurt,
    modifiers,
    only,
    outcomes,
    places,
    rolls,
    units,
    wizard,
)
from wizardduel import Game, IllegalAction
from wizardduel.base.rng import Rng
from wizardduel.content.stories import STORIES

HYDRA, GOBLIN = STORIES


def play(game, *actions):
    return [event.to_json() for action in actions for event in game.play(action)]


def relive_the_hydra(game):
    assert only(play(game, "cast 5,7 darkness 10,7"), "darkness-fell")

    for _ in range(2):
        lost = play(game, "end")
        assert [save["succeeded"] for save in only(lost, "saved")] == [False]
        assert {move["manner"] for move in only(lost, "moved")} == {"stumble"}
        assert not units(game, "hydra")[0]["can_act"]
        play(game, "end")

    assert places(game, "hydra") == ["11,7"]
    assert game.state.round == 3
    play(game, "teleport")
    assert (places(game, "wizard", 1), places(game, "rogue")) == (["12,7"], ["13,7"])
    assert [12, 7] in game.to_json()["darkness"]

    assert [save["succeeded"] for save in only(play(game, "end"), "saved")] == [True]
    bites = outcomes(play(game, "attack 11,7 12,7"))
    assert (len(bites), set(bites)) == (5, {"hit", "miss"})
    assert game.state.winner is None

    assert {"darkness", "ambush", "fighting-dirty"} <= set(modifiers(game, "attack 13,7 12,7"))
    assert outcomes(play(game, "attack 13,7 12,7")) == ["hit"]
    assert game.state.winner == 2


def relive_the_goblin(game, morwen="10,8"):
    assert not game.sees(wizard(game, 2)["at"], (6, 8))
    play(game, f"move 12,5 {morwen}", f"cast {morwen} sleep 6,8", "end")
    mage = at(game, "6,8")
    assert (mage["kind"], mage["level"]) == ("mage", 5)
    assert (mage["conditions"], mage["can_act"]) == (["asleep"], False)

    throw = play(game, "attack 2,8 6,8 with spear blunt")
    (blow,) = only(throw, "attacked")
    assert (blow["who"]["kind"], blow["style"], blow["blunt"]) == ("goblin", "throw", True)
    assert hurt(throw) == [("mage", 4)]
    assert at(game, "6,8")["conditions"] == []

    missiles = play(game, f"cast 6,8 magic-missile {morwen}")
    assert [side for roll in rolls(missiles, "damage") for side in roll["sides"]] == [4, 4, 4]
    assert game.state.winner == 1


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.name)
def test_a_story_opens_quietly_with_an_icon_to_show(story):
    game = Game.from_scenario(story.scenario)
    check_position(game.state)
    assert [event.tag for event in game.history[0].events] == ["turn-began"]
    assert units(game, RULES.kinds[story.icon].name)


def test_the_hydra_is_lost_in_the_dark_until_a_teleport_lands_between_it_and_the_thief():
    game = Game.from_scenario(HYDRA.scenario)
    relive_the_hydra(game)
    assert Game.from_record(game.record()).history == game.history


@pytest.mark.parametrize("morwen", ["10,8", "9,8"])
def test_the_goblin_wakes_the_mage_with_the_blunt_end_and_a_missile_follows(morwen):
    game = Game.from_scenario(GOBLIN.scenario)
    relive_the_goblin(game, morwen)
    assert Game.from_record(game.record()).history == game.history


def seeds_that_tell(story, relive):
    opening = Game.from_scenario(story.scenario)
    for seed in map(str, count()):
        # Swapping the dice is much quicker than reading the scenario again.
        state = opening.state.but(dice_seed=seed, rng=Rng.from_seed(seed, "play"))
        try:
            relive(Game.midway(opening.setup, state, []))
        except (AssertionError, IllegalAction):
            continue
        yield seed


if __name__ == "__main__":
    for story, relive in ((GOBLIN, relive_the_goblin), (HYDRA, relive_the_hydra)):
        print(f'{story.name}: dice = "{next(seeds_that_tell(story, relive))}"', flush=True)
