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
    blob = {"name": "blob", "hit_dice": 4, "hp": 18, "ac": 15, "damage": "1d6"}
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


@pytest.mark.parametrize("name", ["klingon", "rot13", ""])
def test_an_encoding_that_is_not_on_offer(file, name):
    assert f"{name!r} is not one of big5hkscs, cp1250" in refusal(
        "collection", file, "--encoding", name
    )


def test_a_fault_names_the_file_the_row_and_the_cause(file):
    file.write_text(CLEAN.replace("2d8", "lots"), encoding="utf-16")
    assert f"{file}: row 5: the damage 'lots'" in refusal("collection", file, "--json")


@pytest.mark.parametrize("form", ["--json", "--csv"])
def test_a_column_is_never_dropped_without_a_word(file, form):
    file.write_text("drawer,name,Painted\nbox,blob,yes")
    result = wizardduel("collection", file, form)
    assert (result.returncode, result.stderr) == (0, "Columns that were not used: 'Painted'\n")
    assert "Painted" not in result.stdout


def test_an_alphabet_is_detected_and_named_with_nothing_installed(file):
    file.write_bytes(saved_in("cp1251"))
    printed = output("collection", file, PYTHONIOENCODING="utf-8")
    assert all(part in printed for part in ("Змей Горыныч", "read as cp1251", "--encoding"))


def test_unclear_armour_and_every_faulty_row_are_named_at_once(file):
    file.write_text("name,ac,hd\nTin Knight,2,4\nHydra X,9,5-12\nEft,thick,1")
    line = refusal("collection", file, "--json")
    assert all(part in line for part in ("--armour", "row 3: the hit dice", "row 4: AC"))


@pytest.mark.parametrize(("armour", "ac"), [("ascending", 2), ("descending", 17)])
def test_the_flag_settles_the_armour(file, armour, ac):
    file.write_text("name,ac,hp\nTin Knight,2,75 (10d8+30)")
    (drawer,) = json.loads(output("collection", file, "--json", "--armour", armour))["drawers"]
    assert {"ac": ac, "hp": 75, "hit_dice": 10}.items() <= drawer["kinds"][0].items()


def test_plain_text_needs_no_download_and_a_failed_one_is_explained(file, tmp_path):
    offline = {
        "WIZARDDUEL_CACHE": str(tmp_path / "cache"),
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": str(tmp_path),
    }
    assert "pip could not download chardet" in refusal("collection", file, **offline)
    file.write_text("name\norc")
    assert "orc" in output("collection", file, **offline)
