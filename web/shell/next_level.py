"""Counting a duel against the computer, and offering the next level on its end screen."""

from __future__ import annotations

from web.browser import dom
from web.browser.buttons import button
from web.browser.markup import tag
from web.storage.results import Results, keep_result, result_of
from web.storage.save_store import StorageRefused, Store
from web.storage.session import Session
from web.text.results import record_against


def count_and_offer(store: Store, session: Session) -> None:
    """It is safe to do again and again. The button's command is the level."""
    if not (result := result_of(session)):
        return
    try:
        keep_result(store, session)
    except StorageRefused as refusal:
        text = f"Storage {refusal}, so this result is not counted. Open the duel once it works."
        dom.fill("next-level", tag("p.problem", text))
        return
    results = Results.read(store)
    level = results.level_after(result)
    record = tag("p", record_against(results, result.level, suggests=False))
    dom.fill("next-level", record, button(f"Play the {level}", level) if level else None)
