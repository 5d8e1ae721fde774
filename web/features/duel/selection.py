"""What a player has picked, a piece, a tool and a plan, and the aids for looking at the board."""

from __future__ import annotations

from collections.abc import Sequence

from web.features.duel.players import Players
from web.features.duel.tools import RUN, SHIFT, TELEPORT, WALK, WIZARD_TOOLS, tool_for
from wizardduel.analysis.approaches import Approach, approaches, distant_targets
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import actions_of, is_useful, try_out
from wizardduel.analysis.walks import reachable, safest_move, walk_left
from wizardduel.base.grid import Mask, Square, holds, mask_of, shifted, square_name
from wizardduel.model.actions import (
    Action,
    Attack,
    Choose,
    IllegalAction,
    Move,
    Shift,
    Teleport,
    UnitAction,
)
from wizardduel.model.state import State
from wizardduel.model.terrain import Block
from wizardduel.model.units import Unit


class Selection:
    """The selected piece, the tool in hand and the plan.

    `approach` is the move that leads up to the plan, and `block` the one picked to shift.
    """

    def __init__(self, players: Players) -> None:
        self._players = players
        self.tool = WALK
        self.plan: Action | None = None
        self.approach: Move | None = None
        self.is_hint = False
        self.block: str | None = None
        self.inspected: Square | None = None
        self._selected_id: int | None = None if self._players.why_locked() else self._leader().id
        self.has_picked = False  # whether a tap chose what the card shows
        if self._players.is_computers_move:
            self._selected_id = self.state.decider if self.state.question else self._leader().id

    @property
    def state(self) -> State:
        return self._players.state

    def select(self, unit: Unit | None, *, is_picked: bool | None = None) -> None:
        """Select a piece, or with None the one whose go it is. `is_picked` says if a tap did."""
        unit = unit or self._leader()
        self.cancel()
        self._selected_id = unit.id
        if is_picked is not None:
            self.has_picked = is_picked
        is_running = unit.steps > self.state.ruleset.figures.walk
        self.tool = RUN if is_running and self.is_playable else WALK

    def select_next(self) -> None:
        busy = self.useful_pieces()
        self.select(next((unit for unit in busy if unit.id > (self._selected_id or 0)), busy[0]))

    def move_on(self, *, is_new_turn: bool, forgets_pick: bool = False) -> None:
        """Stay with the piece while it has something to do, then go on to one that has."""
        state, unit, was_running = self.state, self.piece, self.tool == RUN
        self.has_picked &= not (forgets_pick or is_new_turn)
        candidates = [unit] if unit and not is_new_turn else []
        candidates += state.side_units(state.turn)
        busy = (u for u in candidates if is_useful(state, u))
        next_up = next(busy, candidates[0] if candidates else None)
        if next_up:
            self.select(next_up)
        else:
            self.cancel()
        if was_running and next_up is unit and not self._players.why_no_tool(RUN):
            self.tool = RUN

    def pick_tool(self, tool: str) -> None:
        if tool in WIZARD_TOOLS and not (tool == WALK and self.is_playable):
            self._selected_id = self._leader().id
        self.cancel()
        self.tool, self.plan = tool, Teleport() if tool == TELEPORT else None

    def pick_block(self, block: Block) -> None:
        shifts = [s for s in self.tool_actions() if isinstance(s, Shift)]
        if all(shift.letter != block.letter for shift in shifts):
            raise IllegalAction(f"Block {block.letter} is out of sight, or has no room to slide.")
        self.block, self.plan, self.approach, self.is_hint = block.letter, None, None, False

    def inspect(self, square: Square) -> None:
        self.inspected, self.has_picked = square, True

    def set_plan(self, action: Action, approach: Move | None = None) -> None:
        self.plan, self.approach, self.is_hint, self.inspected = action, approach, False, None

    def lay_out(self, actions: Sequence[Action], *, is_hint: bool) -> None:
        """Select the piece and the tool for the last action, and plan it after the first."""
        first, last = actions[0], actions[-1]
        self.select(self.state.unit_at(first.origin) if isinstance(first, UnitAction) else None)
        is_far = isinstance(last, Move) and not holds(self.shown_reach(), last.to)
        self.tool = RUN if is_far else tool_for(last) or self.tool
        self.block = last.letter if isinstance(last, Shift) else None
        self.plan, self.is_hint = last, is_hint
        self.approach = first if isinstance(first, Move) and first is not last else None

    def cancel(self) -> None:
        self.tool = self.tool if self.tool == RUN else WALK
        self.plan = self.approach = self.block = self.inspected = None
        self.is_hint = False

    @property
    def staged(self) -> State:
        """The position in which the plan is carried out."""
        return try_out(self.state, self.approach).after if self.approach else self.state

    @property
    def follows_computer(self) -> bool:
        """The card is of the piece that the computer is playing, until a person picks another."""
        return self._players.is_computers_move and not self.has_picked

    @property
    def piece(self) -> Unit | None:
        return self.state.units.get(self._selected_id or 0)

    @property
    def is_playable(self) -> bool:
        """Whether the selected piece is the player's to use now."""
        return self._players.can_play(self.piece)

    @property
    def piece_at_risk(self) -> Unit:
        """Whose danger is shown: the selected piece's if it is ours, or else our wizard's."""
        unit, side = self.piece, self._players.own_side
        return unit if unit and unit.side == side else self.state.units[side]

    def actions(self) -> list[Action]:
        """What the selected piece may do."""
        unit = self.piece
        return actions_of(self.state, unit) if unit else []

    def tool_actions(self) -> list[Action]:
        tool = WALK if self.tool == RUN else self.tool
        return [action for action in self.actions() if tool_for(action) == tool]

    def shown_reach(self) -> Mask:
        unit = self.piece
        if unit is None or not self.is_playable or self.tool not in (WALK, RUN):
            return 0
        if self.approach:
            return mask_of(way.move.to for way in self.ways_to_the_target())
        return reachable(self.state, unit, self.steps_for(unit))

    def steps_for(self, unit: Unit) -> int:
        """How far the tool in hand lets it go."""
        if self.tool == RUN:
            return CreatureView(self.state, unit).steps_left
        return walk_left(self.state, unit)

    def move_to(self, unit: Unit, square: Square) -> Move:
        """The move that a tap on a lit square means."""
        return safest_move(self.state, unit, square, self.steps_for(unit))

    def distant_targets(self) -> dict[Square, Approach]:
        unit = self.piece
        is_armed = self.is_playable and self.tool in (WALK, RUN)
        return distant_targets(self.state, unit) if unit and is_armed else {}

    def ways_to_the_target(self) -> list[Approach]:
        unit, plan = self.piece, self.plan
        target = self.state.unit_at(plan.to) if isinstance(plan, Attack) else None
        return approaches(self.state, unit, target) if unit and target and self.approach else []

    def slide_squares(self, shift: Shift) -> Mask:
        """Where the block would lie after the shift."""
        terrain = self.state.terrain
        block = terrain.block(shift.letter)
        offset = terrain.slide_offset(shift.direction)
        return shifted(block.squares, offset) if block else 0

    def choices_at(self, square: Square) -> list[Action]:
        """The actions that a tap on this square could mean, the likeliest first."""
        if self._players.why_locked():
            return []
        if question := self.state.question:
            options = question.options(self.state)
            return [Choose(o) for o in options if o.endswith(f" {square_name(square)}")]
        unit = self.piece
        if unit and holds(self.shown_reach(), square):
            return [self.move_to(unit, square)]
        if self.tool == SHIFT:
            open_floor = not holds(self.state.terrain.solid, square)
            return [
                shift
                for shift in self.tool_actions()
                if isinstance(shift, Shift) and shift.letter == self.block
                if open_floor and holds(self.slide_squares(shift), square)
            ]
        return [action for action in self.tool_actions() if getattr(action, "to", None) == square]

    def why_no_next_piece(self) -> str | None:
        nobody = "Every piece has had its turn."
        return self._players.why_waiting() or (None if self.useful_pieces() else nobody)

    def _leader(self) -> Unit:
        """The wizard whose turn it is, or under initiative the creature whose go it is."""
        return self.state.scheduler.actor(self.state) or self.state.units[self.state.turn]

    def useful_pieces(self) -> list[Unit]:
        """The pieces of the side to move that still have something to do."""
        state = self.state
        return [unit for unit in state.side_units(state.turn) if is_useful(state, unit)]

    def squares_of_the_plan(self) -> Mask:
        if isinstance(self.plan, Shift):
            return self.slide_squares(self.plan) & self.state.terrain.floor
        to = getattr(self.plan, "to", None)
        return 0 if to is None else 1 << to


class BoardAids:
    """The keyboard's cursor, the square under the mouse, and the lenses that are switched on."""

    def __init__(self) -> None:
        self.cursor: Square | None = None
        self.hovered: Square | None = None
        self.lenses: set[str] = set()

    def move_cursor(self, square: Square | None) -> None:
        self.cursor = square

    def hover(self, square: Square | None) -> None:
        self.hovered = square

    def toggle_lens(self, lens: str) -> None:
        self.lenses ^= {lens}
