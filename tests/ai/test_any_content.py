"""The players judge content by its own estimates, so all of it works, and so does more."""

import pytest

from tests.ai.turns import every_level, take_turn
from tests.content.arena import with_entry
from tests.support.invariants import check_position
from tests.support.positions import RULES, change_kind, cover, foe, friend, marker, position
from wizardduel import Game
from wizardduel.abilities.aims import EnemyInSight
from wizardduel.abilities.wounds import Harm
from wizardduel.ai import prices
from wizardduel.ai.finds import kind_worth
from wizardduel.base.dice import dice
from wizardduel.model import prospects
from wizardduel.model.ruleset import Power

SKIRMISH = """
    1.a....b.2
    .AA.~~.BB.
    .AAs~~.BBz
    ...w...CCC
    DDDD.EEE.m
"""


def skirmish(a, b, **wizards):
    others = {"s": friend("orc", conditions=["asleep"]), "w": foe("wolf"), "z": foe("zombie")}
    game = position(SKIRMISH, a=a, b=b, m=marker("elf"), **others, **wizards)
    cover(game, "oil", "4,1", "5,1")
    cover(game, "fire", "2,4")
    return game


def play_a_round(game):
    for _ in range(2):
        take_turn("adept", game)
        check_position(game.state)


@pytest.mark.parametrize("drawer", RULES.drawers, ids=lambda drawer: drawer.name)
def test_it_can_lead_and_face_every_kind(drawer):
    for kind in drawer.kinds:
        play_a_round(skirmish(friend(kind), foe(kind)))


def test_it_can_weigh_every_spell_and_item():
    for spell in RULES.spells:
        caster = {"level": 5, "spells": [spell]}
        play_a_round(skirmish(friend("mage", **caster), foe("mage", **caster)))
    for name, item in RULES.items.items():
        gear = {"gear": [name, item.needs] if item.needs else [name]}
        play_a_round(skirmish(friend("fighter", **gear), foe("rogue"), one=gear))


def test_every_sort_of_prospect_has_a_price():
    sorts = {c for c in vars(prospects).values() if isinstance(c, type)}
    leaves = {c for c in sorts if issubclass(c, prospects.Prospect) and not c.__subclasses__()}
    assert leaves == set(prices.PRICES)


def test_worth_follows_what_a_creature_can_do():
    state = position("1.2").state
    ladder = ["giant-rat", "wolf", "ogre", "troll", "red-dragon"]
    worths = [kind_worth(state, kind) for kind in ladder]
    assert worths == sorted(set(worths))


def test_each_deadly_or_hardy_trait_adds_to_a_kinds_worth():
    for kind in ("cockatrice", "troll", "goblin", "wraith", "ghoul"):
        game = position("1.2")
        with_traits = kind_worth(game.state, kind)
        change_kind(game, kind, traits=())
        assert with_traits > kind_worth(game.state, kind), kind


@every_level
def test_a_new_monsters_power_is_used_with_no_code_for_it(level):
    game = position(
        "1.r..........w. ZZZZZZZZZZZZZZZ 2..............", r=friend("wolf"), w=foe("orc")
    )
    zap = Power("zap", "", EnemyInSight(), (Harm(dice("2d6")),))
    eel = RULES.kinds["wolf"].but(name="eel", powers=(zap,))
    game.state.ruleset = with_entry(game.state.ruleset, "kinds", eel)
    game.state.minions(1)[0].kind = "eel"
    assert [text for text in take_turn(level, game) if text.endswith("zap 14,1")]


@pytest.mark.parametrize(
    "options",
    [{"size": "small", "hazards": 2}, {"size": "large"}, {"path_width": 2}, {"classic": True}],
    ids=str,
)
def test_whole_duels_on_every_sort_of_table(options):
    game = Game.new("any table", "5", **options)
    while game.state.winner is None and game.state.round < 60:
        take_turn(("apprentice", "adept")[game.state.turn - 1], game)
    assert game.state.winner in (1, 2)
    assert Game.from_record(game.record()).checksum() == game.checksum()
