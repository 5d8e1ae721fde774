"""A day's card: its rival, its wizard, its results and what can be done next."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date

from web.browser.buttons import button
from web.browser.markup import Child, Markup, icon, join, tag
from web.features.daily.controller import DailyController
from web.features.daily.words import (
    SIGNS,
    day_name,
    full_day_name,
    result_line,
    strip,
    strip_in_words,
)
from web.storage.dailies import Attempt, Dailies, DayEntry
from web.text.portraits import portrait
from web.text.tokens import token
from wizardduel.ai.levels import LEVELS
from wizardduel.base.wording import counted, listed
from wizardduel.daily.duels import daily_duel
from wizardduel.daily.summaries import Summary
from wizardduel.model.units import WIZARD, spoken

_MOST_NAMED = 3
_DAYS_OF_REMINDING = 7
_UNOPENED = (
    "This duel opens at midnight UTC on its own day. If that has come, check this device’s clock."
)


def duel_panel(daily: DailyController) -> Markup:
    """What is over the board."""
    day = daily.day
    name = f"Today, {day_name(day)}" if day == daily.today else full_day_name(day)
    heading = tag("h2", name, id="daily-date", tabindex=-1)
    return join(heading, _wizards(day) if daily.is_open(day) else None)


def attempts_panel(daily: DailyController) -> Markup:
    """What is under the board."""
    day, entry = daily.day, daily.entry(daily.day)
    if not daily.is_open(day):
        return join(tag("p", _UNOPENED), button("Go to today", "day", "primary big"))
    summary = entry.first.summary if entry else None
    return join(
        (result_panel(summary, _standing(daily, entry)), key_to(summary.rounds))
        if summary
        else tag("p", _standing(daily, entry)),
        tag("div.row.daily-actions", _actions(day, entry)),
        [_practice(day, attempt) for attempt in entry.attempts[1:]] if entry else None,
    )


def _wizards(day: date) -> Markup:
    duel = daily_duel(day)
    rival, ruleset, (own, _) = duel.rival, duel.setup.ruleset(), duel.setup.wizards
    kit = f"{own.hit_points(ruleset)} health, and knows {listed([*map(spoken, own.spells)])}"
    return join(
        _wizard(
            portrait(rival),
            f"{rival.name} {rival.title}",
            tag("b", f"{duel.level.capitalize()}."),
            f" {LEVELS[duel.level]}",
        ),
        _wizard(
            token(ruleset.kinds[WIZARD], 1),
            f"You play {own.name}",
            f"Each wizard has {kit}. You move first.",
        ),
    )


def _wizard(picture: Markup, name: str, *about: Child) -> Markup:
    return tag("div.row.daily-wizard", picture, tag("div", tag("h3", name), tag("p.note", about)))


def _standing(daily: DailyController, entry: DayEntry | None) -> str:
    """What the day's first attempt counts for, or would."""
    if entry.first.is_late if entry else daily.day != daily.today:
        return "Played after its day, a duel goes on your calendar, but not in a streak."
    if entry is None:
        return (
            "Everyone gets this same duel. Your first attempt counts, and later ones are practice."
        )
    if entry.first.summary:
        return "This is the result that counts."
    return "This attempt counts for its own day, whenever you finish it."


def _actions(day: date, entry: DayEntry | None) -> list[Markup | None]:
    if entry and entry.first.summary:
        return [
            button("Share result", f"share {day}", "primary"),
            button("Review", f"open {day} {entry.first.id}") if entry.first.record else None,
            button("Practise", f"play {day}"),
        ]
    play = button("Continue" if entry else "Play", f"play {day}", "primary big")
    return [play, button("Share", f"share {day}")]


def _practice(day: date, attempt: Attempt) -> Markup:
    label = f"Practice: {result_line(attempt.summary)}"
    return tag(
        "div.row.quiet.daily-actions",
        button(label, f"open {day} {attempt.id}") if attempt.record else tag("p", label),
        button("Delete", f"delete {day} {attempt.id}", name=f"Delete {label}"),
    )


def result_panel(summary: Summary, note: str) -> Markup:
    icons = (icon(sign.icon) for sign in strip(summary))
    return tag(
        "div.daily-result",
        tag("p", tag("b", result_line(summary))),
        tag("p.daily-strip", icons, role="img", aria_label=strip_in_words(summary)),
        tag("p.note", note),
    )


def key_to(names: Collection[str], *more: Child) -> Markup:
    """What these `SIGNS` mean. Screen readers have words in their place, and need no key."""
    used = (tag("span", icon(s.icon), s.meaning) for name, s in SIGNS.items() if name in names)
    return tag("p.note.daily-key", used, more, aria_hidden="true")


def notices(dailies: Dailies, today: date, shown: date) -> Markup:
    """The latest other duel that a streak is waiting for, and entries that cannot be read."""
    waiting = [
        button(f"Finish the duel of {day_name(day)}", f"play {day}")
        for day, first in dailies.firsts.items()
        if day != shown and not (first.summary or first.is_late)
        if (today - day).days <= _DAYS_OF_REMINDING
    ]
    days = list(dict.fromkeys(name.partition(" ")[0] for name in dailies.unreadable))
    which = listed(days) if len(days) <= _MOST_NAMED else counted(len(days), "day")
    damage = f"What was stored for {which} is damaged or from a newer release. It is kept."
    return join(waiting[-1:], tag("p.problem", damage) if days else None)
