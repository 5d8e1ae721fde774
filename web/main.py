"""Where the page begins, once Python has loaded."""

from __future__ import annotations

import json

from js import document, window
from pyodide.ffi import create_proxy, jsnull

from web import dom
from web.app import App


def start() -> None:
    app = App()
    window.wizardduelState = create_proxy(
        lambda: json.dumps(app.game.to_json()) if app.game else jsnull
    )
    dom.by_id("loading").hidden = True
    dom.by_id("lobby").hidden = False
    dom.guarded(app.route)()
    document.documentElement.dataset.ready = "true"
