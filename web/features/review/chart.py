"""The chart: one side's chance to win, and under it each swing as dice and decisions."""

from __future__ import annotations

from collections.abc import Iterator

from web.browser.markup import Markup, join, tag
from web.features.review.controller import Review
from wizardduel.base.odds import CERTAIN
from wizardduel.review.totals import split_for

_WIDTH, _HEIGHT = 340, 162
_LEFT, _RIGHT = 34, 330
_TOP, _BOTTOM = 8, 84
_ZERO, _LONGEST_BAR, _WIDEST_BAR = 119, 28, 24
_PIN_RADIUS = 7.5
# Beyond these, neighbouring turns are taken together.
_MOST_BARS, _MOST_POINTS = 60, 300
_MOST_ROUNDS_NAMED = 7
# The least swing that the bars have room for, so that a quiet duel looks quiet.
_LEAST_SCALE = CERTAIN // 5
_STRIPES = tag(
    "pattern",
    tag("path", d="M0 1h3"),
    id="stripes",
    width=3,
    height=3,
    patternUnits="userSpaceOnUse",
    patternTransform="rotate(-45)",
)


def chart(review: Review) -> Markup:
    """As much of it as is known. Dice are striped and decisions are solid."""
    return tag(
        "svg",
        _STRIPES,
        _marker(review),
        _axes(review),
        _curve(review),
        _bars(review),
        _pins(review),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        aria_hidden="true",
        data_side=review.side,
    )


def swatch(part: str) -> Markup:
    """For the key to the bars."""
    return tag("svg", tag(f"path.{part}", d="M1 1h10v10h-10z"), viewBox="0 0 12 12")


def place_at(review: Review, share: float) -> int:
    """The turn that lies this share of the way across the chart."""
    return int((share * _WIDTH - _LEFT) * review.ending // (_RIGHT - _LEFT))


def _x(review: Review, place: float) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * place / review.ending, 1)


def _y(chance: int) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * chance / CERTAIN, 1)


def _text(words: str | int, x: float, y: float, anchor: str = "middle") -> Markup:
    return tag("text", words, x=str(x), y=str(y), text_anchor=anchor)


def _box(style: str, left: float, right: float, top: float, bottom: float) -> Markup:
    return tag(f"path.{style}", d=f"M{left:.1f} {top:.1f}H{right:.1f}V{bottom:.1f}H{left:.1f}z")


def _marker(review: Review) -> Markup | None:
    if review.place == review.ending:
        return None
    return _box("shown", _x(review, review.place), _x(review, review.place + 1), 1, _HEIGHT - 14)


def _axes(review: Review) -> Markup:
    levels = {"100%": _TOP, "50%": _y(CERTAIN // 2), "0%": _BOTTOM, "±0": _ZERO}
    rules = "".join(f"M{_LEFT} {y}H{_RIGHT}" for y in levels.values())
    return join(
        tag("path.rule", d=rules),
        (_text(label, _LEFT - 4, y + 4, "end") for label, y in levels.items()),
        _text("Round", 0, _HEIGHT - 2, "start"),
        _round_numbers(review),
    )


def _round_numbers(review: Review) -> Iterator[Markup]:
    outlines, free_from = review.outlines, 0.0
    for place, turn in enumerate(outlines):
        if place >= free_from and (not place or turn.round != outlines[place - 1].round):
            yield _text(turn.round, _x(review, place) + 2, _HEIGHT - 2, "start")
            free_from = place + review.ending / _MOST_ROUNDS_NAMED


def _curve(review: Review) -> Markup | None:
    if not (known := len(review.outlines)):
        return None
    places = range(0, known, -(-review.ending // _MOST_POINTS))
    corners = [f"{_x(review, place)} {_y(review.chances(place)[0])}" for place in places]
    line = f"M{'L'.join(corners)}L{_x(review, known)} {_y(review.chances(known - 1)[1])}"
    return join(tag("path.area", d=f"{line}V{_BOTTOM}H{_LEFT}z"), tag("path.curve", d=line))


def _bars(review: Review) -> Iterator[Markup]:
    """Where dice and decisions pull the same way, one stands on the other."""
    step, reviewed = -(-review.ending // _MOST_BARS), review.reviewed
    splits = {
        first: split_for(
            [reviewed[n] for n in range(first, first + step) if n in reviewed], review.side
        )
        for first in range(0, review.ending, step)
    }
    scale = max([_LEAST_SCALE, *(max(abs(a), abs(b), abs(a + b)) for a, b in splits.values())])
    for first, (dice, decisions) in splits.items():
        width = min(step, review.ending - first)
        middle = _x(review, first + width / 2)
        half = min(_WIDEST_BAR / 2, _x(review, first + 0.86 * width) - middle)
        foot = decisions if dice * decisions > 0 else 0
        for part, ends in (("decisions", (0, decisions)), ("dice", (foot, foot + dice))):
            top, bottom = (_ZERO - _LONGEST_BAR * end / scale for end in ends)
            if abs(top - bottom) > 0.2:
                yield _box(part, middle - half, middle + half, top, bottom)


def _pins(review: Review) -> Iterator[Markup]:
    """Numbered as the costliest turns are, and with the costliest on top."""
    for rank, place in reversed(list(enumerate(review.costliest(), 1))):
        x, y = _x(review, place + 0.5), _y(sum(review.chances(place)) // 2)
        disc = tag("circle", cx=str(x), cy=str(y), r=str(_PIN_RADIUS))
        yield tag("g.pin", disc, _text(rank, x, y + 4))
