import json

import pytest

from tests.cli.running import output, refusal
from wizardduel.game.setup import BoardOptions


def test_the_default_board_is_standard_with_narrow_paths_and_one_hazard():
    rows = BoardOptions.checked("moss tower", "standard", 1, 1).layout().rows()
    assert output("board", "moss tower").splitlines() == list(rows)


def test_json_gives_the_board_that_the_options_ask_for():
    rows = list(BoardOptions.checked("moss", "large", 2, 0).layout().rows())
    text = output("board", "moss", "--size", "large", "--path-width", 2, "--hazards", 0, "--json")
    assert json.loads(text) == {"width": len(rows[0]), "height": len(rows), "map": rows}


def test_the_spelling_of_a_seed_and_the_process_make_no_difference():
    plain = output("board", "caf\u00e9", PYTHONHASHSEED="1")
    assert output("board", "  CAFE\u0301 ", PYTHONHASHSEED="2") == plain
    assert output("board", "tea") != plain


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "SEED"),
        (["moss", "--size", "huge"], "size"),
        (["moss", "--path-width", "3"], "width"),
        (["moss", "--path-width", "wide"], "wide"),
        (["moss", "--hazards", "9", "--json"], "hazards"),
        (["x" * 5000], "at most"),
    ],
)
def test_a_bad_option_is_named(arguments, cause):
    assert cause in refusal("board", *arguments)
