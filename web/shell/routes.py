"""What to open for an address or a pasted link. Opening a link never overwrites a duel."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from web.browser import address, dom
from web.browser.bundles import opens
from web.browser.confirm_dialog import confirm
from web.shell.app import App
from web.shell.daily import open_daily
from web.shell.new_duels import CHALLENGING, MINIATURES, WORKSHOP, play_by_link, roll_up
from web.shell.tower import open_tower
from web.storage.save_store import SaveEntry
from web.storage.session import Session
from web.text.invitations import how_to_win
from web.text.names import full_sentence, player
from wizardduel.game.board_links import BoardLink, is_board_link
from wizardduel.game.fragments import read_fields
from wizardduel.game.replay import Replay
from wizardduel.game.setup import NewDuel
from wizardduel.model.units import other_side

if TYPE_CHECKING:
    from wizardduel.game.links import GameLink


def follow_address(app: App, *, may_resume: bool = True) -> None:
    """Show what this tab was showing, or else its link, or else the latest unfinished duel."""
    was_showing = address.open_game_id()
    may_resume &= was_showing is None
    entry = app.saves.entry(was_showing) if was_showing else None
    try:
        if entry:
            _resume(app, entry)
        elif was_showing == WORKSHOP:
            roll_up(app, _board_in_address())
        elif was_showing == CHALLENGING:
            play_by_link(app, _board_in_address(), in_workshop=True)
        elif was_showing == MINIATURES:
            open_miniatures(app)
        elif not follow_link(app, "#" + address.fragment(), may_resume=may_resume):
            _resume_latest(app, may_resume=may_resume)
    except ValueError as error:
        # A newer release may be able to open it, and an update loads this address again.
        app.show_title(keeps_address=True)
        dom.alert(full_sentence(str(error)))
    if app.bundles.is_opening:
        app.wait_on_title()


@opens("miniatures")
def open_miniatures(app: App) -> None:
    from web.features.miniatures import view

    address.note("", MINIATURES)
    view.open_miniatures(app)


def _board_in_address() -> BoardLink:
    return BoardLink.from_fields(read_fields(address.fragment()))


def follow_pasted_link(app: App, link: str) -> None:
    if not follow_link(app, link, may_resume=False):
        raise ValueError("that link has no board or duel in it")


def follow_link(app: App, link: str, *, may_resume: bool) -> bool:
    """Whether the link held anything to open."""
    fields = read_fields(link)
    if "game" in fields or "turn" in fields:
        _open_game_link(app, fields)
    elif "challenge" in fields:
        _take_up_challenge(app, fields)
    elif "scenario" in fields or "editor" in fields:
        _open_in_editor(app, fields)
    elif "tower" in fields:
        open_tower(app, fields)
    elif "lesson" in fields:
        app.learn(fields["lesson"].strip().lower())
    elif "daily" in fields:
        open_daily(app, fields)
    elif "puzzle" in fields:
        _open_puzzle(app, fields)
    elif is_board_link(fields):
        _open_board_link(app, fields, may_resume=may_resume)
    else:
        return False
    return True


def _open_board_link(app: App, fields: dict[str, str], *, may_resume: bool) -> None:
    board = BoardLink.from_fields(fields)
    own = app.saves.entry(fields.get(address.SAVE_FIELD, ""))
    if own and may_resume:
        _resume(app, own)
        return
    app.show_title(board)
    if begun := [entry for entry in app.saves.awaiting_a_person() if _began_on(board, entry)]:
        app.title.offer_to_continue(begun, label="Continue your own duel on this board")


def _began_on(board: BoardLink, entry: SaveEntry) -> bool:
    with suppress(ValueError):
        return bool(
            entry.save and BoardLink.from_fields(read_fields(entry.save.opened_from)) == board
        )
    return False


@opens("wizards")
def _take_up_challenge(app: App, fields: dict[str, str]) -> None:
    from web.shell.challenges import take_up_challenge

    take_up_challenge(app, fields)


@opens("puzzles")
def _open_puzzle(app: App, fields: dict[str, str]) -> None:
    from web.shell.puzzles import puzzles_for

    puzzles_for(app).follow(fields)


@opens("editor")
def _open_in_editor(app: App, fields: dict[str, str]) -> None:
    from web.features.editor.view import open_editor, open_shared_board
    from wizardduel.game.links.scenario_links import read_scenario_link

    if "scenario" in fields:
        open_shared_board(app, read_scenario_link(fields))
    else:
        open_editor(app, board_id=fields["editor"])


def _resume(app: App, entry: SaveEntry) -> None:
    try:
        app.open_save(entry)
    except ValueError as error:
        raise ValueError(
            f"your duel is kept in Saved duels, but cannot be opened: {error}"
        ) from None


def _resume_latest(app: App, *, may_resume: bool) -> None:
    has_fragment = bool(address.fragment())
    unfinished = app.saves.awaiting_a_person()
    if unfinished and may_resume and not has_fragment:
        _resume(app, unfinished[0])
    else:
        app.show_title(keeps_address=has_fragment)
    if has_fragment:
        dom.alert("That link has no board or duel in it. It may have been cut off.")
    elif damaged := next((entry for entry in app.saves.entries() if entry.problem), None):
        dom.alert(f"A saved duel is damaged: {damaged.problem}. It is kept in Saved duels.")


def _open_game_link(app: App, fields: dict[str, str]) -> None:
    # Most visits open no duel by link, and the page starts sooner without the codec.
    from web.features.saved_duels.turn_links import deliver, session_for
    from wizardduel.game.links import game_fragment, read_game_link

    link = read_game_link(fields)
    if not link.for_side:
        app.watch(link.game)
        address.note(game_fragment(link.game))
        return

    def watch_then_play(session: Session) -> None:
        replay = Replay(session.game)
        unseen = range(replay.after_last_decision_of(link.for_side) + 1, replay.last + 1)
        app.open_session(session, map(replay.step_to, unseen), is_changed=True)

    delivery = deliver(app.saves, link)
    notice = delivery.notice or (_welcome(app, link) if delivery.is_first else "")
    if delivery.is_news:
        watch_then_play(delivery.session)
    else:
        app.open_session(delivery.session, is_changed=True)
    if notice:
        dom.alert(notice, is_news=True)
    if delivery.is_own_link:
        name = player(link.game.state, link.for_side)
        confirm(
            "This is the link that you sent",
            f"It is meant for {name}, who has not answered yet.",
            f"Play as {name} here",
            lambda: watch_then_play(session_for(app.saves, link)),
            loses_something=False,
        )


def _welcome(app: App, link: GameLink) -> str:
    """What to say of a duel that is new to this device."""
    game, side = link.game, link.for_side
    friend = player(game.state, other_side(side))
    if app.invitations.leading_to(game.setup) and side == 1:
        return f"{friend} has accepted your invitation."
    if game.state.winner is not None or not isinstance(game.setup, NewDuel) or game.state.round > 1:
        return ""
    return f"You are {player(game.state, side)}. {how_to_win(friend, game.state.ruleset)}"
