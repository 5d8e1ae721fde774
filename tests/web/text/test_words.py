import pytest

from tests.support.positions import RULES, foe, friend, marker, play, position
from web.browser.markup import tag
from web.text.cards import creature_details, creature_heading
from web.text.descriptions import describe_item, describe_power
from web.text.narrate import arithmetic, narrate
from web.text.sentences import Narrator
from wizardduel.model.events import Event, Roll

NAMES = {"one": {"name": "Ada"}, "two": {"name": "Bo"}}


def story(game, action, dice=()):
    play(game, action, dice=dice)
    return narrate(game.state, game.history[-1].events)


def test_every_event_has_words():
    told = [kind for kind in Event.__subclasses__() if kind is not Roll]
    assert [kind for kind in told if not hasattr(Narrator, kind.tag.replace("-", "_"))] == []


def test_a_hit_is_one_sentence_with_its_arithmetic():
    game = position("1ow2", o=friend("orc"), w=foe("wolf"), **NAMES)
    (line,) = story(game, "attack 2,1 3,1", dice=[14, 3])
    assert line.text == "Ada’s orc hits Bo’s wolf (cleaver) for 7 damage, leaving 4."
    assert line.side == 1
    assert [arithmetic(roll) for roll in line.rolls] == ["+2 orc = 16 against AC 12", "+4 = 7"]


def test_a_dodge_keeps_both_rolls():
    game = position("1og2", o=friend("orc"), g=foe("goblin"), **NAMES)
    (line,) = story(game, "attack 2,1 3,1", dice=[19, 15])
    assert line.text == "Bo’s goblin ducks a blow from Ada’s orc!"
    assert [roll.purpose for roll in line.rolls] == ["attack", "save"]


@pytest.mark.parametrize(
    ("item", "words"),
    [("torches", "torches"), ("silver-mail", "silver mail"), ("adder-dagger", "an adder dagger")],
)
def test_only_an_item_that_can_be_counted_has_an_article(item, words):
    game = position("1.. AA. AAm BBB 2..", m=marker(item), **NAMES)
    assert story(game, "move 1,1 3,1")[1].text == f"Ada opens the marker at 3,3: {words}!"


def test_a_reveal_tells_what_came_and_who_has_it():
    game = position("1.. AA. AAm BBB 2..", m=marker("orc"), **NAMES)
    assert [line.text for line in story(game, "move 1,1 3,1")] == [
        "Ada moves to 3,1.",
        "Ada opens the marker at 3,3: an orc!",
        "The orc joins Ada, with 15 hit points.",
    ]


@pytest.mark.parametrize("name", [name for name in RULES.kinds if name != "wizard"])
def test_every_creature_has_a_card_with_its_figures_and_powers(name):
    game = position("1.c.2", c=friend(name))
    unit = game.state.unit_at(2)
    card = creature_heading(game.state, unit) + creature_details(game.state, unit)
    assert f"{unit.hp}/{unit.max_hp}" in card
    for power in RULES.kinds[name].powers:
        assert power.name.replace("-", " ") in card.lower()


def test_a_card_shows_plain_figures_whatever_the_creature_is_up_against():
    game = position("1.r.A2", r=friend("rogue", conditions=["asleep"]))
    assert ">To hit</a></dt><dd>+0</dd>" in creature_heading(game.state, game.state.unit_at(2))


@pytest.mark.parametrize(
    ("name", "is_lost"), [("medusa", True), ("hill-giant", True), ("troll", False)]
)
def test_a_card_says_when_a_weapon_would_cost_a_creature_the_effect_of_its_hits(name, is_lost):
    state = position("1m.2", m=friend(name)).state
    card = creature_details(state, state.minions(1)[0])
    assert ("only without a weapon" in card) == is_lost


@pytest.mark.parametrize("spell", ["charm", "polymorph"])
def test_a_spell_that_leaves_a_keeper_unmoved_says_so(spell):
    assert "keepers are immune" in describe_power(RULES, RULES.spells[spell], 3).lower()


def test_every_item_says_what_it_does():
    assert [name for name, item in RULES.items.items() if not describe_item(RULES, item)] == []


def test_text_and_attributes_are_escaped_and_markup_is_not():
    assert tag("p.a", "<b>&", tag("i", 1), title='"x"', hidden=None) == (
        '<p title="&quot;x&quot;" class="a">&lt;b&gt;&amp;<i>1</i></p>'
    )


@pytest.mark.parametrize(
    ("spell", "term"), [("stoneskin", "half damage"), ("web", "Stops whoever enters")]
)
def test_a_spell_explains_the_terms_that_it_uses(spell, term):
    assert term in describe_power(RULES, RULES.spells[spell], 1)
