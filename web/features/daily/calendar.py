"""A month of results, the streaks, and the keys that move about them."""

from __future__ import annotations

from datetime import date

from web.browser.buttons import button
from web.browser.markup import Markup, icon, join, tag
from web.features.daily.controller import DailyController
from web.features.daily.panels import key_to
from web.features.daily.words import (
    SIGNS,
    UNFINISHED,
    WEEKDAYS,
    counted_result,
    full_day_name,
    month_name,
)
from web.storage.dailies import Attempt, Dailies
from wizardduel.base.wording import counted
from wizardduel.daily.summaries import WON

_WEEK = len(WEEKDAYS)


def cursor_move(key: str, cursor: date) -> tuple[int, int] | None:
    """The days and the months by which a key moves the cursor."""
    return {
        "ArrowLeft": (-1, 0),
        "ArrowRight": (1, 0),
        "ArrowUp": (-_WEEK, 0),
        "ArrowDown": (_WEEK, 0),
        "Home": (-cursor.weekday(), 0),
        "End": (_WEEK - 1 - cursor.weekday(), 0),
        "PageUp": (0, -1),
        "PageDown": (0, 1),
    }.get(key)


def streaks_panel(dailies: Dailies, today: date) -> Markup:
    current, best = dailies.streaks(today)
    outcomes = [first.summary.outcome for first in dailies.firsts.values() if first.summary]
    figures = {
        "Streak": counted(current, "day"),
        "Best streak": counted(best, "day"),
        "Won": f"{outcomes.count(WON)} of {len(outcomes)}",
    }
    return tag("dl", (tag("div", tag("dt", name), tag("dd", n)) for name, n in figures.items()))


def month_panel(daily: DailyController, dailies: Dailies) -> Markup:
    days = _days_in_month(daily.cursor)
    cells = [tag("td")] * days[0].weekday()
    cells += [tag("td", _day_button(daily, day, dailies.firsts.get(day))) for day in days]
    names = (tag("th", name[:2], abbr=name, scope="col") for name in WEEKDAYS)
    weeks = (tag("tr", cells[start : start + _WEEK]) for start in range(0, len(cells), _WEEK))
    return join(
        tag(
            "div.row",
            button("←", "month -1", name="Previous month"),
            tag("h2", month_name(daily.cursor), id="daily-month-name"),
            button("→", "month 1", name="Next month"),
        ),
        tag("table", tag("tr", names), weeks, role="grid", aria_labelledby="daily-month-name"),
        _key([first for day in days if (first := dailies.firsts.get(day))]),
    )


def _days_in_month(day: date) -> list[date]:
    start = day.replace(day=1).toordinal()
    days = map(date.fromordinal, range(start, min(start + 31, date.max.toordinal() + 1)))
    return [each for each in days if each.month == day.month]


def _outcome(first: Attempt) -> str:
    return first.summary.outcome if first.summary else UNFINISHED


def _day_button(daily: DailyController, day: date, first: Attempt | None) -> Markup:
    is_ahead = not first and day > daily.today
    standing = counted_result(first) if first else "Not open yet" if is_ahead else "Not played"
    return tag(
        "button",
        day.day,
        icon(SIGNS[_outcome(first)].icon) if first else None,
        type="button",
        tabindex=0 if day == daily.cursor else -1,
        aria_label=f"{full_day_name(day)}: {standing}",
        aria_current="date" if day == daily.today else None,
        aria_pressed="true" if day == daily.day else None,
        data_command=f"day {day}",
        data_outcome=_outcome(first) if first else "ahead" if is_ahead else None,
        data_late="" if first and first.is_late else None,
    )


def _key(firsts: list[Attempt]) -> Markup:
    late = tag("span", "played late", data_late="") if any(f.is_late for f in firsts) else None
    return key_to(set(map(_outcome, firsts)), late)
