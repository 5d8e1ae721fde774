"""Downloads the archives that bundles are made of, and lets Python import from them."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec
from typing import Any
from zipimport import zipimporter

from js import window

from web.browser import dom

ARRIVED, FAILED, GONE = "arrived", "failed", "gone"

_PATIENCE_SECONDS = 90
_NOT_FOUND = 404


class Archives:
    """The archives that have arrived, by address. `on_settled` hears how each download ends."""

    def __init__(self, on_settled: Callable[[str, str], None]) -> None:
        self._on_settled = on_settled
        self._paths: dict[str, str] = {}
        self._under_way: set[str] = set()
        self._tried: set[str] = set()
        sys.meta_path.append(self)

    def __contains__(self, address: str) -> bool:
        return address in self._paths

    def is_downloading(self) -> bool:
        return bool(self._under_way)

    def path_of(self, address: str) -> str:
        return self._paths[address]

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Python asks this last. Unlike `sys.path`, it lets a package span several archives."""
        folder = name.rpartition(".")[0].replace(".", "/")
        for archive in self._paths.values():
            spec = zipimporter(f"{archive}/{folder}").find_spec(name)
            if spec and spec.loader:
                return spec
        return None

    def fetch(self, address: str) -> None:
        if address in self._paths or address in self._under_way:
            return
        self._under_way.add(address)
        options = dom.options(
            # What went wrong the last time may be in the browser's cache.
            cache="reload" if address in self._tried else "default",
            signal=window.AbortSignal.timeout(_PATIENCE_SECONDS * 1000),
        )
        self._tried.add(address)
        dom.when_settled(window.fetch(address, options), partial(self._unpack, address))

    def _unpack(self, address: str, has_answer: bool, response: Any) -> None:
        if has_answer and response.ok:
            # Its checksum fails anything that is cut short, or is another page in its place.
            stream = response.body.pipeThrough(window.DecompressionStream.new("gzip"))
            reading = window.Response.new(stream).arrayBuffer()
            dom.when_settled(reading, partial(self._keep, address))
        else:
            self._settle(address, GONE if has_answer and response.status == _NOT_FOUND else FAILED)

    def _keep(self, address: str, is_whole: bool, buffer: Any) -> None:
        if is_whole:
            path = f"/{address.rpartition('/')[2]}.zip"
            with open(path, "wb") as file:  # noqa: PTH123
                buffer.to_file(file)
            self._paths[address] = path
        self._settle(address, ARRIVED if is_whole else FAILED)

    def _settle(self, address: str, outcome: str) -> None:
        self._under_way.remove(address)
        self._on_settled(address, outcome)


def text_in(archive: str, file: str) -> str | None:
    """None if the archive has no such file."""
    try:
        return zipimporter(archive).get_data(file).decode()
    except OSError:
        return None
