"""Numbers and bytes as letters and digits, which every messenger leaves alone."""

from __future__ import annotations

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

# 62 ** 43 is just over 256 ** 32, so these blocks waste almost nothing.
_BLOCK_BYTES, _BLOCK_DIGITS = 32, 43


def from_number(number: int, width: int) -> str:
    """The last `width` digits of the number."""
    digits = []
    for _ in range(width):
        number, digit = divmod(number, len(DIGITS))
        digits.append(DIGITS[digit])
    return "".join(reversed(digits))


def to_number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * len(DIGITS) + DIGITS.index(digit)
    return number


def from_bytes(data: bytes) -> str:
    blocks = (data[at : at + _BLOCK_BYTES] for at in range(0, len(data), _BLOCK_BYTES))
    return "".join(
        from_number(int.from_bytes(block), -(-len(block) * _BLOCK_DIGITS // _BLOCK_BYTES))
        for block in blocks
    )


def to_bytes(digits: str) -> bytes:
    blocks = (digits[at : at + _BLOCK_DIGITS] for at in range(0, len(digits), _BLOCK_DIGITS))
    try:
        return b"".join(
            to_number(block).to_bytes(len(block) * _BLOCK_BYTES // _BLOCK_DIGITS)
            for block in blocks
        )
    except OverflowError:
        raise ValueError("its characters do not spell bytes") from None
