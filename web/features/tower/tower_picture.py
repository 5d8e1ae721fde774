"""The Tower at night: who was met on each floor, and where the climber is."""

from __future__ import annotations

from web.browser.markup import Markup, join, tag
from web.features.tower.story import standing
from web.text.figures import wizard_layers
from web.text.portraits import portrait
from wizardduel.model.units import PLAYER
from wizardduel.tower.climbs import OVER, Climb
from wizardduel.tower.floors import FLOORS
from wizardduel.tower.rivals import RIVALS

_STOREY, _ROOF = 30, 46
_GROUND = _ROOF + _STOREY * len(FLOORS)
_STARS = ((9, 60), (16, 132), (6, 196), (30, 14), (112, 84), (106, 150), (115, 205), (84, 9))


def tower_picture(climb: Climb | None) -> Markup:
    """With no climb, it is dark and waiting."""
    is_topped = climb is not None and climb.has_reached_the_top
    return tag(
        "svg.tower-picture",
        (tag("circle", cx=x, cy=y, r=1, fill="#fff6d8") for x, y in _STARS),
        tag("path", d="M106 14a11 11 0 1 0 8 17a9 9 0 0 1-8-17z", fill="#fff0b0"),
        (_storey(number, climb) for number in range(1, len(FLOORS) + 1)),
        _wizard(60, _ROOF - 14, 32) if is_topped else _roof(),
        tag(
            "path", d=f"M25 {_ROOF + 2}v-11h10v5h10v-5h10v5h10v-5h10v5h10v-5h10v11z", fill="#a39582"
        ),
        tag(
            "path", d=f"M-200 {_GROUND + 30}Q60 {_GROUND - 34} 320 {_GROUND + 30}z", fill="#23483a"
        ),
        viewBox=f"0 0 120 {_GROUND + 8}",
        preserveAspectRatio="xMidYMax",
        role="img",
        aria_label=standing(climb) if climb else f"A tower of {len(FLOORS)} floors",
    )


def _roof() -> Markup:
    return join(
        tag("path", d=f"M32 {_ROOF}Q54 30 60 10Q66 30 88 {_ROOF}z", fill="#8a4fd0"),
        tag("path", d="M59.5 12V1l13 3.5L60.5 8v4z", fill="#ffc233"),
    )


def _storey(number: int, climb: Climb | None) -> Markup:
    top, half = _GROUND - _STOREY * number, 39 - number
    result = climb.results[number - 1] if climb and number <= len(climb.results) else None
    # The reward is taken on the floor that was won.
    here = climb.cleared + (not climb.rewards) if climb and climb.stage != OVER else 0
    stone = "#ffd98a" if number == here else "#c2b299" if result else "#8d8496"
    if result and not result.is_won:
        stone = "#e08a7a"
    chosen = climb.chosen if climb and number == here else None
    met = result or chosen
    face = tag("svg", portrait(RIVALS[met.rival]), x=61, y=top + 2, font_size=25) if met else None
    return join(
        tag("path", d=f"M{60 - half} {top}h{2 * half}v{_STOREY}h{-2 * half}z", fill=stone),
        tag("path", d=f"M{58 - half} {top + 28}h{2 * half + 4}v3h{-2 * half - 4}z", fill="#4d4258"),
        tag("text", number, x=63 - half, y=top + 19, font_size=12, font_weight=800, fill="#170c05"),
        face or tag("path", d=f"M67 {top + 24}v-12a6.5 6.5 0 0 1 13 0v12z", fill="#241a3d"),
        _wizard(47, top + 24, 23) if number == here else None,
        _mark(top, is_won=result.is_won) if result and number != here else None,
    )


def _mark(top: int, *, is_won: bool) -> Markup:
    shape = f"M41 {top + 15}l4 5l8-11" if is_won else f"M42 {top + 9}l10 11m0-11l-10 11"
    ink = "#14552f" if is_won else "#5c0d06"
    return tag("path", d=shape, fill="none", stroke=ink, stroke_width=3, stroke_linecap="round")


def _wizard(x: int, y: int, size: int) -> Markup:
    layers = (tag("path", d=path, fill=colour) for path, colour in wizard_layers(PLAYER))
    place = f"translate({x} {y}) scale({size})"
    return tag(
        "g", layers, transform=place, stroke="#170c05", stroke_width=".07", paint_order="stroke"
    )
