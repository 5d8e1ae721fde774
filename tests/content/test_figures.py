import pytest

from tests.support.positions import (
    RULES,
    at,
    friend,
    marker,
    next_round,
    plan,
    play,
    position,
)
from wizardduel.game.wizards import shop
from wizardduel.model.ruleset import Kind


@pytest.mark.parametrize(
    ("kind", "ac", "to_hit", "damage", "hp"),
    [
        ("skeleton", 14, 1, "1d6+1", 10),
        ("goblin", 16, 2, "1d6+1", 5),
        ("orc", 12, 2, "1d10+4", 15),
        ("kobold", 18, -1, "1d4", 1),
        ("ooze", 5, 1, "1d4", 10),
    ],
)
def test_the_five_fixed_monsters(kind, ac, to_hit, damage, hp):
    game = position("1m.2 AAAA", m=marker(kind))
    next_round(game)
    play(game, "move 2,1 3,1")
    attack, unit = plan(game, "attack 3,1 4,1"), at(game, "3,1")
    assert (unit["ac"], unit["hp"], unit["level"]) == (ac, hp, max(1, round(hp / 4.5)))
    assert (attack.bonus, [str(blow.damage) for blow in attack.blows]) == (to_hit, [damage])


def test_a_kind_with_no_figures_is_the_default_monster():
    kind = Kind("mystery", "icon", "About.")
    assert (kind.hit_dice, kind.ac, kind.to_hit, str(kind.attacks[0].damage)) == (4, 15, 3, "1d6")


def test_the_shop_has_the_listed_prices():
    prices = {item.name: item.price for item in shop(RULES)}
    expected = {
        "staff": 1, "dagger": 1, "hand-axe": 3, "spear": 1, "mace": 5, "shortsword": 5,
        "longsword": 10, "battle-axe": 15, "bow": 10,
        "light-armour": 15, "medium-armour": 30, "heavy-armour": 60,
        "ten-foot-pole": 1, "sacks": 2, "waterskin": 1, "wine": 10,
        "iron-rations": 5, "caltrops": 2, "hammer-and-pitons": 3, "rope": 1, "tinderbox": 1,
        "mirror": 1, "flask-of-oil": 2, "lantern": 10, "torches": 1,
    }  # fmt: skip
    assert prices == expected


def test_weapons_deal_the_listed_damage():
    expected = {
        "staff": "1d4", "dagger": "1d4", "hand-axe": "1d4", "spear": "1d6", "mace": "1d6",
        "shortsword": "1d6", "longsword": "1d8", "battle-axe": "1d12", "bow": "1d6",
    }  # fmt: skip
    assert {name: str(RULES.items[name].weapon.damage) for name in expected} == expected


def test_at_least_half_of_each_magic_table_suits_a_wizard():
    usable = (None, *RULES.kinds["wizard"].groups)
    for table in RULES.magic_tables:
        assert 2 * sum(RULES.items[name].group in usable for name in table) >= len(table)


def test_half_a_hit_die_is_a_d4_and_is_told_as_a_half():
    rat = at(position("1r.2", r=friend("giant-rat")), "2,1")
    assert (rat["level"], rat["hp"]) == (0.5, 2)
