"""Buttons that carry a command, as data and as markup."""

from __future__ import annotations

from collections.abc import Sequence

from web.browser.markup import Markup, icon, tag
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


def button_markup(button: Button) -> Markup:
    """A greyed-out button still answers a tap, with its reason."""
    return tag(
        "button",
        icon(button.icon) if button.icon else None,
        tag("span", button.label, " ", tag("small", button.detail) if button.detail else None),
        tag("em", button.aside) if button.aside else None,
        type="button",
        data_command=f"refuse {button.why_not}" if button.why_not else button.command,
        aria_pressed="true" if button.is_pressed else None,
        aria_disabled="true" if button.why_not else None,
    )


def button_group(listed: Sequence[Button]) -> Markup | None:
    style = "choices" if any(button.detail for button in listed) else "chips"
    return tag(f"div.{style}", map(button_markup, listed)) if listed else None
