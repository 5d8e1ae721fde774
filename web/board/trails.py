"""Lines from square to square: what is ordered, or what has happened."""

from __future__ import annotations

from wizardduel.base.grid import Square
from wizardduel.base.value import Value

WALK, JUMP, SLIDE = "walk", "jump", "slide"
AIM, HIT, MISS, SPELL, DEATH, WOUND = "aim", "hit", "miss", "spell", "death", "wound"
ADVICE = "advice"


class Trail(Value):
    """It runs through `squares`. A death or a wound has only one, and a wound has a `label`."""

    kind: str
    squares: tuple[Square, ...]
    label: str = ""
    is_faint: bool = False
