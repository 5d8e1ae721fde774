"""The orders that are on show: changing them, and carrying them out."""

from __future__ import annotations

from collections.abc import Iterator

from web.board.overlay import Overlay
from web.browser.buttons import Button
from web.browser.markup import Markup
from web.features.duel.orders import marks, panels, text
from web.features.duel.orders.commands import parse_change
from web.features.duel.selection import Selection
from web.text.names import sentence
from wizardduel.analysis.attacks import AttackView
from wizardduel.analysis.orders import (
    ATTACK,
    CLOSE_IN,
    GUARD,
    MOVE,
    Order,
    Wish,
    grants,
    plan_orders,
)
from wizardduel.analysis.walks import first_harm, planned_path
from wizardduel.base.grid import Square, holds, square_name
from wizardduel.model.actions import Action, IllegalAction
from wizardduel.model.state import State
from wizardduel.model.units import Unit


class Orders:
    """The `plan` for the minions, and the player's wishes for it.

    The selected piece is `picked` while its order is being changed. `news` says why the last plan
    stopped.
    """

    def __init__(self, selection: Selection) -> None:
        self._selection = selection
        self._wishes: dict[int, Wish] = {}
        self.news = ""
        self.replan()

    @property
    def _state(self) -> State:
        return self._selection.state

    @property
    def picked(self) -> Order | None:
        piece = self._selection.piece
        return next((order for order in self.plan if piece and order.minion.id == piece.id), None)

    @property
    def actions(self) -> list[Action]:
        return [action for order in self.plan for action in order.actions]

    def replan(self) -> None:
        """For a position that has changed."""
        units = self._state.units
        self._wishes = {
            minion: wish
            for minion, wish in self._wishes.items()
            if minion in units and not units[minion].steps and wish.target in (None, *units)
        }
        self.plan = plan_orders(self._state, self._wishes)
        self._pick(self.plan[0] if len(self.plan) == 1 else None)

    def _pick(self, order: Order | None) -> None:
        unit = self._state.units[order.minion.id if order else self._state.turn]
        self._selection.select(unit, is_picked=True)

    def pick_next(self) -> None:
        picked = self.picked
        listed = sorted(self.plan, key=lambda order: order.minion.id)
        later = listed[listed.index(picked) + 1 :] if picked else []
        self._pick(next(iter(later or listed), None))

    def tap(self, square: Square) -> None:
        """Pick a minion, or give the picked one a target or a square."""
        picked, unit = self.picked, self._state.unit_at(square)
        if picked and holds(self._selection.shown_reach(), square):
            self._send(picked, square)
        elif order := self.order_at(square):
            self._pick(None if order is picked and len(self.plan) > 1 else order)
        elif picked is None:
            raise IllegalAction("Tap a minion to change its order, or Go to carry them out.")
        elif unit is None:
            raise IllegalAction("Tap a lit square, an enemy, or your wizard to guard it.")
        elif unit.side != picked.minion.side:
            self._change(picked, Wish(ATTACK, unit.id), Wish(CLOSE_IN, unit.id))
        elif unit.is_wizard:
            self._change(picked, Wish(GUARD))
        else:
            raise IllegalAction(self._why_no_order(unit.at))

    def command(self, words: str) -> None:
        """A minion's square, and then any new order for it: see `parse_change`."""
        origin, kind, square = parse_change(words)
        order = next((order for order in self.plan if order.minion.at == origin), None)
        if order is None:
            raise IllegalAction(self._why_no_order(origin))
        self._pick(order)
        if kind == MOVE and square is not None:
            self._send(order, square)
        elif kind:
            self._change(order, Wish(kind, None if square is None else self._enemy_on(square).id))

    def order_at(self, square: Square) -> Order | None:
        """Of the minion that stands there, or else of the one that is going there."""
        standing = (order for order in self.plan if order.minion.at == square)
        return next(standing, next((order for order in self.plan if order.end == square), None))

    def _why_no_order(self, square: Square) -> str:
        return f"No minion on {square_name(square)} is waiting for orders."

    def _enemy_on(self, square: Square) -> Unit:
        unit = self._state.unit_at(square)
        if unit is None or unit.side == self._state.turn:
            raise IllegalAction(f"There is no enemy on {square_name(square)}.")
        return unit

    def _send(self, order: Order, square: Square) -> None:
        """It keeps its target, if it can strike that from there."""
        same_attack = (
            [Wish(ATTACK, order.target.id, square)] if order.attack and order.target else []
        )
        self._change(order, *same_attack, Wish(MOVE, square=square))

    def _change(self, order: Order, *choices: Wish) -> None:
        """To the first of these that can be met."""
        minion = order.minion.id
        others = {number: wish for number, wish in self._wishes.items() if number != minion}
        for wish in choices:
            plan = plan_orders(self._state, others | {minion: wish})
            if any(grants(each, wish) for each in plan if each.minion.id == minion):
                self.plan, self._wishes, self.news = plan, others | {minion: wish}, ""
                return
        raise IllegalAction(text.refusal(self._state, order, choices[-1]))

    def carry_out(self) -> Iterator[Action]:
        """The actions, each of which must be played before the next is asked for.

        It stops when the plan no longer fits. If it does, `news` says why.
        """
        self.news, clock = "", self._state.clock
        for order in self.plan:
            for action in order.actions:
                if self._state.winner is not None or self._state.clock != clock:
                    return
                if news := self._why_spoilt(order, action):
                    self.news = sentence(news)
                    return
                yield action

    def _why_spoilt(self, order: Order, action: Action) -> str | None:
        state, name = self._state, text.name(self._state, order.minion)
        unit, target = state.units.get(order.minion.id), order.target
        if state.question:
            return "a choice had to be made."
        if unit is None:
            return f"{name} is dead."
        if target and target.id not in state.units:
            return f"{text.name(state, target)} is dead."
        if action is order.attack and unit.at != order.end:
            return f"{name} was stopped."
        if target and state.units[target.id].at != target.at:
            return f"{text.name(state, target)} has moved."
        try:
            if order.move and action is order.move:
                is_same_way = planned_path(state, unit, order.move) == order.path
                if not is_same_way or first_harm(state, unit, order.move) is not None:
                    return f"{name} no longer has a safe way."
            elif order.attack:
                AttackView(state, order.attack)
        except IllegalAction:
            return f"{name} is blocked."
        return None

    def prompt(self) -> str:
        return text.prompt(self._state, self.plan, self.picked, self.news)

    def spoken(self) -> str:
        return text.read_aloud(self._state, self.plan, self.picked, self.news)

    def buttons(self) -> list[Button]:
        """The picked minion's choices, or else one for each minion."""
        picked = self.picked
        return panels.choices(picked) if picked else panels.minions(self._state, self.plan, None)

    def hand(self) -> Markup:
        return panels.hand(self.plan, self.picked)

    def card(self) -> Markup:
        return panels.card(self._state, self.plan, self.picked)

    def mark(self, shown: Overlay) -> None:
        marks.add_orders(shown, self.plan, self.picked)
