"""Taps and presses in; actions out.

A harmless move that can be taken back is played at once. Anything else becomes the `plan`, and a
second tap commits it, along with the `approach` that it needs. Every refusal is an `IllegalAction`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from web.browser.bundles import opens
from web.features.duel.players import Players
from web.features.duel.selection import BoardAids, Selection
from web.features.duel.tips import Tips
from web.features.duel.tools import DANGER, PACK, RUN, SHIFT, TELEPORT, WALK, WIZARD_TOOLS
from web.features.duel.undo_groups import UndoGroups
from web.features.duel.unused_actions import unused_action
from web.storage.seats import TWO_PEOPLE, Seats
from web.text.cards import floor_entries
from wizardduel.analysis.approaches import advance, idle_minions
from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import try_out
from wizardduel.analysis.walks import first_harm, planned_path, reachable, safest_move, walk_left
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
from wizardduel.model.units import SIDES, Unit

if TYPE_CHECKING:
    from web.features.duel.orders.controller import Orders

BUTTON_WORDS = ("undo", "next", "advance", "confirm", "cancel")

# These may roll nothing, but what they do is still worth seeing first.
_ALWAYS_PLANNED = (Cast, Use, Shift)
_TOO_QUICK = "A double tap is too quick for that. Tap again if you mean it."
_UNSEEN = "Look the orders over first. Then tap Go."


class DuelController:
    """Turns taps and commands into actions. A screen reads its parts, but never assigns to them.

    A lesson's `referee` may give a reason why some actions are not to be played yet.
    """

    def __init__(
        self,
        game: Game,
        on_play: Callable[[State, list[Event]], None],
        sides: tuple[int, ...] = SIDES,
        seats: Seats = TWO_PEOPLE,
        follow_ons: set[int] | None = None,
        *,
        aids: BoardAids | None = None,
        referee: Callable[[Sequence[Action]], str | None] | None = None,
        tips: Tips | None = None,
        is_at_stake: bool = False,
    ) -> None:
        self.game = game
        self.players = Players(game, sides, seats, is_at_stake=is_at_stake)
        self.selection = Selection(self.players)
        self.aids = aids or BoardAids()
        self.referee = referee or (lambda actions: None)
        self.tips = tips
        self._undo_groups = UndoGroups(game, set() if follow_ons is None else follow_ons)
        self._on_play = on_play
        self._orders: Orders | None = None
        self._confirms_moves = self._is_double_tap = False

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def orders(self) -> Orders | None:
        """Those on show. Orders that a question has stopped come back once it is answered."""
        return None if self.players.why_waiting() else self._orders

    @property
    def is_planning(self) -> bool:
        """Whether the player has taken up a piece, a tool or a lens."""
        selection = self.selection
        has_piece = selection.has_picked and selection.is_playable
        return bool(has_piece or selection.plan or selection.tool != WALK or self.aids.lenses)

    @property
    def square_in_question(self) -> Square | None:
        """While Danger is on, the square that was tapped to learn who could strike there."""
        plan, state = self.selection.plan, self.state
        if DANGER not in self.aids.lenses or state.winner is not None or state.question:
            return None
        if isinstance(plan, Move) and (unit := self._mover(plan)):
            return planned_path(state, unit, plan)[-1]
        square = self.selection.inspected
        return square if square is not None and holds(state.terrain.floor, square) else None

    def begin_input(self, *, confirms_moves: bool = False, is_double_tap: bool = False) -> None:
        """Say whether plain moves take two taps, and whether the next press came too quickly."""
        self._confirms_moves, self._is_double_tap = confirms_moves, is_double_tap

    def tap(self, square: Square) -> None:
        selection = self.selection
        if (orders := self.orders) and (
            orders.picked or square != self.state.units[self.state.turn].at
        ):
            orders.tap(square)
            return
        self._put_orders_away()
        choices = selection.choices_at(square)
        other_way = next(
            (way for way in selection.ways_to_the_target() if way.move.to == square), None
        )
        if selection.plan in choices or holds(selection.squares_of_the_plan(), square):
            self.confirm()
        elif way := other_way or selection.distant_targets().get(square):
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
            "lens": lambda: self.aids.toggle_lens(rest),
            "plan": lambda: self.propose(parse_action(rest)),
            "play": lambda: self.play(parse_action(rest)),
            "confirm": self.confirm,
            "cancel": self.cancel,
            "undo": self.undo,
            "next": self.next_piece,
            "orders": lambda: self.give_orders(rest),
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
        is_unrouted = isinstance(typed, Move) and not typed.via and action != self.selection.plan
        if is_unrouted and self._has_harm_on_the_way(action):
            self._put_orders_away()
            self.selection.lay_out([action], is_hint=False)
        else:
            self.play(action)

    def as_meant(self, typed: Action) -> Action:
        """A move that names no way goes round harm if it can, but a walk never becomes a run."""
        if not isinstance(typed, Move) or typed.via or not (unit := self._mover(typed)):
            return typed
        steps = walk_left(self.state, unit)
        if not holds(reachable(self.state, unit, steps), typed.to):
            steps = CreatureView(self.state, unit).steps_left
        return safest_move(self.state, unit, typed.to, steps)

    def next_piece(self) -> None:
        _refuse(self.selection.why_no_next_piece())
        self.orders.pick_next() if self.orders else self.selection.select_next()

    def cancel(self) -> None:
        self._put_orders_away()
        self.selection.cancel()

    def pick_tool(self, tool: str) -> None:
        _refuse(self.players.why_no_tool(tool))
        if tool == self.selection.tool and isinstance(self.selection.plan, Teleport):
            self.confirm()
            return
        if tool == TELEPORT:
            _refuse(self.referee([Teleport()]))
        self._put_orders_away()
        self.selection.pick_tool(tool)

    def propose(self, action: Action) -> None:
        approach = self.selection.approach
        if action == self.selection.plan:
            self.confirm()
        elif approach and getattr(action, "origin", None) == approach.to:
            self._set_plan(action, approach)
        elif self._needs_second_tap(action):
            self._set_plan(action)
        else:
            self.play(action)

    def suggest(self, actions: Sequence[Action]) -> None:
        """Lay out an action, and any move that leads up to it, as the player would have."""
        self._put_orders_away()
        self.selection.lay_out(actions, is_hint=True)

    def confirm(self) -> None:
        if orders := self.orders:
            self._carry_out(orders)
        elif self.selection.plan is None:
            raise IllegalAction("There is nothing to confirm.")
        else:
            self.play(*filter(None, (self.selection.approach, self.selection.plan)))

    @opens("orders")
    def give_orders(self, change: str = "") -> None:
        """Plan for the minions, change one's order, or carry out the orders that are on show."""
        from web.features.duel.orders.controller import Orders

        if self.orders and not change:
            self.confirm()
            return
        if not (orders := self.orders):
            _refuse(self.players.why_no_orders())
            orders = Orders(self.selection)
            _refuse(self.referee(orders.actions))
            self._orders = orders
        if change:
            orders.command(change)

    def _carry_out(self, orders: Orders) -> None:
        if self._is_double_tap:
            raise IllegalAction(_UNSEEN)
        _refuse(self.referee(orders.actions))
        if orders.actions:
            self._play(orders.carry_out(), keeps_orders=True)
        else:
            self.cancel()

    def _put_orders_away(self) -> None:
        if self.orders:
            self._orders = None

    def _follow_with_orders(self, before: State) -> None:
        """Keep orders that were stopped short, and plan what is left of them afresh."""
        if not (self._orders and self._orders.news and self.state.clock == before.clock):
            self._orders = None
        elif self.orders:
            self.orders.replan()

    def advance(self) -> None:
        """Walk every idle minion toward the enemy at once, and attack nobody."""
        _refuse(self.players.why_no_planning())
        if not idle_minions(self.state):
            raise IllegalAction(
                "No minion is left to advance: each has been used, or has someone to fight."
            )
        if not (moves := list(advance(self.state))):
            raise IllegalAction("No minion has a safe way to get nearer to the enemy.")
        self.play(*moves)

    def end_turn(self) -> None:
        """If something useful is left, it takes a second press."""
        _refuse(self.players.why_waiting() or self.referee([End()]))
        self._put_orders_away()
        if self.selection.plan != End() and (left := unused_action(self.state)):
            self.selection.select(left[0])
            self.selection.set_plan(End())
        else:
            self.play(End())

    def play(self, *actions: Action) -> None:
        _refuse(self.players.why_locked() or self.referee(actions))
        if self._is_double_tap and self._is_risky(actions):
            raise IllegalAction(_TOO_QUICK)
        self._play(actions, keeps_orders=self.state.question is not None)

    def _play(self, actions: Iterable[Action], *, keeps_orders: bool) -> None:
        before = self.state
        events = self._undo_groups.play(actions)
        self.selection.move_on(is_new_turn=self.state.clock != before.clock, forgets_pick=True)
        self._orders = self._orders if keeps_orders else None
        self._follow_with_orders(before)
        self._on_play(before, events)

    def play_for_computer(self, action: Action) -> None:
        before = self.state
        events = self.game.play(action)
        if not self.players.is_computers_move:
            self.selection.move_on(is_new_turn=self.state.clock != before.clock)
        elif self.selection.follows_computer or self.selection.piece is None:
            actor = before.unit_at(action.origin) if isinstance(action, UnitAction) else None
            self.selection.select(self.state.units.get(actor.id if actor else 0), is_picked=False)
        self._follow_with_orders(before)
        self._on_play(before, events)

    def undo(self) -> None:
        """Take back all that one press did."""
        _refuse(self.players.why_no_undo())
        self._orders = None
        origin = getattr(self._undo_groups.undo(), "origin", None)
        self.selection.select(self.state.unit_at(origin) if origin is not None else None)
        self._on_play(self.state, [])

    def _mover(self, move: Move) -> Unit | None:
        """The piece that would make the move, unless it is not the player's to move now."""
        unit = self.state.unit_at(move.origin)
        return unit if self.players.can_play(unit) else None

    def _harm_on(self, action: Action) -> Square | None:
        if isinstance(action, Move) and (unit := self._mover(action)):
            return first_harm(self.state, unit, action)
        return None

    def _has_harm_on_the_way(self, action: Action) -> bool:
        """Whether a move meets harm before the square or the hazard to which it leads."""
        if not isinstance(action, Move) or (square := self._harm_on(action)) is None:
            return False
        hazard = self.state.terrain.hazard_at(action.to)
        return not holds(hazard.squares if hazard else 1 << action.to, square)

    def _set_plan(self, action: Action, approach: Move | None = None) -> None:
        _refuse(self.referee([*filter(None, (approach, action))]))
        self.selection.set_plan(action, approach)

    def _needs_second_tap(self, action: Action) -> bool:
        is_wary = isinstance(action, Move) and (self._confirms_moves or self._is_unsafe(action.to))
        return self._is_risky([action]) or is_wary or isinstance(action, _ALWAYS_PLANNED)

    def _is_unsafe(self, square: Square) -> bool:
        """Whether Danger is on, and marks the square. A tap there first says who could strike."""
        if DANGER not in self.aids.lenses:
            return False
        from wizardduel.analysis.danger import danger_to  # Many duels never ask.

        return not danger_to(self.state, self.selection.piece_at_risk).is_safe(square)

    def _is_risky(self, actions: Sequence[Action]) -> bool:
        """Whether they cannot be taken back, or begin with a move into harm."""
        return not _can_be_undone(self.state, actions) or self._harm_on(actions[0]) is not None

    def _tap_for_no_action(self, square: Square) -> None:
        if self.selection.tool == SHIFT and (block := self.state.terrain.block_at(square)):
            self.selection.pick_block(block)
        elif self.selection.tool not in (*WIZARD_TOOLS, PACK) and self.selection.plan is None:
            raise IllegalAction("That cannot be aimed there. Tap a marked square, or Cancel.")
        elif unit := self.state.unit_at(square):
            self.selection.select(unit, is_picked=True)
        elif isinstance(self.selection.plan, Move) and self.square_in_question is not None:
            self.selection.cancel()
            self._tap_elsewhere(square)
        elif self.selection.plan or self.selection.tool not in (WALK, RUN):
            self.selection.cancel()
        else:
            self._tap_elsewhere(square)

    def _tap_elsewhere(self, square: Square) -> None:
        unit = self.selection.piece
        is_asked = DANGER in self.aids.lenses and holds(self.state.terrain.floor, square)
        if is_asked or floor_entries(self.state, square):
            self.selection.inspect(square)
        elif unit and self.selection.is_playable and holds(self.state.terrain.floor, square):
            planned_path(self.state, unit, Move(unit.at, square))  # raises any other reason
            raise IllegalAction("That is too far to walk. Choose Run to go there.")
        elif self.state.turn in self.state.units:
            self.selection.select(None, is_picked=False)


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
