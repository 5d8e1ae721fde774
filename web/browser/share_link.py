"""A link that a feature hands to the Share dialog."""

from __future__ import annotations

from collections.abc import Callable

from wizardduel.base.value import Value


class ShareLink(Value):
    """A tab of the dialog. `fragment` raises a `ValueError` if the link would be too long.

    Any `message` is shown, and is copied or sent with the link.
    """

    name: str
    about: str
    fragment: Callable[[], str]
    message: str = ""
