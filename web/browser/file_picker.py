"""Reading the files that a player has picked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from web.browser import dom
from web.browser.bundles import opens
from wizardduel.game.decoding import MAX_FILE_BYTES, decoded, is_ascii_text

# Given a file's name, and a function that returns its text or raises a `ValueError`.
OnFile: TypeAlias = Callable[[str, Callable[[], str]], None]
# The same, for its bytes.
OnBytes: TypeAlias = Callable[[str, Callable[[], bytes]], None]


def take_chosen_files(picker: dom.Element) -> list[Any]:
    files = list(picker.files)
    # Otherwise the same file could not be picked again.
    picker.value = ""
    return files


def read_chosen_files(picker: dom.Element, on_file: OnFile) -> None:
    read_chosen_bytes(picker, lambda name, read: on_file(name, lambda: decoded(read())))


def read_chosen_bytes(picker: dom.Element, on_file: OnBytes) -> None:
    """Each file is handed over once whatever is needed to decode it has arrived."""
    for file in take_chosen_files(picker):
        # One byte past the limit is enough to refuse a file, however large it is.
        reading = file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()
        dom.when_settled(reading, partial(_hand_over, partial(on_file, file.name)))


def _hand_over(take: Callable[[Callable[[], bytes]], None], was_read: bool, buffer: Any) -> None:
    if not was_read:
        take(partial(_refuse, "the browser could not read it"))
        return
    data = bytes(buffer.to_bytes())
    if is_ascii_text(data):
        take(lambda: data)
    else:
        _hand_over_with_chardet(take, data)


@opens("chardet")
def _hand_over_with_chardet(take: Callable[[Callable[[], bytes]], None], data: bytes) -> None:
    take(lambda: data)


def _refuse(cause: str) -> bytes:
    raise ValueError(cause)
