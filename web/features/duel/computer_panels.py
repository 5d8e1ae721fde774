"""What shows under the board while the computer has the move."""

from __future__ import annotations

from web.browser.buttons import Button, button, button_markup
from web.browser.markup import Markup, icon, join, tag
from web.features.duel.computer_player import ComputerPlayer
from web.features.duel.controller import DuelController
from web.storage.preferences import SPEEDS
from web.storage.seats import seated_name


def thinking_sign(controller: DuelController, computer: ComputerPlayer) -> Markup:
    state, seats = controller.state, controller.players.seats
    name = seated_name(state, seats, state.decider)
    if computer.is_paused:
        resume = button("Resume", "computer toggle", "primary")
        return join(tag("p", f"Paused. {name} is next."), resume if seats.people else None)
    speed = button(f"Speed {computer.speed}×", "computer next-speed")
    return join(
        tag("span.thinking", icon("#icon-cog"), data_side=state.decider),
        tag("p", tag("b", f"{name} is thinking…")),
        speed if seats.people else None,
    )


def watching_buttons(controller: DuelController, computer: ComputerPlayer) -> Markup:
    """The buttons that replace the toolbar when the computer plays both sides."""
    over = controller.players.why_locked() if controller.state.winner else None
    resume = Button("Resume", "computer toggle", "#icon-play-button", why_not=over)
    pause = resume.but(label="Pause", icon="#icon-pause-button")
    buttons = [
        resume if computer.is_paused else pause,
        Button("Step", "computer step", "#icon-next-button", why_not=over),
        *(Button(f"{s}×", f"computer speed {s}", is_pressed=s == computer.speed) for s in SPEEDS),
        Button("Leave", "leave", "#icon-exit-door"),
    ]
    return join(map(button_markup, buttons))
