"""A puzzle's note and meter over the board, and the ways on from it."""

from __future__ import annotations

from web.browser.buttons import button
from web.browser.markup import Markup, icon, join, tag
from web.features.puzzles.coaches import Coach, SolutionCoach
from web.text.descriptions import percent
from wizardduel.base.odds import as_chance


def chances(coach: Coach) -> tuple[str, str, str]:
    """The meter's label, its reading, and the best chance once that is no secret."""
    game = coach.game
    reading = percent(as_chance(game.line.chance))
    if game.verdict is None:
        return "Chance to win so far", reading, ""
    best = "" if game.verdict else f"The best is {percent(as_chance(game.best))}"
    return "Your chance" if best else "Chance to win", reading, best


def _meter(coach: Coach) -> Markup:
    label, reading, best = chances(coach)
    bars = {"best": coach.game.best if best else 0, "own": coach.game.line.chance}
    rects = (tag(f"rect.{bar}", width=f"{size:.1%}", height="100%") for bar, size in bars.items())
    return tag(
        "p.meter",
        tag("span", label, " ", tag("b", reading)),
        tag("svg", rects, aria_hidden="true"),
        tag("span", " ", best) if best else None,
    )


def coach_panel(coach: Coach) -> Markup:
    rating = tag("small", f"Rated {coach.puzzle.rating} (computer’s estimate)")
    heading = tag("h2", coach.heading(), " ", rating)
    verdict = {None: "open", True: "solved", False: "missed"}[coach.game.verdict]
    note = tag("p", coach.note())
    return join(
        tag(f"div.puzzle-note.{verdict}", heading, _meter(coach), note, tabindex=0),
        button([icon("#icon-cycle"), tag("span", "Restart")], "puzzles again"),
        button([icon("#icon-jigsaw-piece"), tag("span", "Puzzles")], "puzzles list"),
    )


def ways_on(coach: Coach) -> Markup:
    """The buttons that take the place of the moves."""
    verdict = coach.game.verdict
    again = button("Try again", "puzzles again", "primary" * (verdict is False))
    if isinstance(coach, SolutionCoach):
        middle = button("Next step", "puzzles step", "primary") if verdict is None else None
    else:
        middle = button("Show the solution", "puzzles solution")
    return join(again, middle, button("Next puzzle", "puzzles next", "primary" * bool(verdict)))
