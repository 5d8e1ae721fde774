"""Scenarios and records, as mail, chats and old editors hand them on."""

import pytest

from wizardduel import Game
from wizardduel.game.decoding import decoded
from wizardduel.game.game_files import game_in

SCENARIO = 'map = "1...2"\n[wizard.1]\nname = "Zoë"\n'
GAME = Game.from_scenario(SCENARIO)


@pytest.mark.parametrize("text", [SCENARIO, GAME.record()], ids=["scenario", "record"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le", "utf-16"])
def test_another_encoding_and_a_fence(text, encoding):
    fenced = f"```toml\n{text}```\n".replace("\n", "\r\n")
    assert game_in(decoded(fenced.encode(encoding))).to_json() == GAME.to_json()


def test_curled_quotation_marks_and_hard_spaces():
    typeset = SCENARIO.replace(' "', "\u00a0“").replace('"', "”")
    assert Game.from_scenario(typeset).to_json() == GAME.to_json()


def test_curled_quotation_marks_inside_a_name_are_kept():
    assert Game.from_scenario(SCENARIO.replace("Zoë", "“Z”")).to_json()["names"][0] == "“Z”"
