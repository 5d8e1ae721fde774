"""What a player has picked so far, a piece, a tool and a plan, and what that leaves them to tap."""

from __future__ import annotations

from web.features.duel.approaches import Approach, approaches, distant_targets, laggards
from web.features.duel.players import Players
from web.features.duel.tools import RUN, SHIFT, WALK, tool_for
from web.features.duel.walks import safest_move, walk_left
from web.storage.seats import Seats
from wizardduel.analysis.listings import actions_of, is_useful, try_out
from wizardduel.base.grid import Mask, Square, holds, mask_of, shifted, square_name
from wizardduel.game.game import Game
from wizardduel.model.actions import Action, Attack, Choose, Move, Shift
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules import readiness
from wizardduel.rules.order import actor as whose_go
from wizardduel.rules.paths import reach


class Selection(Players):
    """`approach` is the move that leads up to the plan, and `block` the one picked to shift."""

    def __init__(self, game: Game, sides: tuple[int, ...], seats: Seats) -> None:
        super().__init__(game, sides, seats)
        self.tool = WALK
        self.plan: Action | None = None
        self.approach: Move | None = None
        self.is_hint = False
        self.block: str | None = None
        self.inspected: Square | None = None
        self.cursor: Square | None = None
        self.hovered: Square | None = None
        self.lenses: set[str] = set()
        self._selected_id: int | None = None if self.why_locked() else self._leader().id
        self._has_picked = False  # whether a tap chose what the card shows
        if self.is_computers_move:
            self._selected_id = game.state.decider if game.state.question else self._leader().id

    @property
    def staged(self) -> State:
        """The position in which the plan is carried out."""
        return try_out(self.state, self.approach).after if self.approach else self.state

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

    @property
    def piece_at_risk(self) -> Unit:
        """Whose danger is shown: the selected piece's if it is ours, or else our wizard's."""
        unit = self.selected
        return unit if unit and unit.side == self.own_side else self.state.units[self.own_side]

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
        if self.approach:
            return mask_of(way.move.to for way in self._ways_to_the_target())
        return reach(self.state, unit, self.steps_for(unit))

    def steps_for(self, unit: Unit) -> int:
        """How far the tool in hand lets it go."""
        return (readiness.steps_left if self.tool == RUN else walk_left)(self.state, unit)

    def move_to(self, unit: Unit, square: Square) -> Move:
        """The move that a tap on a lit square means."""
        return safest_move(self.state, unit, square, self.steps_for(unit))

    def distant_targets(self) -> dict[Square, Approach]:
        unit = self.selected
        is_armed = self.commands_selected and self.tool in (WALK, RUN)
        return distant_targets(self.state, unit) if unit and is_armed else {}

    def _ways_to_the_target(self) -> list[Approach]:
        unit, plan = self.selected, self.plan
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
        if self.why_locked():
            return []
        if question := self.state.question:
            options = question.options(self.state)
            return [Choose(o) for o in options if o.endswith(f" {square_name(square)}")]
        unit = self.selected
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
        return self.why_waiting() or (None if self._busy() else "Every piece has had its turn.")

    def why_no_advance(self) -> str | None:
        nobody = "No minion is left to advance: each has been used, or has someone to fight."
        if not self.state.minions(self.state.turn):
            nobody = "You have no minions yet. Open a marker to find one."
        return self.why_waiting() or (None if laggards(self.state) else nobody)

    def _leader(self) -> Unit:
        """The wizard whose turn it is, or under initiative the creature whose go it is."""
        return whose_go(self.state) or self.state.units[self.state.turn]

    def _busy(self) -> list[Unit]:
        state = self.state
        return [unit for unit in state.side_units(state.turn) if is_useful(state, unit)]

    def _squares_of_the_plan(self) -> Mask:
        if isinstance(self.plan, Shift):
            return self.slide_squares(self.plan) & self.state.terrain.floor
        to = getattr(self.plan, "to", None)
        return 0 if to is None else 1 << to
