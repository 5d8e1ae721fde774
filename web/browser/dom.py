"""The few things that every screen needs from the browser."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from js import Object, document, window
from pyodide.ffi import create_once_callable, create_proxy, to_js

from web.browser.markup import Child, join

Element: TypeAlias = Any
Handler: TypeAlias = Callable[[Any], object]

_DOUBLE_TAP_SECONDS = 0.45
_ANNOUNCEMENTS_KEPT = 4

_crash_handlers: list[Callable[[Exception], None]] = []
_shown: dict[str, str] = {}
_handlers: dict[tuple[str, str], Handler] = {}


def by_id(name: str) -> Element:
    return document.getElementById(name)


def options(**fields: object) -> object:
    """A plain JavaScript object."""
    return to_js(fields, dict_converter=Object.fromEntries)


def on_crash(handler: Callable[[Exception], None]) -> None:
    _crash_handlers.append(handler)


def guarded(work: Callable[..., object]) -> Callable[..., None]:
    """The browser calls Python only through this, so no exception goes unreported."""

    def run(*arguments: object) -> None:
        try:
            work(*arguments)
        except Exception as error:
            if not _crash_handlers:
                raise
            _crash_handlers[-1](error)

    return run


def callback(work: Callable[..., object]) -> object:
    """A function that JavaScript may keep. Make each one once: it is never freed."""
    return create_proxy(guarded(work))


def listen(target: Element, event: str, handler: Handler) -> None:
    target.addEventListener(event, callback(handler))


def _set_handler(name: str, kind: str, handler: Handler) -> None:
    def dispatch(event: Any) -> None:
        _handlers[name, kind](event)

    if (name, kind) not in _handlers:
        listen(by_id(name), kind, dispatch)
    _handlers[name, kind] = handler


def on(name: str, kind: str, handler: Callable[[], object]) -> None:
    """Set an element's one handler of an event, so a dialog may set it each time that it opens."""
    _set_handler(name, kind, lambda event: handler())


def on_click(name: str, handler: Callable[[], object]) -> None:
    on(name, "click", handler)


def on_shown_again(handler: Callable[[], object]) -> None:
    """Hear when the page comes back from the background, or from the browser's history."""
    listen(document, "visibilitychange", lambda event: document.hidden or handler())
    listen(window, "pageshow", lambda event: handler())


def warn_before_leaving(has_unsaved_work: Callable[[], object]) -> None:
    listen(window, "beforeunload", lambda event: has_unsaved_work() and event.preventDefault())


def on_submit(name: str, handler: Callable[[], object]) -> None:
    def submit(event: Any) -> None:
        event.preventDefault()
        handler()

    _set_handler(name, "submit", submit)


def on_command(name: str, handler: Callable[[str], object]) -> None:
    """Hear every button inside an element that has a `data-command`, present or future."""

    def click(event: Any) -> None:
        if button := event.target.closest("[data-command]"):
            handler(button.dataset.command)

    _set_handler(name, "click", click)


def later(seconds: float, work: Callable[[], object]) -> None:
    window.setTimeout(create_once_callable(guarded(work)), seconds * 1000)


def in_slices(work: Iterator[None], seconds: float = 0.012) -> None:
    """Run a long job a little at a time, so that taps are answered meanwhile."""

    def run_slice() -> None:
        deadline = now() + seconds
        for _ in work:
            if now() > deadline:
                in_slices(work, seconds)
                return

    later(0, run_slice)


def when_settled(promise: Any, then: Callable[[bool, Any], object] | None = None) -> None:
    """Pass on whether a promise was kept, and its value. A broken one is no crash."""

    def settled(results: Any) -> None:
        if then:
            then(results[0].status == "fulfilled", getattr(results[0], "value", None))

    window.Promise.allSettled(to_js([promise])).then(guarded(settled))


def now() -> float:
    return float(window.performance.now()) / 1000


def report_time(name: str, seconds: float) -> None:
    """Tell the browser's profiler and any observer, but keep nothing."""
    end = window.performance.now()
    window.performance.measure(name, options(start=max(0, end - seconds * 1000), end=end))
    window.performance.clearMeasures(name)


def fill(name: str, *children: Child) -> None:
    """Replace an element's content if it has changed, and keep the keyboard's place in it."""
    content = join(*children)
    if _shown.get(name) == content:
        return
    _shown[name] = content
    element, focused = by_id(name), document.activeElement
    command = focused.getAttribute("data-command") if element.contains(focused) else None
    element.innerHTML = str(content)
    if command:
        buttons = list(element.querySelectorAll("[data-command]"))
        same = [button for button in buttons if button.dataset.command == command]
        # Left to itself, the focus would fall back to the top of the page.
        (same or buttons[-1:] or [by_id("table")])[0].focus(options(preventScroll=True))


def write(element: Element, text: str) -> None:
    """Show words that may hold a player's own, in whichever direction those run."""
    element.innerHTML = str(join(text))


def ignore_double_tap(name: str) -> None:
    """For a moment, so that a second tap cannot press the button that has replaced the first."""
    element = by_id(name)
    element.classList.add("settling")
    later(_DOUBLE_TAP_SECONDS, lambda: element.classList.remove("settling"))


def show_screen(name: str) -> None:
    for screen in document.querySelectorAll(".screen"):
        screen.hidden = screen.id != name
    close_dialogs()
    # The button that led here is gone, so the keyboard and a screen reader start from the top.
    by_id(name).tabIndex = -1
    by_id(name).focus(options(preventScroll=True))


def open_dialog(name: str) -> None:
    close_dialogs()
    by_id(name).showModal()


def is_dialog_open() -> bool:
    return bool(document.querySelector("dialog[open]"))


def close_dialogs() -> None:
    for dialog in document.querySelectorAll("dialog[open]"):
        dialog.close()


def alert(message: str, *, is_news: bool = False) -> None:
    """Show a refusal, or just news. A new node is made so that a repeated one is announced."""
    region = by_id("alert")
    region.replaceChildren()
    if message:
        line = document.createElement("p")
        write(line, message)
        line.classList.toggle("news", is_news)
        region.append(line)
        _raise_alert()


def keep_alert_on_top() -> None:
    """Call once. A dialog covers all that is outside it, and hides it from screen readers."""
    watcher = window.MutationObserver.new(callback(lambda *_: _raise_alert()))
    watcher.observe(document.body, options(subtree=True, attributeFilter=["open"]))


def _raise_alert() -> None:
    region = by_id("alert")
    dialog = document.querySelector("#confirm[open]") or document.querySelector("dialog[open]")
    layer = dialog if dialog and region.firstChild else document.body
    if region.parentElement != layer:
        layer.prepend(region)


def announce(text: str) -> None:
    """Tell a screen reader. Each is a new node, so that a repeated one is heard again."""
    region, line = by_id("announcer"), document.createElement("p")
    line.textContent = text
    region.append(line)
    if region.childElementCount > _ANNOUNCEMENTS_KEPT:
        region.firstElementChild.remove()
