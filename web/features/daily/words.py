"""Dates and results in words and symbols."""

from __future__ import annotations

from datetime import date
from itertools import groupby
from typing import NamedTuple

from web.browser.share_link import ShareLink
from web.storage.dailies import Attempt, Dailies
from wizardduel.base.wording import counted
from wizardduel.daily.days import daily_fragment
from wizardduel.daily.summaries import (
    DRAWN,
    FIGHT,
    HIT,
    HURT,
    LOST,
    QUIET,
    RESIGNED,
    TRADED,
    WON,
    Summary,
)

UNFINISHED = "unfinished"
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_RESULTS = {
    WON: "Won in {rounds} with {health} health",
    LOST: "Lost in {rounds}, leaving the rival {health} health",
    DRAWN: "Drawn in {rounds}",
    RESIGNED: "Resigned in round {round}",
}


class Sign(NamedTuple):
    """The page draws the `icon`, which needs no font, and shared text has the `emoji`."""

    icon: str
    emoji: str
    meaning: str


SIGNS = {
    QUIET: Sign("#icon-footsteps", "👣", "manoeuvring"),
    FIGHT: Sign("#icon-crossed-swords", "⚔️", "fighting"),
    HIT: Sign("#icon-bullseye", "🎯", "the rival was hurt"),
    HURT: Sign("#icon-drop", "🩸", "you were hurt"),
    TRADED: Sign("#icon-spiky-explosion", "💥", "both wizards were hurt"),
    WON: Sign("#icon-trophy-cup", "🏆", "won"),
    LOST: Sign("#icon-skull-crossed-bones", "💀", "lost"),
    DRAWN: Sign("#icon-shaking-hands", "🤝", "drawn"),
    RESIGNED: Sign("#icon-flying-flag", "🏳️", "resigned"),
    UNFINISHED: Sign("#icon-hourglass", "⏳", "unfinished"),
}


def month_name(day: date) -> str:
    return f"{_MONTHS[day.month - 1]} {day.year}"


def day_name(day: date) -> str:
    return f"{day.day} {month_name(day)}"


def full_day_name(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day_name(day)}"


def time_left(minutes: int) -> str:
    parts = zip(divmod(minutes, 60), ("hour", "minute"), strict=True)
    return " ".join(counted(number, unit) for number, unit in parts if number)


def result_line(summary: Summary | None) -> str:
    """Such as "Won in 8 rounds with 5 health"."""
    if summary is None:
        return "Unfinished"
    count, pattern = len(summary.rounds), _RESULTS[summary.outcome]
    return pattern.format(rounds=counted(count, "round"), round=count, health=summary.health)


def counted_result(first: Attempt) -> str:
    return result_line(first.summary) + (" (played late)" if first.is_late else "")


def strip(summary: Summary) -> list[Sign]:
    """A sign for each round, and one for the ending."""
    return [SIGNS[name] for name in (*summary.rounds, summary.outcome)]


def strip_in_words(summary: Summary) -> str:
    sentences = []
    for kind, run in groupby(enumerate(summary.rounds, 1), key=lambda pair: pair[1]):
        first, *rest = (number for number, _ in run)
        rounds = f"Rounds {first} to {rest[-1]}" if rest else f"Round {first}"
        sentences.append(f"{rounds}: {SIGNS[kind].meaning}.")
    return " ".join(sentences)


def title_caption(dailies: Dailies, today: date) -> str:
    """Two or three words for the title's button."""
    if first := dailies.firsts.get(today):
        return "done today" if first.summary else "continue"
    streak, _ = dailies.streaks(today)
    return f"streak: {streak}" if streak else "today’s duel"


def day_share(day: date, first: Attempt | None) -> ShareLink:
    """With the result that counts, if there is one yet."""
    about, lines = (
        "Opens this day’s duel, and gives nothing away.",
        [f"Wizard Duel Daily, {day_name(day)}"],
    )
    if first and first.summary:
        lines += [counted_result(first), "".join(sign.emoji for sign in strip(first.summary))]
    return ShareLink("The Daily", about, lambda: daily_fragment(day), "\n".join(lines))
