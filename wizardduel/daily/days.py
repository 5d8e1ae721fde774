"""Dates: reading them, linking to them, and counting runs of them."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime

from wizardduel.game.fragments import bare_word

_TODAY = "today"
_MINUTES_A_DAY = 24 * 60


def utc_day(seconds: float) -> date:
    """The date in UTC, so many seconds after 1970 began."""
    return datetime.fromtimestamp(seconds, UTC).date()


def minutes_left(seconds: float) -> int:
    """Until the next midnight in UTC, rounded up."""
    return _MINUTES_A_DAY - int(seconds // 60) % _MINUTES_A_DAY


def day_named(text: str) -> date | None:
    """The date that is written just as `2026-12-31` is, or None."""
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    return None


def daily_fragment(day: date | None) -> str:
    """With no day, the link opens whichever is the present one."""
    return f"daily={day or _TODAY}"


def linked_day(fields: dict[str, str]) -> date | None:
    """The day that a link names, or None for the present one. A `ValueError` names the cause."""
    word = bare_word(fields["daily"])
    day = day_named(word)
    if day is None and word not in ("", _TODAY):
        raise ValueError(
            "this Daily link is cut off or altered: it needs a date such as 2026-12-31"
        )
    return day


def streaks(days: Iterable[date], today: date) -> tuple[int, int]:
    """The length of the run of `days` that ends today, or else yesterday, and of the longest."""
    runs: dict[int, int] = {}
    for number in sorted(day.toordinal() for day in days):
        runs[number] = runs.get(number - 1, 0) + 1
    now = today.toordinal()
    return runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0)
