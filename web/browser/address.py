"""The address bar: the link in it, and which game this tab has open."""

from __future__ import annotations

from js import window

from web.browser import dom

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


def place() -> tuple[str, str | None]:
    """Where the player is. It differs once they have gone to another screen or duel."""
    return fragment(), open_game_id()


def note(link_fragment: str, game_id: str = "", *, is_title: bool = False) -> None:
    """Make the history show a link and remember a game.

    A screen that is opened from the title gets an entry of its own, so that Back returns there.
    That entry is used again, so that the history does not grow with each visit to the title.
    """
    address, history = link_to(link_fragment).removesuffix("#"), window.history
    has_title_behind = bool(getattr(history.state, "has_title_behind", False))
    is_new = not (is_title or has_title_behind) and bool(getattr(history.state, "is_title", False))
    state = dom.options(
        game=game_id, is_title=is_title, has_title_behind=has_title_behind or is_new
    )
    (history.pushState if is_new else history.replaceState)(state, "", address)


def note_title() -> None:
    """Make this entry the title's, so that Back returns to it, and keep what it holds."""
    state = window.Object.assign(dom.options(), window.history.state, dom.options(is_title=True))
    window.history.replaceState(state, "")
