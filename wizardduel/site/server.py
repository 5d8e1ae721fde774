"""Serves a built site from memory, to this computer only."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer

from wizardduel.site.files import ASSETS

HOST = "127.0.0.1"

# Not the system's table: on Windows that may call JavaScript plain text, which browsers refuse.
_CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteServer(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.site: Mapping[str, bytes] = {}

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed or reloaded.
            super().handle()

    def do_GET(self) -> None:
        self.wfile.write(self._send_headers())

    def do_HEAD(self) -> None:
        self._send_headers()

    def _send_headers(self) -> bytes:
        """Answer with the headers for the file asked for, and return its contents."""
        address = self.path.partition("?")[0].removeprefix("/") or "index.html"
        contents = self.server.site.get(address)
        if contents is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        content_type = _CONTENT_TYPES.get(PurePosixPath(address).suffix, "application/octet-stream")
        is_hashed = address.startswith(f"{ASSETS}/")
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(contents)))
        self.send_header(
            "Cache-Control", "max-age=31536000, immutable" if is_hashed else "no-cache"
        )
        # Tells the service worker to ask here first, so that a reload shows a developer's edits.
        self.send_header("Wizardduel-Local", "true")
        self.end_headers()
        return contents

    def log_message(self, *_: object, **__: object) -> None:
        """Keep the player's terminal quiet."""
