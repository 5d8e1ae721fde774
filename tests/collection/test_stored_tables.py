"""A stored table means what it meant to the first release, however lenient importing becomes."""

import json
from pathlib import Path

import pytest

from tests.collection.tables import imported, read
from tests.support.stores import MemoryStore
from web.storage.own_collection import TABLE, stored_collection
from wizardduel import Game
from wizardduel.content import EDITIONS
from wizardduel.game.decoding import decoded

FULL = "drawer,name,hit dice,ac,to hit,damage,icon\nbox,{},fleshy-mass\n"

# Each table, and the tidy table that the first release made of it.
RELEASED = {
    "drawer,name,HP\nbox,Wyrm,546": FULL.format("Wyrm,4,15,3,1d6"),
    "drawer,name,AC,THAC0\nbox,Wyrm,0,11": FULL.format("Wyrm,4,0,3,1d6"),
    "drawer,name,AC (descending),To hit (THAC0)\nbox,Wyrm,2,11": FULL.format("Wyrm,4,2,11,1d6"),
    "drawer,name,Attacks,Damage\nbox,Bear,3,1d8": FULL.format("Bear,4,15,3,1d8"),
    "drawer,name,damage\nbox,Bear,2 claws": FULL.format("Bear,4,15,3,claws 2"),
    "drawer,name,damage\nbox,Cat,two claws 1d4": FULL.format("Cat,4,15,3,two claws 1d4"),
    "drawer,name,HD\nbox,Hydra X,5-12": FULL.format("Hydra X,5d8-12,15,3,1d6"),
    "drawer,name\nbox,goblins": FULL.format("goblins,4,15,3,1d6"),
    "drawer,name\nbox,Total": FULL.format("Total,4,15,3,1d6"),
}


@pytest.mark.parametrize(("table", "tidy"), RELEASED.items())
def test_wherever_it_is_stored(table, tidy):
    game = Game.from_scenario(f'map = "1...2"\ncollection = {json.dumps(table)}')
    kinds = read(tidy).applied_to(EDITIONS[game.setup.edition]).kinds
    assert Game.from_record(game.record()).state.ruleset.kinds == kinds
    assert read(table).text() == read(tidy).text() == tidy
    assert stored_collection(MemoryStore({TABLE: table})).text() == tidy


@pytest.mark.parametrize("tidy", RELEASED.values())
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_export_is_imported_unchanged_and_unquestioned(tidy, line_end):
    for text in (tidy, read(tidy).spreadsheet()):
        understood = imported(text.replace("\n", line_end))
        assert (understood.whole().text(), understood.is_armour_unclear) == (tidy, False)


def test_an_export_that_was_edited_keeps_its_names_and_its_armour():
    edited = FULL.format("goblins,4,2,3,1d6") + "box,Total,1,3,0,d4,wolf\nbox,orcs\n"
    understood = imported(edited.replace(",", ";"))
    assert not understood.is_armour_unclear
    kinds = understood.whole().kinds
    assert {name: each.design and each.design.ac for name, each in kinds.items()} == {
        "goblins": 2,
        "Total": 3,
        "orc": None,
    }


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parents[1].glob("corpus/collections/*")), ids=lambda f: f.name
)
def test_the_released_samples_import_as_they_did(file):
    text = decoded(file.read_bytes())
    assert imported(text).whole() == read(text)
