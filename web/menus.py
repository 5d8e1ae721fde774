"""The buttons that lead from one screen or dialog to another."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING

from web import dom
from web.app import App
from web.play.sharing import TURN, board_share
from web.routes import follow_pasted_link
from web.screens.saved_duels import SavedDuelsDialog, export
from web.words.names import player

if TYPE_CHECKING:
    from web.screens.compendium import CompendiumDialog
    from web.screens.stories import StoriesDialog


def connect_menus(app: App) -> None:
    saved = SavedDuelsDialog(
        app.shelf,
        app.confirm,
        app.open_slot,
        partial(follow_pasted_link, app),
        app.open_game,
        app.delete,
    )
    app.title.on_choice("quick-start", app.quick_start)
    app.title.on_choice("roll-up", app.roll_up)
    app.title.on_choice("by-link", partial(app.quick_start, seat=1))
    app.title.on_choice("title-share", lambda link: app.sharing.open([board_share(link)]))
    dom.on_command("continue", saved.open_by_id)
    dom.listen(dom.by_id("saved"), "close", lambda event: app.title.offer(app.shelf.unfinished()))
    buttons: dict[str, Callable[[], None]] = {
        "title-help": partial(dom.open_dialog, "help"),
        "title-saves": saved.open,
        "title-compendium": lambda: _compendium().open(),
        "title-stories": lambda: _stories(app).open(),
        "menu-compendium": lambda: _compendium().open(),
        "menu-stories": lambda: _stories(app).open(),
        "share": partial(_share, app),
        "open-menu": partial(_open_menu, app),
        "menu-help": partial(dom.open_dialog, "help"),
        "menu-saves": saved.open,
        "menu-replay": app.look_back,
        "menu-record": partial(_export, app),
        "menu-draw": partial(_play, app, "offer-draw"),
        "menu-resign": partial(_ask_to_resign, app),
        "menu-new": app.show_title,
        "unsaved-export": partial(_export, app),
        "victory-new": app.show_title,
        "rematch": app.rematch,
    }
    for button, act in buttons.items():
        dom.on_click(button, act)


# These two are built when they are first asked for, so that the page starts sooner.


@cache
def _compendium() -> CompendiumDialog:
    from web.screens.compendium import CompendiumDialog

    return CompendiumDialog()


@cache
def _stories(app: App) -> StoriesDialog:
    from web.screens.stories import StoriesDialog

    return StoriesDialog(app.open_game)


def _share(app: App) -> None:
    app.share(TURN if app.session and app.session.seat else None)


def _open_menu(app: App) -> None:
    dom.by_id("menu-draw").hidden = dom.by_id("menu-resign").hidden = not app.duel.is_ours_to_play
    dom.by_id("menu-replay").hidden = app.session is None
    dom.open_dialog("menu")


def _export(app: App) -> None:
    if game := app.game:
        export(" against ".join(game.state.names), game.record())


def _play(app: App, action: str) -> None:
    dom.close_dialogs()
    app.duel.press(f"play {action}")


def _ask_to_resign(app: App) -> None:
    if session := app.session:
        state = session.game.state
        name = player(state, state.decider)
        app.confirm.ask(f"Does {name} resign?", "", "Resign", partial(_play, app, "resign"))
