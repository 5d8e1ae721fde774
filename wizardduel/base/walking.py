"""How far a walk gets, worked out for whole masks of squares at a time."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.base.grid import Mask, neighbours


def walk_by_steps(
    start: Mask,
    ground: Mask,
    steps: int,
    stops: Mask = 0,
    slow: Mask = 0,
    slow_cost: int = 1,
    joining: Sequence[Mask] = (),
) -> list[Mask]:
    """Element N is all within N steps. The walker may also be on `joining[N]` after N steps.

    A square that `stops` can be entered but not left, and a `slow` one costs `slow_cost` to enter.
    """
    slow &= ground
    reached, quick, onward = start, ground ^ slow, ~stops | start if stops else 0
    by_steps, wading = [start], [0] * (slow_cost - 1)
    for step in range(steps):
        ahead = neighbours(reached & onward if stops else reached)
        reached |= ahead & quick
        # Slow ground is entered from what had been reached `slow_cost` steps earlier.
        wading.append(ahead & slow)
        if wading[step]:
            reached |= wading[step]
        if joining:
            reached |= joining[step + 1]
        by_steps.append(reached)
    return by_steps
