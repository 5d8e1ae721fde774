"""Paying a veteran for a duel, once, and bringing its gains to a rematch."""

from __future__ import annotations

from hashlib import sha256

from web.veterans.roster import Roster
from web.veterans.veteran import Veteran
from wizardduel.game.game import Game
from wizardduel.game.setup import NewDuel
from wizardduel.game.wizards import WizardSheet


def veteran_in(game: Game, side: int) -> Veteran | None:
    """As it was when the duel began. The computer's wizards are nobody's veterans."""
    if not (isinstance(game.setup, NewDuel) and game.setup.wizards):
        return None
    veteran = Veteran(game.setup.wizards[side - 1])
    return veteran.with_sheet(veteran.sheet) if veteran.id else None


def duel_key(game: Game, entrant: Veteran) -> str:
    """The same for every copy of a duel, however it goes on. Its dice can serve again later."""
    board = game.setup.board.seed if isinstance(game.setup, NewDuel) else ""
    facts = f"{entrant.service.duels}\n{board}\n{game.state.dice_seed}"
    return sha256(facts.encode()).hexdigest()[:12]


def pay(roster: Roster, game: Game, side: int) -> None:
    """It does nothing unless the duel is over, and is owed to a veteran on the roster."""
    entrant = veteran_in(game, side)
    veteran = roster.get(entrant.id) if entrant else None
    if not (entrant and veteran) or game.state.winner is None:
        return
    # One who came in a link was paid elsewhere for all its duels before that one.
    is_settled = entrant.service.duels < veteran.service.duels - len(veteran.paid)
    duel = duel_key(game, entrant)
    if not (is_settled or veteran.payment_for(duel)):
        roster.put(veteran.after_duel(duel, has_won=game.state.winner == side))


def adopt(roster: Roster, game: Game, side: int) -> None:
    """Put on the roster a veteran that came in a link or a record."""
    if (entrant := veteran_in(game, side)) and not roster.text(entrant.id):
        roster.put(entrant)
    pay(roster, game, side)


def for_rematch(roster: Roster, duel: NewDuel) -> NewDuel:
    """Veterans come as they now are, and the computer's wizard keeps level with its rival."""
    ruleset = duel.ruleset()

    def as_kept(sheet: WizardSheet) -> WizardSheet:
        veteran = roster.get(Veteran(sheet).id)
        return veteran.sheet if veteran else sheet

    def ready(sheet: WizardSheet, rival: WizardSheet) -> WizardSheet:
        if sheet.service and not sheet.service.id:
            sheet = sheet.but(service=sheet.service.at_level(ruleset, rival.level, duel.dice))
        return sheet.with_enough_spells(ruleset, duel.dice)

    sheets = [as_kept(sheet) for sheet in duel.wizards]
    return duel.but(wizards=tuple(map(ready, sheets, reversed(sheets))))
