"""Figures as players' lists and monster books write them."""

import pytest

from tests.collection.tables import imported, imported_kinds, one_kind


def cell_of(column, **cells):
    return imported(one_kind(**cells)).whole().kinds["blob"].design.cells[column]


@pytest.mark.parametrize(
    ("hit_dice", "hp", "tidy"),
    [
        *(
            (hd, "", "3+1")
            for hd in ("3+1*", "HD 3+1**", "3 + 1 HD", "3+1* (14hp)", "3d8+1", "3+1 (14)")
        ),
        *(
            (hd, "", "0.5")
            for hd in ("1/2", "1/4", "⅛", "0.25", "½ (2hp)", "1-4 hp", "1d4 hp", "0", "<1")
        ),
        *((hd, "", "10+30") for hd in ("75 (10d8+30)", "10d8 + 30 (75 hp)", "10 (hp 75)")),
        *((hd, "", "0.5") for hd in ("1/2 d8", "1/2 (d8)", "1/2 d8 (2 hp)", "½ d10 (2 hp)")),
        ("1/4 d8 (1 hp)", "", "1d1"),
        ("8 + 1-4", "", "8+2"),
        ("5 + 2 hp", "", "5+2"),
        ("d10", "55", "10d10"),
        ("1-1", "", "1d8-1"),
        ("3-1", "", "3d8-1"),
        ("3d10 + 3", "", "3d10+3"),
        ("33d20+330", "676", "33d20+330"),
        ("8 (d10)", "", "8d10"),
        ("9 (or more)", "", "9"),
        ("1hp", "", "1d1"),
        ("2d8+2 plus 3d10", "", "5+5"),
        ("18d10", "135", "18d10+36"),
        ("4+1", "19", "4+1"),
        ("2", "16", "2+7"),
        ("4", "9", "4d4-1"),
        ("", "75 (10d8+30)", "10+30"),
        ("", "7 (2d6)", "2d6"),
        ("", "2d6", "2d6"),
        ("", "45 hp", "10"),
        ("", "45.0", "10"),
        ("", "45 (regenerates)", "10"),
        ("", "1,200", "100+750"),
    ],
)
def test_hit_dice_and_hit_points(hit_dice, hp, tidy):
    assert cell_of("hit dice", hd=hit_dice, hp=hp) == tidy


@pytest.mark.parametrize("name", ["blob", "goblin", "kobold", "orc", "skeleton", "troll"])
@pytest.mark.parametrize("hit_dice", ["", "1", "3"])
def test_hit_points_that_are_given_are_the_average(name, hit_dice):
    for hp in (*range(1, 40), 135, 546, 676):
        kind = imported_kinds(one_kind(name, hd=hit_dice, hp=hp))[name]
        assert abs(kind["hp"] - hp) <= 0.5
        assert not hit_dice or max(1, kind["hit_dice"]) == int(hit_dice)


@pytest.mark.parametrize(
    ("cell", "ac"),
    [
        *((c, 15) for c in ("15 (natural armor)", "AC 15", "15*", "15.0", "15, touch 12", "１５")),  # noqa: RUF001
        *((c, 12) for c in ("7 [12]", "AC 7 [12]", "12 [7]", "7 (12)", "7/12", "7[12]")),
        ("12 (15 with mage armor)", 12),
        ("11 in humanoid form, 12 in wolf form", 11),
        *((c, 17) for c in ("Natural armour (17)", "chain +1 (17)", "+2 plate, 17", "17 (+2 Dex)")),
        ("−2 [21]", 21),
        ("-3", 22),
        ("9 [10]", 10),
        ("5 [15]", 15),
    ],
)
def test_armour_class(cell, ac):
    assert imported_kinds(one_kind(ac=cell))["blob"]["ac"] == ac


@pytest.mark.parametrize(
    ("cells", "bonus"),
    [
        ({"to_hit": "+5 melee"}, 5),
        ({"to_hit": "+9/+4"}, 9),
        ({"to_hit": "17 [+2]"}, 2),
        ({"to_hit": "THAC0 15"}, 4),
        ({"THAC0": "20"}, -1),
        ({"THACO": "19 [0]"}, 0),
        ({"THAC0": "12 [+7]"}, 7),
        ({"Atk": "+2", "Dam": "1d6"}, 2),
        ({"Attack": "7", "Damage": "1d6"}, 7),
        ({"Attack_Bonus": "0"}, 0),
        ({"AB": "6"}, 6),
        ({"Attacks": "bite +6 (1d8+2)"}, 6),
        ({"AC": "-1", "to_hit": "17"}, 2),
        ({"AC": "22", "to_hit": "17"}, 17),
        ({"AC": "7 [12]", "to_hit": "19"}, 0),
        ({"AC": "12 [7]", "to_hit": "19*"}, 0),
        ({"AC": "7 [12]", "to_hit": "+16"}, 16),
        ({"AC": "7", "AAC": "12", "to_hit": "19"}, 0),
        ({"AC": "22", "AC_(touch)": "8", "to_hit": "19"}, 19),
        ({"Attack": "+1 longsword +7 (1d8+4)"}, 7),
        ({"Attack": "longsword +1, +5 to hit, 1d8+3"}, 5),
        ({"Attack": "longsword +1 (1d8+3) +5 to hit"}, 5),
        ({"Attack": "+4 bite (1d6)"}, 4),
        ({"Attack": "+1 longsword (1d8)", "to_hit": "+6"}, 6),
        ({"Base_Attack": "+4/+14", "Attack": "Claw +9 melee (1d6+6)"}, 9),
        ({"Base_Attack": "+4/+14", "Attack": "Claw (1d6+6)"}, 4),
    ],
)
def test_the_bonus_to_hit(cells, bonus):
    assert cell_of("to hit", **cells) == str(bonus)


@pytest.mark.parametrize(
    ("cell", "tidy"),
    [
        ("2 x claw (1d4), bite (1d8)", "claw 2x1d4; bite 1d8"),
        ("2 × claw (1d4), 1 × bite (1d8 + poison)", "claw 2x1d4; bite 1d8"),
        ("[2 × claw (1d4), 1 × bite (2d8)] or breath", "claw 2x1d4; bite 2d8"),
        ("2 claws (1d4) + bite (1d8)", "claw 2x1d4; bite 1d8"),
        ("2 claws/1 bite (1d4/1d8)", "claw 2x1d4; bite 1d8"),
        ("claw/claw/bite 1d4/1d4/1d8", "claw 1d4; claw 1d4; bite 1d8"),
        ("claw 2x1d4; bite 1d8", "claw 2x1d4; bite 1d8"),
        ("bite (1d10), 1 × gaze (petrification)", "bite 1d10"),
        ("1 × weapon (1d8 or by weapon)", "weapon 1d8"),
        ("2 × claw (1), 1 × bite (1-3)", "claw 2x1; bite 1d3"),
        ("2 claws +5 (1d4+3/19-20)", "claw 2x1d4+3"),
        ("greataxe +9/+4 melee (1d12+4/x3)", "greataxe 2x1d12+4"),
        *(
            (c, "claw 2x1d4")
            for c in (
                "two claws 1d4",
                "2 claws (1d4)",
                "claw x2 (1d4)",
                "claw 1d4 x2",
                "2 claws (1d4 each)",
                "claw (2) 1d4",
            )
        ),
        ("Bite: 7 (1d10 + 2) piercing", "Bite 1d10+2"),
        ("tail swipe (2d6)", "tail swipe 2d6"),
        ("bite (3)", "bite 3"),
        ("+1 longsword +7 (1d8+4)", "longsword 1d8+4"),
        ("+1 longsword +7/+2 (1d8+4/19-20)", "longsword 2x1d8+4"),
        ("Spear +3 (1d8+3 x3)", "Spear 1d8+3"),
        ("claw +3 (1d4) x3", "claw 3x1d4"),
        ("Longsword 1d8+3/1d10+3", "Longsword 1d8+3"),
        ("bite +5 (1d8+3 piercing, 2d8 poison)", "bite 3d8+3"),
    ],
)
@pytest.mark.parametrize("heading", ["damage", "Att"])
def test_whole_attacks_in_one_column(heading, cell, tidy):
    assert cell_of("damage", **{heading: cell}) == tidy


@pytest.mark.parametrize(
    ("cell", "tidy"),
    [
        *(
            (c, "1d6+2")
            for c in ("5 (1d6+2)", "1d6+2 (5)", "1D6 + 2 slashing", "3-8", "3–8", "1-6+2")
        ),
        *(
            (c, "2x1d4")
            for c in ("1d4 x2", "1d4 (x2)", "1d4×2", "2xd4", "1-4 (x2)", "1d4 twice", "2*1d4")
        ),
        *(
            (c, "1d8")
            for c in (
                "1d8 + poison",
                "1d8 or by weapon",
                "1d8 (1d10 two-handed)",
                "d8*",
                "1-8 plus paralysis",
            )
        ),
        ("1-6/1-6/2-12", "1d6; 1d6; 2d6"),
        ("1/1/1-3", "1; 1; 1d3"),
        ("1d10 (x2 on a charge)", "1d10"),
        ("2d6+3 bludgeoning, DC 13 save", "2d6+3"),
        ("+4 to hit, reach 5 ft., 1d6+2", "1d6+2"),
        ("2-5", "1d4+1"),
        ("3-30", "3d10"),
        ("2 to 8", "2d4"),
        ("1d6+1d6", "2d6"),
        *((c, "1d8+3") for c in ("1d8+3 (1d10+3)", "1d8+3/19-20", "1d8+3/x3")),
        *((c, "3d8+3") for c in ("1d8+3 piercing and 2d8 poison", "1d8+3 (2d8 fire)")),
        ("1d6 + 3 (1d6) fire", "2d6"),
        ("1d6/1d8", "1d6; 1d8"),
        ("1d8+3 + 2d6", "1d8+10"),
        ("10 (2d6+3) slashing plus 3 (1d6) fire", "3d6+3"),
        ("1 piercing", "1"),
        ("6", "6"),
        ("6.0", "6"),
        ("Nil", "0"),
        ("By weapon", "1d6"),
    ],
)
def test_damage(cell, tidy):
    assert cell_of("damage", hd=1, damage=cell).removeprefix("By weapon ") == tidy


@pytest.mark.parametrize(
    ("attacks", "damage", "tidy"),
    [
        ("3", "1d8", "3x1d8"),
        ("3.0", "1d8", "3x1d8"),
        ("x2", "1d8", "2x1d8"),
        ("3", "1-3/1-3/1-6", "1d3; 1d3; 1d6"),
        ("3", "2x1d4; 1d8", "2x1d4; 1d8"),
        ("2 claws/1 bite", "1d4/1d8", "claw 2x1d4; bite 1d8"),
        ("2 claws/1 bite", "1-4/1-4/2-8", "claw 1d4; claw 1d4; bite 2d4"),
        ("2 claws + 1 bite", "1d6", "claw 2x1d6; bite 1d6"),
        ("1 bite/1 gaze", "1d10/petrification", "bite 1d10"),
        ("1 bite + poison", "1d6", "bite 1d6"),
        ("2 hooves or 1 weapon", "1d6/1d6 or by weapon", "hoof 1d6; hoof 1d6"),
        ("Bite", "2d4", "Bite 2d4"),
        ("1 bite, 2 claws", "1d4 claw, 1d10 bite", "bite 1d10; claw 2x1d4"),
        ("claw/claw/bite", "1d4/1d8", "claw 2x1d4; bite 1d8"),
        ("2 claws/1 bite + hug", "1d4/1d4/1d6 + 2d6 hug", "claw 1d4; claw 1d4; bite 1d6; hug 2d6"),
        ("2 claws/1 bite + poison", "1d4/1d4/1d6", "claw 1d4; claw 1d4; bite 1d6"),
        ("1 bite or 2 claws", "1d4/1d4 or 2d6", "bite 2d6"),
        ("bite or claw", "1d4 claw or 1d8 bite", "bite 1d8"),
        ("Longsword", "1d8+3/1d10+3", "Longsword 1d8+3"),
        ("2", "1d8+3/1d10+3", "1d8+3; 1d10+3"),
        ("1 or 2", "1d6", "1d6"),
        ("3", "", "3x1d6"),
        ("0", "", "0"),
    ],
)
def test_attacks_beside_damage(attacks, damage, tidy):
    assert cell_of("damage", No_of_Attacks=attacks, damage=damage) == tidy


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        *(
            ({"hd": hd}, "are a range")
            for hd in ("5-12", "1-4", "3 to 7", "6/8", "6 or 8", "5-12*")
        ),
        *(({"hd": hd}, "are not like") for hd in ("varies", "2.5", "1½", "4 5")),
        *(({"hd": hd}, "more than one size") for hd in ("5-12d8", "6d8 or 8d8", "6d8/8d8")),
        ({"hd": "02-Jan"}, "turned into a date"),
        ({"hd": "101"}, "from 1 to 100"),
        ({"hp": "0"}, "from 1 to 1,450"),
        ({"hp": "9000"}, "from 1 to 1,450"),
        ({"hp": "lots"}, "are not like"),
        *(({"ac": ac}, "AC must be a number") for ac in ("thick", "12-15", "14.5", "1d6")),
        *(({"ac": ac}, "AC must be a number") for ac in ("leather+1", "as plate +2")),
        *(({"ac": ac}, "give the total") for ac in ("10+2", "10 + Dex 2", "touch 12, 15")),
        ({"attack": "+1 longsword (1d8)"}, "the weapon's magic"),
        ({"attack": "spear 1d8 x3"}, "critical hits"),
        ({"attack": "spear", "damage": "1d8 (x3)"}, "critical hits"),
        ({"damage": "1d8+3/1d10+3"}, "two blows or a choice"),
        ({"attacks": "claw/bite/tail", "damage": "1d4/1d8"}, "do not match"),
        ({"attacks": "2 claws/1 bite", "damage": "1d8 bite"}, "do not match"),
        ({"attacks": "2 claws/1 bite + hug", "damage": "1d4/1d4/1d6"}, "do not match"),
        ({"attacks": "2 claws (1d4), bite", "damage": "1d10"}, "differ"),
        ({"ac": "120"}, "from 0 to 100"),
        *(
            ({"damage": d}, "gives no damage")
            for d in ("2 claws", "2 claws/1 bite", "3 attacks", "2 claws, bite 1d8", "lots", "1d")
        ),
        *(
            ({"damage": d}, "is not like")
            for d in ("1d6 2", "1d6+", "1d3 x tentacle (1d6)", "1-4 bites (1d6)")
        ),
        ({"damage": "1,5"}, "a fraction, a date"),
        ({"damage": "06-Jan"}, "turned into a date"),
        ({"damage": "30 x 1d6"}, "20 attacks"),
        ({"attacks": "3", "damage": "1d4/1d8"}, "do not match"),
        ({"attacks": "1d4", "damage": "1d8"}, "choose one"),
        ({"attacks": "3/2", "damage": "1d8"}, "choose one"),
        ({"attacks": "1-8", "damage": "1d8"}, "is not like"),
    ],
)
def test_a_figure_that_is_unclear_or_too_large_is_never_guessed(cells, cause):
    understood = imported(one_kind(**cells))
    (fault,) = understood.faults
    assert (fault.rows, understood.collection.kinds) == ((2,), {})
    assert cause in fault.text
