# ruff: noqa: RUF001
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.positions import (
    position,
    refusal,
)
from wizardduel import Game, IllegalAction
from wizardduel.game.notation import EXAMPLES, MAX_ACTION_LENGTH, parse_action
from wizardduel.model.actions import Shift

WRITTEN = [
    *EXAMPLES.values(),
    "move 1,1 5,3 via 1,4 2,4",
    "attack 4,1 5,1",
    "attack 4,1 9,1 with spear blunt",
    "use 4,1 call-for-help",
    "take 4,1 5,1 hand-axe",
    "choose dismiss 3,1",
]


@pytest.mark.parametrize("text", WRITTEN)
def test_an_action_is_written_as_it_was_read(text):
    assert str(parse_action(text)) == text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  Move 1, 1\t04 ,1 ", "move 1,1 4,1"),
        ("Cast 4,1 Magic Missile 9,1", "cast 4,1 magic-missile 9,1"),
        ("attack 4,1 5,1 with hand axe blunt", "attack 4,1 5,1 with hand-axe blunt"),
        ("shift b N", "shift B north"),
        ("End turn", "end"),
        ("choose go first", "choose go-first"),
        ("ＭＯＶＥ\u3000１，１\u3000１４、 ２", "move 1,1 14,2"),
        ("cast ４，１ ｍａｇｉｃーｍｉｓｓｉｌｅ ９､１", "cast 4,1 magic-missile 9,1"),
        ("move ١،١ ۱۲٬۳", "move 1,1 12,3"),
        ("move १,१ ๔,๒", "move 1,1 4,2"),
    ],
)
def test_case_spaces_and_keyboards_do_not_matter(typed, meant):
    assert str(parse_action(typed)) == meant


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not an action"),
        ("fly 1,1", "'fly' is not an action"),
        ("move 1,1", "needs a square"),
        ("move 1,1 2", "'2' is not a square"),
        ("move 1,1 -2,1", "not a square"),
        ("move 1,1 ²,1", "not a square"),
        ("move 1,1 0,1", "off the board"),
        ("move 1,1 65,1", "off the board"),
        ("move 1,1 2,1 via", "needs a square"),
        ("attack 1,1 2,1 with", "needs a weapon"),
        ("cast 1,1 2,1", "needs a spell"),
        ("shift A up", "not north, east, south or west"),
        ("teleport 3,3", "'3,3' does not belong"),
        ("end" + " " * MAX_ACTION_LENGTH, f"at most {MAX_ACTION_LENGTH} characters"),
        (None, "neither an action nor its notation"),
        (Shift("A", "up"), "north, east, south or west"),
    ],
)
def test_nonsense_is_refused_with_its_cause(text, reason):
    assert reason in refusal(position("1.A.2"), text)


WORDS = ["1,1", "2,1", "3,1", "60,60", "with", "via", "blunt", "dagger", "sleep", "A", "east", ","]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(EXAMPLES)), st.lists(st.sampled_from(WORDS) | st.text(), max_size=6))
def test_whatever_is_typed_is_played_or_refused_and_the_record_replays(verb, words):
    game = position("1.2A.", one={"spell": "sleep", "gear": ["dagger"]})
    with suppress(IllegalAction):
        game.play(" ".join([verb, *words]))
    assert Game.from_record(game.record()).to_json() == game.to_json()
