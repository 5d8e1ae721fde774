"""Reading the files that a player has picked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from web import dom
from wizardduel.game.decoding import MAX_FILE_BYTES, decoded

# Given a file's name, and a function that returns its text or raises a `ValueError`.
OnFile: TypeAlias = Callable[[str, Callable[[], str]], None]
# The same, for its bytes.
OnBytes: TypeAlias = Callable[[str, Callable[[], bytes]], None]


def read_chosen_files(picker: dom.Element, on_file: OnFile) -> None:
    read_chosen_bytes(picker, lambda name, read: on_file(name, lambda: decoded(read())))


def read_chosen_bytes(picker: dom.Element, on_file: OnBytes) -> None:
    for file in list(picker.files):
        # One byte past the limit is enough to refuse a file, however large it is.
        reading = file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()
        dom.when_settled(reading, partial(_hand_over, on_file, file.name))
    # Otherwise the same file could not be picked again.
    picker.value = ""


def _hand_over(on_file: OnBytes, name: str, was_read: bool, buffer: Any) -> None:
    def read() -> bytes:
        if not was_read:
            raise ValueError("the browser could not read it")
        return bytes(buffer.to_bytes())

    on_file(name, read)
