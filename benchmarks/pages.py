"""What the browser benchmarks share: a host like GitHub Pages, a browser, and a played game."""

from __future__ import annotations

import gzip
import json
import mimetypes
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from math import ceil
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page, Playwright

from tests.chromium import installed_chromium
from wizardduel import Game

_PATIENCE_MS = 180_000
_CHUNK_BYTES = 32_768

TYPE_COMMAND = """(command) => {
    const box = document.getElementById("command");
    box.value = command;
    box.form.requestSubmit();
}"""


class Connection(NamedTuple):
    megabits: float
    round_trip_seconds: float


class Host(ThreadingHTTPServer):
    """Gzips everything, lets it be cached for ten minutes, and logs when each file is asked for."""

    request_queue_size = 64

    def __init__(self, site: Mapping[str, bytes]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.files = {address: gzip.compress(contents, 6) for address, contents in site.items()}
        self.connection: Connection | None = None
        self.requests: list[tuple[float, int]] = []
        self._line_is_free_at = 0.0
        self._lock = Lock()
        Thread(target=self.serve_forever, daemon=True).start()

    def wait_for_line(self, size: int) -> None:
        """All downloads share one line."""
        if self.connection:
            with self._lock:
                start = max(self._line_is_free_at, time.monotonic())
                end = self._line_is_free_at = start + size * 8 / (self.connection.megabits * 1e6)
            time.sleep(max(end - time.monotonic(), 0))


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        address = self.path.removeprefix("/") or "index.html"
        body = self.server.files.get(address)
        if body is None:
            self.send_error(404)
            return
        self.server.requests.append((time.time(), len(body)))
        if self.server.connection:
            time.sleep(self.server.connection.round_trip_seconds)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(address)[0] or "text/plain")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(body), _CHUNK_BYTES):
            chunk = body[start : start + _CHUNK_BYTES]
            self.server.wait_for_line(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, *_: object, **__: object) -> None:
        """Keep the report readable."""


@contextmanager
def new_profile(playwright: Playwright, user_agent: str | None = None) -> Iterator[BrowserContext]:
    """A browser that has never been used, with its caches on disk as a player's are."""
    with (
        TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        playwright.chromium.launch_persistent_context(
            folder,
            executable_path=installed_chromium(),
            viewport={"width": 1024, "height": 768},
            user_agent=user_agent,
        ) as context,
    ):
        context.set_default_timeout(_PATIENCE_MS)
        yield context


def wait_until_ready(page: Page) -> None:
    failure = page.locator("#loading-error:not([hidden])")
    page.locator("html[data-ready]").or_(failure).first.wait_for(state="attached")
    if failure.count():
        raise RuntimeError(page.locator("#loading-error-text").text_content())


def expect_snapshot(page: Page, expected: str) -> None:
    """Wait until the page has "kept" a snapshot, or check that it was "restored" from one."""
    outcome = page.locator("html[data-snapshot]").get_attribute("data-snapshot")
    if outcome != expected:
        raise RuntimeError(f"the snapshot should be {expected}, but is {outcome}")


def quick_start(page: Page) -> None:
    wait_until_ready(page)
    page.locator("#quick-start").click()
    page.locator("#duel").wait_for()


def play(page: Page, game: Game) -> None:
    """Type a game's actions into the Command box, and check that they lead to its position."""
    for action in game.actions:
        page.evaluate(TYPE_COMMAND, str(action))
    if json.loads(page.evaluate("wizardduelState()")) != game.to_json():
        raise RuntimeError("the page did not follow the game")


def percentile_95(values: Sequence[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]
