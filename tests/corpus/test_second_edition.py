"""A second edition changes the troll for new games, and for nothing that was stored."""

import json
import re
import subprocess
import sys

import pytest

from tests.cli.running import ROOT
from tests.corpus.entries import ledger
from tests.corpus.released import code_blocks, released
from wizardduel.content import EDITION_1

OLD_AC, NEW_AC = EDITION_1.kinds["troll"].ac, 12
MANUAL = (ROOT / "docs" / "changing-rules.md").read_text("utf-8")
RECIPES = sorted({*code_blocks(MANUAL, "python"), *released("changing-rules", "python")})


@pytest.mark.parametrize("code", RECIPES, ids=range(len(RECIPES)))
def test_new_games_have_the_new_troll_and_the_corpus_is_as_it_was(code):
    command = [sys.executable, "-m", "tests.corpus.later_release"]
    later = json.loads(subprocess.check_output(command, cwd=ROOT, input=code, text=True))
    assert OLD_AC != NEW_AC
    assert later["trolls"] == [OLD_AC, NEW_AC]
    assert later["new"] == {name: [2, NEW_AC] for name in later["new"]}
    assert later["old"] == {name: [1, OLD_AC] for name in later["old"]}
    assert [re.search(r"\bac\W+(\d+)", text)[1] for text in later["compendiums"]] == [
        f"{OLD_AC}",
        f"{NEW_AC}",
    ]
    assert later["swept"] == [2, 2]
    assert later["corpus"] == ledger()
