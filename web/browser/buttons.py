"""Buttons that carry a command, as data and as markup."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.markup import Child, Markup, icon, tag
from wizardduel.base.value import Value


class Button(Value):
    """A button. If there is a reason `why_not`, it is greyed out and says so."""

    label: str
    command: str
    icon: str | None = None
    detail: str = ""
    is_pressed: bool = False
    why_not: str | None = None
    aside: str = ""


def button_markup(shown: Button, *, is_detail_heard: bool = True) -> Markup:
    """A greyed-out button still answers a tap, with its reason."""
    detail = tag("small", shown.detail, aria_hidden=None if is_detail_heard else "true")
    return tag(
        "button",
        icon(shown.icon) if shown.icon else None,
        tag("span", shown.label, " ", detail if shown.detail else None),
        tag("em", shown.aside) if shown.aside else None,
        type="button",
        data_command=f"refuse {shown.why_not}" if shown.why_not else shown.command,
        aria_pressed="true" if shown.is_pressed else None,
        aria_disabled="true" if shown.why_not else None,
    )


def button_group(listed: Sequence[Button]) -> Markup | None:
    style = "choices" if any(shown.detail for shown in listed) else "chips"
    return tag(f"div.{style}", map(button_markup, listed)) if listed else None


def button(
    label: Child, command: str, style: str = "", *, is_on: bool | None = None, name: str = ""
) -> Markup:
    """A plain button. `is_on` makes it a toggle, and `name` is for one whose label is a sign."""
    attributes = {"aria_pressed": is_on, "aria_label": name or None, "title": name or None}
    return tag(f"button.{style}", label, type="button", data_command=command, **attributes)
