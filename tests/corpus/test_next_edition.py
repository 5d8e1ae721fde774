"""The next edition changes the troll for new games, and for nothing that was stored."""

import json
import re
import subprocess
import sys

import pytest

from tests.cli.running import ROOT
from tests.corpus.entries import ledger
from tests.corpus.released import code_blocks, released
from wizardduel.content import EDITION_1, LATEST_EDITION

OLD_AC, NEW_AC = EDITION_1.kinds["troll"].ac, 12
MANUAL = (ROOT / "docs" / "changing-rules.md").read_text("utf-8")
NEXT = LATEST_EDITION + 1


def renumbered(code):
    """The first release's recipe, which derives edition 2 from 1, for the next edition."""
    code = code.replace("{1: EDITION_1, 2:", f"{{**EDITIONS, {NEXT}:")
    code = code.replace("EDITION_2", f"EDITION_{NEXT}").replace("edition=2", f"edition={NEXT}")
    return code.replace("EDITION_1", f"EDITION_{LATEST_EDITION}")


RECIPES = [*code_blocks(MANUAL, "python"), *map(renumbered, released("changing-rules", "python"))]


@pytest.mark.parametrize("code", RECIPES, ids=["today's manual", "the released one"])
def test_new_games_have_the_new_troll_and_the_corpus_is_as_it_was(code):
    command = [sys.executable, "-m", "tests.corpus.later_release"]
    later = json.loads(subprocess.check_output(command, cwd=ROOT, input=code, text=True))
    assert OLD_AC != NEW_AC
    assert later["trolls"] == [OLD_AC, NEW_AC]
    assert later["new"] == {name: [NEXT, NEW_AC] for name in later["new"]}
    assert later["old"] == {name: [1, OLD_AC] for name in later["old"]}
    assert [re.search(r"\bac\W+(\d+)", text)[1] for text in later["compendiums"]] == [
        f"{OLD_AC}",
        f"{NEW_AC}",
    ]
    assert later["swept"] == [NEXT, NEXT]
    assert later["corpus"] == ledger()
