import csv
import io
import re

import pytest

from tests.collection.tables import CLEAN, kinds_in, many_kinds, one_kind, read
from wizardduel.collection import limits
from wizardduel.game.decoding import decoded

ROWS = list(csv.reader(io.StringIO(CLEAN)))


def saved(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def figures(kind):
    return kind["hit_dice"], kind["ac"], kind["to_hit"], kind["damage"]


def test_a_clean_table():
    assert {kind["name"]: figures(kind) for kind in kinds_in(CLEAN)} == {
        "goblin": (1, 16, 2, "1d6"),
        "Dust Bunny": (0.5, 12, -1, "1d4"),
        "Crème brûlée": (2, 14, 2, "1d6+1"),
        "Rex, the Bold": (8, 17, 7, "2d8"),
        "blob": (4, 15, 3, "1d6"),
    }


SAME_TABLES = {
    "semicolons": saved(delimiter=";"),
    "pasted": saved(delimiter="\t").rstrip(),
    "all quoted": saved(quoting=csv.QUOTE_ALL),
    "old Mac": saved(lineterminator="\r"),
    "sep line": "sep=;\n" + saved(delimiter=";"),
    "titles": 'My 1" miniatures, by drawer\n,,,\n\n' + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n\n,,,,,,\n \n"),
    "reversed columns": saved([row[::-1] for row in ROWS]),
    "blank margin": saved([["", *row, "", ""] for row in ROWS]),
    "other columns": saved([[*row, "Notes" if row is ROWS[0] else "a\nb"] for row in ROWS]),
    "headings": CLEAN.replace("hit dice,ac,to hit", "Hit_Dice , Armour Class (AC),TO-HIT"),
    "spaces": CLEAN.replace(",", " , ").replace("Rex , ", "Rex,"),
    "merged cells": CLEAN.replace("Shoe box,D", ",D").replace("Attic,b", ",b"),
    "drawers as headings": CLEAN.replace('Attic,"', 'Attic\n,"'),
    "letter case": CLEAN.replace("goblin", "GOBLIN").replace("Attic,b", "attic,b"),
    "a row for each copy": CLEAN.replace("blob,2,,,,", "blob\nAttic,Blob"),
    "header again": CLEAN.replace('Attic,"', ",".join(ROWS[0]) + '\nAttic,"'),
    "header again in capitals": CLEAN + ",".join(ROWS[0]).upper(),
    "totals": CLEAN + "Total,,19\nGrand Total:,,19\n",
    "a column for the sort of thing": saved(
        [[*r, "Kind" if r is ROWS[0] else "toy"] for r in ROWS]
    ),
    "monster for name": CLEAN.replace("name", "Monster").replace(",ac,", ",AC [ascending],"),
    "miniature beside monster": saved(
        [[*r, "Monster" if r is ROWS[0] else "orc"] for r in ROWS]
    ).replace("name", "Miniature"),
    "comments": CLEAN + '# bought in May\n"# to paint, one day",,\n',
    "markdown": "".join(f"| {' | '.join(r)} |\n" for r in (ROWS[0], [":--"] * 7, *ROWS[1:])),
    "dashes": CLEAN.replace("blob,2,,,,", "blob,2,-,n/a,\u2014,"),
    "accents apart": CLEAN.replace("è", "e\u0300"),
    "fenced": f"```csv\n{CLEAN}```\n",
}


@pytest.mark.parametrize("text", SAME_TABLES.values(), ids=SAME_TABLES)
def test_a_table_as_people_save_it(text):
    assert text != CLEAN
    assert read(text) == read(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_usual_encoding(encoding):
    assert read(decoded(CLEAN.encode(encoding))) == read(CLEAN)


@pytest.mark.parametrize(
    ("column", "tidy", "others"),
    [
        ("damage", "1d6", ["d6", "D 6", "1x1d6"]),
        ("damage", "1d6+1", ["1D6 + 1", "\uff11d6+1"]),
        ("damage", "1d6-1", ["1d6 \u2212 1"]),
        ("damage", "3", ["3.0", "3,0"]),
        ("damage", "2x1d4; 1d8", ["2 \u00d7 d4, d8", "2*1d4/1d8", "2x1d4 and 1d8"]),
        ("damage", "1; 1; 1d2", ["1/1/1d2"]),
        ("damage", "tail swipe 1d8", ["tail swipe: d8", "1d8 (tail swipe)", "tail swipe (1d8)"]),
        ("hit_dice", "4", ["4.0", "4,0", "4d8", "4 HD"]),
        ("hit_dice", "0.5", ["½", "1/2", "0,5", "half"]),
        ("hit_dice", "1d8-1", ["1-1"]),
        ("to_hit", "2", ["+2", "'+2", "+ 2"]),
        ("count", "1200", ["1,200", "1 200", "x1200"]),
        ("icon", "wolf-head", ["Wolf Head", "wolf"]),
        ("powers", "fire-breath; flies", ["Flies, Fire breath", "flies and fire-breath, flies"]),
    ],
)
def test_ways_to_write_a_figure(column, tidy, others):
    for other in others:
        assert tidy in next(csv.reader(read(one_kind(**{column: other})).text().split("\n")[1:]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "row 1: there is no header"),
        ("Mine\nname,ac\nblob,3", "row 2: the header has no drawer column"),
        ("drawer,name\n", "no miniatures"),
        ("drawer,name,ac,AC", "row 1: two columns are both for the ac"),
        ("drawer,kind,monster", "two columns are both for the name"),
        ("drawer,name,damge", "row 1: there is no column called 'damge'; did you mean damage?"),
        ("drawer,name,Attacks", "did you mean damage?"),
        ("drawer,name,Armor", "did you mean ac?"),
        ("drawer,name\nbox,orc\n\nName,Drawer\nblob,tin", "row 4: this second header"),
        ("name,drawer\nblob,box\n\nSorted in May,", "row 4: 'Sorted in May' may be a note"),
        ('"Two\nlines",,\ndrawer,name,ac\nbox,blob,x', "row 3: AC must be"),
        ("name,drawer\nblob,box\n#NAME?,", "row 3: '#NAME?' is a spreadsheet's error"),
        ("drawer,name\nbox,orc\n-,blob", "row 3: a drawer needs a name"),
        ("drawer,name\n,blob", "row 2: the drawer is blank"),
        ("drawer,name\na,b\nbox,", "row 3: the drawer 'box' has no miniature's name"),
        ("drawer,name,ac\n\nbox,,3", "row 3: a miniature needs a name"),
        ("drawer,name\nbox,Rex, the Bold", "row 2: 'the Bold' is under no heading"),
        ('drawer,name\nbox,"Rex\nbox,blob', "row 2: the quotation mark"),
        ('drawer,name,ac\na,"b\nc"\na,d,x', "row 3: AC must be"),
        ("drawer,name,ac\na,Rex,3\nb,rex,4", "row 3: 'Rex' differs from row 2 in its ac"),
        (one_kind("a\x1bb"), "cannot be shown"),
        (one_kind("x" * 61), "more than 60 characters"),
        (one_kind(count=0), "row 2: the count"),
        (one_kind(ac="5 [14]"), "row 2: AC"),
        (one_kind(hit_dice="2.5"), "row 2: hit dice"),
        *(
            (one_kind(**{column: date}), f"{date!r} may have been turned into a date")
            for column in ("hit_dice", "damage")
            for date in ("02-Jan", "Jan 6", "6 Jan", "01.Feb", "01-02", "2024-01-02", "Jan 6, 24")
        ),
        (one_kind(hit_dice=101), "from 1 to 100"),
        (one_kind(damage="1,5"), "a fraction, a date or several attacks"),
        *((one_kind(damage=d), "is not like") for d in ("1-6", "1d", "1d6x2", "1d6+1d4", "1d6 2")),
        *((one_kind(damage=d), "is not like") for d in ("bite d(8", "1d6 twice", "none")),
        (one_kind(damage="1-3/1-3/1-6"), "'1-3' is not like"),
        (one_kind(hit_dice="2024-01-02 00:00:00"), "turned into a date"),
        (one_kind(damage="101d6"), "the damage '101d6' must roll from 1 to 100 dice"),
        (one_kind(damage="1d101"), "100 sides"),
        (one_kind(damage="21x1d6"), "20 attacks"),
        (one_kind(powers="flys"), "no power called 'flys'; did you mean"),
        (one_kind(icon="__import__('os')"), "no icon called"),
    ],
)
def test_what_is_unclear_is_refused_with_its_row_and_cause(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        read(text)


@pytest.mark.parametrize(
    ("text", "drawers"),
    [
        ("drawer,name\n#1,orc\n#2,\n,blob", {"#1": ["orc"], "#2": ["blob"]}),
        ("drawer,name\nDrawer 1,Kind 1", {"Drawer 1": ["Kind 1"]}),
        ("drawer,name\nbox,a\n,b\n\n,c", {"box": ["a", "b", "c"]}),
    ],
)
def test_rows_that_only_look_like_comments_headers_or_notes(text, drawers):
    assert {d.name: [each.name for each in d.miniatures] for d in read(text).drawers} == drawers


def test_the_limits():
    assert len(read(many_kinds(limits.MAX_KINDS, limits.MAX_DRAWERS)).kinds) == 2000
    for text, message in (
        (many_kinds(2001), "row 2002: .* 2,000 kinds"),
        (many_kinds(501, 501), "row 502: .* 500 drawers"),
        ("drawer,name\n" + "a,b\n" * 20_001, "20,000 rows"),
        ("x" * 1_000_001, "1,000,000 characters"),
    ):
        with pytest.raises(ValueError, match=message):
            read(text)
