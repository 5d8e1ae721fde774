"""Sending a challenge to a friend's veteran, and taking one up."""

from __future__ import annotations

from functools import partial

from web import address, dom, starting
from web.app import App
from web.computer.seats import TWO_PEOPLE
from web.play.drafting import Drafting
from web.veterans.challenge import Challenge
from web.veterans.roster import Roster
from web.veterans.veteran import Veteran
from wizardduel.content import LATEST_EDITION
from wizardduel.game.board_links import BoardLink
from wizardduel.game.setup import ruleset_for
from wizardduel.game.wizards import WizardSheet


def make_challenge(app: App, link: BoardLink) -> None:
    def send(wizards: list[WizardSheet]) -> None:
        duel = starting.new_duel(app, link, drafting.dice).but(wizards=tuple(wizards))
        app.show_title(link)
        app.sharing.open([Challenge(duel, open_side=2).share()])

    ruleset = ruleset_for(LATEST_EDITION, link.classic, link.house)
    drafting = Drafting(app.store, ruleset, link.dice, TWO_PEOPLE, seat=1)
    app.leave()
    address.note(link.fragment(), starting.CHALLENGING)
    app.workshop.open(drafting, send, partial(app.show_title, link))


def take_up_challenge(app: App, fields: dict[str, str]) -> None:
    challenge = Challenge.from_fields(fields)
    duel, seat, rival = challenge.duel, challenge.open_side, challenge.challenger
    if slot := challenge.saved_answer(app.shelf):
        app.open_slot(slot)
        dom.alert("That challenge was accepted. This is the duel as it stands now.", is_news=True)
        return
    if slot := challenge.overruled_by(app.shelf):
        app.open_slot(slot)
        starting.rematch(app)
        notice = "You have both asked for a rematch. It begins when your friend opens your link."
        dom.alert(notice, is_news=True)
        return

    def begin(wizards: list[WizardSheet]) -> None:
        starting.begin(
            app, challenge.accepted(wizards), TWO_PEOPLE, seat, duel_id=challenge.duel_id or None
        )

    drafting = Drafting(app.store, duel.ruleset(), duel.dice, TWO_PEOPLE, seat=seat, rival=rival)
    app.leave()
    address.note(challenge.fragment())
    app.workshop.open(drafting, begin, app.show_title)
    if Roster(app.store).get(Veteran(rival).id):
        notice = f"{rival.name} is kept on this device. If you sent this link, it is for a friend."
        dom.alert(notice, is_news=True)
