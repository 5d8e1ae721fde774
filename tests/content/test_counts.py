"""How much there is of everything, counted from the data."""

from tests.support.positions import RULES
from wizardduel.abilities.bonuses import Armoured, Imbued, Immune, ToDamage, ToHit, ToSaves
from wizardduel.abilities.compulsions import Dim
from wizardduel.game.wizards import shop

IN_DRAWERS = [RULES.kinds[name] for drawer in RULES.drawers for name in drawer.kinds]

# These change a figure or add a weakness, but give a player nothing new to do.
MERE_FIGURES = (Armoured, Dim, Imbued, Immune, ToDamage, ToHit, ToSaves)


def mechanics(kind):
    parts = [*kind.traits, *(effect for power in kind.powers for effect in power.effects)]
    return {type(part) for part in parts if not isinstance(part, MERE_FIGURES)}


def test_at_least_eighty_kinds_fill_thirteen_drawers():
    assert len({drawer.name for drawer in RULES.drawers if drawer.kinds}) == 13
    assert len({kind.name for kind in IN_DRAWERS}) == len(IN_DRAWERS) >= 80
    assert {kind.name for kind in IN_DRAWERS if kind.vocation} == set(RULES.classes)


def test_each_kind_has_an_icon_and_a_line_of_its_own():
    kinds = RULES.kinds.values()
    assert len({kind.icon for kind in kinds}) == len({kind.about for kind in kinds}) == len(kinds)
    assert all(kind.icon and kind.about.endswith(".") for kind in kinds)


def test_at_least_fifty_monsters_have_a_power_from_at_least_twenty_mechanics():
    monsters = [mechanics(kind) for kind in IN_DRAWERS if not kind.vocation]
    assert sum(map(bool, monsters)) >= 50
    assert len(set().union(*monsters)) >= 20


def test_wizards_choose_from_twelve_spells_and_greater_mages_from_eight_more():
    assert (len(RULES.spells_for(1)), len(RULES.spells_for(5)), len(RULES.spells)) == (12, 20, 20)
    assert {"charm", "sleep", "darkness", "magic-missile"} <= set(RULES.spells_for(1))


def test_thirteen_pieces_of_gear_have_a_use():
    assert sum(bool(item.power or item.traits) for item in shop(RULES)) == 13


def test_there_are_two_tables_of_twelve_magic_items():
    simple, wondrous = map(set, RULES.magic_tables)
    assert (len(simple), len(wondrous), len(simple | wondrous)) == (12, 12, 24)
    assert all(RULES.items[name].weapon or RULES.items[name].armour for name in simple)
    assert {"ring-of-invisibility", "bottomless-sack"} <= wondrous
