"""Approaches, the typed advance, Next piece, the End turn warning, hints and previews."""

import pytest

from tests.support.positions import foe, friend, marker
from tests.web.features.duel.tapping import controller_for, pairs, played, press_button, tap
from web.features.duel.controller import DuelController
from web.features.duel.highlights import overlay
from web.features.duel.hints import hint_for
from web.features.duel.panels import card_panel
from web.features.duel.prompts import prompt
from web.features.review.rematch import with_sides_swapped
from web.storage.seats import TWO_PEOPLE, Seats
from wizardduel import Game, IllegalAction
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.analysis.previews import chance_of_landing
from wizardduel.base.grid import square_at
from wizardduel.base.odds import CERTAIN
from wizardduel.base.rng import Rng
from wizardduel.base.work import finish
from wizardduel.game.notation import parse_action
from wizardduel.game.wizards import WizardSheet

YARD = "1o....g.. ......... ........2"
ALCOVE = "1...... AAA.BBB AAAmBBB CCCCCCC o..D..2"


def yard(**pieces):
    return controller_for(YARD, **({"o": friend("orc"), "g": foe("wolf", hp=99)} | pieces))


def test_a_minion_walks_up_and_strikes_in_three_taps():
    controller = yard()
    tap(controller, 2, 1)
    assert (square_at(7, 1), "55%") in overlay(controller).distant
    tap(controller, 7, 1)
    assert played(controller) == []
    assert overlay(controller).path == (1, 2, 3, 4, 5)
    assert prompt(controller).text.startswith("From 6,1: 55% to hit")
    tap(controller, 7, 1)
    assert played(controller) == ["move 2,1 6,1", "attack 6,1 7,1"]


def test_another_square_can_be_picked_to_strike_from():
    controller = yard()
    for square in ((2, 1), (7, 1)):
        tap(controller, *square)
    assert pairs(overlay(controller).reach) == [(6, 1), (6, 2), (7, 2)]
    for square in ((7, 2), (7, 1)):
        tap(controller, *square)
    assert played(controller) == ["move 2,1 7,2", "attack 7,2 7,1"]


def test_a_spear_may_be_thrown_in_place_of_the_approach():
    controller = yard(o=friend("fighter", gear=["spear"]))
    for square in ((2, 1), (7, 1)):
        tap(controller, *square)
    assert controller.selection.approach
    press_button(controller, "plan attack 2,1 7,1 with spear")
    controller.press("confirm")
    assert played(controller) == ["attack 2,1 7,1 with spear"]


def test_an_archer_steps_into_sight_of_its_target():
    archer = friend("fighter", gear=["bow"])
    controller = controller_for("1aA.... ......2", a=archer)
    for square in ((2, 1), (7, 2), (7, 2)):
        tap(controller, *square)
    assert played(controller) == ["move 2,1 2,2", "attack 2,2 7,2"]


@pytest.mark.parametrize("drawing", ["1o.~.g2 AAA~BBB", "1o.....AgB2"])
def test_no_approach_leads_through_a_hazard_or_a_wall(drawing):
    controller = controller_for(drawing, o=friend("orc"), g=foe("wolf"))
    tap(controller, 2, 1)
    wolf = next(unit for unit in controller.state.units.values() if unit.kind == "wolf")
    controller.tap(wolf.at)
    assert (controller.selection.plan, controller.selection.piece) == (None, wolf)


def test_advance_moves_every_idle_minion_and_one_undo_takes_it_back():
    controller = controller_for("1oo.............2", o=friend("orc"))
    controller.press("advance")
    assert played(controller) == ["move 3,1 9,1", "move 2,1 8,1"]
    with pytest.raises(IllegalAction, match="No minion is left"):
        controller.press("advance")
    controller.press("undo")
    assert played(controller) == []


def test_advance_stops_beside_an_enemy_and_leaves_a_fighter_where_it_is():
    controller = controller_for("1o...g.A. .....o.A2", o=friend("orc"), g=foe("wolf"))
    controller.press("advance")
    assert played(controller) == ["move 2,1 5,1"]


def test_advance_prefers_an_enemy_that_takes_full_damage():
    pieces = {"o": friend("orc"), "s": foe("shadow"), "g": foe("ogre")}
    controller = controller_for("1s..o..g.......2", **pieces)
    controller.press("advance")
    assert played(controller) == ["move 5,1 7,1"]


def test_next_piece_goes_round_those_that_can_still_play():
    controller = controller_for("1owb....2", o=friend("orc"), w=friend("wolf"), b=friend("bandit"))
    controller.state.unit_at(2).finished = True
    kinds = []
    for _ in range(3):
        controller.press("next")
        kinds.append(controller.selection.piece.kind)
    assert kinds == ["orc", "bandit", "wizard"]


def test_end_turn_warns_of_an_attack_and_a_second_press_ends_it():
    controller = yard()
    controller.press("end")
    assert prompt(controller).text == "Wizard 1’s orc can still attack. End the turn anyway?"
    assert (played(controller), controller.selection.piece.kind) == ([], "orc")
    controller.press("end")
    assert played(controller) == ["end"]


def test_end_turn_does_not_warn_of_spare_steps():
    controller = controller_for("1o..........2", o=friend("orc"), one={"spell": "magic-missile"})
    controller.press("end")
    assert played(controller) == ["end"]


def test_end_turn_warns_of_a_forgotten_wizard_with_a_marker_in_reach():
    controller = controller_for(ALCOVE, m=marker("orc"), o=friend("orc"))
    controller.enter("move 1,5 2,5")
    controller.press("end")
    assert "can still open a marker" in prompt(controller).text


def test_a_shift_shows_what_it_opens_to_view_before_it_is_made():
    controller = controller_for("1.A.m ...DD BBBB. 2.CC.", m=marker("orc"))
    controller.press("tool shift")
    controller.press("plan shift A south")
    shown = overlay(controller)
    assert (pairs(shown.uncovered), played(controller)) == ([(5, 1)], [])
    assert {(3, 1), (4, 1), (5, 1)} <= set(pairs(shown.opening))
    assert "brings the marker on 5,1 into sight" in prompt(controller).text


def test_the_chance_of_a_landing_matches_real_teleports():
    drawing = "1....... .A.BBBB. ........ .......2"
    state, west = controller_for(drawing).state, sum(0b111 << 64 * y for y in range(4))
    landed = 0
    for seed in range(400):
        game = controller_for(drawing, dice=str(seed)).game
        game.play("teleport")
        landed += west >> game.state.units[1].at & 1
    assert chance_of_landing(state, west) == (CERTAIN + CERTAIN // 10) // 2
    assert abs(landed / 400 - 0.55) < 0.07


def test_with_two_taps_a_plain_move_shows_its_path_first():
    controller = yard()
    controller.begin_input(confirms_moves=True)
    tap(controller, 1, 3)
    assert (played(controller), overlay(controller).path) == ([], (0, 64, 128))
    tap(controller, 1, 3)
    assert played(controller) == ["move 1,1 1,3"]


def test_the_sight_lens_follows_the_selected_piece():
    controller = controller_for("1.A.2")
    controller.press("lens sight")
    assert pairs(overlay(controller).sight) == [(1, 1), (2, 1)]
    tap(controller, 5, 1)
    assert pairs(overlay(controller).sight) == [(4, 1), (5, 1)]
    controller.press("lens sight")
    assert not overlay(controller).sight


def test_a_hint_joins_the_walk_to_the_killing_blow_and_plays_nothing():
    controller = controller_for("1Ao...2", o=friend("orc"), two={"hp": 1})
    controller.suggest(finish(hint_for(controller.state)))
    assert prompt(controller).text.startswith("Hint: move to 6,1, then attack Wizard 2. 65% to hit")
    assert played(controller) == []
    controller.press("confirm")
    assert played(controller) == ["move 3,1 6,1", "attack 6,1 7,1"]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_computer_would_do_can_be_shown_and_confirmed(seed, monkeypatch):
    monkeypatch.setattr("web.features.duel.hints.ADVISER", "adept")
    controller = DuelController(Game.new(f"hints {seed}", "1", size="small"), lambda *change: None)
    controller.aids.lenses = {"sight", "danger"}
    while controller.state.winner is None and controller.state.round < 12:
        actions, before = finish(hint_for(controller.state)), len(controller.game.actions)
        assert actions[0] == decide(PLAYERS["adept"], controller.state, Rng(0, 1))
        controller.suggest(actions)
        assert prompt(controller).text.startswith("Hint: ")
        assert card_panel(controller)
        assert bool(overlay(controller).path) == (actions[0].tag == "move")
        controller.press("confirm")
        assert controller.game.actions[before:] == list(actions)


@pytest.mark.parametrize("seats", [TWO_PEOPLE, Seats(("person", "adept"))])
def test_in_a_rematch_each_player_takes_the_others_turn_and_start(seats):
    for seed in range(8):
        game = Game.new("moss tower", str(seed))
        setup, swapped = with_sides_swapped(game.setup, seats)
        again, first = Game(setup).state, game.state.turn
        assert swapped.players == seats.players[::-1]
        assert (again.turn == first) == seats.has_computer
        assert again.units[again.turn].at == game.state.units[first].at


def test_in_a_rematch_a_person_keeps_the_wizard_that_they_rolled_up():
    wizards = [WizardSheet("Ada", (10,) * 6, "charm"), WizardSheet("Bo", (10,) * 6, "web")]
    setup = Game.new("a", "1", wizards=wizards).setup
    again, seats = with_sides_swapped(setup, Seats(("person", "adept")))
    assert Game(again).state.names[seats.people[0] - 1] == "Ada"


def test_a_mouse_over_a_lit_square_shows_the_path_and_where_sight_would_be():
    controller = controller_for("1.... AAA.. 2B...")
    controller.aids.hovered, controller.aids.lenses = square_at(4, 2), {"sight"}
    shown = overlay(controller)
    assert shown.path == (0, 1, 2, 3, 67)
    assert (4, 3) in pairs(shown.sight)


def test_a_shift_says_whom_it_shows_to_a_minion():
    controller = controller_for("o.A.2 1..DD", o=friend("orc"))
    controller.press("tool shift")
    controller.press("plan shift A south")
    assert "lets the orc see Wizard 2" in prompt(controller).text


def test_a_hinted_walk_and_shift_is_confirmed_by_a_tap_on_the_blocks_new_place():
    controller = controller_for("..A.2 ..1DD")
    controller.suggest([parse_action("move 3,2 1,2"), parse_action("shift A south")])
    tap(controller, 3, 2)
    assert played(controller) == ["move 3,2 1,2", "shift A south"]


@pytest.mark.parametrize(("row", "finder"), [("..m..", 1), ("...m.", 2)])
def test_a_marker_that_a_shift_shows_to_both_wizards_goes_to_the_nearer(row, finder):
    controller = controller_for(f"{row} 1AAA2 ..... .....", m=marker("orc"))
    controller.press("plan shift A south")
    assert ("a marker for your rival" in prompt(controller).text) == (finder == 2)
    controller.press("confirm")
    assert [minion.kind for minion in controller.state.minions(finder)] == ["orc"]


@pytest.mark.parametrize(
    ("move", "is_attacked"), [("move 1,1 3,2", True), ("move 3,2 5,2", False)], ids=["in", "out"]
)
def test_a_move_warns_of_a_keeper_only_if_it_will_attack(move, is_attacked):
    controller = controller_for("1.~~.. ..~~.2")
    action = parse_action(move)
    controller.selection.piece.at = action.origin
    controller.begin_input(confirms_moves=True)
    controller.propose(action)
    assert ("keeper will attack" in prompt(controller).text) == is_attacked
    controller.press("confirm")
    assert any(e.tag == "attacked" for e in controller.game.history[-1].events) == is_attacked
