"""Pictures in IndexedDB, where they take none of the room that saved duels have."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from js import window
from pyodide.ffi import JsException, create_once_callable, to_js

from web.browser import dom

_TABLE = "pictures"
_OFF = "is turned off"


class PictureStore:
    """JPEGs by id. Each call is one transaction, which happens whole or not at all."""

    def __init__(self, name: str) -> None:
        self._name = name

    def read(self, ids: Iterable[str], then: Callable[[dict[str, bytes]], None]) -> None:
        """Those that cannot be read are left out."""
        requests: dict[str, Any] = {}

        def finish(refusal: str) -> None:
            found = {} if refusal else {name: each.result for name, each in requests.items()}
            then({name: bytes(data.to_bytes()) for name, data in found.items() if data})

        self._transact("readonly", lambda t: requests.update({n: t.get(n) for n in ids}), finish)

    def write(
        self, pictures: Mapping[str, bytes], deleted: Iterable[str], then: Callable[[str], None]
    ) -> None:
        """`then` is told why the browser's storage refused, or "" if it did not."""

        def work(table: Any) -> None:
            for name, jpeg in pictures.items():
                table.put(to_js(jpeg), name)
            for name in deleted:
                table.delete(name)

        self._transact("readwrite", work, then)

    def _transact(
        self, mode: str, work: Callable[[Any], None], then: Callable[[str], None]
    ) -> None:
        def opened(event: Any) -> None:
            if event.type == "error":
                then(_refusal(request.error))
                return
            database = request.result
            try:
                transaction = database.transaction(_TABLE, mode)
                work(transaction.objectStore(_TABLE))
            except JsException as error:
                then(_refusal(error))
            else:
                transaction.oncomplete = transaction.onabort = _once(
                    lambda end: then("" if end.type == "complete" else _refusal(transaction.error))
                )
            # Safari drops a connection that is left open in the background.
            database.close()

        try:
            request = window.indexedDB.open(self._name, 1)
        except (JsException, AttributeError):
            then(_OFF)
            return
        request.onupgradeneeded = _once(lambda event: request.result.createObjectStore(_TABLE))
        request.onsuccess = request.onerror = _once(opened)


def _once(handler: dom.Handler) -> object:
    return create_once_callable(dom.guarded(handler))


def _refusal(error: object) -> str:
    return "is full" if getattr(error, "name", "") == "QuotaExceededError" else _OFF
