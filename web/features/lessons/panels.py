"""The coach's note over the board, and the way on once a lesson is over."""

from __future__ import annotations

from web.browser.buttons import button
from web.browser.markup import Markup, icon, join, tag
from web.features.lessons.coaches import Coach, TutorialCoach


def coach_panel(coach: Coach) -> Markup:
    heading = tag("h2", coach.title, " ", tag("small", coach.heading))
    return join(
        tag("div", heading, tag("p", coach.text()), tabindex=0),
        button([icon("#icon-cycle"), tag("span", "Restart")], f"lesson {coach.name}"),
        button([icon("#icon-exit-door"), tag("span", "Leave")], "leave"),
    )


def ending_panel(coach: Coach) -> Markup:
    is_tutorial = isinstance(coach, TutorialCoach)
    if not coach.verdict:
        text, label, command = "Not this time.", "Try again", f"lesson {coach.name}"
    elif coach.next_lesson:
        label = f"Next {'lesson' if is_tutorial else 'puzzle'}"
        text, command = "Well done.", f"lesson {coach.next_lesson}"
    else:
        text = "That is the whole tutorial." if is_tutorial else "That was the last puzzle."
        label, command = "Play a duel", "duel"
    return join(tag("p", text), button(label, command, "primary"))
