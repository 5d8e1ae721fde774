"""The data of a frozen edition never changes."""

import json

import pytest

from tests.corpus.entries import CORPUS
from tests.corpus.fingerprints import changes_since, frozen
from wizardduel.abilities.bodies import Regenerates
from wizardduel.content import EDITION_1, EDITIONS, LATEST_EDITION
from wizardduel.model.ruleset import Kind

FREEZE = frozen(EDITION_1)


def with_troll(**changes):
    troll = EDITION_1.kinds["troll"].but(**changes)
    return EDITION_1.but(kinds={**EDITION_1.kinds, "troll": troll})


@pytest.mark.parametrize("number", EDITIONS)
def test_an_edition_is_as_it_was_frozen(number):
    path = CORPUS / "editions" / f"{number}.json"
    assert path.exists(), f"freeze edition {number} with python -m tests.corpus.add"
    changes = changes_since(json.loads(path.read_text("utf-8")), EDITIONS[number])
    assert not changes, (
        f"Edition {number} is frozen, but these have changed: {'; '.join(changes)}. Put them back, "
        f"and make edition {LATEST_EDITION + 1} as docs/changing-rules.md describes."
    )


@pytest.mark.parametrize(
    ("ruleset", "changes"),
    [
        (with_troll(ac=1), ["kinds: troll"]),
        (with_troll(traits=(Regenerates(3, ("fire",)),)), ["kinds: troll"]),
        (with_troll(icon="cat", about="Purrs."), []),
        (EDITION_1.but(figures=EDITION_1.figures.but(walk=7)), ["figures: walk"]),
        (EDITION_1.but(spells=dict(reversed(EDITION_1.spells.items()))), ["the list of spells"]),
    ],
)
def test_a_change_of_play_is_named_and_one_of_looks_is_not(ruleset, changes):
    assert changes_since(FREEZE, ruleset) == changes


def test_a_later_field_counts_only_once_it_is_set(monkeypatch):
    class LaterKind(Kind):
        swims: bool = False

    monkeypatch.setattr(LaterKind, "tag", Kind.tag)
    for swims, changes in ((False, []), (True, ["kinds: troll"])):
        troll = LaterKind(*EDITION_1.kinds["troll"].field_values(), swims)
        later = EDITION_1.but(kinds={**EDITION_1.kinds, "troll": troll})
        assert changes_since(FREEZE, later) == changes
