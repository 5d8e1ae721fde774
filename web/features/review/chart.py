"""A chart of each side's strength, round by round."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.markup import Markup, join, tag
from web.features.review.duel_stats import DuelStats
from web.features.review.moments import Moment
from web.text.names import player
from wizardduel.model.units import SIDES

_WIDTH, _HEIGHT = 420, 170
_LEFT, _RIGHT, _TOP, _BOTTOM = 34, 406, 34, 146
_PIN_RADIUS = 11
_FEWEST_POINTS = 4
_LINE_STYLES = {1: "solid", 2: "dashed"}


class _Scale:
    """Converts rounds and strengths to the chart's coordinates."""

    def __init__(self, strengths: dict[int, dict[int, int]]) -> None:
        self.first, self.last = min(strengths), max(strengths)
        highest = max(max(strength.values()) for strength in strengths.values())
        self.top = -(-highest // 10) * 10

    def x(self, round_number: int) -> int:
        return _LEFT + (_RIGHT - _LEFT) * (round_number - self.first) // (self.last - self.first)

    def y(self, strength: int) -> int:
        return _BOTTOM - (_BOTTOM - _TOP) * strength // self.top


def strength_chart(stats: DuelStats, moments: Sequence[Moment]) -> Markup | None:
    """The chart, or None for a duel too short or too quiet to have a shape."""
    strengths = stats.strengths
    shapes = {tuple(strength.values()) for strength in strengths.values()}
    if len(strengths) < _FEWEST_POINTS or len(shapes) == 1:
        return None
    scale = _Scale(strengths)
    points = {
        side: " ".join(f"{scale.x(n)},{scale.y(both[side])}" for n, both in strengths.items())
        for side in SIDES
    }
    floor = f"{_RIGHT},{_BOTTOM} {_LEFT},{_BOTTOM}"
    picture = tag(
        "svg.plot",
        _axes(scale),
        (tag("polygon", points=f"{points[side]} {floor}", data_side=side) for side in SIDES),
        _pins(scale, moments),
        (_line(side, points[side]) for side in SIDES),
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=" ".join(_in_words(stats, side) for side in SIDES),
    )
    keys = (
        tag(
            "span",
            tag("svg", _line(side, "3,5 33,5"), viewBox="0 0 36 10", aria_hidden="true"),
            player(stats.state, side),
        )
        for side in SIDES
    )
    return tag("figure.chart", tag("figcaption", tag("b", "Hit points in play"), keys), picture)


def _line(side: int, points: str) -> Markup:
    """Its edge is in ink, so that either side's colour shows on light paper and on dark."""
    strokes = (tag(f"polyline.{part}", points=points) for part in ("edge", "core"))
    return tag(f"g.{_LINE_STYLES[side]}", strokes, data_side=side)


def _axes(scale: _Scale) -> Markup:
    rules = (
        (
            tag("line.rule", x1=_LEFT, x2=_RIGHT, y1=scale.y(level), y2=scale.y(level)),
            tag("text", level, x=_LEFT - 6, y=scale.y(level) + 4, text_anchor="end"),
        )
        for level in (0, scale.top // 2, scale.top)
    )
    span = scale.last - scale.first
    step = next((step for step in (1, 2, 5, 10, 20, 50) if span <= 8 * step), span // 4)
    rounds = (
        tag("text", number, x=scale.x(number), y=_HEIGHT - 5, text_anchor="middle")
        for number in range(scale.first + step, scale.last + 1, step)
    )
    return join(rules, tag("text", "Round", x=_LEFT - 18, y=_HEIGHT - 5), rounds)


def _pins(scale: _Scale, moments: Sequence[Moment]) -> list[Markup]:
    """Numbered as in the list of turning points. Heads that would overlap lean to the left."""
    pins: list[Markup] = []
    limit, y = _RIGHT, _PIN_RADIUS + 1
    for number, moment in reversed(list(enumerate(moments, 1))):
        x = scale.x(moment.round)
        head = min(x, limit)
        limit = head - 2 * _PIN_RADIUS - 2
        stem = tag("polyline", points=f"{head},{y} {x},{_TOP} {x},{_BOTTOM}")
        label = tag("text", number, x=head, y=y + 5, text_anchor="middle")
        pins.append(tag("g.pin", stem, tag("circle", cx=head, cy=y, r=_PIN_RADIUS), label))
    return pins


def _in_words(stats: DuelStats, side: int) -> str:
    series = {number: both[side] for number, both in stats.strengths.items()}
    first, peak = min(series), max(series, key=series.__getitem__)
    climb = f" peaks at {series[peak]} in round {peak}," if peak != first else ""
    return (
        f"{player(stats.state, side)}’s side starts with {series[first]} hit points,{climb}"
        f" and ends with {series[max(series)]}."
    )
