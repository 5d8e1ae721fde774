"""Inviting a friend to a duel by link, and taking an invitation up."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from web.browser import address, dom
from web.features.wizards.challenge import Challenge
from web.features.wizards.controller import WizardsController
from web.features.wizards.own_wizard import OwnWizard, remember
from web.features.wizards.own_wizard_dialog import Wording, ask_for_wizard
from web.features.wizards.veterans.roster import Roster
from web.features.wizards.veterans.veteran import Veteran
from web.shell import new_duels
from web.shell.app import App
from web.shell.workshop import open_workshop
from web.storage.invitations import Invitation
from web.storage.seats import TWO_PEOPLE
from web.text.invitations import how_to_win
from wizardduel.content import LATEST_EDITION
from wizardduel.game.board_links import BoardLink
from wizardduel.game.fragments import read_fields
from wizardduel.game.setup import NewDuel, ruleset_for
from wizardduel.game.wizards import WizardSheet

_INVITING = Wording(
    "Play by link", "You and a friend take turns, and send a link after each.", "Invite a friend"
)


def invite(app: App, link: BoardLink) -> None:
    if link.house.veterans:
        invite_from_workshop(app, link)
        return
    duel = new_duels.new_duel(app, link)
    wizard = OwnWizard(app.preferences, duel.ruleset(), duel.dice)
    ask_for_wizard(
        wizard,
        _INVITING,
        lambda: _send(app, link, duel.but(wizards=tuple(wizard.sheets()))),
        lambda: invite_from_workshop(app, link, wizard.draft.sheet),
    )


def invite_from_workshop(app: App, link: BoardLink, own: WizardSheet | None = None) -> None:
    def send(wizards: list[WizardSheet]) -> None:
        remember(app.preferences, wizards[0])
        _send(app, link, new_duels.new_duel(app, link, controller.dice).but(wizards=tuple(wizards)))

    ruleset = ruleset_for(LATEST_EDITION, link.classic, link.house)
    controller = WizardsController(app.store, ruleset, link.dice, TWO_PEOPLE, seat=1)
    if own:
        controller.draft(1).take_after(own)
    back, screen_id = partial(app.show_title, link), new_duels.CHALLENGING
    open_workshop(app, controller, send, back, fragment=link.fragment(), screen_id=screen_id)


def _send(app: App, link: BoardLink, duel: NewDuel) -> None:
    challenge = Challenge(duel, open_side=2)
    with suppress(ValueError):  # The dialog says why there can be no link.
        app.invitations.keep(duel, challenge.fragment())
    app.show_title(link)
    app.share_link(challenge.share())


def send_again(app: App, invitation: Invitation) -> None:
    app.share_link(Challenge.from_fields(read_fields(invitation.fragment)).share())


def take_up_challenge(app: App, fields: dict[str, str]) -> None:
    challenge = Challenge.from_fields(fields)
    duel, rival = challenge.duel, challenge.challenger
    if entry := challenge.saved_answer(app.saves):
        app.open_save(entry)
        dom.alert("That challenge was accepted. This is the duel as it stands now.", is_news=True)
        return
    if entry := challenge.overruled_by(app.saves):
        app.open_save(entry)
        new_duels.rematch(app)
        notice = "You have both asked for a rematch. It begins when your friend opens your link."
        dom.alert(notice, is_news=True)
        return
    if duel.house.veterans or address.open_game_id() == new_duels.ANSWERING:
        _answer_in_workshop(app, challenge)
    else:
        _answer(app, challenge)
    if duel.house.veterans and Roster(app.store).get(Veteran(rival).id):
        notice = f"{rival.name} is kept on this device. If you sent this link, it is for a friend."
        dom.alert(notice, is_news=True)


def _answer(app: App, challenge: Challenge) -> None:
    duel, rival = challenge.duel, challenge.challenger
    is_own = app.invitations.leading_to(duel) is not None
    wizard = OwnWizard(
        app.preferences, duel.ruleset(), duel.dice, challenge.open_side, rival, is_guest=is_own
    )
    wording = Wording(
        f"{rival.name} challenges you", how_to_win(rival.name, duel.ruleset()), "Accept"
    )
    if is_own:
        about = "Nobody has answered yet. Send the link to a friend, or let one accept it here."
        wording = Wording("This is your own invitation", about, "Accept")
    address.note(challenge.fragment())
    app.wait_on_title(BoardLink(duel.board, None, duel.classic, duel.house))
    ask_for_wizard(
        wizard,
        wording,
        lambda: _begin(app, challenge, wizard.sheets()),
        lambda: _answer_in_workshop(app, challenge, wizard.draft.sheet),
    )


def _answer_in_workshop(app: App, challenge: Challenge, own: WizardSheet | None = None) -> None:
    duel, seat = challenge.duel, challenge.open_side
    controller = WizardsController(
        app.store, duel.ruleset(), duel.dice, TWO_PEOPLE, seat=seat, rival=challenge.challenger
    )
    if own:
        controller.draft(seat).take_after(own)
    open_workshop(
        app,
        controller,
        partial(_begin, app, challenge),
        app.show_title if duel.house.veterans else partial(_answer, app, challenge),
        fragment=challenge.fragment(),
        screen_id=new_duels.ANSWERING,
    )


def _begin(app: App, challenge: Challenge, wizards: list[WizardSheet]) -> None:
    game = challenge.begun(wizards)
    app.begin(game, TWO_PEOPLE, challenge.open_side, duel_id=challenge.duel_id or None)
