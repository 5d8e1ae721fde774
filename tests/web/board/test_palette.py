import re

import pytest

from web.board import palette
from web.text.figures import BASES, OUTLINE
from wizardduel.content.looks import PAINTS


def luminance(colour):
    channels = (int(colour[n : n + 2], 16) / 255 for n in (1, 3, 5))
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def washed(ground, *washes):
    """A colour under translucent ones, such as `rgb(255 240 200 / 0.3)`."""
    channels = [int(ground[n : n + 2], 16) for n in (1, 3, 5)]
    for wash in washes:
        *tint, alpha = map(float, re.findall(r"[\d.]+", wash))
        channels = [old + (new - old) * alpha for old, new in zip(channels, tint, strict=True)]
    return "#" + "".join(f"{round(channel):02x}" for channel in channels)


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_two_sides_can_be_told_apart_in_greyscale():
    assert contrast(BASES[1][0], BASES[2][0]) >= 3
    assert contrast(palette.HEALTH_PLATES[1][0], palette.HEALTH_PLATES[2][0]) >= 3


@pytest.mark.parametrize("side", BASES)
def test_a_base_stands_out_from_the_floor_and_health_can_be_read(side):
    assert contrast(BASES[side][2], palette.FLOOR) >= 3
    assert contrast(*palette.HEALTH_PLATES[side]) >= 4.5


def test_health_can_be_read_on_both_parts_of_a_gauge():
    assert contrast(OUTLINE, palette.GRAZED) >= 4.5
    assert contrast(palette.PAPER, palette.BLEEDING) >= 4.5


@pytest.mark.parametrize("paint", PAINTS)
def test_a_figure_stands_out_from_the_floor_and_from_its_outline(paint):
    top, foot = PAINTS[paint]
    assert contrast(top, palette.FLOOR) >= 4.5
    assert contrast(foot, OUTLINE) >= 3


@pytest.mark.parametrize(
    "mark", ["PAPER", "READY", "SIGHT", "DANGER", "BEACON", "HARM", "MAGIC", "DUST", "COMING_FOG"]
)
def test_a_mark_stands_out_from_the_floor_and_from_its_own_dark_edge(mark):
    colour = getattr(palette, mark)
    assert contrast(colour, washed(palette.FLOOR, palette.FLOOR_CHEQUER)) >= 3
    assert contrast(colour, palette.INK) >= 3


def test_reach_danger_and_sight_can_all_be_read_on_one_square():
    ground = washed(palette.FLOOR, palette.DANGER_WASH, palette.SIGHT_WASH, palette.REACH)
    assert contrast(palette.PAPER, ground) >= 3
    assert contrast(palette.INK, ground) >= 3
    assert contrast(palette.DANGER, palette.DANGER_EDGE) >= 3


@pytest.mark.parametrize("paint", palette.BLOCK_PAINTS)
def test_a_letter_can_be_read_on_any_block(paint):
    assert min(contrast(paint, end) for timber in palette.BLOCK_TOPS for end in timber) >= 3
