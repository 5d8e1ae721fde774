"""The icons that the game uses, in three sprites by how soon they are seen."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Set
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from wizardduel.site.errors import BuildError
from wizardduel.site.sources import Sources, read_text

# Where the icons are named that the title shows, and those that a first move shows.
_TITLE = ("index.html", "web/features/title/*.html")
_FIRST_MOVE = ("web/features/title/*.py", "web/features/duel/*", "web/board/*.py", "web/text/*.py")
_ANYWHERE = ("web/**/*.html", "web/**/*.py")


class Sprites(NamedTuple):
    """Each icon is in just one of these, as a `<symbol>`."""

    inline: str
    first: str
    late: str


def icon_sprites(sources: Sources, packages: Path, first: Set[str], late: Set[str]) -> Sprites:
    """`first` and `late` are the content's icons: those on a new board, and all."""
    inline = _named_in(sources, _TITLE)
    first = (first | _named_in(sources, _FIRST_MOVE)) - inline
    late = (late | _named_in(sources, _ANYWHERE)) - inline - first
    in_page, *others = (icon_symbols(names, packages) for names in (inline, first, late))
    return Sprites(f'<svg id="icons" display="none" aria-hidden="true">{in_page}</svg>', *others)


def _named_in(sources: Sources, patterns: Iterable[str]) -> set[str]:
    files = (file for pattern in patterns for file in sources.root.glob(pattern) if file.is_file())
    return {name for file in files for name in re.findall(r"#icon-([a-z0-9-]+)", read_text(file))}


def icon_symbols(names: Iterable[str], packages: Path) -> str:
    collection = json.loads(read_text(packages / "@iconify-json/game-icons/icons.json"))
    icons = collection["icons"]
    icons |= {name: icons[alias["parent"]] for name, alias in collection["aliases"].items()}
    wanted = sorted(names)
    if unknown := [_with_suggestion(name, icons) for name in wanted if name not in icons]:
        raise BuildError(f"game-icons has no icon named {', '.join(unknown)}")
    return "".join(
        f'<symbol id="icon-{name}" viewBox="0 0 512 512">{_unfilled(icons[name]["body"])}</symbol>'
        for name in wanted
    )


def _unfilled(body: str) -> str:
    return body.replace(' fill="currentColor"', "")


def _with_suggestion(name: str, known: Iterable[str]) -> str:
    similar = get_close_matches(name, list(known), n=1)
    return f"{name!r} (try {similar[0]!r})" if similar else repr(name)
