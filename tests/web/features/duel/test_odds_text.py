"""How the odds are put into words."""

import re

import pytest

from tests.content.arena import square, with_entry
from tests.support.positions import RULES, foe, friend, position
from tests.support.scenes import HERE, THERE, figure, planned, scene
from web.browser.markup import lines_of
from web.features.duel.attack_text import attack_breakdown, attack_summary
from web.features.duel.outcomes_text import power_news, previews
from web.features.duel.plan_text import consequences
from web.text.descriptions import percent
from wizardduel.abilities.aims import EnemyInSight
from wizardduel.abilities.effects import TargetEffect
from wizardduel.analysis import enumeration
from wizardduel.base.odds import CERTAIN
from wizardduel.game.notation import parse_action
from wizardduel.model.actions import Attack, Cast, Use
from wizardduel.model.ruleset import Power
from wizardduel.rules import core


def sums(markup):
    return re.findall("<li>(.*?)</li>", markup)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0%"), (1, "<1%"), (5000, "<1%"), (5001, "1%"), (995_000, ">99%"), (CERTAIN, "100%")],
)
def test_only_the_impossible_and_the_certain_look_it(chance, shown):
    assert percent(chance) == shown


def test_summaries():
    one_blow = planned(figure("orc"), figure("ochre-jelly", 9))
    assert attack_summary(*one_blow) == "60% to hit, 5–14 damage, 36% to kill"
    no_kill = planned(figure("ghoul"), figure("orc"))
    assert attack_summary(*no_kill) == "3 blows, each 50% to hit, 1–9 damage in all"


def test_a_breakdown_names_each_modifier():
    rogue = figure("rogue", level=4, gear=("rune-sword",), conditions=("weakened",))
    assert sums(attack_breakdown(*planned(rogue, figure("goblin", 5)))) == [
        "Needs 10 or more on the d20 to hit AC 16",
        "Added to the roll: +2 (level), +1 (rune sword), +1 (rogue), +2 (ambush)",
        "It dodges 40% of hits",
        "Rune sword: 1d8-2 damage",
        "+1d6 damage: rune sword",
        "Counted in: −2 damage (weakened)",
    ]


@pytest.mark.parametrize(
    ("attacker", "target", "line"),
    [
        ("killer-bee", "orc", "Killed outright by poison (25%)"),
        ("killer-bee", "orc", "The attacker dies (45%)"),
        ("bandit", "grey-ooze", "The attacker takes 1–4 damage (50%)"),
        ("goblin", "ochre-jelly", "An ooze splits off (60%)"),
        ("fire-elemental", "treant", "Target: takes double damage from fire"),
        ("tyrannosaur", "ooze", "A 1 always misses"),
        ("wight", "ogre", "Loses hit points for good (45%)"),
        ("kobold", "red-dragon", "A 20 always hits"),
    ],
)
def test_a_breakdown_tells_what_else_counts(attacker, target, line):
    assert line in sums(attack_breakdown(*planned(figure(attacker), figure(target))))


def told(state, action):
    return {
        each.at: (each.label, each.text) for each in previews(state, state.unit_at(HERE), action)
    }


def test_an_area_warns_of_friends():
    state = scene(figure("mage", level=6, spells=("fireball",)), figure("orc", 8))
    shown = told(state, Cast(HERE, "fireball", THERE))
    assert [(at, label) for at, (label, _) in shown.items()] == [(THERE, "2–30"), (HERE, "2–30")]
    assert shown[THERE][1].endswith("orc: 2–30 damage, less with a save (45%); 86% to kill.")


@pytest.mark.parametrize(
    ("spell", "target", "label"),
    [
        ("sleep", "orc", "Asleep"),
        ("sleep", "zombie", "No effect"),
        ("fireball", "fire-elemental", "No effect"),
    ],
)
def test_a_label_says_what_comes_of_a_spell(spell, target, label):
    state = scene(figure("mage", level=6, spells=(spell,)), figure(target))
    assert told(state, Cast(HERE, spell, THERE))[THERE][0] == label


class Tire(TargetEffect):
    def affect(self, state, usage, target):
        target.steps = 6


def test_an_effect_that_tells_nobody_is_previewed_by_what_it_changes():
    state = scene(figure("mage", spells=("tire",)), figure("orc"))
    state.ruleset = with_entry(RULES, "spells", Power("tire", "", EnemyInSight(), (Tire(),)))
    label, text = told(state, Cast(HERE, "tire", THERE))[THERE]
    assert (label, text.split(": ")[1]) == ("Changed", "a change to its steps.")


@pytest.mark.parametrize("kind", RULES.kinds)
def test_every_kind_has_sums_as_attacker_and_as_target(kind):
    fighter = figure("fighter", 6, gear=("torches", "tinderbox"))
    for attack in (planned(figure(kind), fighter), planned(fighter, figure(kind, 4), "torches")):
        assert "% to hit" in attack_summary(*attack)
        assert "change to its" not in attack_breakdown(*attack)


def test_a_flame_warns_of_the_fire_that_it_starts():
    oil = [("oil", "5,3"), ("oil", "4,3")]
    state = scene(figure("fighter", gear=("torches", "tinderbox")), figure("orc"), floor=oil)
    lines = sums(attack_breakdown(state, Attack(HERE, THERE, "torches")))
    assert {"The attacker takes 1–6 damage (65%)", "There is now fire on 2 squares (65%)"} <= {
        *lines
    }


def test_a_throw_into_a_hazard_counts_its_keeper():
    origin, to = square("10,2"), square("10,3")
    state = scene(figure("air-elemental"), figure("orc", 99))
    state.unit_at(HERE).at, state.unit_at(THERE).at = origin, to
    [thrown] = previews(state, state.unit_at(origin), Use(origin, "whirlwind", to))
    assert "moved to 10,4" in thrown.text
    assert int(thrown.label.split("–")[1]) > 12


POWERS = [
    *((figure("mage", level=6, spells=(name,)), name) for name in RULES.spells),
    *((figure(k.name, level=4), power.name) for k in RULES.kinds.values() for power in k.powers),
    *((figure("fighter", gear=(n, "tinderbox")), n) for n, x in RULES.items.items() if x.power),
]
CROWD = (
    (figure("wolf", 4, conditions=("asleep", "poisoned")), 1, "3,3"),
    (figure("zombie", 6), 2, "5,2"),
    (figure("giant-rat", 9, conditions=("asleep",)), 2, "6,3"),
)
FLOOR = (("oil", "5,2"), ("oil", "4,2"), ("fire", "2,2"))


@pytest.mark.parametrize(("user", "name"), POWERS, ids=[f"{u.kind}-{n}" for u, n in POWERS])
def test_every_power_has_a_preview_for_whoever_it_really_changes(user, name):
    state = scene(user, figure("grey-ooze", 8, conditions=("paralysed",)), CROWD, FLOOR)
    state.markers, unit = tuple(m.but(holds="wolf") for m in state.markers), state.unit_at(HERE)
    actions = core.unit_actions(state, unit)
    uses = [use for use in actions if isinstance(use, Cast | Use) and use.name == name]
    use = min(uses, key=lambda use: (use.to != THERE, not state.unit_at(use.to)))
    shown = told(state, use)
    words = " ".join([consequences(state, unit, use), *power_news(state, use)])
    assert words
    assert "a change to" not in words
    assert all(0 < len(label) <= 11 for label, _ in shown.values())
    for seed in range(8):
        after, _ = core.apply(state.but(rng=state.rng.but(position=seed * 7**20)), use)
        for before in state.units.values():
            now = after.units.get(before.id)
            facts = [(u.hp, u.at, u.side, u.kind, u.conditions) for u in (before, now) if u]
            if facts[0] != facts[-1] or now is None:
                assert shown[before.at][0] != "No effect"


def test_when_the_odds_are_too_much_work_the_chance_to_hit_is_still_told():
    table = "drawer,name,damage,powers\nd,brute,20x100d100,poison;grips;hugs;paralyses;drains-life"
    game = position("1bo2", b=friend("brute"), o=foe("orc", hp=100_000), collection=table)
    attack = parse_action("attack 2,1 3,1")
    assert attack_summary(game.state, attack) == (
        "20 blows, each 60% to hit; "
        "too many things could happen to work out the damage or the chance to kill"
    )
    card = " ".join(lines_of(attack_breakdown(game.state, attack)))
    assert "Too many things could happen" in card
    assert "0%" not in card.replace("60%", "")
    game.play(attack)
    assert game.state.units[4].hp < 100_000


def test_a_power_that_is_too_much_work_says_so(monkeypatch):
    monkeypatch.setattr(enumeration, "MAX_WORK", 0)
    label, text = told(scene(figure("cyclops"), figure("orc")), Use(HERE, "hurl-rock", THERE))[
        THERE
    ]
    assert (label, text[:15]) == ("?", "Too many things")
