"""Joins the stylesheets with esbuild, and brings along the fonts and images that they name."""

from __future__ import annotations

import re
from pathlib import Path

from wizardduel.site.cache import cached
from wizardduel.site.errors import BuildError
from wizardduel.site.files import Site, fingerprint, from_assets
from wizardduel.site.node import run_node
from wizardduel.site.sources import BUILDER, Sources, read_bytes, read_text

_BUNDLER = BUILDER / "styles.mjs"


def add_stylesheet(site: Site, sources: Sources, packages: Path) -> str:
    """Add web/shell/style.css, and return its address."""

    def fill(folder: Path) -> None:
        arguments = [str(packages), str(sources.shell / "style.css")]
        run_node(_BUNDLER, arguments, folder, "esbuild could not join the stylesheets")

    inputs = [read_text(_BUNDLER), read_text(sources.root / "package-lock.json")]
    for file in sorted(sources.web.rglob("*.*")):
        if file.suffix not in (".py", ".pyc", ".html"):
            inputs += [str(file.relative_to(sources.web)), fingerprint(read_bytes(file))]
    output = cached("styles", fingerprint(*inputs), fill)
    css = read_text(output / "style.css")
    if remote := re.search(r"""(?:url\(|@import) ?["']?((?:https?:)?//[^"')]*)""", css):
        raise BuildError(f"a stylesheet names {remote[1]}, but the site must host everything")
    for file in sorted(output.glob("files/*")):
        address = site.add_asset(file.name, read_bytes(file))
        css = css.replace(f'"./files/{file.name}"', f'"{from_assets(address)}"')
    return site.add_asset("style.css", css)
