"""A rival's portrait: its icon, in its own colours and frame."""

from __future__ import annotations

from math import cos, sin, tau

from web.browser.markup import Markup, tag
from wizardduel.tower.rivals.parts import Rival


def _wheel(teeth: int, *radii: int) -> str:
    """A ring of points, whose distances from the middle repeat once for each tooth."""
    count = teeth * len(radii)
    corners = ((radius, tau * (n + 0.5) / count) for n, radius in enumerate(radii * teeth))
    return "M" + "L".join(f"{50 + r * sin(a):.1f} {50 - r * cos(a):.1f}" for r, a in corners) + "z"


# Each is an outline in a square of 100.
_ROUND = "M4 50a46 46 0 1 0 92 0a46 46 0 1 0-92 0z"
_ARCH = "M8 95V46a42 42 0 0 1 84 0v49z"
_LANCET = "M8 95V48Q8 16 50 4Q92 16 92 48v47z"
_SHIELD = "M7 10Q30 12 50 4Q70 12 93 10V58Q92 86 50 97Q8 86 7 58z"
_CROWN = "M8 94V6l14 9L36 5l14 9L64 5l14 10L92 6v88z"
_PILLOW = "M6 6Q50 14 94 6Q86 50 94 94Q50 86 6 94Q14 50 6 6z"
_PLAQUE = "M20 6h60q0 14 14 14v60q-14 0-14 14H20q0-14-14-14V20q14 0 14-14z"
_BLOCK = "M7 7h86v86H7z"
_COG, _BURST, _OCTAGON = _wheel(12, 48, 48, 42, 42), _wheel(14, 49, 42), _wheel(8, 49)
_FRILL = _wheel(10, 43, 47, 48, 47)

# The frame, and the colours of its rim, of the ground and of the face.
_PLAIN = (_ROUND, "#c79a4e", "#3a2a55", "#fff0d0")
_LOOKS = {
    "rat-catcher": (_ROUND, "#a9a06a", "#3b3d22", "#f1ecc0"),
    "bog-witch": (_FRILL, "#6fae5a", "#17382a", "#c4f0a0"),
    "goblin-king": (_CROWN, "#f0c040", "#6b1f1f", "#b5e06a"),
    "sleepwalker": (_PILLOW, "#b8c4f5", "#2c2f73", "#fff6d8"),
    "pedlar": (_PLAQUE, "#e8a23c", "#12585c", "#ffe2b8"),
    "necromancer": (_LANCET, "#cfc7ae", "#2a1640", "#b8f5d8"),
    "wall-mover": (_BLOCK, "#a9a39a", "#54402c", "#ffc98a"),
    "beast-tamer": (_SHIELD, "#d98c3a", "#245022", "#ffeac2"),
    "clockmaker": (_COG, "#d9ab4a", "#1f3446", "#ffe9a8"),
    "spider-queen": (_OCTAGON, "#c9c2d6", "#25121f", "#ff9ac4"),
    "fog-caller": (_FRILL, "#c5d6de", "#41596b", "#f4fbff"),
    "dragon-keeper": (_SHIELD, "#9fdcf5", "#143f6b", "#f0fbff"),
    "pyromancer": (_BURST, "#ff8a2a", "#7a1608", "#ffdc55"),
    "sculptor": (_ARCH, "#ece4d4", "#2d5a52", "#fbf7ee"),
    "count": (_LANCET, "#d23a4a", "#1c0a10", "#f3e6ea"),
}


def portrait(rival: Rival) -> Markup:
    """It is 1em each way. The name is always beside it, so a screen reader passes it by."""
    frame, rim, ground, face = _LOOKS.get(rival.key, _PLAIN)
    return tag(
        "svg.portrait",
        tag("path", d=frame, fill="none", stroke="#170c05", stroke_width=10),
        tag("path", d=frame, fill=ground, stroke=rim, stroke_width=6),
        tag("use", href="#icon-" + rival.portrait, x=20, y=21, width=60, height=60, fill=face),
        viewBox="-2 -2 104 104",
        width="1em",
        height="1em",
        stroke_linejoin="round",
        aria_hidden="true",
    )
