"""Writing a fitted network as the module of whole numbers that the game ships."""

from __future__ import annotations

from collections.abc import Iterable

from tools.win_chance.fitting import Network

SCALE = 1 << 16

_HEAD = '''"""The weights of the chance to win. `python -m tools.win_chance` writes this file.

A unit is its bias plus each input times its column's weight. The log-odds, times `SCALE`, are the
first unit, plus each other unit that is above zero, times its sign.
"""

# fmt: off
# ruff: noqa: E501
'''


def module_text(network: Network, names: list[str]) -> str:
    rows = zip(names, network.weights * SCALE, strict=True)
    lines = [
        f"SCALE = {SCALE}",
        f"SIGNS = {_whole(network.signs)}",
        f"BIASES = {_whole(network.biases * SCALE)}",
        "INPUTS = {",
        *(f'    "{name}": {_whole(row)},' for name, row in rows),
        "}",
    ]
    return _HEAD + "\n".join(lines) + "\n"


def _whole(numbers: Iterable[float]) -> tuple[int, ...]:
    return tuple(round(float(number)) for number in numbers)
