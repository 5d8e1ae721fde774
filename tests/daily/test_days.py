"""Dates in links, and runs of them."""

from datetime import date

import pytest

from wizardduel.daily.days import linked_day, streaks
from wizardduel.game.fragments import read_fields


@pytest.mark.parametrize(
    "link",
    [
        "#daily=2026-12-31",
        "#Daily=2026%2D12%2D31).",
        "#daily%3D2026-12-31?utm_source=chat",
        "Wizard Duel Daily, 31 December 2026\nDrawn in 1 round\n💥🤝\nhttps://x.org/#daily=2026-12-31",
    ],
)
def test_a_link_is_read_through_what_messengers_do(link):
    assert linked_day(read_fields(link)) == date(2026, 12, 31)


@pytest.mark.parametrize("link", ["#daily", "#daily=", "#daily=Today!"])
def test_a_link_may_name_the_present_day(link):
    assert linked_day(read_fields(link)) is None


@pytest.mark.parametrize("text", ["2026-12-3", "2026-02-30", "20261231", "2026-W53-4", "31/12/26"])
def test_anything_but_a_whole_date_is_refused(text):
    with pytest.raises(ValueError, match="needs a date such as"):
        linked_day({"daily": text})


@pytest.mark.parametrize(("today", "current"), [(1, 1), (3, 3), (4, 3), (5, 0), (6, 1), (7, 1)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, current):
    days = [date(2027, 1, day) for day in (6, 1, 3, 2)]
    assert streaks(days, date(2027, 1, today)) == (current, 3)
