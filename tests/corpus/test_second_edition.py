"""A second edition changes the troll for new games, and for nothing that was stored."""

import json
import subprocess
import sys

from tests.corpus.entries import CORPUS, ledger
from wizardduel.content import EDITION_1

OLD_AC, NEW_AC = EDITION_1.kinds["troll"].ac, 12


def test_new_games_have_the_new_troll_and_the_corpus_is_as_it_was():
    command = [sys.executable, "-m", "tests.corpus.later_release"]
    later = json.loads(subprocess.check_output(command, cwd=CORPUS.parents[1]))
    assert OLD_AC != NEW_AC
    assert later["trolls"] == [OLD_AC, NEW_AC]
    assert later["new"] == {name: [2, NEW_AC] for name in later["new"]}
    assert later["old"] == {name: [1, OLD_AC] for name in later["old"]}
    assert later["corpus"] == ledger()
