"""One SVG sprite with only the icons that the game uses."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from wizardduel.site.errors import BuildError
from wizardduel.site.sources import Sources, read_text


def icons_in_page(sources: Sources) -> set[str]:
    files = [sources.root / "index.html", *sources.markup(), *sources.web.rglob("*.py")]
    return {name for file in files for name in re.findall(r"#icon-([a-z0-9-]+)", read_text(file))}


def icon_sprite(names: Iterable[str], packages: Path) -> str:
    collection = json.loads(read_text(packages / "@iconify-json/game-icons/icons.json"))
    icons = collection["icons"]
    icons |= {name: icons[alias["parent"]] for name, alias in collection["aliases"].items()}
    wanted = sorted(names)
    if unknown := [_with_suggestion(name, icons) for name in wanted if name not in icons]:
        raise BuildError(f"game-icons has no icon named {', '.join(unknown)}")
    symbols = "".join(
        f'<symbol id="icon-{name}" viewBox="0 0 512 512">{_unfilled(icons[name]["body"])}</symbol>'
        for name in wanted
    )
    return f'<svg id="icons" display="none" aria-hidden="true">{symbols}</svg>'


def _unfilled(body: str) -> str:
    return body.replace(' fill="currentColor"', "")


def _with_suggestion(name: str, known: Iterable[str]) -> str:
    similar = get_close_matches(name, list(known), n=1)
    return f"{name!r} (try {similar[0]!r})" if similar else repr(name)
