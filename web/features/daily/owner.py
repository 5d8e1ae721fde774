"""An attempt, as the duel's screen and the end screen know it."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from web.browser.markup import Markup, join, tag
from web.browser.share_link import ShareLink
from web.features.daily.controller import DailyController
from web.features.daily.panels import result_panel
from web.features.daily.words import day_name, day_share
from web.storage.dailies import Attempt
from web.storage.seats import PERSON, Seats
from wizardduel.base.wording import counted
from wizardduel.daily.days import daily_fragment
from wizardduel.daily.duels import daily_duel
from wizardduel.game.game import Game


class AttemptOwner:
    """An `Owner`. `show_day` leaves the duel for the Daily's screen."""

    def __init__(
        self, daily: DailyController, day: date, attempt_id: str, show_day: Callable[[date], None]
    ) -> None:
        self._daily, self.day, self._show_day = daily, day, show_day
        self.id, self.fragment = attempt_id, daily_fragment(day)
        self.seats = Seats((PERSON, daily_duel(day).level))
        self.resign_warning = "It will be your result for the day." if self.counts() else ""

    def _attempt(self) -> Attempt | None:
        entry = self._daily.entry(self.day)
        return entry.attempt(self.id) if entry else None

    def counts(self) -> bool:
        entry = self._daily.entry(self.day)
        return entry is not None and entry.first.id == self.id

    def link(self) -> ShareLink:
        entry = self._daily.entry(self.day)
        return day_share(self.day, entry.first if entry else None)

    def record(self) -> str | None:
        attempt = self._attempt()
        return attempt.record if attempt else None

    def keep(self, game: Game) -> None:
        self._daily.keep(self.day, self.id, game)

    def banner(self) -> Markup:
        """The attempt that counts has none, which leaves the board all the room."""
        if self.counts():
            return join()
        return tag("p.practice", tag("b", "Practice:"), f" the Daily of {day_name(self.day)}")

    def ending(self) -> Markup:
        attempt = self._attempt()
        if not (attempt and attempt.summary):
            return join()
        if not self.counts():
            return result_panel(attempt.summary, "Practice, so your first result stands.")
        streak, _ = self._daily.dailies().streaks(self._daily.today)
        standing = (
            "Played late, so in no streak."
            if attempt.is_late
            else f"Streak: {counted(streak, 'day')}."
        )
        panel = result_panel(attempt.summary, standing)
        return join(panel, tag("button", "Share result", type="button", id="daily-share-result"))

    def next_step(self) -> str:
        return "Back to the Daily"

    def go_on(self) -> None:
        self._show_day(self.day)
