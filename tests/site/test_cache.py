import os

import pytest

from wizardduel.site.cache import ENTRIES_KEPT, cached
from wizardduel.site.errors import BuildError


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("WIZARDDUEL_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def writing(text):
    return lambda folder: (folder / "result").write_text(text)


def result(entry):
    return (entry / "result").read_text()


def test_a_step_runs_once_for_each_key():
    assert result(cached("step", "a", writing("first"))) == "first"
    assert result(cached("step", "a", writing("second"))) == "first"
    assert result(cached("step", "b", writing("third"))) == "third"


def test_a_failed_step_leaves_nothing_behind(cache):
    def fail_halfway(folder):
        writing("half")(folder)
        raise BuildError("no network")

    with pytest.raises(BuildError):
        cached("step", "a", fail_halfway)
    assert list((cache / "step").iterdir()) == []


def test_the_loser_of_a_race_uses_the_winners_result():
    def be_overtaken(folder):
        writing("slow")(folder)
        cached("step", "a", writing("fast"))

    assert result(cached("step", "a", be_overtaken)) == "fast"


def test_the_entry_unused_for_longest_makes_room(cache):
    for age in range(ENTRIES_KEPT):
        os.utime(cached("step", str(age), writing("")), (age, age))
    cached("step", "0", writing(""))
    cached("step", "new", writing(""))
    kept = {entry.name for entry in (cache / "step").iterdir()}
    assert kept == {"new", "0", *map(str, range(2, ENTRIES_KEPT))}


def test_an_unusable_cache_says_how_to_move_it(cache):
    cache.write_text("a file, not a folder")
    with pytest.raises(BuildError, match="set WIZARDDUEL_CACHE"):
        cached("step", "a", writing(""))
