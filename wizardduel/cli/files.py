"""Reading the file that a command is given."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from wizardduel.game.decoding import MAX_FILE_BYTES, USUAL_CODE_PAGE, decoded

T = TypeVar("T")


def read_file(file: Path, understand: Callable[[str], T], code_page: str = USUAL_CODE_PAGE) -> T:
    """What `understand` makes of its text. Any complaint names the file."""
    with file.open("rb") as stream:
        # One byte past the limit is enough to refuse a file, however large it is.
        data = stream.read(MAX_FILE_BYTES + 1)
    try:
        return understand(decoded(data, code_page))
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from error
