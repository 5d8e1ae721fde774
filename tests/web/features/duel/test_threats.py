"""The Danger overlay, against what the rules really allow on the enemy's next turn."""

import pytest

from tests.support.positions import foe, friend, only, play, position
from tests.web.features.duel.tapping import controller_for, pairs, tap
from web.features.duel.highlights import overlay
from web.features.duel.panels import card_panel
from web.features.duel.threats import danger_to, threats_to
from wizardduel.base.grid import holds, squares_in
from wizardduel.content import EDITION_1 as RULES
from wizardduel.model.actions import Attack, Cast, End, Move, Use
from wizardduel.model.prospects import Fate
from wizardduel.rules import core
from wizardduel.rules.forecast import power_prospects
from wizardduel.rules.powers import powers_of

MAZE = "g............. .AAAA.BBB.CCC. .AAAA.BBB.CCC. t............. DDDDDDDDDDDDDD 1EEEEEEEEEEEE2"
FOES = {
    **{name: foe(name) for name, kind in RULES.kinds.items() if kind.powers and name != "wizard"},
    **{name: foe("mage", level=5, spells=[name]) for name in RULES.spells},
    **{name: foe("fighter", gear=[name]) for name in ("bow", "spear", "lightning-wand")},
}


def can_hit(state, foe_id, target_id):
    """By trying every move that the rules list, and then every action."""
    moves = [a for a in core.unit_actions(state, state.units[foe_id]) if isinstance(a, Move)]
    for staged in (state, *(core.apply(state, move)[0] for move in moves)):
        hunter, target = staged.units[foe_id], staged.units[target_id]
        for action in core.unit_actions(staged, hunter):
            if isinstance(action, Attack) and action.to == target.at:
                return True
            if isinstance(action, Cast | Use) and action.to is not None:
                known = [*powers_of(staged, hunter), *RULES.spells.values()]
                power = next(power for power in known if power.name == action.name)
                outcomes = power_prospects(staged, hunter, power, action.to, is_spell=False)
                if any(isinstance(p, Fate) and p.unit is target and p.chance for p in outcomes):
                    return True
    return False


@pytest.mark.parametrize("name", FOES)
def test_no_square_that_looks_safe_can_be_hit(name):
    state = position(MAZE, g=FOES[name], t=friend("orc")).state
    hunter, target = state.unit_at(0), state.unit_at(192)
    zone = next(zone for unit, zone in threats_to(state, target) if unit is hunter)
    for square in squares_in(state.free & ~zone)[::2]:
        moved = state.fork()
        moved.units[target.id].at = square
        later = core.apply(moved, End())[0]
        if later.units[hunter.id].at == hunter.at:
            assert not can_hit(later, hunter.id, target.id), pairs(1 << square)


def test_a_walker_threatens_a_walk_and_a_step_more():
    state = position("g.........1A2", g=foe("orc")).state
    assert pairs(danger_to(state, state.units[1])[0])[:8] == [(x, 1) for x in range(1, 9)]
    assert not holds(danger_to(state, state.units[1])[0], 8)


def test_a_friend_in_the_passage_shields_what_is_behind_it():
    state = position("g.o..1A2", g=foe("orc"), o=friend("orc")).state
    assert pairs(danger_to(state, state.units[1])[0]) == [(1, 1), (2, 1), (3, 1)]


def test_a_sleeper_threatens_nothing_and_sleep_does_not_threaten_a_wizard():
    sleeper = foe("orc", conditions=["asleep"])
    state = position("g.1.............2", g=sleeper, two={"spell": "sleep"}).state
    assert not holds(danger_to(state, state.units[1])[0], 2)


def test_the_lens_shows_crossfire_and_a_tapped_enemy_shows_its_own_reach():
    controller = controller_for("gg.........1A2", g=foe("orc"))
    assert not overlay(controller).danger
    controller.press("lens danger")
    shown = overlay(controller)
    assert pairs(shown.danger & ~shown.crossfire) == [(9, 1)]
    assert "where Wizard 1 could be hit next turn. That leaves out shifts" in card_panel(controller)
    tap(controller, 1, 1)
    assert (8, 1) in pairs(overlay(controller).danger)
    assert (9, 1) not in pairs(overlay(controller).danger)


def is_in_danger(game):
    wizard = game.state.units[1]
    return holds(danger_to(game.state, wizard)[0], wizard.at)


def test_an_archer_may_shoot_from_the_square_that_its_friend_leaves():
    rows = ["g.........1", *(start + "A" * 10 for start in ".....a2")]
    game = position(" ".join(rows), g=foe("orc"), a=foe("rogue", gear=["bow"]))
    assert is_in_danger(game)
    assert only(play(game, "end", "move 1,1 2,1", "move 1,7 1,1", "attack 1,1 11,1"), "attacked")


@pytest.mark.parametrize("house_rules", [[], ["initiative"]])
@pytest.mark.parametrize(
    ("drawing", "is_hit"),
    [("2g............1", True), ("2g.............1", False), ("2Ag............1", False)],
    ids=["two walks away", "a step further", "out of the caster's sight"],
)
def test_haste_gives_a_minion_a_second_walk(drawing, is_hit, house_rules):
    game = position(drawing, g=foe("orc"), two={"spell": "haste"}, house_rules=house_rules)
    assert is_in_danger(game) == is_hit


def test_a_hastened_minion_really_gets_that_far():
    game = position("2g............1", g=foe("orc"), two={"spell": "haste"})
    turn = "move 2,1 8,1", "cast 1,1 haste 8,1", "move 8,1 14,1", "attack 14,1 15,1"
    assert only(play(game, "end", *turn), "attacked")


def test_a_keeper_does_not_threaten_the_invisible():
    game = position("1~~A2", one={"spell": "vanish"})
    assert holds(danger_to(game.state, game.state.units[1])[0], 2)
    play(game, "cast 1,1 vanish 1,1")
    assert not holds(danger_to(game.state, game.state.units[1])[0], 2)


def test_a_tapped_enemy_with_nowhere_to_walk_still_shows_where_it_strikes():
    controller = controller_for("1.ogA2", g=foe("orc"), o=friend("orc"))
    tap(controller, 4, 1)
    assert pairs(overlay(controller).danger) == [(3, 1)]
