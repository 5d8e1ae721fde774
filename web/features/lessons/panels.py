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
    onward = f"lesson {coach.next_lesson}" if coach.next_lesson else "puzzles next"
    if not coach.verdict:
        again = button("Try again", f"lesson {coach.name}", "primary")
        return join(tag("p", "Not this time."), button("Skip", onward), again)
    if not isinstance(coach, TutorialCoach):
        text = "Well done." if coach.next_lesson else "Well done. The rated puzzles come next."
        return join(tag("p", text), button("Next puzzle", onward, "primary"))
    if coach.next_lesson:
        return join(tag("p", "Well done."), button("Next lesson", onward, "primary"))
    return join(tag("p", "That is the whole tutorial."), button("Play a duel", "duel", "primary"))
