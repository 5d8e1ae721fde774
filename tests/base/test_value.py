from importlib import import_module
from pathlib import Path
from typing import ClassVar

import pytest

import wizardduel
from wizardduel.base.dice import Dice
from wizardduel.base.value import Mutable, Struct, Value, derived


class MagicWand(Value):
    wood: str
    charges: int = 3
    price: ClassVar[int] = 10


class MagicStaff(Value):
    wood: str
    charges: int = 3


class NamedWand(MagicWand):
    charges: int = 9
    name: str = "twig"


class Purse(Mutable):
    gold: int


def test_fields_are_given_by_position_name_or_default():
    assert MagicWand("oak").field_values() == ("oak", 3)
    assert MagicWand(charges=1, wood="ash").field_values() == ("ash", 1)


def test_missing_and_unknown_fields_are_refused():
    with pytest.raises(TypeError, match="wood"):
        MagicWand()
    with pytest.raises(TypeError, match="price"):
        MagicWand("oak").but(price=1)


def test_a_subclass_adds_fields_and_changes_defaults_without_affecting_its_parent():
    assert repr(NamedWand("oak")) == "NamedWand(wood='oak', charges=9, name='twig')"
    assert repr(MagicWand("oak")) == "MagicWand(wood='oak', charges=3)"


def test_values_are_equal_only_with_the_same_type_and_fields():
    assert MagicWand("oak") == MagicWand("oak")
    assert MagicWand("oak") != MagicWand("ash")
    assert MagicWand("oak") != MagicStaff("oak")
    assert len({MagicWand("oak"), MagicWand("oak"), MagicStaff("oak")}) == 2


def test_but_changes_a_copy():
    wand = MagicWand("oak")
    assert wand.but(charges=0) == MagicWand("oak", 0)
    assert wand.charges == 3


def test_a_mutable_is_copied_apart_and_cannot_be_hashed():
    purse = Purse(5)
    twin = purse.copy()
    assert twin == purse
    twin.gold = 0
    assert purse.gold == 5
    with pytest.raises(TypeError, match="unhashable"):
        hash(purse)


def test_only_the_engines_classes_are_registered_under_their_tags():
    assert Struct.registry["dice"] is Dice
    assert MagicWand.tag == "magic-wand"
    assert "magic-wand" not in Struct.registry


def test_two_engine_classes_cannot_share_a_name():
    with pytest.raises(TypeError, match="two engine classes are named Dice"):
        type("Dice", (Value,), {"__module__": "wizardduel.elsewhere"})


def test_a_subclass_copies_its_own_fields_even_after_its_parent_has_been_copied():
    class Wallet(Purse):
        cards: int = 0

    Purse(1).copy()
    assert Wallet(1, cards=2).copy() == Wallet(1, 2)


def test_a_derived_figure_is_worked_out_once_and_is_no_field():
    class Wand(MagicWand):
        @derived
        def sparks(self):
            return [self.charges]

    wand = Wand("oak")
    assert wand.sparks is wand.sparks
    assert wand == Wand("oak")
    assert wand.but(charges=1).sparks == [1]


def test_no_two_engine_classes_share_a_name():
    """The clash is raised on import, and so would otherwise wait for a page that loads both."""
    for path in sorted(Path(wizardduel.__file__).parent.rglob("[!_]*.py")):
        if "in_pyodide" not in path.parts:
            parts = path.relative_to(Path(wizardduel.__file__).parent).with_suffix("").parts
            import_module(".".join(("wizardduel", *parts)))
    assert {"whole-turn", "turn", "race", "glimmer-race"} <= Struct.registry.keys()
