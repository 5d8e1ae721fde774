"""The address bar: the link in it, and which game this tab has open."""

from __future__ import annotations

from js import window

from web import dom

# Names the save of the duel that is open. On any other device it means nothing.
SAVE_FIELD = "save"


def fragment() -> str:
    return str(window.location.hash).removeprefix("#")


def link_to(link_fragment: str) -> str:
    return f"{window.location.origin}{window.location.pathname}#{link_fragment}"


def open_game_id() -> str | None:
    """The game that this history entry showed, "" for the title, or None if the entry is new.

    An entry keeps this through a reload, Back, and a restored tab.
    """
    game_id = getattr(window.history.state, "game", None)
    return game_id if isinstance(game_id, str) else None


def note(link_fragment: str, game_id: str = "") -> None:
    """Rewrite this history entry to show a link and remember a game."""
    address = link_to(link_fragment).removesuffix("#")
    window.history.replaceState(dom.options(game=game_id), "", address)
