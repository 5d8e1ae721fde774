import pytest

from web.board import palette


def luminance(colour):
    channels = (int(colour[n : n + 2], 16) / 255 for n in (1, 3, 5))
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def contrast(one, other):
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_two_sides_can_be_told_apart_in_greyscale():
    assert contrast(palette.SIDES[1][0], palette.SIDES[2][0]) >= 3


@pytest.mark.parametrize("side", palette.SIDES)
def test_a_miniature_stands_out_from_its_base_and_from_the_floor(side):
    base, rim, ink = palette.SIDES[side]
    assert contrast(base, ink) >= 4.5
    assert max(contrast(base, palette.FLOOR), contrast(rim, palette.FLOOR)) >= 3
