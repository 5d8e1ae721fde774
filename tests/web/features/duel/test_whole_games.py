"""Random games through everything in the page that needs no browser."""

import pytest

from tests.support.positions import RULES
from tests.support.slices import result_of
from tests.web.features.duel.tapping import is_as_asked, perform_by_touch
from web.board.animation.animation import Animation
from web.board.scene import Scene
from web.features.duel.controller import DuelController
from web.features.duel.highlights import overlay
from web.features.duel.panels import card_panel, prompt_panel
from web.features.review.honours import honours_panel, tally_of
from web.features.review.result import result_banner
from web.text.history_lines import history_entry
from web.text.players import player_plates
from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.rng import Rng
from wizardduel.game.setup import HOUSE_RULES, house_rules
from wizardduel.game.wizards import quick_wizards

HOSTILE_NAMES = ("<script>", '"><img src=x>')


def new_game(seed):
    house = HOUSE_RULES if seed % 4 == 3 else ()
    sheets = quick_wizards(RULES.but(house=house_rules(house)), str(seed))
    wizards = [sheet.but(name=name) for sheet, name in zip(sheets, HOSTILE_NAMES, strict=True)]
    return Game.new(
        f"page {seed}",
        str(seed),
        size="small",
        hazards=seed % 3,
        wizards=wizards,
        house_rules=house,
    )


def standing(scene):
    pieces = {
        number: (piece.figure, piece.side, piece.hp, [round(length, 6) for length in piece.at])
        for number, piece in scene.miniatures.items()
    }
    return scene.terrain, sorted(scene.markers), scene.glimmer, pieces


@pytest.mark.parametrize("seed", range(12))
def test_any_legal_action_can_be_made_by_touch_and_is_shown_and_told(seed):
    game, rng = new_game(seed), Rng.from_seed(str(seed), "finger")
    changes = []
    controller = DuelController(game, lambda before, events: changes.append((before, events)))
    while legal := game.legal_actions():
        action = random_action(legal, rng)
        asked_in = game.state
        perform_by_touch(controller, action)
        assert is_as_asked(asked_in, game.history[-1].action, action)

        before, events = changes[-1]
        animation = Animation(before, events)
        clock = 0
        while animation.advance(clock):
            clock += 0.2
        if before.clock:
            assert standing(animation.scene) == standing(Scene.of(game.state))

        story = history_entry(game.state, events)
        assert (
            'class="line' in story
            or action.tag == "choose"
            or (before.order and action.tag == "end")
        )
        shown = (
            story + card_panel(controller) + prompt_panel(controller) + player_plates(game.state)
        )
        assert not any(name in shown for name in HOSTILE_NAMES)
        assert overlay(controller).reach & game.state.occupied == 0
    shown = result_banner(game) + honours_panel(game.state, result_of(tally_of(game)))
    assert not any(name in shown for name in HOSTILE_NAMES)
