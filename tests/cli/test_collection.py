import json

import pytest

from tests.cli.running import output, refusal, wizardduel
from tests.collection.tables import CLEAN, RULES, read, saved_in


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


@pytest.mark.parametrize("name", ["cp1251", "Windows-1251", "1251"])
def test_a_table_in_another_alphabet(file, name):
    file.write_bytes(saved_in("cp1251"))
    (drawer,) = json.loads(output("collection", file, "--json", "--encoding", name))["drawers"]
    assert drawer["kinds"][0]["name"] == "Змей Горыныч"


@pytest.mark.parametrize("name", ["klingon", "rot13", "utf-8", ""])
def test_an_encoding_that_is_not_on_offer(file, name):
    assert f"{name!r} is not one of cp1250" in refusal("collection", file, "--encoding", name)


def test_a_fault_names_the_file_the_row_and_the_cause(file):
    file.write_text(CLEAN.replace("2d8", "lots"), encoding="utf-16")
    assert f"{file}: row 5: the damage 'lots'" in refusal("collection", file, "--json")


@pytest.mark.parametrize("form", ["--json", "--csv"])
def test_a_column_is_never_dropped_without_a_word(file, form):
    file.write_text("drawer,name,Painted\nbox,blob,yes")
    result = wizardduel("collection", file, form)
    assert (result.returncode, result.stderr) == (0, "Columns that were not used: 'Painted'\n")
    assert "Painted" not in result.stdout
