"""Whatever a release has stored opens the same in every later one."""

import json
import shutil

import pytest

from tests.corpus.add import add_what_is_new
from tests.corpus.entries import CORPUS, LEDGER, ledger, ledger_line, names, text_of
from web.storage.save_store import Save
from wizardduel.game.snapshots import resume

EXPECTED = ledger()


@pytest.mark.parametrize("name", EXPECTED)
def test_an_entry_opens_as_it_always_has(name):
    assert ledger_line(name) == EXPECTED[name], "see docs/changing-rules.md"


def test_every_file_is_in_the_ledger():
    assert set(names()) == set(EXPECTED), "run python -m tests.corpus.add"


def test_a_stale_snapshot_gives_way_to_the_record():
    for save in map(Save.from_text, json.loads(text_of("storage/stale-snapshots.json")).values()):
        assert resume(save.record, save.snapshot).skipped == ()


def test_the_tool_adds_but_never_rewrites(tmp_path):
    corpus = shutil.copytree(CORPUS, tmp_path / "corpus")
    add_what_is_new(corpus)
    before = (corpus / LEDGER).read_text("utf-8")
    for name in ("scenarios/manual.toml", "scenarios/new.toml", "editions/1.json"):
        (corpus / name).write_text("map = '1.2'")
    assert add_what_is_new(corpus) == ["scenarios/new.toml"]
    after = (corpus / LEDGER).read_text("utf-8")
    assert json.loads(after.removeprefix(before)) == ledger_line("scenarios/new.toml", corpus)
    assert (corpus / "editions/1.json").read_text() == "map = '1.2'"
