"""Reading the files that a player has picked."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from web.browser import dom
from web.browser.bundles import needs, opens
from wizardduel.game.decoding import MAX_FILE_BYTES, decoded, is_ascii_text

# Given a file's name, and a function that returns its text or raises a `ValueError`.
OnFile: TypeAlias = Callable[[str, Callable[[], str]], None]
# The same, for its bytes.
OnBytes: TypeAlias = Callable[[str, Callable[[], bytes]], None]
# Given a file and its first bytes, it says whether it has taken the file for another reader.
Divert: TypeAlias = Callable[[Any, bytes], bool]


def take_chosen_files(picker: dom.Element) -> list[Any]:
    files = list(picker.files)
    # Otherwise the same file could not be picked again.
    picker.value = ""
    return files


def read_chosen_files(
    picker: dom.Element, on_file: OnFile, *, is_opening: bool = True, divert: Divert | None = None
) -> None:
    read_chosen_bytes(
        picker,
        lambda name, read: on_file(name, lambda: decoded(read())),
        is_opening=is_opening,
        divert=divert,
    )


def read_chosen_bytes(
    picker: dom.Element, on_file: OnBytes, *, is_opening: bool = True, divert: Divert | None = None
) -> None:
    """Each file is handed over once whatever is needed to decode it has arrived.

    One that is to be opened lapses if the player moves on. One that is only to be kept never does.
    """
    wait = _open_with_chardet if is_opening else _keep_with_chardet

    def hand_over(file: Any, was_read: bool, buffer: Any) -> None:
        name = file.name
        if not was_read:
            on_file(name, partial(_refuse, "the browser could not read it"))
            return
        data = bytes(buffer.to_bytes())
        if divert and divert(file, data):
            return
        take = partial(on_file, name, lambda: data)
        if is_ascii_text(data):
            take()
        else:
            wait(take)

    for file in list(picker.files):
        # One byte past the limit is enough to refuse a file, however large it is.
        reading = file.slice(0, MAX_FILE_BYTES + 1).arrayBuffer()
        dom.when_settled(reading, partial(hand_over, file))
    # Otherwise the same file could not be picked again.
    picker.value = ""


@opens("chardet")
def _open_with_chardet(take: Callable[[], None]) -> None:
    take()


@needs("chardet")
def _keep_with_chardet(take: Callable[[], None]) -> None:
    take()


def _refuse(cause: str) -> bytes:
    raise ValueError(cause)
