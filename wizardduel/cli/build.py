"""Write the whole static site to a folder."""

from __future__ import annotations

import argparse
from pathlib import Path

from wizardduel.site.builder import build_game_site
from wizardduel.site.output import write_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", metavar="DIR", type=Path, help="where to write it; other files there are kept"
    )
    parser.add_argument(
        "--url", help="the address at which it will be published, for the picture on shared links"
    )


def run(arguments: argparse.Namespace) -> int:
    site = build_game_site(arguments.url)
    write_site(site, arguments.folder)
    megabytes = sum(map(len, site.values())) / 1e6
    print(f"Wrote the site to {arguments.folder} ({megabytes:.1f} MB).")
    return 0
