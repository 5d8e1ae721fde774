"""The menu of stories: famous duels, set up to be relived."""

from __future__ import annotations

from collections.abc import Callable

from web.browser import dom
from web.browser.buttons import Button, button_group
from web.browser.markup import join
from web.text.names import icon_of
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.content.stories import STORIES
from wizardduel.game.game import Game


class StoriesDialog:
    """Lists the stories, and opens the one that is picked."""

    def __init__(self, on_game: Callable[[Game], None]) -> None:
        self._on_game = on_game
        kinds = EDITIONS[LATEST_EDITION].kinds
        buttons = [Button(s.title, s.name, icon_of(kinds[s.icon]), s.blurb) for s in STORIES]
        dom.fill("story-list", join(button_group(buttons)))
        dom.on_command("story-list", self._begin)

    def open(self) -> None:
        dom.open_dialog("stories")

    def _begin(self, name: str) -> None:
        story = next(story for story in STORIES if story.name == name)
        self._on_game(Game.from_scenario(story.scenario))
