import re
from datetime import date, timedelta
from urllib.parse import quote

import pytest

from tests.game.links.crafting import SITE
from tests.game.links.manglings import MANGLINGS
from wizardduel.base.rng import normal_seed
from wizardduel.game.board_links import BoardLink, daily_board
from wizardduel.game.fragments import read_fields
from wizardduel.game.seeds import typed_seed
from wizardduel.game.setup import BoardOptions

LINKS = (
    BoardLink(BoardOptions("moss tower")),
    BoardLink(BoardOptions("")),
    BoardLink(BoardOptions("why?", "small", hazards=0)),
    BoardLink(BoardOptions("c# & 100%41 + a=b?utm_x=1 &amp;"), "7."),
    BoardLink(BoardOptions("塔 🧙", "large", 2, 2), "é & %20)", classic=True),
)


def opened(link):
    return BoardLink.from_fields(read_fields(link))


def opened_or_refused(link):
    try:
        return opened(link)
    except ValueError:
        return None


@pytest.mark.parametrize("link", LINKS)
def test_a_made_link_is_checked_and_needs_no_escaping(link):
    pattern = r"check=\w{7}&board=[\w%]*(&[a-z-]+=[\w%]*)*(?<=[a-z0-9])"
    assert re.fullmatch(pattern, link.fragment(), re.ASCII)


@pytest.mark.parametrize("name", MANGLINGS)
def test_board_links_survive_messengers(name):
    for link in LINKS:
        assert opened(MANGLINGS[name](link.fragment())) == link


def test_spaces_in_options_do_no_harm():
    link = LINKS[2]
    assert opened(link.fragment().replace("&size=sm", "& si ze=%20sm ")) == link


@pytest.mark.parametrize("link", LINKS)
def test_a_cut_anywhere_is_refused_or_harmless(link):
    fragment = link.fragment()
    for end in range(len(fragment)):
        assert opened_or_refused(fragment[:end]) in (None, link), fragment[:end]


@pytest.mark.parametrize("name", MANGLINGS)
def test_links_with_the_check_after_the_seed_survive_messengers(name):
    for link in LINKS:
        check, board, *rest = link.fragment().split("&")
        assert opened(MANGLINGS[name]("&".join((board, check, *rest)))) == link


@pytest.mark.parametrize("link", LINKS)
def test_one_changed_character_is_refused_or_harmless(link):
    fragment = link.fragment()
    for at in range(len(fragment)):
        for other in ("", *"a1Z%&=#?+. é"):
            changed = fragment[:at] + other + fragment[at + 1 :]
            assert opened_or_refused(changed) in (None, link), changed


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (
            "board=Any Text&size=large&path-width=2&hazards=0&classic=1&dice=7",
            BoardLink(BoardOptions("any text", "large", 2, 0), "7", classic=True),
        ),
        ("size=Small&Board=a&path_width=2).", BoardLink(BoardOptions("a", "small", 2))),
        ("board=%20E%CC%81+b%20&classic=no", BoardLink(BoardOptions("é b"))),
        ("board=http://a/#b", BoardLink(BoardOptions("http://a/#b"))),
        ("board=c# minor", BoardLink(BoardOptions("c# minor"))),
        ("board=salt & pepper&hazards=2", BoardLink(BoardOptions("salt & pepper", hazards=2))),
        ("board=salt%20&%20pepper", BoardLink(BoardOptions("salt & pepper"))),
        ("board=100% sure?!", BoardLink(BoardOptions("100% sure?!"))),
        ("board=%2541%26a%3Db", BoardLink(BoardOptions("%41&a=b"))),
        ("board=e=mc2?utm_source=x", BoardLink(BoardOptions("e=mc2"))),
    ],
)
def test_a_typed_link_needs_no_check(typed, expected):
    assert opened(typed) == opened(f"#{typed}") == opened(f"{SITE}#{typed}") == expected


def test_options_can_be_added_to_a_made_link():
    link = LINKS[2]
    assert opened(f"{link.fragment()}&dice=7") == link.but(dice="7")


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("board=a&size=huge", "size must be one of small, standard, large, not 'huge'"),
        ("board=a&path-width=3", "path width must be one of 1, 2, not 3"),
        ("board=a&hazards=-1", "hazards must be one of 0, 1, 2, not '-1'"),
        ("board=a&hazards=1.5", "hazards must be"),
        ("board=a&hazards=²", "hazards must be"),
        ("board=a&classic=maybe", "classic must be"),
        ("board=a&classic", "classic must be"),
        ("board=%E5%A1", "in the middle of a character"),
        pytest.param("board=" + "a" * 1001, "at most 1,000 characters", id="long seed"),
        ("size=large", "names no board"),
        (LINKS[2].fragment().removesuffix("&hazards=0"), "is cut off. Ask"),
        (LINKS[2].fragment().replace("small", "large"), 'on purpose, remove "check='),
    ],
)
def test_a_fault_is_named(fragment, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        opened(fragment)


def test_each_date_has_its_board():
    assert opened("board=Daily 2026-12-25") == daily_board(2026, 12, 25)
    for day in (date(2027, 1, 1) + timedelta(n) for n in range(731)):
        assert daily_board(day.year, day.month, day.day).board.seed == f"daily {day}"


@pytest.mark.parametrize("day", [(2026, 0, 1), (2026, 13, 1), (2026, 4, 31), (2100, 2, 29)])
def test_a_date_must_exist(day):
    with pytest.raises(ValueError, match="must be a whole number"):
        daily_board(*day)


def test_a_link_edited_on_purpose_opens_once_the_advice_is_followed():
    edited = LINKS[2].fragment().replace("small", "large")
    with pytest.raises(ValueError, match="on purpose") as refusal:
        opened(edited)
    advised = edited.replace(str(refusal.value).split('"')[1], "")
    assert opened(f"{SITE}#{advised}").board == LINKS[2].board.but(size="large")


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("owl’s den", "owl's den"),
        (" owl's  den\xa0", "owl's den"),
        ("the “old” ‘den’", "the \"old\" 'den'"),
        ("„alte“ «höhle»", '"alte" "höhle"'),
        ("up—down", "up--down"),
        ("\u200fמגדל\u3000塔", "מגדל 塔"),
    ],
)
def test_a_seed_is_folded_as_it_is_typed_but_not_in_a_link(typed, plain):
    assert typed_seed(typed) == plain
    assert opened(f"board={quote(typed)}").board.seed == normal_seed(typed) != plain
