"""The dialog that gives each side to a person or to the computer."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from web.browser import dom
from web.storage.results import Results
from web.storage.seats import Seats
from web.text.players import about_player, player_options
from web.text.tokens import token
from wizardduel.content.characters import MAIN_WIZARD
from wizardduel.model.units import SIDES


def ask_for_players(
    names: Sequence[str], seats: Seats, results: Results, done: str, go_on: Callable[[Seats], None]
) -> None:
    """Open the dialog. `names` label the two seats, and `done` the button that accepts them."""

    def finish() -> None:
        dom.close_dialogs()
        go_on(_chosen())

    for side, name, player in zip(SIDES, names, seats.players, strict=True):
        dom.fill(f"seat-{side}-token", token(MAIN_WIZARD, side))
        dom.fill(f"seat-{side}", player_options(results))
        dom.by_id(f"seat-{side}-name").textContent = name
        dom.by_id(f"seat-{side}").value = player
    dom.by_id("seating-done").textContent = done
    dom.on("seating", "input", lambda: _describe(results))
    dom.on_click("seating-done", finish)
    _describe(results)
    dom.open_dialog("seating")


def _chosen() -> Seats:
    return Seats(tuple(str(dom.by_id(f"seat-{side}").value) for side in SIDES))


def _describe(results: Results) -> None:
    for side, player in zip(SIDES, _chosen().players, strict=True):
        dom.by_id(f"seat-{side}-about").textContent = about_player(player, results)
