"""A scenario as a URL's fragment. `docs/links.md` specifies the format."""

from __future__ import annotations

from wizardduel.game.game import Game
from wizardduel.game.links.envelope import Envelope
from wizardduel.game.links.limits import OverLimit
from wizardduel.game.links.packing import as_text, packed, unpacked
from wizardduel.game.links.receiving import open_link
from wizardduel.game.scenarios import Scenario

_VERSION = 1
# In the envelope's place for a side, so that neither kind of link can pass for the other.
_SCENARIO = 3


def scenario_fragment(text: str) -> str:
    edition = Scenario.from_text(text).edition
    envelope = Envelope(_VERSION, edition, _SCENARIO, packed([text.encode()]))
    try:
        return f"scenario={envelope.sealed()}"
    except OverLimit as limit:
        raise ValueError(f"this board is too large for a link: it needs {limit}") from None


def read_scenario_link(fields: dict[str, str]) -> str:
    """The text of a scenario that can be played. A `ValueError` names the cause."""
    return open_link(fields.get("scenario", ""), _VERSION, [_SCENARIO], _playable_text)


def _playable_text(envelope: Envelope) -> str:
    text = as_text(unpacked(envelope.body))
    Game(Scenario.from_text(text).but(edition=envelope.edition))
    return text
