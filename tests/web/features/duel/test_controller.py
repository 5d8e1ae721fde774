import pytest

from tests.support.positions import foe, friend, lying, marker
from tests.web.features.duel.tapping import controller_for, pairs, played, tap
from web.features.duel.card_buttons import card_buttons
from web.features.duel.controller import DuelController
from web.features.duel.highlights import overlay
from web.features.duel.panels import card_panel
from web.features.duel.prompts import prompt
from wizardduel import Game, IllegalAction
from wizardduel.game.wizards import WizardSheet

HALL = "1............. .............2"
ALCOVE = "1...... AAA.BBB AAAmBBB CCCCCCC ......2"
ROOM = "1...... .AA.BB. .AA.BB. ....... ......2"


def test_a_move_that_can_be_taken_back_takes_one_tap():
    controller = controller_for(HALL)
    tap(controller, 4, 1)
    assert played(controller) == ["move 1,1 4,1"]
    controller.press("undo")
    assert played(controller) == []


def test_walk_shows_six_steps_and_run_shows_twelve():
    controller = controller_for("1.............2")
    assert pairs(overlay(controller).reach) == [(x, 1) for x in range(2, 8)]
    with pytest.raises(IllegalAction, match="Choose Run"):
        tap(controller, 9, 1)
    controller.press("tool run")
    assert pairs(overlay(controller).running) == [(x, 1) for x in range(8, 14)]


def test_only_a_seventh_step_commits_a_run():
    controller = controller_for(ROOM)
    controller.press("tool run")
    tap(controller, 7, 1)
    assert controller.players.why_no_tool("teleport") is None
    tap(controller, 7, 2)
    assert "has run" in controller.players.why_no_tool("teleport")


def test_a_move_that_reveals_shows_where_it_stops_and_waits_for_a_second_tap():
    controller = controller_for(ALCOVE, m=marker("orc"))
    shown = overlay(controller)
    assert pairs(shown.revealing) == [(4, 1)]
    assert pairs(shown.cut_off) == [(5, 1), (6, 1), (7, 1), (4, 2)]
    tap(controller, 6, 1)
    assert played(controller) == []
    assert overlay(controller).path == (0, 1, 2, 3)
    assert "4,1" in prompt(controller).text
    tap(controller, 6, 1)
    assert played(controller) == ["move 1,1 6,1"]


def test_an_attack_shows_its_odds_before_any_dice_are_rolled():
    controller = controller_for("1og2", o=friend("orc"), g=foe("wolf"))
    tap(controller, 2, 1)
    assert overlay(controller).targets == ((2, "55%"),)
    tap(controller, 3, 1)
    assert prompt(controller).text == "55% to hit, 5–14 damage, 22% to kill."
    assert overlay(controller).deadly == ((2, "22%"),)
    assert played(controller) == []
    tap(controller, 3, 1)
    assert played(controller) == ["attack 2,1 3,1"]


def test_tapping_elsewhere_drops_the_plan():
    controller = controller_for("1og2 AAAA", o=friend("orc"), g=foe("wolf"))
    for square in ((2, 1), (3, 1), (1, 2)):
        tap(controller, *square)
    assert controller.selection.plan is None
    assert played(controller) == []


def test_teleport_shows_the_landings_and_a_second_press_jumps():
    controller = controller_for("1.A.2")
    controller.press("tool teleport")
    assert pairs(overlay(controller).aimable) == [(2, 1), (4, 1)]
    assert played(controller) == []
    controller.press("tool teleport")
    assert played(controller) == ["teleport"]


def test_shift_shows_which_blocks_can_slide_and_where():
    controller = controller_for(ROOM, friend("orc", at=[4, 2]))
    controller.press("tool shift")
    assert {str(s) for s in overlay(controller).slides if s.letter == "A"} == {
        "shift A north",
        "shift A south",
        "shift A west",
    }
    tap(controller, 2, 2)
    tap(controller, 3, 4)
    assert played(controller) == []
    tap(controller, 3, 4)
    assert played(controller) == ["shift A south"]


def test_a_block_that_cannot_slide_says_so():
    controller = controller_for("1.A.. ..BBB CCCC2")
    controller.press("tool shift")
    with pytest.raises(IllegalAction, match="Block C"):
        tap(controller, 1, 3)


def test_a_greyed_out_tool_gives_its_reason():
    controller = controller_for(ROOM)
    for text in ("teleport", "end", "end"):
        controller.enter(text)
    with pytest.raises(IllegalAction, match="twice in a row"):
        controller.press("tool teleport")


def test_a_spell_with_no_target_is_greyed_out_with_its_reason():
    controller = controller_for("1A2", one={"spell": "magic-missile"})
    assert [button.why_not for button in card_buttons(controller.selection)] == [
        "Magic missile needs an enemy in sight."
    ]


def test_an_area_spell_shows_its_area_first():
    controller = controller_for("1.......2", one={"spell": "darkness"})
    controller.press("tool cast darkness")
    tap(controller, 5, 1)
    assert pairs(overlay(controller).area) == [(x, 1) for x in range(3, 8)]
    assert played(controller) == []


def test_the_next_piece_is_selected_when_one_has_finished():
    controller = controller_for(ROOM, friend("orc", at=[7, 1]))
    controller.enter("shift A south")
    assert controller.selection.piece.kind == "orc"
    controller.enter("end")
    assert (controller.selection.piece.kind, controller.selection.piece.side) == ("wizard", 2)


def test_an_enemy_can_be_looked_at_but_not_moved():
    controller = controller_for("1.....g.2", g=foe("goblin"))
    tap(controller, 9, 1)
    assert (3, 1) in pairs(overlay(controller).their_reach)
    tap(controller, 8, 1)
    assert played(controller) == []


def test_an_item_out_of_reach_shows_its_card():
    controller = controller_for("1Ai2", i=lying("rune-sword"))
    tap(controller, 3, 1)
    assert "Rune sword" in card_panel(controller)


def test_a_minion_is_dismissed_by_tapping_it_twice():
    wolves = [friend("wolf", at=[x, 5]) for x in (1, 2, 3)]
    controller = controller_for(ALCOVE, *wolves, m=marker("orc"), one={"charisma": 3})
    controller.enter("move 1,1 4,1")
    tap(controller, 2, 5)
    assert len(played(controller)) == 1
    tap(controller, 2, 5)
    assert played(controller)[-1] == "choose dismiss 2,5"


@pytest.mark.parametrize(("sides", "reason"), [((2,), "Send them the link"), ((), "replay")])
def test_a_side_that_is_not_played_here_cannot_be_moved(sides, reason):
    controller = controller_for(HALL, sides=sides)
    tap(controller, 3, 1)
    for text in ("move 1,1 2,1", "end", "resign", "undo"):
        with pytest.raises(IllegalAction, match=reason):
            controller.enter(text)
    assert played(controller) == []


def test_an_enemy_can_be_attacked_while_the_running_reach_is_shown():
    controller = controller_for("1g.2", g=foe("goblin"))
    controller.press("tool run")
    tap(controller, 2, 1)
    assert str(controller.selection.plan) == "attack 1,1 2,1"


def test_a_wizard_in_the_fog_is_warned():
    controller = controller_for("1.......2", one={"hp": 99}, two={"hp": 99})
    while controller.state.round < controller.state.ruleset.figures.fog_from_round:
        assert "fog" not in prompt(controller).text
        controller.enter("end")
    assert prompt(controller).text.startswith("Your wizard is in the fog: 1d4 damage")


def test_the_odds_allow_for_a_target_that_shrugs_off_plain_weapons():
    controller = controller_for("1og2", o=friend("orc"), g=foe("wraith"))
    tap(controller, 2, 1)
    tap(controller, 3, 1)
    assert "2–7 damage" in prompt(controller).text


def test_a_tap_that_misses_while_aiming_says_so_and_keeps_the_aim():
    controller = controller_for("1.A.2", one={"spell": "darkness"})
    controller.press("tool cast darkness")
    with pytest.raises(IllegalAction, match="cannot be aimed there"):
        tap(controller, 4, 1)
    assert controller.selection.tool == "cast darkness"


def test_both_wizards_cards_show_during_the_roll_off():
    wizards = [WizardSheet("Ada", (10,) * 6, "charm"), WizardSheet("Bo", (10,) * 6, "web")]
    card = card_panel(DuelController(Game.new("a", "1", wizards=wizards), lambda *change: None))
    assert "<b>Charm</b>" in card
    assert "<b>Web</b>" in card
