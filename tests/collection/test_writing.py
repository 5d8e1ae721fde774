import csv
import io

import pytest

from tests.cli.running import ROOT
from tests.collection.tables import CLEAN, RULES, imported, many_kinds, read
from wizardduel.collection.collections import Collection
from wizardduel.collection.designs import catalogue_of
from wizardduel.collection.drawers import Miniature, OwnDrawer

AWKWARD = ["=1+1", "+x", "-x", "@x", "'=x", "''+x", "'Tis", '"Big" Jim', "a;b", "#1", "Total"]
AWKWARD += ["a;=1+1", "a; @x", "a;'=x", 'a;"=x', "# x"]


def test_the_tidy_table_is_as_records_hold_it():
    text = "NAME;Drawer;Powers;HD;Damage\nOrc;tin\nMoth;;Flies;½;wing 2 x D4, d6\nmoth;jar\n"
    assert read(text).text() == (
        "drawer,name,hit dice,ac,to hit,damage,icon,powers\n"
        "tin,orc,,,,,,\n"
        'tin,Moth,0.5,15,3,"wing 2x1d4; 1d6",fleshy-mass,flies\n'
        "jar,Moth,,,,,,\n"
    )


@pytest.mark.parametrize("name", [*AWKWARD, "name", "drawer", "Змей", "龍 🐉", "R2-D2"])
def test_a_name_comes_back_as_it_was_and_is_never_a_formula(name):
    design = read(CLEAN).kinds["blob"].design
    made = Collection((OwnDrawer(name, (Miniature(name, design, 2),)), OwnDrawer("spare")))
    for text in (made.text(), made.spreadsheet()):
        assert read(text).drawers == made.drawers
        assert not any(row[n][0] in "=+-@" for row in csv.reader(io.StringIO(text)) for n in (0, 1))
        # Where semicolons part the cells, Excel reads the same file so.
        cells = (cell for row in csv.reader(io.StringIO(text), delimiter=";") for cell in row)
        assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells)


def test_the_standard_drawers_change_nothing():
    assert read(Collection.standard(RULES).text()).applied_to(RULES) == RULES


def test_a_large_collection_is_shown_briefly_but_told_from_another():
    one, other = read(many_kinds(500)), read(many_kinds(501))
    assert len(repr(one)) < 100
    assert repr(one) != repr(other)
    assert len({one, other, Collection(one.drawers)}) == 2


def test_the_manual_has_a_table_that_reads_and_every_power():
    manual = (ROOT / "docs/collections.md").read_text(encoding="utf-8")
    listed, stored = (part.partition("```")[0] for part in manual.split("```csv\n")[1:])
    assert list(imported(listed).whole().kinds) == ["Reed Stalker", "goblin"]
    example = read(stored)
    assert example.kinds["Rex, the Bold"].design.powers == ("charges", "frighten")
    assert all(f"`{name}`" in manual for name in catalogue_of(RULES).talents)
