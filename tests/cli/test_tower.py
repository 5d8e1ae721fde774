import json

import pytest

from tests.cli.running import output, refusal


def test_json_counts_each_floor_and_is_the_same_on_any_number_of_cores():
    command = ("tower", "--runs", 2, "--player", "novice", "--seed", "oak", "--json")
    totals = json.loads(output(*command, "--jobs", 1))
    assert totals == json.loads(output(*command, "--jobs", 2))
    cleared = totals["cleared"]
    assert (totals["runs"], len(cleared)) == (2, 7)
    assert cleared == sorted(cleared, reverse=True)
    rivals = totals["rivals"].values()
    assert sum(rival["taken"]["won"] for rival in rivals) == sum(cleared) > 0
    assert sum(rival["passed_over"]["of"] for rival in rivals) == 2 + sum(cleared[:-1])


def test_the_table_has_every_floor():
    printed = output("tower", "--runs", 1, "--player", "random", "--difficulty", 9)
    assert printed.startswith("1 climb by random")
    assert printed.count("Cleared floor") == 7


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        (("--runs", 0), "--runs"),
        (("--player", "wizard"), "a player must be"),
        (("--difficulty", 0), "--difficulty"),
        (("--seed", "x" * 300), "seed"),
    ],
)
def test_bad_options_are_refused_with_their_cause(more, cause):
    assert cause in refusal("tower", "--runs", 1, "--player", "adept", *more)
