"""Sending a challenge to a friend's veteran, and taking one up."""

from __future__ import annotations

from functools import partial

from web.browser import dom
from web.features.wizards.controller import WizardsController
from web.features.wizards.veterans.challenge import Challenge
from web.features.wizards.veterans.roster import Roster
from web.features.wizards.veterans.veteran import Veteran
from web.shell import new_duels
from web.shell.app import App
from web.shell.workshop import open_workshop
from web.storage.seats import TWO_PEOPLE
from wizardduel.content import LATEST_EDITION
from wizardduel.game.board_links import BoardLink
from wizardduel.game.game import Game
from wizardduel.game.setup import ruleset_for
from wizardduel.game.wizards import WizardSheet


def make_challenge(app: App, link: BoardLink) -> None:
    def send(wizards: list[WizardSheet]) -> None:
        duel = new_duels.new_duel(app, link, controller.dice).but(wizards=tuple(wizards))
        app.show_title(link)
        app.share_link(Challenge(duel, open_side=2).share())

    ruleset = ruleset_for(LATEST_EDITION, link.classic, link.house)
    controller = WizardsController(app.store, ruleset, link.dice, TWO_PEOPLE, seat=1)
    back, screen_id = partial(app.show_title, link), new_duels.CHALLENGING
    open_workshop(app, controller, send, back, fragment=link.fragment(), screen_id=screen_id)


def take_up_challenge(app: App, fields: dict[str, str]) -> None:
    challenge = Challenge.from_fields(fields)
    duel, seat, rival = challenge.duel, challenge.open_side, challenge.challenger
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

    def begin(wizards: list[WizardSheet]) -> None:
        game = Game(challenge.accepted(wizards))
        app.begin(game, TWO_PEOPLE, seat, duel_id=challenge.duel_id or None)

    controller = WizardsController(
        app.store, duel.ruleset(), duel.dice, TWO_PEOPLE, seat=seat, rival=rival
    )
    open_workshop(app, controller, begin, app.show_title, fragment=challenge.fragment())
    if Roster(app.store).get(Veteran(rival).id):
        notice = f"{rival.name} is kept on this device. If you sent this link, it is for a friend."
        dom.alert(notice, is_news=True)
