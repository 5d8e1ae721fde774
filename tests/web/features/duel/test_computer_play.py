"""The computer's seats, driven as the duel screen drives them, with a clock that tests can turn."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.positions import RULES, foe, marker, position
from tests.web.features.duel.tapping import played, tap
from web.browser.markup import join, lines_of
from web.features.duel.computer_panels import thinking_sign, watching_buttons
from web.features.duel.computer_player import ComputerPlayer
from web.features.duel.controller import DuelController
from web.features.duel.hand import hand_panels
from web.features.duel.highlights import overlay
from web.features.duel.panels import card_panel, prompt_panel
from web.features.review.result import result_banner
from web.features.sharing.links import TURN, game_shares
from web.features.wizards.computer_wizards import with_computers_wizards
from web.storage.seats import Seats
from web.text.players import player_plates
from wizardduel import Game, IllegalAction
from wizardduel.ai.players import PLAYERS
from wizardduel.game.notation import parse_action
from wizardduel.game.wizards import quick_wizards

AGAINST = Seats(("person", "adept"))
WATCHING = Seats(("adept", "adept"))
HALL = "1....k2"
# Sliding block A shows the marker to wizard 2 alone.
ACROSS = "1..C. .ABB. 2Am.. DDDDD"


class Clock:
    def __init__(self):
        self.time, self.waiting = 0.0, []

    def now(self):
        return self.time

    def later(self, seconds, work):
        self.waiting.append((self.time + seconds, work))

    def in_slices(self, work, seconds):
        self.later(0.001, lambda: next(work, "done") or self.in_slices(work, seconds))

    def report_time(self, name, seconds):
        pass

    def run(self, seconds):
        end = self.time + seconds
        while self.waiting and (first := min(self.waiting, key=lambda w: w[0]))[0] <= end:
            self.waiting.remove(first)
            self.time = first[0]
            first[1]()
        self.time = end


class Duel:
    def __init__(self, game, seats):
        self.clock, self.is_dialog_open, self.animation_seconds = Clock(), False, 0
        self.controller = DuelController(game, self._played, seats.people, seats)
        self.computer = ComputerPlayer(
            self.clock, self.controller.play_for_computer, lambda: not self.is_dialog_open
        )
        self.computer.start(game, seats)
        self.computer.board_is_still()

    def _played(self, before, events):
        self.computer.position_changed()
        self.clock.later(self.animation_seconds, self.computer.board_is_still)

    def after(self, seconds):
        self.clock.run(seconds)
        return played(self.controller)


@pytest.fixture
def script(monkeypatch):
    """What the adept will play, in order, before it takes to ending its turns."""

    class Script(list):
        work_done = 0

    lines = Script()

    def scripted(state, rng):
        for _ in range(10):
            lines.work_done += 1
            yield
        return parse_action(lines.pop(0) if lines else "end")

    monkeypatch.setitem(PLAYERS, "adept", scripted)
    return lines


def hall(seats, **keys):
    return Duel(position(HALL, k=foe("kobold"), **keys), seats)


def test_the_computer_waits_for_its_turn_and_then_for_each_animation(script):
    script += ["move 6,1 5,1", "move 7,1 6,1"]
    duel = hall(AGAINST)
    assert duel.after(10) == []
    duel.animation_seconds = 1
    duel.controller.enter("end")
    assert duel.after(1.4) == ["end"]
    assert duel.after(0.1) == ["end", "move 6,1 5,1"]
    assert duel.after(1) == ["end", "move 6,1 5,1"]
    assert duel.after(60) == ["end", "move 6,1 5,1", "move 7,1 6,1", "end"]
    assert "Your turn." in prompt_panel(duel.controller)
    assert duel.controller.selection.is_playable


def test_a_person_can_only_look_at_the_computers_pieces(script):
    script += ["move 6,1 5,1", "move 5,1 4,1"]
    duel = hall(AGAINST, turn=2)
    controller = duel.controller
    duel.after(0.5)
    assert "Kobold" in card_panel(controller)
    assert not overlay(controller).their_reach
    for command in ("move 5,1 4,1", "end", "undo", "resign", "offer-draw"):
        with pytest.raises(IllegalAction, match="the computer makes it"):
            controller.enter(command)
    tap(controller, 5, 1)
    tap(controller, 4, 1)
    assert played(controller) == ["move 6,1 5,1"]
    tap(controller, 1, 1)
    assert len(duel.after(0.5)) == 2
    assert "Moon wizard" in card_panel(controller)
    assert "Wizard 2 the adept is thinking" in thinking_sign(controller, duel.computer)


def test_undo_stops_at_the_computers_actions(script):
    script += ["move 6,1 5,1"]
    duel = hall(AGAINST, turn=2)
    duel.after(5)
    duel.controller.enter("move 1,1 2,1")
    duel.controller.undo()
    with pytest.raises(IllegalAction):
        duel.controller.undo()
    assert duel.after(5) == ["move 6,1 5,1", "end"]


def test_a_person_answers_a_question_in_the_computers_turn(script):
    script += ["shift A north"]
    duel = Duel(position(ACROSS, m=marker("dwarf")), Seats(("adept", "person")))
    assert duel.after(5) == ["shift A north"]
    assert "calling" in join(hand_panels(duel.controller))
    assert duel.controller.players.why_no_undo()
    duel.controller.enter("choose fighter")
    assert duel.after(5) == ["shift A north", "choose fighter", "end"]


def test_the_computer_answers_questions_in_a_persons_turn(script):
    script += ["choose fighter", "choose decline"]
    duel = Duel(position(ACROSS, m=marker("dwarf")), AGAINST)
    duel.controller.enter("shift A north")
    with pytest.raises(IllegalAction):
        duel.controller.enter("choose mage")
    duel.after(5)
    duel.controller.enter("offer-draw")
    assert duel.after(5) == ["shift A north", "choose fighter", "offer-draw", "choose decline"]
    assert duel.controller.selection.is_playable


def test_two_computers_are_paused_stepped_resumed_and_hurried(script):
    duel = hall(WATCHING)
    assert len(duel.after(1)) == 2
    duel.computer.pause()
    assert len(duel.after(9)) == 2
    assert "Resume" in watching_buttons(duel.controller, duel.computer)
    duel.computer.step()
    assert len(duel.after(0.01)) == len(duel.after(9)) == 3
    duel.computer.speed = 10
    duel.computer.resume()
    assert len(duel.after(0.5)) == 15


def test_the_computer_waits_while_a_dialog_is_open(script):
    duel = hall(AGAINST, turn=2)
    duel.is_dialog_open = True
    assert duel.after(9) == []
    duel.is_dialog_open = False
    assert duel.after(1) == ["end"]


@pytest.mark.parametrize("seconds", [0, 0.005, 0.2])
def test_leaving_cancels_the_thinking_and_the_action(script, seconds):
    duel = hall(WATCHING)
    duel.after(seconds)
    duel.computer.stop()
    work_done = script.work_done
    assert duel.after(9) == []
    assert (script.work_done, duel.clock.waiting) == (work_done, [])


def test_the_level_is_named_on_the_plate_and_in_the_verdict():
    game = position("1.2")
    plates = " ".join(lines_of(player_plates(game.state, AGAINST.people, AGAINST)))
    assert "Wizard 1 (you)" in plates
    assert "Wizard 2 (adept)" in plates
    assert TURN not in [share.name for share in game_shares(game, 0, AGAINST)]
    game.play("resign")
    assert "Wizard 2 the adept wins!" in result_banner(game, AGAINST)
    assert "You beat the archmage!" in result_banner(game, Seats(("archmage", "person")))
    assert "Send the link" not in prompt_panel(DuelController(game, print, (1,), AGAINST))


def finished(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def test_the_computer_makes_its_own_wizard_and_avoids_its_rivals_name():
    sheets = [sheet.but(gear=()) for sheet in quick_wizards(RULES, "7")]
    mine, its = finished(with_computers_wizards(RULES, "7", AGAINST, sheets))
    assert mine == sheets[0]
    assert its.gear
    sheets[0] = mine.but(name=its.name.upper())
    wizards = finished(with_computers_wizards(RULES, "7", AGAINST, sheets))
    assert wizards[1].name != its.name
    assert Game.new("a", "7", wizards=wizards).state.question


COUNT_IMPORTS = """
import sys
import web.features.wizards.computer_wizards, web.features.duel.computer_panels
import web.storage.preferences
from web.browser.gradual_import import COMPUTER_MODULES, import_gradually

def loaded():
    return {name for name in sys.modules if name.startswith("wizardduel.")}

known = loaded()
assert {name for name in known if ".ai." in name} <= {"wizardduel.ai.levels"}, known
for _ in import_gradually(*COMPUTER_MODULES):
    assert len(loaded() - known) <= 8, loaded() - known
    known = loaded()
assert "wizardduel.ai.players" in known
"""


def test_the_players_are_imported_on_demand_and_a_few_modules_to_a_slice():
    subprocess.run([sys.executable, "-c", COUNT_IMPORTS], cwd=Path(__file__).parents[4], check=True)
