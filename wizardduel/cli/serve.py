"""Play Wizard Duel: build the site if needed, and serve it on this computer."""

from __future__ import annotations

import argparse
import errno
import webbrowser
from contextlib import suppress
from threading import Thread

from wizardduel.site.builder import build_game_site
from wizardduel.site.server import SiteServer

# Browsers keep saved games by address, so the port stays the same from one run to the next.
DEFAULT_PORT = 8642
HIGHEST_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=int,
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to serve on, or 0 for any free one (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(arguments: argparse.Namespace) -> int:
    # Listening comes first, so that a busy port is reported before a slow first build.
    with _listen(arguments.port) as server:
        server.site = build_game_site()
        with suppress(KeyboardInterrupt):
            print(f"Wizard Duel is at {server.url} (Ctrl+C stops it)", flush=True)
            if not arguments.no_browser:
                # Opening some browsers does not return until they close.
                Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_forever()
    return 0


def _listen(port: int) -> SiteServer:
    if not 0 <= port <= HIGHEST_PORT:
        raise ValueError(f"the port must be from 0 to {HIGHEST_PORT}, not {port}")
    try:
        return SiteServer(port)
    except OSError as error:
        cause = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise ValueError(
            f"cannot serve on port {port}: {cause}; choose another with --port"
        ) from error
