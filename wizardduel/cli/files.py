"""Reading the file that a command is given."""

from __future__ import annotations

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from wizardduel.game.decoding import MAX_FILE_BYTES, encoding_of, is_ascii_text, text_in
from wizardduel.site.wheels import CHARDET

T = TypeVar("T")


def read_file(file: Path, understand: Callable[[str], T]) -> T:
    """What `understand` makes of its text. Any complaint names the file."""
    return read_file_and_encoding(file, understand)[0]


def read_file_and_encoding(
    file: Path, understand: Callable[[str], T], code_page: str | None = None
) -> tuple[T, str]:
    """As `read_file`, with the encoding that the file was read in."""
    with file.open("rb") as stream:
        # One byte past the limit is enough to refuse a file, however large it is.
        data = stream.read(MAX_FILE_BYTES + 1)
    try:
        if not is_ascii_text(data):
            _provide_chardet()
        encoding = encoding_of(data, code_page)
        return understand(text_in(data, encoding)), encoding
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from error


def _provide_chardet() -> None:
    """A checkout may have no chardet, or the older one that many systems come with."""
    from importlib.metadata import distributions  # Slow to import, and seldom needed.

    installed = next(iter(distributions(name="chardet")), None)
    if not installed or installed.version.split(".")[:2] != CHARDET.version.split(".")[:2]:
        sys.path.insert(0, str(CHARDET.folder()))
