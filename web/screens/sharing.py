"""The Share dialog."""

from __future__ import annotations

from js import document, window

from web import address, dom


class ShareDialog:
    def __init__(self) -> None:
        dom.on_click("copy-link", self._copy)

    def open(self, fragment: str) -> None:
        dom.by_id("link").value = address.link_to(fragment)
        dom.by_id("sharing-status").textContent = ""
        dom.open_dialog("sharing")

    def _copy(self) -> None:
        def report(is_copied: bool, _: object = None) -> None:
            text = "Copied." if is_copied else "Copy it from the box above."
            dom.by_id("sharing-status").textContent = text

        box = dom.by_id("link")
        box.select()
        if hasattr(window.navigator, "clipboard"):
            dom.when_settled(window.navigator.clipboard.writeText(box.value), report)
        else:
            report(document.execCommand("copy"))
