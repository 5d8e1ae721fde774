"""The page's aids under the initiative house rule."""

from tests.rules.test_initiative import table
from tests.support.positions import foe, friend, marker, play
from tests.support.slices import result_of
from web.browser.markup import lines_of
from web.features.duel.controller import DuelController
from web.features.duel.hints import hint_for
from web.features.duel.order_of_play import order_strip
from web.text.cards import creature_details
from wizardduel.analysis.danger import danger_to
from wizardduel.rules.conditions import afflict


def skirmish():
    pieces = {"o": friend("orc", initiative=10), "g": foe("ogre", initiative=8)}
    return table("1.o.g..... .........2", one={"name": "Ada"}, two={"name": "Bo"}, **pieces)


def test_the_strip_runs_from_the_present_go_into_the_next_round():
    game = skirmish()
    play(game, "end", "end")
    assert lines_of(order_strip(game.state))[:4] == [
        "OgreBo’s ogre on 5,1, initiative 8",
        "Bo on 10,2, initiative 5",
        "Round 2",
        "Ada on 1,1, initiative 15",
    ]


def test_the_creature_whose_go_it_is_is_selected_and_gets_the_hint():
    game = skirmish()
    play(game, "end")
    controller = DuelController(game, lambda before, events: None)
    assert controller.selection.piece.kind == "orc"
    assert result_of(hint_for(game.state))[0].origin == controller.selection.piece.at
    controller.press("play end")
    assert controller.selection.piece.kind == "ogre"


def test_danger_counts_a_foe_that_will_have_recovered_by_its_next_go():
    game = skirmish()
    afflict(game.state, game.state.units[4], "paralysed", 1, game.state.units[1])
    assert "1 round" in " ".join(lines_of(creature_details(game.state, game.state.units[4])))
    ada = game.state.units[1]
    assert not danger_to(game.state, ada).unsafe >> ada.at & 1
    play(game, "end", "end")
    assert danger_to(game.state, ada).unsafe >> ada.at & 1


def test_a_wizard_may_pass_its_go_without_a_warning_though_a_minion_moved_in_an_earlier_one():
    pieces = {"m": marker("orc"), "o": friend("orc", initiative=20)}
    game = table("1...... AAA.BBB AAAmBBB CCCCCCC o..D..2", **pieces)
    play(game, "move 1,5 2,5", "end")
    controller = DuelController(game, lambda before, events: None)
    controller.press("end")
    assert game.state.turn == 2
