"""Where the page begins, once Python has loaded."""

from __future__ import annotations

import json
from functools import partial

from js import document, window
from pyodide.ffi import create_proxy, jsnull, to_js

from web.browser import dom
from web.shell import offline
from web.shell.app import App
from web.shell.crash_dialog import show_crashes
from web.shell.daily import connect_daily
from web.shell.menus import connect_menus
from web.shell.routes import follow_address


def start() -> None:
    if document.documentElement.dataset.loader == "incomplete":
        return
    app = App()
    connect_menus(app)
    connect_daily(app)
    show_crashes(lambda: app.game.record() if app.game else None, app.recover)
    # Unlike hashchange, this also comes between two entries that have the same address.
    dom.listen(window, "popstate", lambda event: follow_address(app))
    dom.keep_alert_on_top()
    dom.listen(document, "pointerdown", lambda event: dom.alert(""))
    window.wizardduelState = create_proxy(
        lambda: json.dumps(app.duel.game.to_json()) if app.duel.game else jsnull
    )
    window.wizardduelSquare = create_proxy(partial(_square_in_window, app))
    window.wizardduelHandOver(dom.callback(partial(_show_first_screen, app)))


def _square_in_window(app: App, x: float, y: float) -> object:
    place = app.board.place_in_window((x - 0.5, y - 0.5))
    return to_js(place) if place else jsnull


def _show_first_screen(app: App, is_title_in_use: bool) -> None:
    """front_door.js calls this, and then does what was asked of the title while Python loaded."""
    dom.by_id("loading").hidden = True
    dom.guarded(partial(follow_address, app, may_resume=not is_title_in_use))()
    app.bundles.after_opening(partial(_declare_ready, app))


def _declare_ready(app: App) -> None:
    document.documentElement.dataset.ready = "true"
    dom.later(0, app.photos.open)
    dom.later(0, app.bundles.fetch_ahead)
    offline.watch(app.why_no_restart, app.bundles.is_downloading)
