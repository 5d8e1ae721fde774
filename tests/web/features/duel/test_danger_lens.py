"""Danger on the board, on the card and in words. `tests/analysis` holds it to the rules."""

from tests.support.positions import foe, friend
from tests.web.features.duel.tapping import controller_for, pairs, tap
from web.features.duel.highlights import overlay
from web.features.duel.keyboard.cursor import under_cursor
from web.features.duel.keyboard.text_view import text_view
from web.features.duel.panels import card_panel
from web.features.duel.prompts import prompt
from wizardduel.base.grid import square_at

DANGER_CARD = '<section class="danger-card"><h3>Danger'


def with_danger(drawing, **keys):
    controller = controller_for(drawing, **keys)
    assert not overlay(controller).danger
    controller.press("lens danger")
    return controller


def columns(mask):
    return [x for x, _ in pairs(mask)]


def test_a_staff_does_not_look_like_a_dragon():
    dragon = foe("red-dragon")
    shown = overlay(with_danger(f"d{'.' * 14}1{'.' * 9}2", d=dragon, two={"gear": ["staff"]}))
    assert columns(shown.likely_dies) == columns(shown.may_die) == list(range(1, 14))
    assert columns(shown.danger & ~shown.may_die) == list(range(19, 27))
    assert not shown.ambush


def test_an_ambush_is_marked_apart_and_a_tap_says_who_and_how():
    controller = with_danger("1.A.g..........2 BB..............", g=foe("orc"), one={"hp": 6})
    shown = overlay(controller)
    assert columns(shown.ambush) == [1, 2]
    assert not shown.ambush & shown.danger
    card = card_panel(controller)
    assert "Wizard 2’s orc on 5,1: cleaver, helped by a shift of block A right." in card
    assert "Wedges" in card
    assert "ambushed by Wizard 2’s orc on 5,1" in text_view(controller.state, 1)
    controller.aids.move_cursor(square_at(2, 1))
    assert "open to an ambush" in under_cursor(controller)

    tap(controller, 6, 2)
    assert "Wizard 1 on 6,2 can be hit by Wizard 2’s orc on 5,1" in prompt(controller).text
    assert "Danger to Wizard 1 on 6,2" in card_panel(controller)


def test_a_move_into_danger_says_so_first_and_a_safe_one_is_just_made():
    controller = with_danger("1.........gA2", g=foe("orc"))
    tap(controller, 5, 1)
    assert controller.state.units[1].at == square_at(1, 1)
    assert "on 5,1 can be hit by Wizard 2’s orc on 11,1. 20% to die." in prompt(controller).text
    tap(controller, 9, 1)
    assert "Wizard 1 on 9,1 can be hit" in prompt(controller).text
    tap(controller, 2, 1)
    assert controller.state.units[1].at == square_at(2, 1)
    tap(controller, 5, 1)
    tap(controller, 5, 1)
    assert controller.state.units[1].at == square_at(5, 1)


def test_the_card_of_a_tapped_square_comes_before_the_pieces():
    controller = with_danger("1.........gA2", g=foe("orc"))
    assert not card_panel(controller).startswith(DANGER_CARD)
    tap(controller, 5, 1)
    assert card_panel(controller).startswith(f"{DANGER_CARD} to Wizard 1 on 5,1")
    assert card_panel(controller).count("Danger to") == 1


def test_a_piece_that_poison_will_kill_is_not_called_safe():
    controller = with_danger("1.A. BBA2", one={"hp": 1, "conditions": ["poisoned"]})
    for words in (card_panel(controller), text_view(controller.state, 1)):
        assert "100% to die as its turn ends" in words
    assert "Safe squares in reach: none" in text_view(controller.state, 1)
    assert columns(overlay(controller).likely_dies)[:2] == [1, 2]


def test_a_tapped_enemy_shows_only_where_it_strikes():
    controller = controller_for("gg.........1A2", g=foe("orc"))
    tap(controller, 1, 1)
    assert 8 in columns(overlay(controller).danger)
    assert 9 not in columns(overlay(controller).danger)
    hemmed_in = controller_for("1.ogA2", g=foe("orc"), o=friend("orc"))
    tap(hemmed_in, 4, 1)
    assert columns(overlay(hemmed_in).danger) == [3]
