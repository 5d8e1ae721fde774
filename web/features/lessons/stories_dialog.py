"""The menu of stories: famous duels, set up to be relived."""

from __future__ import annotations

from collections.abc import Callable

from web.browser import dom
from web.browser.buttons import Button, button_group
from web.text.names import icon_of
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.content.stories import STORIES
from wizardduel.game.game import Game


def open_stories(on_game: Callable[[Game], None]) -> None:
    """List the stories, and hand over a game of the one that is picked."""
    kinds = EDITIONS[LATEST_EDITION].kinds
    scenarios = {story.name: story.scenario for story in STORIES}
    buttons = [Button(s.title, s.name, icon_of(kinds[s.icon]), s.blurb) for s in STORIES]
    dom.fill("story-list", button_group(buttons))
    dom.on_command("story-list", lambda name: on_game(Game.from_scenario(scenarios[name])))
    dom.open_dialog("stories")
