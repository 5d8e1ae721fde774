"""Odds that are too much work are left out, in plain words."""

import pytest

from tests.support.positions import foe, friend, plan, position
from web.browser.markup import lines_of
from web.features.duel.outcomes import victim
from web.features.duel.outcomes.attacks import attack_odds
from web.features.duel.outcomes.panels import attack_breakdown, attack_summary
from web.features.duel.outcomes.powers import power_outcomes
from wizardduel.content import EDITIONS

TABLE = "drawer,name,damage,powers\nd,brute,20x100d100,poison;grips;hugs;paralyses;drains-life"


def test_the_chance_to_hit_is_still_told_and_the_attack_can_be_played():
    game = position("1bo2", b=friend("brute"), o=foe("orc", hp=100_000), collection=TABLE)
    planned = plan(game, "attack 2,1 3,1")
    odds = attack_odds(game.state, planned)
    assert attack_summary(odds) == (
        "20 blows, each 60% to hit; "
        "too many things could happen to work out the damage or the chance to kill"
    )
    card = " ".join(lines_of(attack_breakdown(game.state, planned, odds)))
    assert "Too many things could happen" in card
    assert "0%" not in card.replace("60%", "")
    game.play("attack 2,1 3,1")
    assert game.state.units[4].hp < 100_000


@pytest.mark.parametrize(("kind", "power"), [("cyclops", "hurl-rock"), ("chimera", "fire-breath")])
def test_a_power_says_so_too(kind, power, monkeypatch):
    state = position("1f.o2", f=friend(kind), o=foe("orc")).state
    (used,) = [each for each in EDITIONS[1].kinds[kind].powers if each.name == power]
    monkeypatch.setattr(victim, "_MOST_WORK", 0)
    (outcome,) = power_outcomes(state, state.units[3], used, state.units[4].at, is_spell=False)
    assert (outcome.label, outcome.text[:15]) == ("?", "Too many things")
