"""The credits and licence texts for everything that the site carries."""

from __future__ import annotations

import json
from pathlib import Path

from wizardduel.site.sources import BUILDER, Sources, read_text
from wizardduel.site.wheels import WHEELS

_ICONS = """\
Icons by Lorc, Delapouite and the other artists of https://game-icons.net, recoloured.
Licensed under Creative Commons Attribution 3.0: https://creativecommons.org/licenses/by/3.0/
Who drew each icon is listed at https://github.com/game-icons/icons
"""

_RULES = """\
The rules come from two blog posts, "Two-Player Head-to-Head D&D" and "Six-Page Dungeons & Dragons".
Most monsters' figures come from the Old-School Essentials reference document by Necrotic Gnome, by
way of the osrlib package. The wording, descriptions and powers are our own.
"""

# These come with the npm packages, but no part of them reaches the site.
_NOT_SHIPPED = ("@esbuild/", "@iconify", "@types/", "esbuild", "marked", "ws")


def credits_text(sources: Sources, packages: Path) -> str:
    # Pyodide's package has no licence file, for itself or for the Python in it.
    sections = {
        "Wizard Duel": read_text(sources.root / "LICENSE"),
        "Rules and figures": _RULES,
        "Game-icons.net": _ICONS,
        "Pyodide (source: https://github.com/pyodide/pyodide)": read_text(
            BUILDER / "licences/pyodide.txt"
        ),
        "Python (its library cut down and compiled)": read_text(BUILDER / "licences/python.txt"),
        **{f"{wheel.name} {wheel.version}": read_text(wheel.licence()) for wheel in WHEELS},
    }
    for manifest in sorted([*packages.glob("*/package.json"), *packages.glob("@*/*/package.json")]):
        package = json.loads(read_text(manifest))
        if package["name"] != "pyodide" and not package["name"].startswith(_NOT_SHIPPED):
            texts = [read_text(file) for file in sorted(manifest.parent.glob("LICENSE*"))]
            title = f"{package['name']} {package['version']}"
            sections[title] = "\n".join(texts) or f"Licence: {package['license']}"
    return "\n\n".join(
        f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in sections.items()
    )
