"""The ways into the Daily, and what the title says of it."""

from __future__ import annotations

import time
from functools import partial

from web.browser import address, dom
from web.browser.bundles import needs, opens
from web.shell.app import App


def connect_daily(app: App) -> None:
    dom.on_click("title-daily", partial(open_daily, app, {"daily": ""}))
    app.bundles.when_here("daily", partial(_keep_caption, app))


@opens("daily")
def open_daily(app: App, fields: dict[str, str]) -> None:
    """Open what a link names. Raises `ValueError` if that is no date."""
    from web.features.daily.view import daily_screen
    from wizardduel.daily.days import linked_day

    day = linked_day(fields)
    daily_screen(app).open(day, fields.get(address.SAVE_FIELD, ""))


@needs("daily")
def _keep_caption(app: App) -> None:
    from web.features.daily.words import title_caption
    from web.storage.dailies import Dailies
    from wizardduel.daily.days import utc_day

    def show() -> None:
        caption = title_caption(Dailies.read(app.progress), utc_day(time.time()))
        dom.fill("title-daily-about", caption)

    app.title.watchers.append(show)
    dom.on_shown_again(show)
    show()
