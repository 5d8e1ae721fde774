"""iMessage and Signal break a link at a run of more than 301 letters and digits."""

import re

from tests.support.duels import random_duel
from wizardduel.content.stories import STORIES
from wizardduel.game.board_links import BoardLink
from wizardduel.game.fragments import read_fields
from wizardduel.game.links import game_fragment, read_game_link
from wizardduel.game.links.scenario_links import read_scenario_link, scenario_fragment
from wizardduel.game.setup import BoardOptions


def fields_of_long(fragment):
    assert len(fragment) > 350
    assert max(map(len, re.findall("[0-9A-Za-z]+", fragment))) <= 301
    assert fragment[-1].isalnum()
    return read_fields(fragment)


def test_a_game_link_has_no_long_run():
    game = random_duel("moss tower", most_actions=300)
    for side in (0, 1):
        link = read_game_link(fields_of_long(game_fragment(game, side)))
        assert link.game.record() == game.record()


def test_a_scenario_link_has_no_long_run():
    text = max((story.scenario for story in STORIES), key=len)
    assert read_scenario_link(fields_of_long(scenario_fragment(text))) == text


def test_a_board_link_has_no_long_run():
    link = BoardLink(BoardOptions("a" * 1000), "7" * 1000)
    assert BoardLink.from_fields(fields_of_long(link.fragment())) == link
