"""The browser's local storage, which finishes a write before the tab can be killed."""

from __future__ import annotations

from collections.abc import Callable

from js import Object, window
from pyodide.ffi import JsException

from web.browser import dom
from web.storage.save_store import StorageRefused


class BrowserStore:
    """A `Store` in `localStorage`."""

    def __init__(self) -> None:
        # Sites under one github.io origin share its storage, so each keeps to its own path.
        self.prefix = f"wizardduel:{window.location.pathname.removesuffix('index.html')}:"
        self._has_asked_to_persist = False

    def names(self) -> list[str]:
        try:
            keys = Object.keys(window.localStorage)
        except (JsException, AttributeError):
            return []
        return [key.removeprefix(self.prefix) for key in keys if key.startswith(self.prefix)]

    def read(self, name: str) -> str | None:
        try:
            text = window.localStorage.getItem(self.prefix + name)
        except (JsException, AttributeError):
            return None
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        try:
            window.localStorage.setItem(self.prefix + name, text)
        except (JsException, AttributeError) as error:
            is_full = getattr(error, "name", "") == "QuotaExceededError"
            raise StorageRefused("is full" if is_full else "is turned off") from None
        self._ask_to_persist()

    def remove(self, name: str) -> None:
        if self.read(name) is not None:
            window.localStorage.removeItem(self.prefix + name)

    def on_change_elsewhere(self, handler: Callable[[], None]) -> None:
        """Hear of it whenever another tab writes or removes an entry."""
        dom.listen(window, "storage", lambda event: handler())

    def tell_of_change(self) -> None:
        """Have this tab catch up with entries that it has imported, as if another wrote them."""
        window.dispatchEvent(window.Event.new("storage"))

    def _ask_to_persist(self) -> None:
        """Without this, a browser that is short of space may erase the saves unasked."""
        manager = getattr(window.navigator, "storage", None)
        if not self._has_asked_to_persist and hasattr(manager, "persist"):
            self._has_asked_to_persist = True
            dom.when_settled(window.navigator.storage.persist())
