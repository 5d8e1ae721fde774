"""How the odds are put into words."""

import re

import pytest

from tests.web.features.duel.outcome_trials import HERE, RULES, THERE, figure, planned, scene
from web.features.duel.outcomes.attacks import attack_odds
from web.features.duel.outcomes.panels import attack_breakdown, attack_summary, power_breakdown
from web.features.duel.outcomes.powers import power_outcomes
from web.text.descriptions import percent
from wizardduel.base.odds import CERTAIN


def breakdown(state, plan):
    return attack_breakdown(state, plan, attack_odds(state, plan))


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
    assert attack_summary(attack_odds(*one_blow)) == "60% to hit, 5–14 damage, 36% to kill"
    no_kill = planned(figure("ghoul"), figure("orc"))
    assert attack_summary(attack_odds(*no_kill)) == "3 blows, each 50% to hit, 1–9 damage in all"


def test_a_breakdown_names_each_modifier():
    rogue = figure("rogue", level=4, gear=("rune-sword",), conditions=("weakened",))
    assert sums(breakdown(*planned(rogue, figure("goblin", 5)))) == [
        "Needs 10 or more on the d20 to hit AC 16",
        "Added to the roll: +2 (level), +1 (rune sword), +1 (rogue), +2 (ambush)",
        "It dodges 40% of hits",
        "Rune sword: 1d8-2 damage",
        "+1d6 damage: rune sword",
        "Counted in: -2 damage (weakened)",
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
        ("kobold", "red-dragon", "A 20 always hits"),
    ],
)
def test_a_breakdown_tells_what_else_counts(attacker, target, line):
    assert line in sums(breakdown(*planned(figure(attacker), figure(target))))


def test_an_area_warns_of_friends_and_escapes_names():
    state = scene(figure("mage", level=6), figure("orc", 8))
    state.names = ("Al", "<Bo>")
    use = state, state.unit_at(HERE), RULES.spells["fireball"], THERE
    assert [(o.at, o.label) for o in power_outcomes(*use, is_spell=True)][:2] == [
        (THERE, "2–30"),
        (HERE, "2–30"),
    ]
    text = "&lt;Bo&gt;’s orc: 2–30 damage, halved by a save (45%); 86% to kill."
    assert sums(power_breakdown(power_outcomes(*use, is_spell=True)))[0] == text


def test_asking_changes_nothing():
    state, plan = planned(figure("ghoul"), figure("goblin", conditions=("asleep",)))
    before = state.fork(), plan.but(blows=[*plan.blows], modifiers=[*plan.modifiers])
    breakdown(state, plan)
    assert (state, plan) == before
