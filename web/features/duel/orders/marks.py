"""Orders on the board: a trail for each move and attack, and the odds on each target."""

from __future__ import annotations

from collections.abc import Sequence

from web.board.overlay import Overlay
from web.board.trails import AIM, WALK, Trail
from web.text.descriptions import percent
from wizardduel.analysis.orders import Order
from wizardduel.base.grid import Square

_MOST_ODDS_IN_A_LABEL = 2


def add_orders(shown: Overlay, plan: Sequence[Order], picked: Order | None) -> None:
    trails: list[Trail] = []
    on: dict[Square, list[Order]] = {}
    for order in plan:
        is_faint = picked not in (None, order)
        if order.move:
            trails.append(Trail(WALK, (order.minion.at, *order.path), is_faint=is_faint))
        if order.attack:
            trails.append(Trail(AIM, (order.end, order.attack.to), is_faint=is_faint))
            on.setdefault(order.attack.to, []).append(order)
    labels = {at: _label(attacks) for at, attacks in on.items()}
    shown.orders = tuple(trails)
    shown.targets = tuple((dict(shown.targets) | labels).items())
    shown.distant = tuple(target for target in shown.distant if target[0] not in labels)
    shown.deadly = tuple((at, percent(last.kill)) for at, (*_, last) in on.items() if last.kill)


def _label(attacks: list[Order]) -> str:
    if len(attacks) > _MOST_ODDS_IN_A_LABEL:
        return f"{len(attacks)} attacks"
    return " ".join(percent(order.hit) for order in attacks)
