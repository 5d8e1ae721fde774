"""Glimmers, two finds, Beckon and a summoning at the limit, as the page shows them."""

import re

import pytest

from tests.rules.test_second_finds import GAP, first_to_ask
from tests.support.positions import RULES, friend, glimmer, marker
from tests.web.features.duel.tapping import controller_for, pairs, tap
from web.board.scene import Scene
from web.browser.markup import lines_of
from web.features.duel.controller import DuelController
from web.features.duel.finds.choice import offer_details, offer_of
from web.features.duel.finds.finds import finds_in
from web.features.duel.hand import hand_panels
from web.features.duel.highlights import overlay
from web.features.duel.keyboard.queries import answer
from web.features.duel.panels import card_panel
from web.features.duel.prompts import prompt, spoken_prompt
from web.features.duel.questions import answers
from web.features.duel.recap.summary import sentences
from web.text.names import title
from web.text.narrate import narrate
from web.text.players import player_plates
from wizardduel.base.grid import square_at
from wizardduel.model.ruleset import TRAP

CORNER = "1...B.2 AAA.B.C AAA.B.C AAA.B.C AAA.B.C AAA.B.C AAAgB.C"


def story(game):
    return [line.text for line in narrate(game.state, game.history[-1].events)]


def test_the_glimmer_says_when_it_comes_and_who_would_find_it():
    controller = controller_for(CORNER, g=glimmer(1, holds="orc"))
    assert Scene.of(controller.state).glimmer == square_at(4, 7)
    assert prompt(controller).text.endswith("as this turn ends. Nobody would find it.")
    assert pairs(overlay(controller).winning) == [(4, y) for y in range(1, 5)]
    assert not overlay(controller).claim

    tap(controller, 4, 7)
    assert "Glimmer A marker appears here as this turn ends." in lines_of(card_panel(controller))[1]
    assert (4, 1) in pairs(overlay(controller).sight)
    assert "Glimmer on 4,7, 3 right and 6 down" in answer(controller, "glimmer")[1]

    (advice,) = answer(controller, "way to the glimmer")
    controller.enter(re.search("“(.*)”", advice)[1])
    assert prompt(controller).text.endswith("Wizard 1 would find it.")
    assert overlay(controller).claim == (controller.state.units[1].at, square_at(4, 7))
    controller.press("end")
    assert "opens the marker at 4,7: an orc!" in story(controller.game)[1]


def test_the_rivals_glimmer_names_their_turn():
    controller = controller_for(CORNER, g=glimmer(2))
    assert "as Wizard 2’s next turn ends" in spoken_prompt(controller)


def test_a_wizard_that_was_forgotten_is_reminded_of_the_glimmer():
    controller = controller_for(CORNER, friend("orc", at=[2, 1]), g=glimmer(1))
    controller.enter("move 2,1 3,1")
    controller.press("end")
    assert "can still reach a star" in prompt(controller).text


def test_an_announcement_is_in_the_history_and_the_recap():
    controller = controller_for("1.A....B.2")
    while not controller.state.coming_marker:
        controller.enter("end")
    game = controller.game
    assert re.match(r"A glimmer shows at \d+,1. .* as Wizard 1’s next turn ends", story(game)[0])
    assert sentences(game.state, game.history[-1].events, 2)[0].startswith("A glimmer showed")


def test_two_finds_are_two_cards_that_say_why_and_both_are_told():
    game = first_to_ask(lambda finds: all(name in RULES.kinds for name in finds))
    controller, names = DuelController(game, lambda *_: None), game.to_json()["question"]["finds"]
    sheet = hand_panels(controller)[1]
    assert f"Wizard 1 is {GAP} behind" in sheet
    assert f"{GAP} behind" in player_plates(game.state)
    assert pairs(overlay(controller).uncovered) == [(2, 2)]
    for name in names:
        assert f"play choose {name}" in sheet
        assert title(name) in card_panel(controller)
        assert offer_of(RULES, name).line in spoken_prompt(controller)
        assert title(name).lower() in story(game)[-1]
    controller.press(f"play choose {names[1]}")
    events = [event for played in game.history[-2:] for event in played.events]
    kept, passed_over = sentences(game.state, events, 2)[0].split("rather than")
    assert title(names[1]).lower() in kept
    assert title(names[0]).lower() in passed_over


def test_whatever_a_marker_may_hold_has_a_card():
    for name in (TRAP, *RULES.items, *RULES.ancestries, *RULES.kinds):
        assert all(offer_of(RULES, name).field_values()), name
        assert len(lines_of(offer_details(RULES, name))) > 2, name


def test_the_mages_card_has_the_spells_that_it_then_has():
    controller = controller_for("1.. AA. AAm BBB 2..", m=marker("elf"))
    controller.enter("move 1,1 3,1")
    before = controller.state
    details = {button.label: button.detail for button in answers(before, before.question)}
    (find,) = finds_in(before, controller.game.play("choose mage"))
    (mage,) = controller.state.minions(1)
    assert len(mage.spells) == 2
    for spell in map(title, mage.spells):
        assert [name for name, text in details.items() if f"{spell}, twice: " in text] == ["Mage"]
        assert spell.lower() in find.line


@pytest.mark.parametrize(
    ("drawing", "ending"),
    [
        ("1...B.2 AAA.B.C AAAmB.C", "drifts to 4,1. Wizard 1 finds it there."),
        ("1..... AAAAA. 2..... BBBB.C BBBBmC", "drifts to 5,3. Wizard 2 finds it there."),
    ],
)
def test_beckon_says_where_the_marker_stops_and_who_finds_it(drawing, ending):
    controller = controller_for(drawing, m=marker("orc"), one={"spell": "beckon"})
    (cast,) = (action for action in controller.game.legal_actions() if action.tag == "cast")
    controller.press(f"plan {cast}")
    assert prompt(controller).text.endswith(ending)
    assert overlay(controller).area.bit_count() == 3


def test_a_summoning_at_the_limit_warns_and_then_asks():
    controller = controller_for("1.ooooo.A2", o=friend("orc"), one={"spell": "call-wolf"})
    controller.press("plan cast 1,1 call-wolf")
    assert "at your limit" in prompt(controller).text
    assert "at your limit" in card_panel(controller)
    controller.press("confirm")
    assert prompt(controller).text == "Wizard 1 has no room for the wolf. Who goes?"
    controller.enter("choose dismiss 3,1")
    assert story(controller.game) == ["Wizard 1 dismisses the orc.", "A wolf answers the call."]
