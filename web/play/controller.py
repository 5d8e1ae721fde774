"""Taps, presses and typed commands in; actions out.

What can be taken back is played at once. Anything else, and any power, becomes the `plan`, and a
second tap commits it. Every refusal is an `IllegalAction`.
"""

from __future__ import annotations

from collections.abc import Callable

from web.computer.seats import TWO_PEOPLE, Seats
from web.play.listings import actions_of, is_useful
from web.words.cards import floor_entries
from web.words.names import player
from wizardduel.base.grid import DIRECTIONS, Mask, Square, holds, shifted, square_name
from wizardduel.game.game import Game
from wizardduel.game.notation import parse_action
from wizardduel.model.actions import (
    Action,
    Attack,
    Cast,
    Choose,
    Give,
    IllegalAction,
    Move,
    Shift,
    Teleport,
    UnitAction,
    Use,
)
from wizardduel.model.events import Event
from wizardduel.model.state import State
from wizardduel.model.terrain import Block
from wizardduel.model.units import SIDES, Unit
from wizardduel.rules import core, readiness, wizardry
from wizardduel.rules.movement import route
from wizardduel.rules.paths import reach

WALK, RUN, TELEPORT, SHIFT, PACK, BLUNT = "walk", "run", "teleport", "shift", "pack", "blunt"
WIZARD_TOOLS = (WALK, RUN, TELEPORT, SHIFT)


def tool_for(action: Action) -> str | None:
    """The tool with which a tap on the board picks this action. Moves have two, and so none."""
    if isinstance(action, (Cast, Use)):
        return f"{action.tag} {action.name}"
    if isinstance(action, Give):
        return f"give {action.item}"
    if isinstance(action, Attack):
        return BLUNT if action.blunt else WALK
    return SHIFT if isinstance(action, Shift) else None


class Controller:
    """`sides` are those that people play on this device: one by link or against the computer."""

    def __init__(
        self,
        game: Game,
        on_play: Callable[[State, list[Event]], None],
        sides: tuple[int, ...] = SIDES,
        seats: Seats = TWO_PEOPLE,
    ) -> None:
        self.game = game
        self.sides = sides
        self.seats = seats
        self.tool = WALK
        self.plan: Action | None = None
        self.block: str | None = None
        self.inspected: Square | None = None
        self._on_play = on_play
        self._selected_id: int | None = None if self.why_locked() else game.state.turn
        self._has_picked = False
        if self.is_computers_move:
            self._selected_id = game.state.decider

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def is_replay(self) -> bool:
        return not self.sides and not self.seats.has_computer

    @property
    def is_by_link(self) -> bool:
        return len(self.sides) == 1 and not self.seats.has_computer

    @property
    def is_computers_move(self) -> bool:
        return self.state.winner is None and self.seats.level(self.state.decider) is not None

    @property
    def follows_computer(self) -> bool:
        """The card is of the piece that the computer is playing, until a person picks another."""
        return self.is_computers_move and not self._has_picked

    @property
    def selected(self) -> Unit | None:
        return self.state.units.get(self._selected_id or 0)

    @property
    def commands_selected(self) -> bool:
        """Whether the selected piece is the player's to use now."""
        unit = self.selected
        return unit is not None and unit.side == self.state.turn and not self.why_waiting()

    def actions(self) -> list[Action]:
        """What the selected piece may do."""
        unit = self.selected
        return actions_of(self.state, unit) if unit else []

    def tool_actions(self) -> list[Action]:
        tool = WALK if self.tool == RUN else self.tool
        return [action for action in self.actions() if tool_for(action) == tool]

    def shown_reach(self) -> Mask:
        unit = self.selected
        if unit is None or not self.commands_selected or self.tool not in (WALK, RUN):
            return 0
        budget = readiness.steps_left(self.state, unit)
        if self.tool == WALK:
            budget = min(budget, self.state.ruleset.figures.walk - unit.steps)
        return reach(self.state, unit, budget)

    def slide_squares(self, shift: Shift) -> Mask:
        """Where the block would lie after the shift."""
        terrain = self.state.terrain
        block = terrain.block(shift.letter)
        offset = DIRECTIONS[shift.direction] * terrain.path_width
        return shifted(block.squares, offset) if block else 0

    def choices_at(self, square: Square) -> list[Action]:
        """The actions that a tap on this square could mean, the likeliest first."""
        if self.why_locked():
            return []
        if question := self.state.question:
            options = question.options(self.state)
            return [Choose(o) for o in options if o.endswith(f" {square_name(square)}")]
        unit = self.selected
        if unit and holds(self.shown_reach(), square):
            return [Move(unit.at, square)]
        if self.tool == SHIFT:
            open_floor = not holds(self.state.terrain.solid, square)
            return [
                shift
                for shift in self.tool_actions()
                if isinstance(shift, Shift) and shift.letter == self.block
                if open_floor and holds(self.slide_squares(shift), square)
            ]
        return [action for action in self.tool_actions() if getattr(action, "to", None) == square]

    # Why a button is greyed out.

    def why_locked(self) -> str | None:
        state = self.state
        if self.is_replay:
            return "This is a replay. Choose “Play on from here” to make moves."
        if state.winner is not None:
            return "The duel is over."
        if self.is_computers_move:
            return f"It is {player(state, state.decider)}’s move, and the computer makes it."
        if state.decider not in self.sides:
            return f"It is {player(state, state.decider)}’s move. Send them the link."
        return None

    def why_waiting(self) -> str | None:
        state = self.state
        if reason := self.why_locked():
            return reason
        return f"{player(state, state.decider)} must choose first." if state.question else None

    def why_no_undo(self) -> str | None:
        if reason := self.why_locked() or self.game.why_no_undo():
            return reason
        is_computers_turn = self.seats.level(self.state.turn)
        return "The computer’s moves cannot be taken back." if is_computers_turn else None

    def why_no_tool(self, tool: str) -> str | None:
        if reason := self.why_waiting():
            return reason
        state = self.state
        wizard = state.units[state.turn]
        if tool == RUN:
            acted = f"{player(state, state.turn)} has acted, so can only walk." * wizard.acted
            return readiness.why_no_move(state, wizard) or acted or None
        if tool == TELEPORT:
            return wizardry.why_no_teleport(state, wizard)
        if tool == SHIFT and not wizardry.list_shifts(state, wizard):
            return wizardry.why_no_shift(state, wizard) or "No block in sight has room to slide."
        return None

    # Input.

    def tap(self, square: Square) -> None:
        choices = self.choices_at(square)
        if self.plan in choices:
            self.confirm()
        elif choices:
            self.propose(choices[0])
        elif self.tool == SHIFT and (block := self.state.terrain.block_at(square)):
            self._pick_block(block)
        elif self.tool not in (*WIZARD_TOOLS, PACK) and self.plan is None:
            raise IllegalAction("That cannot be aimed there. Tap a marked square, or Cancel.")
        elif unit := self.state.unit_at(square):
            self.select(unit)
            self._has_picked = True
        elif self.plan or self.tool not in (WALK, RUN):
            self.cancel()
        else:
            self._tap_elsewhere(square)

    def press(self, command: str) -> None:
        """A button's command: `tool T`, `plan ACTION`, `play ACTION`, confirm, cancel or undo."""
        verb, _, rest = command.partition(" ")
        handlers: dict[str, Callable[[], None]] = {
            "tool": lambda: self.pick_tool(rest),
            "plan": lambda: self.propose(parse_action(rest)),
            "play": lambda: self.play(parse_action(rest)),
            "confirm": self.confirm,
            "cancel": self.cancel,
            "undo": self.undo,
        }
        handlers[verb]()

    def enter(self, text: str) -> None:
        """A line from the Command box."""
        if text.strip().lower() == "undo":
            self.undo()
        else:
            self.play(parse_action(text))

    def select(self, unit: Unit) -> None:
        self.cancel()
        self._selected_id = unit.id
        is_running = unit.steps > self.state.ruleset.figures.walk
        self.tool = RUN if is_running and self.commands_selected else WALK

    def pick_tool(self, tool: str) -> None:
        if reason := self.why_no_tool(tool):
            raise IllegalAction(reason)
        if tool == self.tool and isinstance(self.plan, Teleport):
            self.confirm()
            return
        if tool in WIZARD_TOOLS and not (tool == WALK and self.commands_selected):
            self._selected_id = self.state.turn
        self.cancel()
        self.tool = tool
        if tool == TELEPORT:
            self.plan = Teleport()

    def propose(self, action: Action) -> None:
        if action == self.plan or not self._needs_second_tap(action):
            self.play(action)
        else:
            self.plan = action

    def confirm(self) -> None:
        if self.plan:
            self.play(self.plan)

    def cancel(self) -> None:
        self.tool = self.tool if self.tool == RUN else WALK
        self.plan = self.block = self.inspected = None

    def play(self, action: Action) -> None:
        if reason := self.why_locked():
            raise IllegalAction(reason)
        before = self.state
        events = self.game.play(action)
        self._has_picked = False
        self._move_on(is_new_turn=self.state.clock != before.clock)
        self._on_play(before, events)

    def play_for_computer(self, action: Action) -> None:
        before = self.state
        events = self.game.play(action)
        is_new_turn = self.state.clock != before.clock
        if not self.is_computers_move:
            self._move_on(is_new_turn=is_new_turn)
        elif self.follows_computer or self.selected is None:
            actor = before.unit_at(action.origin) if isinstance(action, UnitAction) else None
            self._has_picked = False
            self.select(self.state.units.get(actor.id if actor else 0) or self._wizard_to_play())
        self._on_play(before, events)

    def undo(self) -> None:
        if reason := self.why_no_undo():
            raise IllegalAction(reason)
        origin = getattr(self.game.history[-1].action, "origin", None)
        self.game.undo()
        actor = self.state.unit_at(origin) if origin is not None else None
        self.select(actor or self._wizard_to_play())
        self._on_play(self.state, [])

    def _wizard_to_play(self) -> Unit:
        return self.state.units[self.state.turn]

    def _needs_second_tap(self, action: Action) -> bool:
        """Try the action with other dice, to learn whether it could be taken back."""
        trial = self.state.redacted("trial")
        after, events = core.apply(trial, action)
        used_dice = after.rng != trial.rng
        # A spell that rolls nothing can be taken back, but its area is still worth seeing first.
        is_grave = isinstance(action, (Choose, Cast, Use))
        return is_grave or used_dice or any(event.is_final for event in events)

    def _move_on(self, *, is_new_turn: bool) -> None:
        """Stay with the piece while it has something to do, then go on to one that has."""
        state, unit, was_running = self.state, self.selected, self.tool == RUN
        candidates = [unit] if unit and not is_new_turn else []
        candidates += state.side_units(state.turn)
        busy = (u for u in candidates if is_useful(state, u))
        next_up = next(busy, candidates[0] if candidates else None)
        if next_up:
            self.select(next_up)
        else:
            self.cancel()
        if was_running and next_up is unit and not self.why_no_tool(RUN):
            self.tool = RUN

    def _pick_block(self, block: Block) -> None:
        shifts = [s for s in self.tool_actions() if isinstance(s, Shift)]
        if all(shift.letter != block.letter for shift in shifts):
            raise IllegalAction(f"Block {block.letter} is out of sight, or has no room to slide.")
        self.block, self.plan = block.letter, None

    def _tap_elsewhere(self, square: Square) -> None:
        unit = self.selected
        if floor_entries(self.state, square):
            self.inspected, self._has_picked = square, True
        elif unit and self.commands_selected and holds(self.state.terrain.floor, square):
            route(self.state, unit, Move(unit.at, square))
            raise IllegalAction("That is too far to walk. Choose Run to go there.")
        elif wizard := self.state.units.get(self.state.turn):
            self.select(wizard)
            self._has_picked = False
