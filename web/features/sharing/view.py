"""The Share dialog: a link to copy, to send with the system's share sheet, or to scan."""

from __future__ import annotations

from collections.abc import Callable

from js import document, window

from web.browser import address, dom
from web.browser.buttons import Button, button_group
from web.browser.markup import Markup, tag
from web.browser.share_link import ShareLink
from web.features.sharing import qr
from web.features.sharing.links import TURN
from web.text.names import full_sentence


class ShareDialog:
    """Shows one of several links, with its QR code.

    `on_turn` has to open it again, since the duel may first have to become one by link.
    """

    def __init__(self, on_turn: Callable[[], None]) -> None:
        self._may_leave_seat = False
        self._shares: list[ShareLink] = []
        self._message = ""
        self._box = dom.by_id("link")
        dom.on_command(
            "sharing-kinds", lambda name: on_turn() if name == TURN else self._pick(name)
        )
        dom.on_click("copy-link", self._copy)
        dom.on_click("send-link", self._send)
        dom.on_click("link", self._box.select)

    def open(
        self, shares: list[ShareLink], first: str | None = None, *, may_leave_seat: bool = False
    ) -> None:
        self._shares, self._may_leave_seat = shares, may_leave_seat
        self._pick(first or shares[0].name)
        dom.open_dialog("sharing")

    def _pick(self, name: str) -> None:
        share = next(share for share in self._shares if share.name == name)
        tabs = [Button(other.name, other.name, is_pressed=other is share) for other in self._shares]
        dom.fill("sharing-kinds", button_group(tabs) if len(tabs) > 1 else None)
        dom.fill("qr", None)
        dom.write(dom.by_id("sharing-about"), share.about)
        try:
            link, problem = address.link_to(share.fragment()), ""
        except ValueError as error:
            link, problem = "", full_sentence(str(error))
        self._box.value, self._message = link, share.message
        # The link is in it unseen, so that selecting the message selects both.
        ending = tag("span.unseen", f" {link}", aria_hidden="true")
        dom.fill("sharing-message", (share.message, ending) if share.message else None)
        self._say(problem)
        dom.by_id("both-sides").hidden = not (name == TURN and self._may_leave_seat)
        dom.by_id("copy-link").hidden = not link
        dom.by_id("send-link").hidden = not (link and hasattr(window.navigator, "share"))

        def show_code(code: Markup) -> None:
            if self._box.value == link:
                dom.fill("qr", code)

        if link:
            qr.draw(link, show_code)

    def _say(self, text: str) -> None:
        dom.by_id("sharing-status").textContent = text

    def _copy(self) -> None:
        def report(is_copied: bool, _: object = None) -> None:
            self._say("Copied." if is_copied else "Copy it from the box above.")

        if self._message:
            window.getSelection().selectAllChildren(dom.by_id("sharing-message"))
        else:
            self._box.select()
        if hasattr(window.navigator, "clipboard"):
            dom.when_settled(window.navigator.clipboard.writeText(self._whole_text()), report)
        else:
            report(document.execCommand("copy"))

    def _send(self) -> None:
        # Some apps drop the text when they are given a URL as well.
        content = {"text" if self._message else "url": self._whole_text()}
        dom.when_settled(window.navigator.share(dom.options(title="Wizard Duel", **content)))

    def _whole_text(self) -> str:
        return f"{self._message}\n{self._box.value}".lstrip()
