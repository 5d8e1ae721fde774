"""The dialog that gives each side to a person or to the computer."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from web.browser import dom
from web.storage.seats import Seats
from web.text.players import about_player, player_options
from wizardduel.model.units import SIDES


class PlayersDialog:
    """Asks who plays each side."""

    def __init__(self) -> None:
        self._go_on: Callable[[Seats], None] = lambda seats: None
        for side in SIDES:
            dom.fill(f"seat-{side}", player_options())
        dom.listen(dom.by_id("seating"), "input", lambda event: self._describe())
        dom.on_click("seating-done", self._finish)

    def ask(
        self, names: Sequence[str], seats: Seats, done: str, go_on: Callable[[Seats], None]
    ) -> None:
        """`names` label the two seats, and `done` the button that accepts them."""
        self._go_on = go_on
        for side, name, player in zip(SIDES, names, seats.players, strict=True):
            dom.by_id(f"seat-{side}-name").textContent = name
            dom.by_id(f"seat-{side}").value = player
        dom.by_id("seating-done").textContent = done
        self._describe()
        dom.open_dialog("seating")

    def _chosen(self) -> Seats:
        return Seats(tuple(str(dom.by_id(f"seat-{side}").value) for side in SIDES))

    def _describe(self) -> None:
        for side, player in zip(SIDES, self._chosen().players, strict=True):
            dom.by_id(f"seat-{side}-about").textContent = about_player(player)

    def _finish(self) -> None:
        dom.close_dialogs()
        self._go_on(self._chosen())
