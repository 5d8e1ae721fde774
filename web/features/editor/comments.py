"""Finding the comments in a scenario, which `tomllib` drops."""

from __future__ import annotations

import re
from collections.abc import Iterator

# Strings are matched too, so that a # inside one is passed over.
_STRING_OR_COMMENT = (
    r'"""(?:\\[\s\S]|[^\\])*?"{3,5}'
    r"|'''[\s\S]*?'{3,5}"
    r'|"(?:\\.|[^\\"\n])*"'
    r"|'[^'\n]*'"
    "|(#.*)"
)


def comments_in(text: str) -> Iterator[str]:
    """One from the end of a line begins with the key or the heading that it stood beside."""
    for found in re.finditer(_STRING_OR_COMMENT, text):
        if found[1]:
            before = text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
            beside = re.match(r"\s*([\w.-]+(?=\s*=)|\[[\w.\[\]]+\])", before)
            yield (f"# {beside[1]}: {found[1][1:].strip()}" if beside else found[1]).strip()
