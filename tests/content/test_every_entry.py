import re

import pytest

from tests.support.invariants import check_position
from tests.support.positions import (
    RULES,
    foe,
    friend,
    position,
)
from web.text.descriptions import describe_effects
from wizardduel.base.grid import square_at
from wizardduel.game.notation import parse_action
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import by_name
from wizardduel.model.units import Patch
from wizardduel.rules import core

MINIONS = [name for name in RULES.kinds if name != "wizard"]


def test_names_suit_the_notation_and_a_marker_can_tell_them_apart():
    held = ["trap", *RULES.kinds, *RULES.items, *RULES.ancestries]
    assert len(set(held)) == len(held)
    for name in (*held, *RULES.conditions, *(power.name for power in RULES.powers())):
        assert re.fullmatch(r"[a-z]+(-[a-z]+)*", name)


def test_a_name_given_twice_is_refused():
    orc = RULES.kinds["orc"]
    with pytest.raises(ValueError, match="two entries are named orc"):
        by_name([orc, orc.but(ac=1)])


def test_every_creature_can_turn_up():
    in_drawers = {name for drawer in RULES.drawers for name in drawer.kinds}
    assert in_drawers | set(RULES.keepers.values()) == set(MINIONS)


def test_every_item_is_sold_or_found_and_does_something():
    found = {name for table in RULES.magic_tables for name in table}
    for item in RULES.items.values():
        assert (item.price is None) == (item.name in found)
        assert item.weapon or item.armour or item.traits or item.power
        assert item.power is None or item.power.name == item.name


@pytest.mark.parametrize("gear", RULES.quick_packs)
def test_the_feeblest_wizard_can_afford_and_carry_a_quick_pack(gear):
    assert WizardSheet("Hob", (3,) * 6, "sleep", gear).why_gear_is_too_much(RULES) is None


@pytest.mark.parametrize("level", [2, 6])
def test_everything_describes_itself_in_sentences(level):
    tables = (RULES.kinds, RULES.ancestries, RULES.items, RULES.conditions)
    traits = [trait for table in tables for entry in table.values() for trait in entry.traits]
    texts = [text for trait in traits if (text := trait.describe(level)) or level == 6]
    for text in texts + [describe_effects(RULES, power, level) for power in RULES.powers()]:
        assert re.fullmatch(r"[^a-z].*\.", text)
    assert all(power.aim.describe() for power in RULES.powers() if power.aim)


def test_cards_name_their_units_and_do_not_stutter():
    cards = [describe_effects(RULES, power, 4) for power in RULES.powers()]
    cards += [power.aim.describe() for power in RULES.powers() if power.aim]
    cards += [
        t.describe(4) for e in (*RULES.kinds.values(), *RULES.items.values()) for t in e.traits
    ]
    for card in cards:
        assert not re.search(r"within \d+\b(?! square)|\b1 \w+s\b(?<!is)|\dd\S+ rounds|×", card)
        assert not re.search("[Tt]he (target|user)|Aim at", card)


def try_everything(piece):
    """Play each action of a creature among friends and foes. Returns those actions."""
    others = {"z": foe("zombie"), "o": foe("orc"), "s": friend("wolf", conditions=["asleep"])}
    game = position("1s..o .cz.. A...2 BBBBB ?....", c=piece, **others)
    game.state.patches = (Patch("oil", square_at(2, 3), 1),)
    actions = core.unit_actions(game.state, game.state.unit_at(square_at(2, 2)))
    for action in actions:
        assert parse_action(str(action)) == action
        check_position(core.apply(game.state, action)[0])
    return [str(action) for action in actions]


@pytest.mark.parametrize("kind", MINIONS)
def test_every_creature_can_attack_and_use_its_powers(kind):
    actions = try_everything(friend(kind, level=4))
    assert "attack 2,2 3,2" in actions
    used = {text.split()[2] for text in actions if text.startswith("use")}
    assert used >= {power.name for power in RULES.kinds[kind].powers}


@pytest.mark.parametrize("item", RULES.items)
def test_every_item_can_be_carried_and_used(item):
    gear = sorted({item, RULES.items[item].needs or item})
    actions = try_everything(friend("fighter", gear=gear))
    assert f"give 2,2 {item} 1,1" in actions
    is_usable = any(text.startswith(f"use 2,2 {item}") for text in actions)
    assert is_usable == bool(RULES.items[item].power)


@pytest.mark.parametrize("spell", RULES.spells)
def test_every_spell_can_be_cast(spell):
    actions = try_everything(friend("mage", spells=[spell]))
    assert any(text.startswith(f"cast 2,2 {spell}") for text in actions)
