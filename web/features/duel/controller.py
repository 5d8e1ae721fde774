"""Taps and presses in; actions out.

A harmless move that can be taken back is played at once. Anything else becomes the `plan`, and a
second tap commits it, along with the `approach` that it needs. Every refusal is an `IllegalAction`.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from web.features.duel.approaches import advance
from web.features.duel.selection import Selection
from web.features.duel.tools import PACK, RUN, SHIFT, TELEPORT, WALK, WIZARD_TOOLS, tool_for
from web.features.duel.unused_actions import unused_action
from web.features.duel.walks import first_harm, safest_move, walk_left
from web.storage.seats import TWO_PEOPLE, Seats
from web.text.cards import floor_entries
from wizardduel.analysis.listings import is_useful, try_out
from wizardduel.base.grid import Square, holds
from wizardduel.game.game import Game
from wizardduel.game.notation import parse_action, plainly_typed
from wizardduel.model.actions import (
    Action,
    Cast,
    Choose,
    End,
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
from wizardduel.rules.movement import route
from wizardduel.rules.paths import reach
from wizardduel.rules.readiness import steps_left

BUTTON_WORDS = ("undo", "next", "advance", "confirm", "cancel")

# These may roll nothing, but what they do is still worth seeing first.
_ALWAYS_PLANNED = (Cast, Use, Shift)
_TOO_QUICK = "A double tap is too quick for that. Tap again if you mean it."


class DuelController(Selection):
    """A lesson's `referee` may give a reason why some actions are not to be played yet.

    `follow_ons` holds the number, from 0, of each action that came of the same press as the one
    before it. It is edited in place, so that whoever saves the game can save it too.
    """

    def __init__(
        self,
        game: Game,
        on_play: Callable[[State, list[Event]], None],
        sides: tuple[int, ...] = SIDES,
        seats: Seats = TWO_PEOPLE,
        follow_ons: set[int] | None = None,
    ) -> None:
        super().__init__(game, sides, seats)
        self.confirms_moves = False
        self.is_double_tap = False  # whether the press in hand is the second of a double tap
        self.referee: Callable[[Sequence[Action]], str | None] = lambda actions: None
        self._on_play = on_play
        self._follow_ons = set() if follow_ons is None else follow_ons

    def tap(self, square: Square) -> None:
        choices = self.choices_at(square)
        other_way = next((way for way in self._ways_to_the_target() if way.move.to == square), None)
        if self.plan in choices or holds(self._squares_of_the_plan(), square):
            self.confirm()
        elif way := other_way or self.distant_targets().get(square):
            self._set_plan(way.attack, way.move)
        elif choices:
            self.propose(choices[0])
        else:
            self._tap_for_no_action(square)

    def press(self, command: str) -> None:
        """A button's command: `tool T`, `lens L`, `plan ACTION`, `play ACTION`, or one word."""
        verb, _, rest = command.partition(" ")
        handlers: dict[str, Callable[[], None]] = {
            "tool": lambda: self.pick_tool(rest),
            "lens": lambda: self.lenses.symmetric_difference_update({rest}),
            "plan": lambda: self.propose(parse_action(rest)),
            "play": lambda: self.play(parse_action(rest)),
            "confirm": self.confirm,
            "cancel": self.cancel,
            "undo": self.undo,
            "next": self.next_piece,
            "advance": self.advance,
            "end": self.end_turn,
        }
        handlers[verb]()

    def enter(self, text: str) -> None:
        """An action in notation, or a word for a button."""
        if (word := plainly_typed(text)) in BUTTON_WORDS:
            self.press(word)
            return
        typed = parse_action(text)
        action = self.as_meant(typed)
        # Whoever names the way, or types the move a second time, has chosen it.
        is_unrouted = isinstance(typed, Move) and not typed.via and action != self.plan
        if is_unrouted and self._has_harm_on_the_way(action):
            self.suggest([action])
            self.is_hint = False
        else:
            self.play(action)

    def as_meant(self, typed: Action) -> Action:
        """A move that names no way goes round harm if it can, but a walk never becomes a run."""
        if not isinstance(typed, Move) or typed.via or not (unit := self._mover(typed)):
            return typed
        steps = walk_left(self.state, unit)
        if not holds(reach(self.state, unit, steps), typed.to):
            steps = steps_left(self.state, unit)
        return safest_move(self.state, unit, typed.to, steps)

    def select(self, unit: Unit) -> None:
        self.cancel()
        self._selected_id = unit.id
        is_running = unit.steps > self.state.ruleset.figures.walk
        self.tool = RUN if is_running and self.commands_selected else WALK

    def next_piece(self) -> None:
        _refuse(self.why_no_next_piece())
        busy = self._busy()
        self.select(next((unit for unit in busy if unit.id > (self._selected_id or 0)), busy[0]))

    def pick_tool(self, tool: str) -> None:
        _refuse(self.why_no_tool(tool))
        if tool == self.tool and isinstance(self.plan, Teleport):
            self.confirm()
            return
        if tool in WIZARD_TOOLS and not (tool == WALK and self.commands_selected):
            self._selected_id = self._leader().id
        self.cancel()
        if tool == TELEPORT:
            self._set_plan(Teleport())
        self.tool = tool

    def propose(self, action: Action) -> None:
        if action == self.plan:
            self.confirm()
        elif self.approach and getattr(action, "origin", None) == self.approach.to:
            self._set_plan(action, self.approach)
        elif self._needs_second_tap(action):
            self._set_plan(action)
        else:
            self.play(action)

    def suggest(self, actions: Sequence[Action]) -> None:
        """Lay out an action, and any move that leads up to it, as the player would have."""
        first, last = actions[0], actions[-1]
        actor = self.state.unit_at(first.origin) if isinstance(first, UnitAction) else None
        self.select(actor or self._leader())
        is_far = isinstance(last, Move) and not holds(self.shown_reach(), last.to)
        self.tool = RUN if is_far else tool_for(last) or self.tool
        self.block = last.letter if isinstance(last, Shift) else None
        self.plan, self.is_hint = last, True
        self.approach = first if isinstance(first, Move) and first is not last else None

    def confirm(self) -> None:
        if self.plan is None:
            raise IllegalAction("There is nothing to confirm.")
        self.play(*filter(None, (self.approach, self.plan)))

    def cancel(self) -> None:
        self.tool = self.tool if self.tool == RUN else WALK
        self.plan = self.approach = self.block = self.inspected = None
        self.is_hint = False

    def advance(self) -> None:
        _refuse(self.why_no_advance())
        if not (moves := list(advance(self.state))):
            raise IllegalAction("No minion has a safe way to get nearer to the enemy.")
        self.play(*moves)

    def end_turn(self) -> None:
        """If something useful is left, it takes a second press."""
        _refuse(self.why_waiting() or self.referee([End()]))
        if self.plan != End() and (left := unused_action(self.state)):
            self.select(left[0])
            self.plan = End()
        else:
            self.play(End())

    def play(self, *actions: Action) -> None:
        _refuse(self.why_locked() or self.referee(actions))
        if self.is_double_tap and self._is_risky(actions):
            raise IllegalAction(_TOO_QUICK)
        before, first = self.state, self._action_count()
        events = [event for action in actions for event in self.game.play(action)]
        self._follow_ons.discard(first)
        self._follow_ons.update(range(first + 1, self._action_count()))
        if self.game.why_no_undo():
            self._follow_ons.clear()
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
            self.select(self.state.units.get(actor.id if actor else 0) or self._leader())
        self._on_play(before, events)

    def undo(self) -> None:
        """Take back all that one press did."""
        _refuse(self.why_no_undo())
        while True:
            origin = getattr(self.game.history[-1].action, "origin", None)
            self.game.undo()
            undone = self._action_count()
            if undone not in self._follow_ons or self.game.why_no_undo():
                break
            self._follow_ons.remove(undone)
        actor = self.state.unit_at(origin) if origin is not None else None
        self.select(actor or self._leader())
        self._on_play(self.state, [])

    def _action_count(self) -> int:
        return len(self.game.skipped) + len(self.game.history) - 1

    def _mover(self, move: Move) -> Unit | None:
        """The piece that would make the move, unless it is not the player's to move now."""
        unit = self.state.unit_at(move.origin)
        return unit if unit and unit.side == self.state.turn and not self.why_waiting() else None

    def _harm_on(self, action: Action) -> Square | None:
        if isinstance(action, Move) and (unit := self._mover(action)):
            return first_harm(self.state, unit, action)
        return None

    def _has_harm_on_the_way(self, action: Action) -> bool:
        """Other than that of the square or the hazard to which it leads."""
        if not isinstance(action, Move) or (square := self._harm_on(action)) is None:
            return False
        hazard = self.state.terrain.hazard_at(action.to)
        return not holds(hazard.squares if hazard else 1 << action.to, square)

    def _set_plan(self, action: Action, approach: Move | None = None) -> None:
        _refuse(self.referee([*filter(None, (approach, action))]))
        self.plan, self.approach, self.is_hint, self.inspected = action, approach, False, None

    def _needs_second_tap(self, action: Action) -> bool:
        is_wary = self.confirms_moves and isinstance(action, Move)
        return self._is_risky([action]) or is_wary or isinstance(action, _ALWAYS_PLANNED)

    def _is_risky(self, actions: Sequence[Action]) -> bool:
        """Whether they cannot be taken back, or begin with a move into harm."""
        return not _can_be_undone(self.state, actions) or self._harm_on(actions[0]) is not None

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

    def _tap_for_no_action(self, square: Square) -> None:
        if self.tool == SHIFT and (block := self.state.terrain.block_at(square)):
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

    def _pick_block(self, block: Block) -> None:
        shifts = [s for s in self.tool_actions() if isinstance(s, Shift)]
        if all(shift.letter != block.letter for shift in shifts):
            raise IllegalAction(f"Block {block.letter} is out of sight, or has no room to slide.")
        self.block, self.plan, self.approach, self.is_hint = block.letter, None, None, False

    def _tap_elsewhere(self, square: Square) -> None:
        unit = self.selected
        if floor_entries(self.state, square):
            self.inspected, self._has_picked = square, True
        elif unit and self.commands_selected and holds(self.state.terrain.floor, square):
            route(self.state, unit, Move(unit.at, square))  # raises any other reason
            raise IllegalAction("That is too far to walk. Choose Run to go there.")
        elif self.state.turn in self.state.units:
            self.select(self._leader())
            self._has_picked = False


def _can_be_undone(state: State, actions: Sequence[Action]) -> bool:
    for action in actions:
        trial = try_out(state, action)
        if isinstance(action, Choose) or not trial.can_be_undone:
            return False
        state = trial.after
    return True


def _refuse(reason: str | None) -> None:
    if reason:
        raise IllegalAction(reason)
