"""Whatever the engine lists for any creature, spell or item, the page offers."""

import pytest

from tests.support.positions import RULES, foe, friend, lying, marker, position
from tests.web.features.duel.tapping import perform_by_touch
from web.board.animation.animation import Animation
from web.features.duel.controller import DuelController
from web.features.duel.highlights import overlay
from web.features.duel.panels import card_panel, prompt_panel
from web.features.duel.tools import tool_for
from web.text.history_lines import history_entry
from wizardduel import Game
from wizardduel.model.actions import Cast, Use
from wizardduel.rules import patches
from wizardduel.rules.core import unit_actions
from wizardduel.rules.powers import powers_of

HERO = 66  # the square 3,2

PIECES = {
    **{f"kind {n}": friend(n, level=4) for n in RULES.kinds if n != "wizard"},
    **{f"spell {n}": friend("mage", level=5, spells=[n]) for n in RULES.spells},
    **{f"item {n}": friend("fighter", level=2, gear=[n, "tinderbox"]) for n in RULES.items},
}


def crowded_room(piece):
    game = position(
        "1.si...Bm .AczCCCBD .A..o...2",
        c=piece,
        s=friend("bandit", conditions=["asleep"]),
        z=foe("zombie"),
        o=foe("orc"),
        i=lying("dagger"),
        m=marker("wolf"),
    )
    patches.lay(game.state, "oil", 1 << HERO + 64, 1, None)
    return game


@pytest.mark.parametrize("name", PIECES)
def test_each_way_of_using_it_is_offered_planned_played_and_told(name):
    start = crowded_room(PIECES[name])
    hero = start.state.unit_at(HERO)
    ways = {(tool_for(action), action.tag): action for action in unit_actions(start.state, hero)}
    used = {action.name for action in ways.values() if isinstance(action, Cast | Use)}
    assert used >= {*hero.spells, *(power.name for power in powers_of(start.state, hero))} - {
        "pound"
    }
    for action in ways.values():
        game = Game.midway(start.setup, start.state, list(start.history))
        perform_by_touch(Watched(game, lambda before, events: None), action)
        assert game.actions == [action]
        events = game.history[-1].events
        assert 'class="line' in history_entry(game.state, events)
        assert not Animation(start.state, events).advance(60)


class Watched(DuelController):
    """Draws its panels whenever a plan is about to be committed, as the page would have."""

    def confirm(self):
        assert 'data-command="confirm"' in prompt_panel(self)
        assert card_panel(self)
        assert overlay(self).selected == HERO
        super().confirm()
