"""Joins the stylesheets into one, and brings along the fonts and images that they name."""

from __future__ import annotations

import re
from pathlib import Path

from wizardduel.site.errors import BuildError
from wizardduel.site.files import Site, from_assets
from wizardduel.site.sources import Sources, read_bytes, read_text

# Strings are matched too, so that nothing inside one is taken for a comment or an address.
_TOKEN = re.compile(
    r"""
      (?P<comment> /\*.*?\*/ )
    | @import \s+ (?:url\()? ["'] (?P<sheet> [^"']+ ) ["'] \)? \s* ;
    | url\( \s* (?P<address> "[^"]*" | '[^']*' | [^)\s]* ) \s* \)
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    """,
    re.VERBOSE | re.DOTALL,
)
_FONT = re.compile(r"(?:\.\.?/)*fonts/(?P<file>(?P<family>[a-z]+)-[\w.-]+)")


def add_stylesheet(site: Site, sources: Sources, packages: Path) -> str:
    """Add web/style.css, and return its address."""

    def expand(sheet: Path, importers: tuple[Path, ...]) -> str:
        if sheet in importers:
            raise BuildError(f"{sheet} imports itself")

        def replace(token: re.Match[str]) -> str:
            if token["comment"]:
                return ""
            if token["sheet"]:
                return expand((sheet.parent / token["sheet"]).resolve(), (*importers, sheet))
            address = (token["address"] or "").strip("\"'")
            if not address or address.startswith(("data:", "#")):
                return token[0]
            file = _locate(address, sheet, packages)
            return f'url("{from_assets(site.add_asset(file.name, read_bytes(file)))}")'

        return _TOKEN.sub(replace, read_text(sheet))

    return site.add_asset("style.css", expand((sources.web / "style.css").resolve(), ()))


def _locate(address: str, sheet: Path, packages: Path) -> Path:
    if "//" in address:
        raise BuildError(f"{sheet} names {address}, but the site must host everything itself")
    if font := _FONT.fullmatch(address):
        return packages / "@fontsource" / font["family"] / "files" / font["file"]
    return sheet.parent / address
