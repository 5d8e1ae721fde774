"""Seeded taps, presses, hints and questions at random. `MONKEY_SEEDS=40` makes a longer run."""

import os
import random
import re
from html import unescape

import pytest

from tests.support.positions import RULES
from tests.support.slices import result_of
from web.browser.markup import join
from web.features.duel.controller import BUTTON_WORDS, DuelController
from web.features.duel.hand import hand_panels
from web.features.duel.highlights import overlay
from web.features.duel.keyboard.cursor import moved_cursor, numbered_command, under_cursor
from web.features.duel.keyboard.queries import answer
from web.features.duel.keyboard.text_view import text_view
from web.features.duel.next_tap import next_tap
from web.features.duel.panels import card_panel, prompt_panel
from web.features.duel.prompts import spoken_prompt
from web.features.duel.tools import LENSES, WIZARD_TOOLS
from web.features.lessons.coaches import LESSONS, coach_for
from web.features.lessons.panels import coach_panel
from web.storage.seats import TWO_PEOPLE, Seats
from wizardduel import Game, IllegalAction
from wizardduel.ai.players import PLAYERS, think
from wizardduel.analysis.listings import follows_from, try_out
from wizardduel.base.grid import square_at, square_name, squares_in
from wizardduel.base.rng import Rng
from wizardduel.game.wizards import quick_wizards
from wizardduel.model.actions import Move
from wizardduel.model.units import NOBODY

SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "1")))
DUEL_STEPS, LESSON_STEPS = (1500, 150) if len(SEEDS) > 1 else (150, 25)
AGAINST = Seats(("person", "apprentice"))
BUTTONS = (
    *BUTTON_WORDS,
    *(f"tool {tool}" for tool in WIZARD_TOOLS),
    *(f"lens {lens}" for lens in LENSES),
    "end",
)
QUESTIONS = (
    *("status", "my pieces", "enemies", "markers", "floor", "blocks", "help", "way to a marker"),
    *("what does {who} see", "where can {who} go", "what can {who} do", "is {who} safe"),
    *("where is {who}", "what is on {square}", "way from {who} to {square}", "preview {action}"),
)


def decide(level, state):
    return result_of(think(PLAYERS[level], state, Rng.from_seed("monkey", "player")))


def adepts_hint(state):
    first = decide("adept", state)
    if not (isinstance(first, Move) and (trial := try_out(state, first)).can_be_undone):
        return (first,)
    second = decide("adept", trial.after)
    return (first, second) if follows_from(trial.after, first, second) else (first,)


class Monkey:
    def __init__(self, seed, game, seats, coach=None):
        self.random, self.game, self.coach = random.Random(seed), game, coach
        self.controller = DuelController(game, lambda *change: None, seats.people, seats)
        self.controller.begin_input(confirms_moves=seed % 4 == 3)
        if coach:
            self.controller.referee = coach.why_not

    def step(self):
        controller, coach = self.controller, self.coach
        if controller.players.is_computers_move and self.random.random() < 0.7:
            if reply := coach.reply() if coach else decide("apprentice", controller.state):
                controller.play_for_computer(reply)
        else:
            deeds = (self.tap, self.press, self.press_what_shows, self.key, self.hint, self.ask)
            before = self.game.actions
            try:
                self.random.choices(deeds, (6, 3, 4, 1, 2, 2))[0]()
            except IllegalAction:
                assert self.game.actions == before, "half played"
        self.look()

    def square(self):
        state, shown = self.controller.state, overlay(self.controller)
        slid = shown.ghosts[0][1] if shown.ghosts else 0
        masks = (state.occupied, shown.reach, shown.aimable, slid, 0)
        if mask := self.random.choice(masks):
            return self.random.choice(squares_in(mask))
        width, height = state.terrain.width, state.terrain.height
        return square_at(self.random.randint(1, width), self.random.randint(1, height))

    def tap(self):
        self.controller.aids.move_cursor(None)
        self.controller.tap(self.square())

    def press(self):
        self.controller.press(self.random.choice(BUTTONS))

    def press_what_shows(self):
        markup = join(draw(self.controller) for draw in (hand_panels, card_panel, prompt_panel))
        commands = re.findall(r'data-command="((?:tool|plan|play|confirm)[^"]*)"', markup)
        if commands:
            self.controller.press(unescape(self.random.choice(commands)))

    def key(self):
        key = self.random.choice(("f", "arrowup", "arrowright", "1", "2", "3"))
        if key.isdigit():
            self.controller.press(numbered_command(self.controller, int(key)))
        else:
            self.controller.aids.move_cursor(moved_cursor(self.controller, key, is_far=False))

    def hint(self):
        controller = self.controller
        if controller.players.why_locked() or controller.referee(()):
            return
        if actions := self.coach.hint() if self.coach else adepts_hint(controller.state):
            controller.suggest(actions)
            self.look()
            if self.random.random() < 0.6:
                controller.confirm()

    def ask(self):
        choice, square = self.random.choice, square_name(self.square())
        who = choice(("my wizard", "the enemy wizard", "the orc", "it", square))
        action = choice(self.game.legal_actions() or ["end"])
        question = choice(QUESTIONS).format(who=who, square=square, action=action)
        assert answer(self.controller, question)

    def look(self):
        """Nothing that draws may raise, and a plan on show must be playable."""
        controller = self.controller
        try:
            for draw in (
                overlay,
                hand_panels,
                card_panel,
                prompt_panel,
                spoken_prompt,
                under_cursor,
            ):
                draw(controller)
            if self.random.random() < 0.1:
                text_view(controller.state, controller.players.own_side)
            if self.coach:
                coach_panel(self.coach)
                next_tap(controller.selection, self.coach.awaited())
        except IllegalAction as refusal:
            raise AssertionError(f"drawing was refused: {refusal}") from refusal
        if controller.selection.plan:
            try_out(controller.selection.staged, controller.selection.plan)
        else:
            assert controller.selection.approach is None


@pytest.mark.parametrize("seats", [TWO_PEOPLE, AGAINST], ids=["people", "computer"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_cannot_break_a_duel(seed, seats):
    name = f"monkey {seed} {seats.text()}"
    wizards = quick_wizards(RULES, name)
    game = Game.new(name, name, size="small", hazards=seed % 3, wizards=wizards)
    monkey = Monkey(seed, game, seats)
    for _ in range(DUEL_STEPS):
        monkey.step()
        if game.state.winner is not None:
            break
    for _ in range(10):
        monkey.step()


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.parametrize("seed", SEEDS)
def test_a_monkey_cannot_break_a_lesson(seed, name):
    coach = coach_for(name)
    monkey = Monkey(seed, coach.game, AGAINST, coach)
    for _ in range(LESSON_STEPS):
        monkey.step()
        is_stuck = monkey.controller.players.is_computers_move and not coach.reply()
        assert not (is_stuck and coach.verdict is None)


def test_one_may_ask_whether_a_keeper_is_safe():
    game = Game.new("moss tower", "7", size="small", hazards=1)
    keeper = game.state.side_units(NOBODY)[0]
    assert answer(DuelController(game, lambda *change: None), f"is {square_name(keeper.at)} safe")
