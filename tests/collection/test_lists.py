"""Whole monster lists, as players of several editions keep them."""

import re

import pytest

from tests.collection.tables import CLEAN, imported, imported_kinds, many_kinds, one_kind, read
from tests.collection.test_reading import SAME_TABLES
from wizardduel import Game

BASIC = """\
Monsters of the Salt Marsh;;;;;;;
;;;;;;;
Monster;No. Appearing;AC;HD;Att;THAC0;MV;Morale
Reed Stalker;1d6 (2d6);7 [12];3+1* (14hp);2 × claw (1d4), 1 × bite (1d8);16 [+3];120' (40');8
Mud Mite;3d6;9 [10];½ (2hp);1 × bite (1d2 + disease);19 [0];60' (20');6
Tide Wyrm;1;−1 [20];10** (45hp);[2 × claw (1d8), 1 × bite (4d8)] or breath;11 [+8];90';10
"""
ADVANCED = """\
Name\tFrequency\tNumber\tArmor Class\tHit Dice\tNo. of Attacks\tDamage/Attack\tSpecial Attacks
Crag Bear\tUncommon\t1-6\t6\t5+5\t3\t1-6/1-6/2-12\tHug
Lamp Imp\tRare\t2-8\t-2\t1-1\t1\t2-5\tNil
Total\t\t\t\t6\t\t\t
"""
FIFTH = """\
name,size,type,cr,armor_class,hit_points,hit_dice,speed,damage_resistances,Attack 1 name,\
Attack 1 to hit,Attack 1 damage,Attack 1 damage type,Attack 2 name,Attack 2 to hit,Attack 2 damage
Bog Hulk,Large,giant,5,15 (natural armor),84,8d10,30 ft.,cold,Slam,+7,11 (2d6 + 4),bludgeoning,\
Bite,+7,7 (1d6 + 4)
Jelly Mote,Tiny,ooze,1/8,5,7,2d6,10 ft.,,Touch,1,1,acid,,,
"""
STAT_BLOCKS = """\
Name,Armor Class,Hit Points,Actions
Gate Ogre,11 (hide armor),59 (7d10 + 21),"<p><b>Multiattack.</b> It makes two club attacks.</p>\
<p><b>Club.</b> <i>Melee Weapon Attack:</i> +6 to hit, reach 5 ft., one target. <i>Hit:</i> 13 \
(2d8 + 4) bludgeoning damage.</p><p>Rock. +6 to hit. Hit: 11 (2d6 + 4) damage.</p>"
"""
SHORT = (
    "Creature,HP,HPDice,AC,Atk,Dam,Number\nFen Cat,11,2d8+2,13,3,1d4,2d4\nPike,4,1d8,12,1,d6,1\n"
)
SPLIT = "Name,Attacks,Damage 1,Damage 2,Dmg Bonus 1\nCrab,2,1d4,1d8,+2\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            BASIC,
            {
                "Reed Stalker": (14.5, 12, 3, "2x1d4; 1d8"),
                "Mud Mite": (2.5, 10, 0, "1d2"),
                "Tide Wyrm": (45, 20, 8, "2x1d8; 4d8"),
            },
        ),
        (
            ADVANCED,
            {"Crag Bear": (27.5, 13, 3, "1d6; 1d6; 2d6"), "Lamp Imp": (3.5, 21, 3, "1d4+1")},
        ),
        (FIFTH, {"Bog Hulk": (84, 15, 7, "2d6+4; 1d6+4"), "Jelly Mote": (7, 5, 1, "1")}),
        (STAT_BLOCKS, {"Gate Ogre": (59.5, 11, 6, "2x2d8+4")}),
        (SHORT, {"Fen Cat": (11, 13, 3, "3x1d4"), "Pike": (4.5, 12, 3, "1d6")}),
        (SPLIT, {"Crab": (18, 15, 3, "1d4+2; 1d8")}),
        ("Name,Attack,Damage,Attack,Damage\nAsp,bite,d4,tail,d6", {"Asp": (18, 15, 3, "1d4; 1d6")}),
        ("Name,Armor,AC (touch),AC,Damge\nAsp,scales,11,16,d4", {"Asp": (18, 16, 3, "1d4")}),
        ("kind,hit_dice,hp_bonus\nAsp,2,3", {"Asp": (12, 15, 3, "1d6")}),
        ("Name,Level,Armour,Powers\nAsp,2,16,Keen smell", {"Asp": (9, 16, 3, "1d6")}),
    ],
)
def test_a_list_is_read_and_can_be_played(text, expected):
    kinds = imported_kinds(text)
    assert {n: (k["hp"], k["ac"], k["to_hit"], k["damage"]) for n, k in kinds.items()} == expected
    collection = imported(text).collection
    assert [drawer.name for drawer in collection.drawers] == ["my monsters"]
    assert read(collection.text()).drawers == collection.drawers
    game = Game.new(board="a", dice="1", size="small", collection=collection.text())
    assert Game.from_record(game.record()).setup.collection == collection.for_play


@pytest.mark.parametrize("text", SAME_TABLES.values(), ids=SAME_TABLES)
def test_a_table_as_people_save_it(text):
    assert imported(text).whole() == read(CLEAN)


@pytest.mark.parametrize(
    ("headings", "rows", "acs"),
    [
        ("AC (descending)", "2 9", [17, 10]),
        ("Descending AC", "2 9", [17, 10]),
        ("AAC", "2 9", [2, 9]),
        ("AC,AAC", "2,17 9,10", [17, 10]),
        ("AC,THAC0", "0,11 10,19", [19, 9]),
        ("AC,THAC0", "17,11 12,19", [17, 12]),
        ("AC", "-1 9", [20, 10]),
        ("AC", "7[12] 5", [12, 14]),
        ("AC", "5 16", [5, 16]),
        ("AC", "10", [10]),
        ("AC", "2 9", None),
        ("AC", "4 10", None),
        ("AC", "-1 16", None),
        ("AC,THAC0", "2,11 14,19", None),
    ],
)
def test_which_way_armour_runs(headings, rows, acs):
    text = f"name,{headings}\n" + "".join(f"m{n},{row}\n" for n, row in enumerate(rows.split()))
    if acs is None:
        assert imported(text).is_armour_unclear
    else:
        assert [kind["ac"] for kind in imported_kinds(text).values()] == acs


@pytest.mark.parametrize(("armour", "acs"), [("ascending", [2, 12]), ("descending", [17, 12])])
def test_the_player_has_the_last_word_on_armour(armour, acs):
    kinds = imported_kinds("name,AC,THAC0\na,2,19\nb,7 [12],19", armour)
    assert [kind["ac"] for kind in kinds.values()] == acs


@pytest.mark.parametrize(
    ("cells", "counts"),
    [("12 3 1", [12, 3, 1]), ("1 2 3", [1, 1, 1]), ("12 2d4 1", [1, 1, 1]), ("4 1-6 0", [1, 1, 1])],
)
def test_a_number_is_a_count_only_if_it_looks_like_one(cells, counts):
    text = "name,Number\n" + "".join(f"m{n},{cell}\n" for n, cell in enumerate(cells.split()))
    assert [kind["count"] for kind in imported_kinds(text).values()] == counts


def test_plurals_are_the_built_in_kinds_and_a_slip_is_pointed_out():
    text = "Name\nGoblins\ngoblin\nDire Wolves\nHARPIES\nCyclopes\noctopi\nZombies\nGobln\nMoss"
    kinds = imported_kinds(text)
    built_in = [name for name, kind in kinds.items() if kind["built_in"]]
    assert built_in == ["goblin", "dire-wolf", "harpy", "cyclops", "octopus", "zombie"]
    assert kinds["goblin"]["count"] == 2
    (note,) = imported(text).notes
    assert str(note) == "row 9: 'Gobln' is a new monster; did you mean goblin?"


def test_a_plural_with_figures_is_the_players_own_version():
    troll = imported_kinds("name,AC\nTrolls,18")["Troll"]
    assert (troll["ac"], troll["icon"]) == (18, imported_kinds("name\ntroll")["troll"]["icon"])


@pytest.mark.parametrize("row", ["box,Total,12", "Total,,12", ",TOTAL:,12", "box,Total minis,12"])
def test_a_total_is_no_monster(row):
    assert list(imported_kinds(f"drawer,name,count\nbox,goblin,12\n{row}")) == ["goblin"]


def test_every_fault_is_reported_and_the_good_rows_are_kept():
    understood = imported(
        "drawer,name,hd,ac\nbox,a,1,12\nbox,b,5-12,thick\ntin,c,5-12,12\nbox,a,2,12\n"
        'box,"d,1,12\nbox,e,1,12,spare\nbox,,1,12\nbox,f,2,13\njar\n'
    )
    assert [fault.rows for fault in understood.faults] == [(3, 4), (3,), *zip((5, 6, 7, 8, 10))]
    (drawer,) = understood.collection.drawers
    assert [(m.name, m.count, m.design.hit_dice.count) for m in drawer.miniatures] == [
        ("a", 1, 1),
        ("f", 1, 2),
    ]


def test_a_section_heading_is_no_monster():
    understood = imported("name,hd\nUNDEAD,\nSkel,1\nAnimals,\nDog,1\nWolves,\nCat,1\n")
    assert list(understood.collection.kinds) == ["Skel", "Dog", "wolf", "Cat"]
    assert [str(note) for note in understood.notes] == ["row 2: a heading in capitals is left out"]
    (fault,) = understood.faults
    assert str(fault).startswith("row 4: 'Animals' may be a note, a heading")


@pytest.mark.parametrize("last", ["Moss,", "Moss,2"])
def test_bare_names_are_monsters(last):
    assert list(imported_kinds(f"name,hd\nBLOB,\nFen Cat,\n{last}")) == ["BLOB", "Fen Cat", "Moss"]


@pytest.mark.parametrize("name", ["3 orcs", "3x orc", "Orc x3", "Orcs (3)"])
def test_a_count_in_a_name(name):
    assert imported_kinds(f"name,hd\n{name},\nblob,2")["orc"]["count"] == 3


@pytest.mark.parametrize("row", ["3 blobs,", "3 orcs,5"])
def test_a_count_in_a_name_that_is_unclear(row):
    (fault,) = imported(f"name,count\n{row}").faults
    assert "seems to hold a count" in fault.text


def test_words_under_the_table_are_not_taken_for_a_monster():
    (fault,) = imported("name,hd\nblob,2\n\nSorted in May\n").faults
    assert str(fault).startswith("row 4: 'Sorted in May' may be a note")


@pytest.mark.parametrize(
    ("cell", "note"),
    [
        ("bite 1d6 or sting 1d4", "the first is used"),
        ("1d8 + 1d4", "as their average"),
        ("bite (1d6), gaze (charm)", "is left out"),
        ("special", "no damage is given"),
    ],
)
def test_what_the_game_cannot_follow_exactly_is_noted(cell, note):
    (found,) = imported(one_kind(hd=1, damage=cell)).notes
    assert note in found.text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "row 1: there is no header"),
        ("Monsters\nhd,ac\n1,12", "row 2: there is no header with a column called name"),
        ("name,hd\n", "no miniatures"),
        ("name,ac,AC", "row 1: two columns are both for the ac"),
        ("drawer,name\nbox,orc\n\nName,Drawer\nblob,tin", "row 4: this second header"),
        ("wizard-duel collection 7\nname\norc", "needs a newer release"),
        (many_kinds(2001), "row 2002: a collection may have at most 2,000 kinds"),
        (many_kinds(501, 501), "row 502: a collection may have at most 500 drawers"),
        ("name\n" + "b\n" * 20_001, "20,000 rows"),
        ("x" * 1_000_001, "1,000,000 characters"),
        ("name,ac,to hit\nWyrm,0 [19],12", "row 1: 'to hit' may hold THAC0 or bonuses"),
    ],
    ids=range(11),
)
def test_a_list_that_is_refused_as_a_whole(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        imported(text)


@pytest.mark.parametrize(
    "text",
    [
        "Name,Avg. Hit Points,AC,Number Attacks,Damage Done\nBrute,40,17,2,1d10",
        "Name,Current HP,Starting HP,Armor Rating,Att/Dmg\nBrute,3,40,17,2 x 1d10",
    ],
)
def test_longer_headings_give_the_same_figures(text):
    assert imported_kinds(text) == imported_kinds("Name,HP,AC,Damage\nBrute,40,17,2x1d10")
