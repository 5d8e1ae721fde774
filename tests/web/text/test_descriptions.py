"""Cards read naturally, take their figures from the data, and agree with the rules."""

import re

import pytest

from tests.support.positions import RULES, cover, friend, position
from web.features.wizards.shop import is_for_a_wizard
from web.text.cards import item_note
from web.text.descriptions import describe_effects, describe_item, power_summary
from wizardduel.abilities.aims import Sufferer
from wizardduel.abilities.changes import Cure, Inflict
from wizardduel.analysis.creature import CreatureView
from wizardduel.base.dice import Dice, dice
from wizardduel.base.value import Value
from wizardduel.collection.talents import talents_of
from wizardduel.model.ruleset import ByLevel
from wizardduel.model.telling import Telling
from wizardduel.rules.figures import traits_of

LEVEL = 6


def test_a_card_says_what_it_does_in_one_sentence():
    wake = RULES.common_powers[0].but(aim=Sufferer(("asleep",), 3))
    assert describe_effects(RULES, wake, 1) == "Wakes a sleeper within 3 squares."
    assert describe_item(RULES, RULES.items["waterskin"]) == (
        "Wakes a sleeper within 3 squares, or puts out fire within 3 squares."
    )


def test_a_creatures_power_is_told_of_it_and_an_items_of_you():
    assert "itself or a friend beside it." in power_summary(
        RULES, RULES.kinds["cleric"].powers[0], 1
    )
    assert "you or a friend beside you." in describe_item(RULES, RULES.items["healing-potion"])


@pytest.mark.parametrize("spell", RULES.spells.values(), ids=lambda spell: spell.name)
def test_a_spells_summary_is_one_short_sentence(spell):
    assert re.fullmatch(r"[A-Z][a-z]+s [^.(]{15,110}\.", power_summary(RULES, spell, spell.level))


def test_a_new_condition_gets_plain_words():
    told = Telling(1, "an enemy")
    assert Inflict("dizzy", dice("2")).describe(told) == "Makes an enemy dizzy for 2 rounds."
    assert Cure(("dizzy",)).describe(told) == "Cures an enemy of being dizzy."


def with_one_figure_changed(part):
    """Every copy of this that differs from it in one number."""
    if isinstance(part, Dice):
        yield part.plus(7)
    elif isinstance(part, ByLevel):
        # One that is left blank is no figure.
        yield from [part.but(base=part.base + 7)] if part != ByLevel() else []
    elif type(part) is int:
        yield part + 7
    elif isinstance(part, tuple):
        for place, inner in enumerate(part):
            for other in with_one_figure_changed(inner):
                yield (*part[:place], other, *part[place + 1 :])
    elif isinstance(part, Value):
        for name, inner in zip(part.fields, part.field_values(), strict=True):
            yield from (part.but(**{name: other}) for other in with_one_figure_changed(inner))


def test_changing_any_figure_of_a_power_changes_its_card():
    for power in RULES.powers():
        card = describe_effects(RULES, power, LEVEL)
        changed = [power.but(effects=e) for e in with_one_figure_changed(power.effects)]
        # A heading only gives the direction, and the shape gives the length.
        if power.aim and power.aim.tag != "heading":
            changed += [power.but(aim=aim) for aim in with_one_figure_changed(power.aim)]
        assert [p for p in changed if describe_effects(RULES, p, LEVEL) == card] == []


def test_changing_any_figure_of_a_trait_or_a_weapon_changes_its_card():
    tables = RULES.kinds, RULES.items, RULES.ancestries, RULES.conditions, talents_of(RULES)
    for trait in {trait for table in tables for each in table.values() for trait in each.traits}:
        for changed in with_one_figure_changed(trait):
            assert changed.describe(LEVEL) != trait.describe(LEVEL), changed
    for item in RULES.items.values():
        for weapon in with_one_figure_changed(item.weapon):
            assert describe_item(RULES, item.but(weapon=weapon)) != describe_item(RULES, item)


@pytest.mark.parametrize("name", talents_of(RULES))
def test_whatever_a_home_made_kind_may_pick_is_told_in_sentences(name):
    talent = talents_of(RULES)[name]
    texts = [trait.describe(3) for trait in talent.traits]
    for text in texts + [describe_effects(RULES, power, 3) for power in talent.powers]:
        assert re.fullmatch(r"([A-Z+−][^.{}]+\. ?)+", text)
        assert not re.search(r"\b(\w+) \1\b|  |None|\ba [aeiou]", text)


def what_the_rules_allow(kind, item, gear):
    """The creature's view, and whether the item gives it a power or a trait, and arms it."""
    holder = {"one": {"gear": gear}} if kind == "wizard" else {"c": friend(kind, gear=gear)}
    game = position("1..2" if kind == "wizard" else "c.12", **holder)
    cover(game, "oil", "2,1")
    unit = game.state.unit_at(0)
    view = CreatureView(game.state, unit)
    helps = item.power in view.powers or bool({*item.traits} & {*traits_of(game.state, unit)})
    return view, helps, item in view.usable_items


@pytest.mark.parametrize("kind", ["wizard", *RULES.classes, "bandit"])
def test_a_card_denies_an_item_only_what_the_rules_deny_it(kind):
    for item in RULES.items.values():
        for gear in ([item.name], [item.name, item.needs or item.name]):
            view, helps, arms = what_the_rules_allow(kind, item, gear)
            note = item_note(view, item)
            assert ("cannot" in note) == bool(item.group and not (helps or arms)), item.name
            assert ("not as a weapon" in note) == bool(item.weapon and helps and not arms)
            assert (f"no {item.needs}" in note) == bool(item.needs and not helps)


def test_the_shop_offers_a_wizard_whatever_the_rules_let_it_use():
    for item in RULES.items.values():
        _, helps, arms = what_the_rules_allow("wizard", item, [item.name, item.needs or item.name])
        assert is_for_a_wizard(RULES, item) == (helps or arms), item.name


def test_a_wizards_torches_light_oil_and_say_so():
    torches = RULES.items["torches"]
    view, _, _ = what_the_rules_allow("wizard", torches, ["torches", "tinderbox"])
    assert "use 1,1 torches 2,1" in map(str, view.actions)
    assert item_note(view, torches) == "not as a weapon"
    assert describe_item(RULES, torches).startswith("Sets fire to oil or webs within 4 squares.")
