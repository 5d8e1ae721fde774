"""PCG32, so that a seed gives the same numbers in every version of Python and every browser."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

from wizardduel.base.value import Mutable

T = TypeVar("T")

MAX_SEED_LENGTH = 1000

_MULTIPLIER = 6364136223846793005
_BITS_64 = (1 << 64) - 1
_BITS_32 = (1 << 32) - 1
_TWO_COPIES = 1 << 32 | 1


def normal_seed(text: str) -> str:
    """The one spelling of a seed: letter case, outer spaces and Unicode form do not matter."""
    if len(text) <= 4 * MAX_SEED_LENGTH:
        whole = text.encode(errors="replace").decode()
        folded = unicodedata.normalize("NFKC", whole).casefold()
        text = unicodedata.normalize("NFKC", folded).strip()
    if len(text) > MAX_SEED_LENGTH:
        raise ValueError(f"a seed may have at most {MAX_SEED_LENGTH:,} characters")
    return text


class Rng(Mutable):
    """One stream of random numbers."""

    position: int
    increment: int

    @classmethod
    def from_numbers(cls, seed: int, stream: int) -> Rng:
        rng = cls(0, (stream << 1 | 1) & _BITS_64)
        rng.next32()
        rng.position = (rng.position + seed) & _BITS_64
        rng.next32()
        return rng

    @classmethod
    def from_seed(cls, seed: str, purpose: str) -> Rng:
        """The stream that a seed gives for one purpose. Each purpose has a stream of its own."""
        digest = sha256(f"{purpose}\n{seed}".encode()).digest()
        return cls.from_numbers(int.from_bytes(digest[:8]), int.from_bytes(digest[8:16]))

    def next32(self) -> int:
        return self.below(1 << 32)

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1, each equally likely."""
        while True:
            old = self.position
            self.position = (old * _MULTIPLIER + self.increment) & _BITS_64
            mixed = ((old >> 18 ^ old) >> 27) & _BITS_32
            # Shifting two copies, side by side, rotates one.
            number = mixed * _TWO_COPIES >> (old >> 59) & _BITS_32
            # The lowest few numbers would favour some results. There are fewer than `bound`.
            if number >= bound or number >= (1 << 32) % bound:
                return number % bound

    def die(self, sides: int) -> int:
        return self.below(sides) + 1

    def dice(self, sides: tuple[int, ...], purpose: str) -> tuple[int, ...]:
        """Roll several dice, of which only the total matters."""
        return tuple(map(self.die, sides))

    def die_against(self, sides: int, thresholds: tuple[int, ...]) -> int:
        """Roll a die, of which all that matters is which of the `thresholds` it reaches."""
        return self.die(sides)

    def pick(self, options: Sequence[T], purpose: str = "") -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        result = list(options)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
