"""axe-core cannot judge text on the wood grain, so those colours are checked here."""

import re
from pathlib import Path

import pytest

from tests.web.board.test_palette import contrast

_LIGHT, _DARK, *_ = (
    (Path(__file__).parents[3] / "web/browser/styles/themes.css").read_text().split("}")
)


def colours(*blocks):
    found = dict(pair for block in blocks for pair in re.findall(r"--([\w-]+): #(\w+);", block))
    return {name: "#" + (code if len(code) == 6 else code * 2) for name, code in found.items()}


@pytest.mark.parametrize("theme", [colours(_LIGHT), colours(_LIGHT, _DARK)], ids=["light", "dark"])
def test_text_and_focus_rings_stand_out_from_the_table(theme):
    for ground in ("room", "lamplight", "panel"):
        for ink in ("text", "text-soft"):
            assert contrast(theme[ink], theme[ground]) >= 4.5, (ink, ground)
        for ring in ("accent", "danger", "moon-glow", "sun-glow"):
            assert contrast(theme[ring], theme[ground]) >= 3, (ring, ground)
    for ground in ("paper", "paper-shade", "paper-bright"):
        for ink in ("ink", "ink-soft", "accent", "danger"):
            assert contrast(theme[ink], theme[ground]) >= 4.5, (ink, ground)
