"""What shows under the board while the computer has the move."""

from __future__ import annotations

from web.computer.pilot import SPEEDS, Pilot
from web.markup import Markup, icon, join, tag
from web.play.controller import Controller
from web.play.offers import Offer
from web.play.panels import offer_button
from web.words.players import seated_name


def thinking_sign(controller: Controller, pilot: Pilot) -> Markup:
    state, seats = controller.state, controller.seats
    name = seated_name(state, seats, state.decider)
    if pilot.is_paused:
        resume = tag("button.primary", "Resume", data_command="computer toggle")
        return join(tag("p", f"Paused. {name} is next."), resume if seats.people else None)
    speed = tag("button", f"Speed {pilot.speed}×", data_command="computer next-speed")
    return join(
        tag("span.thinking", icon("#icon-cog"), data_side=state.decider),
        tag("p", tag("b", f"{name} is thinking…")),
        speed if seats.people else None,
    )


def watching_buttons(controller: Controller, pilot: Pilot) -> Markup:
    """In place of the moves, when the computer plays both sides."""
    over = controller.why_locked() if controller.state.winner else None
    resume = Offer("Resume", "computer toggle", "#icon-play-button", why_not=over)
    pause = resume.but(label="Pause", icon="#icon-pause-button")
    offers = [
        resume if pilot.is_paused else pause,
        Offer("Step", "computer step", "#icon-next-button", why_not=over),
        *(Offer(f"{s}×", f"computer speed {s}", is_pressed=s == pilot.speed) for s in SPEEDS),
        Offer("Leave", "leave", "#icon-exit-door"),
    ]
    return join(map(offer_button, offers))
