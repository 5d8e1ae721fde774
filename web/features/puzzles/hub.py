"""The dialog from which a puzzle is chosen: the rating, progress, themes and misses."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.buttons import Button, button, button_markup
from web.browser.markup import Markup, join, tag
from web.features.puzzles.progress import MISSES, Progress
from web.storage.puzzle_results import HINTED, MISSED, SOLVED
from web.text.names import title
from wizardduel.base.wording import counted
from wizardduel.puzzles.catalogue import THEMES, catalogue

_LATEST_SHOWN = 6
_MARKS = {SOLVED: ("✓", "solved"), MISSED: ("✕", "missed"), HINTED: ("?", "tried with a hint")}
_ICONS = {
    "shift": "#icon-push",
    "sight": "#icon-semi-closed-eye",
    "spell": "#icon-comet-spark",
    "order": "#icon-rally-the-troops",
    "gift": "#icon-backpack",
}


def damage_report(progress: Progress) -> str:
    if not progress.unreadable:
        return ""
    entries = counted(progress.unreadable, "puzzle result")
    return f"Kept, but left out of your rating: {entries}, damaged or from a newer release."


def hub_panel(progress: Progress, teaching: Sequence[Button]) -> Markup:
    """`teaching` has a button for each teaching puzzle, with an `aside` if it is done."""
    return join(
        tag("p.problem", damage_report(progress)),
        _standing(progress),
        tag("div.ways-in", _ways_in(progress, teaching)),
        _section("Your latest first tries", "div.latest", _latest(progress)),
        _section("Practise a theme", "div.choices", _themes(progress)),
        _section("Six teaching puzzles", "div.choices", [*map(button_markup, teaching)]),
    )


def _section(heading: str, selector: str, buttons: Sequence[Markup]) -> Markup | None:
    return tag("section", tag("h3", heading), tag(selector, buttons)) if buttons else None


def _standing(progress: Progress) -> Markup:
    rating, puzzles = progress.rating, progress.puzzles_of("")
    solved = sum(map(progress.is_solved, puzzles))
    label = "Your rating, provisional" if rating.is_provisional else "Your rating"
    bar = tag("progress", value=solved, max=len(puzzles), aria_label="Puzzles solved")
    return tag(
        "div.standing",
        tag("p", tag("b", round(rating.points)), " ", label),
        tag("p", tag("b", solved, tag("small", f" of {len(puzzles)}")), " Solved", bar),
    )


def _ways_in(progress: Progress, teaching: Sequence[Button]) -> list[Markup]:
    def captioned(label: str, caption: str, command: str, style: str = "") -> Markup:
        return button([label, " ", tag("small", caption)], command, f"captioned.{style}")

    untaught = [puzzle for puzzle in teaching if not puzzle.aside]
    if untaught and not progress.tried:
        first = untaught[0]
        caption = f"teaching puzzle {teaching.index(first) + 1} of {len(teaching)}"
        return [
            captioned("Next puzzle", caption, first.command, "primary.big"),
            captioned("Skip ahead", "to the rated puzzles", "practise"),
        ]
    has_new = catalogue().keys() - progress.tried
    caption = "a new one, near your rating" if has_new else "you have tried them all"
    ways = [captioned("Next puzzle", caption, "practise", "primary.big")]
    if missed := progress.puzzles_of(MISSES):
        ways.append(captioned("Missed ones", f"{len(missed)} to try again", f"practise {MISSES}"))
    return ways


def _latest(progress: Progress) -> list[Markup]:
    known = [(name, result) for name, result in progress.results.items() if name in catalogue()]
    return [
        button(
            [tag("b", _MARKS[result.first_try][0]), tag("small", result.rating)],
            f"open {name}",
            f"captioned.{result.first_try}",
            name=f"Rated {result.rating}, {_MARKS[result.first_try][1]}",
        )
        for name, result in known[-_LATEST_SHOWN:]
    ]


def _themes(progress: Progress) -> list[Markup]:
    return [
        button_markup(
            Button(
                title(theme),
                f"practise {theme}",
                _ICONS.get(theme, "#icon-crossed-swords"),
                about,
                aside=f"{sum(map(progress.is_solved, puzzles))} of {len(puzzles)}",
            )
        )
        for theme, about in THEMES.items()
        if (puzzles := progress.puzzles_of(theme))
    ]
