import pytest

from tests.collection.tables import CLEAN, NAMES_IN, saved_in
from wizardduel import Game
from wizardduel.game.decoding import CODE_PAGES, decoded

NAMES = [
    "Al",
    "Zoë",
    "é",
    "Ω",
    "竜",
    "Гоблин",
    "🐉",
    "BMé",
    "MZé",
    "+AGE-",
    "½",
    "GIF89aé",
    "~{é~}",
]


def files_with(name):
    scenario = f'map = "1...2"\n[wizard.1]\nname = "{name}"\n'
    yield from (f"name\n{name}", f"drawer,name\r\nbox,{name}\r\n", f'{{"name": "{name}"}}')
    yield from (scenario, f"# coding: cp1251 {name}\n{scenario}")
    yield Game.from_scenario(scenario).record()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_always_read_rightly_however_short(encoding):
    for text in (text for name in NAMES for text in files_with(name)):
        assert decoded(text.encode(encoding)) == text
        assert decoded(text.encode(encoding), "cp1251") == text


def test_one_letter_at_the_end_of_a_long_file_is_seen():
    text = "name\n" + "orc\n" * 200_000 + "Zoë"
    assert decoded(text.encode()) == decoded(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("code_page", "names"),
    [
        *(("cp1252", name) for name in ("Señor", "owl’s", "2×claw", "Bjørn", "café")),
        ("cp1250", "Żółty_smok Skřet"),
        ("cp1251", "Гоблин Скелет"),
        ("koi8-r", "Гоблин Скелет"),
        ("cp1253", "Δράκος Κύκλωπας"),
        ("cp932", "ゴブリン オーク"),
        ("cp949", "고블린 도깨비"),
        ("gbk", "哥布林 骷髅 巨龙 兽人"),
    ],
)
def test_a_code_page_is_detected(code_page, names):
    text = "notes,name\n"
    text += "\n".join(f"new,{name.replace('_', ' ')}" for name in names.split())
    assert decoded(text.encode(code_page)) == text


@pytest.mark.parametrize("code_page", [*CODE_PAGES, "gbk", "cp950"])
def test_the_code_page_that_is_named_is_believed(code_page):
    assert NAMES_IN[code_page] in decoded(saved_in(code_page), code_page)


def test_even_against_a_better_guess():
    assert "Crčme" in decoded(CLEAN.encode("cp1252"), "cp1250")


@pytest.mark.parametrize(
    ("data", "code_page", "message"),
    [
        (b"PK\x03\x04...", None, "save a table as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "not UTF-8, UTF-16 or any other text"),
        (saved_in("cp932"), "cp949", "line 2 is not Korean text"),
    ],
)
def test_what_is_not_text(data, code_page, message):
    with pytest.raises(ValueError, match=message):
        decoded(data, code_page)
