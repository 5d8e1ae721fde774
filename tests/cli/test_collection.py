import json

import pytest

from tests.cli.running import output, refusal, wizardduel
from tests.collection.tables import CLEAN, RULES, read


@pytest.fixture
def file(tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text(CLEAN, encoding="cp1252")
    return file


def test_json_has_each_drawer_and_its_kinds(file):
    drawers = json.loads(output("collection", file, "--json"))["drawers"]
    assert [drawer["name"] for drawer in drawers] == ["Shoe box", "Attic"]
    blob = {"name": "blob", "hit_dice": 4, "ac": 15, "damage": "1d6"}
    assert blob.items() <= drawers[1]["kinds"][1].items()


def test_the_summary_gives_the_odds_and_the_columns_that_were_passed_over(file):
    file.write_text("drawer,name,Painted\nbox,mage,yes\nbox,blob")
    printed = output("collection", file)
    assert all(part in printed for part in ("d8", "1 in 16", "blob: hit dice 4", "'Painted'"))


def test_an_export_reads_back_whatever_the_terminal(file):
    assert read(output("collection", file, "--csv", PYTHONIOENCODING="ascii")) == read(CLEAN)
    assert read(output("collection", "--standard", "--csv")).applied_to(RULES) == RULES


def test_a_fault_names_the_file_the_row_and_the_cause(file):
    file.write_text(CLEAN.replace("2d8", "lots"), encoding="utf-16")
    assert f"{file}: row 5: the damage 'lots'" in refusal("collection", file, "--json")


@pytest.mark.parametrize("form", ["--json", "--csv"])
def test_a_column_is_never_dropped_without_a_word(file, form):
    file.write_text("drawer,name,Painted\nbox,blob,yes")
    result = wizardduel("collection", file, form)
    assert (result.returncode, result.stderr) == (0, "Columns that were not used: 'Painted'\n")
    assert "Painted" not in result.stdout
