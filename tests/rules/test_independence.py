import re
from pathlib import Path

import pytest

from tests.support.positions import RULES
from wizardduel import ai, rules

# The rules themselves speak of the main wizard, and of darkness as a state of the board.
PART_OF_THE_RULES = {"wizard", "darkness"}
NAMES = {*RULES.kinds, *RULES.spells, *RULES.items} - PART_OF_THE_RULES
FILES = sorted(path for code in (rules, ai) for path in Path(code.__file__).parent.glob("*.py"))


def names_in(text):
    words = " " + re.sub(r"[^a-z]+", " ", text.lower()) + " "
    return {name for name in NAMES if f" {name.replace('-', ' ')} " in words}


def test_a_name_is_found_however_it_is_spelled():
    assert names_in('MAGIC_MISSILE = "hill-giant"  # Orc, forced') == {
        "magic-missile",
        "hill-giant",
        "orc",
    }


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_no_rule_and_no_computer_player_names_a_monster_spell_or_item(file):
    assert names_in(file.read_text(encoding="utf-8")) == set()
