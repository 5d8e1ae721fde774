"""What reading a game's link and a scenario's have in common: the checks, and their wording."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TypeVar

from wizardduel.content import EDITIONS
from wizardduel.game.fragments import percent_decoded
from wizardduel.game.links.envelope import ALTERED, Envelope
from wizardduel.game.links.limits import OverLimit

T = TypeVar("T")


def open_link(value: str, version: int, sides: Collection[int], read: Callable[[Envelope], T]) -> T:
    """What `read` finds in an envelope that is whole, not too new, and for one of the `sides`."""
    try:
        envelope = Envelope.opened(percent_decoded(percent_decoded(value)))
        _check_age("link format", envelope.version, version)
        _check_age("rules edition", envelope.edition, max(EDITIONS))
        if envelope.for_side not in sides:
            raise ValueError(ALTERED)
        return _contents(envelope, read)
    except OverLimit as excess:
        raise ValueError(f"this link is too large to open: it holds {excess}") from None


def _check_age(what: str, number: int, newest: int) -> None:
    if number > newest:
        raise ValueError(f"this link needs a newer release of Wizard Duel: it uses {what} {number}")
    if number == 0:
        raise ValueError(ALTERED)


def _contents(envelope: Envelope, read: Callable[[Envelope], T]) -> T:
    try:
        return read(envelope)
    except OverLimit:
        raise
    except ValueError as error:
        raise ValueError(
            "this link arrived whole, but this release of Wizard Duel cannot play it, "
            f"and a newer one may be needed: {error}"
        ) from None
