"""Seeded random games keep the invariants after every action."""

from itertools import product

import pytest

from tests.support.invariants import check_actions, check_position, snapshot
from tests.support.positions import foe, friend, position
from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng
from wizardduel.content import EDITION_1
from wizardduel.game.wizards import WizardSheet, attribute_dice, shop
from wizardduel.model.actions import Attack, Cast, Move, Use

BOARDS = list(product(EDITION_1.sizes, (1, 2), (0, 1, 2)))
# The fog ends any other game well before this.
LAST_ROUND = 60
LAST_CLASSIC_ROUND = 20


def shopper(rng, dice, side):
    scores = tuple(map(sum, attribute_dice(dice, side)))
    sheet = WizardSheet(f"Shopper {side}", scores, rng.pick(list(EDITION_1.spells)))
    for item in rng.shuffled(shop(EDITION_1)):
        fuller = sheet.but(gear=(*sheet.gear, item.name))
        sheet = sheet if fuller.why_gear_is_too_much(EDITION_1) else fuller
    return sheet


def lively_action(listed, rng):
    """Plain random play seldom comes to blows."""
    eager = [action for action in listed if isinstance(action, Move | Attack | Cast | Use)]
    return random_action(eager if eager and rng.below(3) else listed, rng)


def play_checked(game, rng, last_round):
    while True:
        listed = game.legal_actions()
        check_position(game.state)
        check_actions(game.state, listed, rng)
        if not listed or game.state.round > last_round:
            break
        game.play(lively_action(listed, rng))
        if rng.below(10) == 0 and not game.why_no_undo():
            game.undo()
    copy = Game.from_record(game.record())
    assert snapshot(copy.state) == snapshot(game.state)
    assert copy.history == game.history


@pytest.mark.parametrize("classic", [False, True])
@pytest.mark.parametrize(("size", "path_width", "hazards"), BOARDS)
def test_on_generated_boards(size, path_width, hazards, classic):
    seed = f"{size} {path_width} {hazards} {classic}"
    rng = Rng.from_seed(seed, "test")
    wizards = [shopper(rng, seed, side) for side in (1, 2)] if (hazards + classic) % 2 else []
    options = {"size": size, "path_width": path_width, "hazards": hazards, "classic": classic}
    game = Game.new(seed, seed, wizards=wizards, **options)
    play_checked(game, rng, LAST_CLASSIC_ROUND if classic else LAST_ROUND)
    assert classic or game.state.winner is not None


BRAWL = "1abc.A.? d~~..A.? .~~.BB.. ..%%.efg ?C%%..h2"


@pytest.mark.parametrize("seed", range(20))
def test_in_a_crowded_room_where_every_power_meets_every_other(seed):
    rng = Rng.from_seed(str(seed), "brawl")
    kinds = [k for k in EDITION_1.kinds.values() if (k.traits or k.powers) and k.name != "wizard"]

    def kit():
        gear = [*rng.shuffled(list(EDITION_1.items))[:3], rng.pick(EDITION_1.magic_tables[1])]
        return {"gear": gear, "spells": list(EDITION_1.spells)}

    legend = {}
    for letter in "abcdefgh":
        kind, minion = rng.pick(kinds), friend if letter < "e" else foe
        legend[letter] = minion(kind.name, level=4, **(kit() if kind.groups else {}))
    one, two = ({"hp": 60, "charisma": 6, **kit()} for _ in range(2))
    game = position(BRAWL, one=one, two=two, dice=str(seed), **legend)
    play_checked(game, rng, last_round=8)
    assert len(game.actions) > 10
