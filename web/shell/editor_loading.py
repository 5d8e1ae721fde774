"""Opening the board editor, whose TOML writer is left out of the first download."""

from __future__ import annotations

from web.browser import address, dom, late_archives
from web.shell.app import App
from web.text.names import full_sentence
from wizardduel.game.board_links import BoardLink


def open_editor(
    app: App, link: BoardLink | None = None, *, board_id: str | None = None, scenario: str = ""
) -> None:
    """With a `scenario`, that board opens. The other arguments are the editor's own."""
    asked_at = address.fragment(), address.open_game_id()

    def show(has_arrived: bool) -> None:
        # It may have been slow to come, and must not close a screen that was opened meanwhile.
        if asked_at != (address.fragment(), address.open_game_id()):
            return
        if not has_arrived:
            dom.alert("The board editor did not download. Try again when online.")
            return
        from web.features.editor import view

        try:
            if scenario:
                view.open_shared_board(app, scenario)
            else:
                view.open_editor(app, link, board_id)
        except ValueError as error:
            app.show_title(keeps_address=True)
            dom.alert(full_sentence(str(error)))

    if (scenario or board_id is not None) and not late_archives.is_loaded(late_archives.TOMLKIT):
        # An address asks for it, and the page may have nothing else to show yet.
        app.show_title(keeps_address=True)
    late_archives.load(late_archives.TOMLKIT, show)
