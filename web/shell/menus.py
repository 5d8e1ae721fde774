"""The buttons that lead from one screen or dialog to another."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from js import document

from web.browser import dom
from web.browser.bundles import opens
from web.browser.confirm_dialog import confirm
from web.features.saved_duels.files import exported
from web.features.saved_duels.view import SavedDuelsDialog, export
from web.features.sharing.links import REPLAY, TURN, board_share
from web.shell import new_duels
from web.shell.app import App
from web.shell.routes import follow_pasted_link, open_miniatures
from web.shell.tower import import_climb_file, open_tower
from web.storage.own_collection import collection_in_use
from web.storage.results import Results
from web.storage.seats import Seats, duel_title
from web.storage.session import Session
from web.text.names import SIDE_NAMES, player
from wizardduel.game.board_links import BoardLink
from wizardduel.game.scenarios import Scenario
from wizardduel.game.setup import Setup
from wizardduel.model.units import SIDES


def connect_menus(app: App) -> None:
    follow_link = partial(follow_pasted_link, app)
    saved = SavedDuelsDialog(
        app.saves,
        app.invitations,
        on_entry=app.open_save,
        on_link=follow_link,
        on_import=app.open_import,
        on_climb=partial(import_climb_file, app),
        on_delete=app.delete,
        on_invitation=partial(new_duels.invite_again, app),
        on_backup=partial(_open_backup, app),
    )
    app.title.on_choice("play-computer", partial(new_duels.play_the_computer, app))
    app.title.on_choice("choose-players", partial(_choose_players, app))
    app.title.on_choice("quick-start", partial(new_duels.quick_start, app))
    app.title.on_choice("roll-up", partial(new_duels.roll_up, app))
    app.title.on_choice("by-link", partial(new_duels.play_by_link, app))
    app.title.on_choice("title-share", partial(_share_board, app))
    app.title.on_choice("title-editor", partial(_open_editor, app))
    app.duel.on_command("send", lambda _: app.share(TURN))
    app.duel.on_command("leave", lambda _: app.show_title())
    app.duel.on_command("lesson", app.learn)
    app.duel.on_command("puzzles", partial(_direct_puzzles, app))
    app.duel.on_command("duel", lambda _: new_duels.play_the_computer(app, app.title.first_board()))
    dom.on_command("next-level", partial(new_duels.play_level, app))
    dom.on_command("continue", saved.open_and_press)
    dom.on("saved", "close", app.offer_to_continue)
    # The ids of the buttons that do each thing.
    buttons: dict[str, Callable[[], None]] = {
        "title-tower": partial(open_tower, app),
        "title-more": partial(dom.open_dialog, "more"),
        "title-help menu-help": _open_help,
        "help-rulebook menu-rulebook": partial(_open_rulebook, app),
        "title-search menu-search help-search rulebook-search": partial(_open_compendium, app),
        "title-shelf": partial(_open_compendium, app, is_shelf=True),
        "title-learn": partial(_continue_tutorial, app),
        "title-puzzles lessons-puzzles": partial(_direct_puzzles, app, "list"),
        "help-lessons menu-lessons": partial(_open_lessons, app),
        "title-stories menu-stories": partial(_open_stories, app),
        "title-saves menu-saves": saved.open,
        "menu-record unsaved-export": partial(_export, app),
        "title-settings menu-settings": app.settings.open,
        "title-backup saved-backup": partial(_open_backup, app),
        "title-house": partial(_open_house_rules, app),
        "title-collection": partial(open_miniatures, app),
        "menu-editor": partial(_open_editor, app),
        "share": lambda: app.share(TURN if app.session and app.session.seat else None),
        "victory-send": partial(app.share, TURN),
        "victory-share": partial(app.share, REPLAY),
        "replay-review": app.review_replay,
        "both-sides": app.play_both_sides,
        "open-menu": partial(_open_menu, app),
        "menu-text-view": partial(app.duel.press, "text-view"),
        "menu-replay": app.look_back,
        "menu-players": partial(_change_players, app),
        "menu-draw": partial(_play, app, "offer-draw"),
        "menu-resign": partial(_ask_to_resign, app),
        "menu-new victory-new": app.show_title,
        "menu-owner victory-next": partial(_go_to_owner, app),
        "rematch": partial(new_duels.rematch, app),
    }
    for ids, act in buttons.items():
        for button in ids.split():
            dom.on_click(button, act)
    dom.listen(document, "click", partial(_follow_term, app))


def _follow_term(app: App, event: Any) -> None:
    if link := event.target.closest("[data-term]"):
        event.preventDefault()
        _open_rulebook(app, link.dataset.term, int(link.getAttribute("data-passage") or 0))


@opens("backup")
def _open_backup(app: App, file: Any = None) -> None:
    from web.shell.backup import open_backup

    open_backup(app, file)


@opens("editor")
def _open_editor(app: App, link: BoardLink | None = None) -> None:
    from web.features.editor.view import open_editor

    open_editor(app, link)


@opens("reference")
def _open_help() -> None:
    from web.features.duel.keyboard.cursor import KEY_HELP
    from web.features.reference.help_dialog import open_help

    open_help(KEY_HELP)


@opens("reference")
def _open_rulebook(app: App, term: str | None = None, passage: int = 0) -> None:
    from web.features.reference.rulebook_dialog import open_rulebook

    open_rulebook(app.game.state.ruleset.edition if app.game else None, term, passage)


@opens("wizards")
def _open_house_rules(app: App) -> None:
    from web.features.wizards.house_rules_dialog import HouseRulesDialog

    HouseRulesDialog(app.store, app.title.choose_house_rules).open(app.title.house)


@opens("lessons")
def _open_lessons(app: App) -> None:
    from web.features.lessons.view import open_lessons

    open_lessons(app.preferences.lessons_done, app.learn)
    _report_damaged_lessons(app)


@opens("puzzles")
def _direct_puzzles(app: App, command: str) -> None:
    from web.shell.puzzles import puzzles_for

    puzzles_for(app).press(command)


@opens("lessons")
def _continue_tutorial(app: App) -> None:
    from web.features.lessons.view import continue_tutorial

    continue_tutorial(app.preferences.lessons_done, app.learn)
    _report_damaged_lessons(app)


def _report_damaged_lessons(app: App) -> None:
    if app.preferences.are_lessons_damaged:
        dom.alert("Your list of lessons done is damaged. It is kept, but a tick may be missing.")


@opens("reference")
def _open_compendium(app: App, *, is_shelf: bool = False) -> None:
    from web.features.reference.compendium_dialog import compendium_for

    compendium_for(app.store).open(app.game, app.met.unstored, is_shelf=is_shelf)


@opens("lessons")
def _open_stories(app: App) -> None:
    from web.features.lessons.stories_dialog import open_stories

    open_stories(lambda game: app.open_import(Session(app.saves, game)))


def _choose_players(app: App, link: BoardLink) -> None:
    from web.features.title.players_dialog import ask_for_players

    def start(seats: Seats) -> None:
        app.preferences.seats = seats
        new_duels.quick_start(app, link, seats)

    names = [f"The {SIDE_NAMES[side]} wizard" for side in SIDES]
    ask_for_players(names, app.preferences.seats, Results.read(app.store), "Start", start)


def _change_players(app: App) -> None:
    from web.features.title.players_dialog import ask_for_players

    if game := app.game:
        results = Results.read(app.store)
        ask_for_players(game.state.names, app.seats, results, "Play on", app.change_players)


def _share_board(app: App, link: BoardLink) -> None:
    has_own_kinds = collection_in_use(app.store) is not None
    app.share_link(board_share(link, has_own_kinds=has_own_kinds))


def _open_menu(app: App) -> None:
    session, is_ours = app.session, app.duel.is_ours_to_play and not app.coach
    is_open_here = session is not None and not session.seat and session.game.state.winner is None
    if owner := app.owner:
        dom.fill("menu-owner", owner.next_step())
    shown = {
        "menu-owner": owner is not None,
        "menu-draw": is_ours and not owner,
        "menu-resign": is_ours,
        "menu-wait": is_open_here and bool(app.seats.people) and not is_ours,
        "menu-wait-draw": not owner,
        "menu-players": is_open_here and not owner,
        "menu-record": not (app.coach or (app.saved_duel and app.saved_duel.is_at_stake)),
        "menu-replay": session is not None,
        "menu-editor": session is not None and _is_from_the_editor(session.game.setup),
        "menu-face-to-face": not (app.seats.has_computer or app.coach),
    }
    for name, is_shown in shown.items():
        dom.by_id(name).hidden = not is_shown
    dom.open_dialog("menu")


def _go_to_owner(app: App) -> None:
    if app.owner:
        app.owner.go_on()


def _is_from_the_editor(setup: Setup) -> bool:
    return isinstance(setup, Scenario) and setup.text.startswith("# Board: ")


def _export(app: App) -> None:
    if game := app.game:
        session = app.saved_duel
        by_link = (session.seat, session.duel_id) if session else (0, "")
        export(duel_title(game.state, app.seats), exported(game.record(), app.seats, *by_link))


def _play(app: App, action: str) -> None:
    dom.close_dialogs()
    app.duel.press(f"play {action}")


def _ask_to_resign(app: App) -> None:
    if session := app.session:
        state = session.game.state
        who = "Do you" if session.seats.has_computer else f"Does {player(state, state.decider)}"
        warning = session.owner.resign_warning if session.owner else ""
        confirm(f"{who} resign?", warning, "Resign", partial(_play, app, "resign"))
