"""Paying a veteran for a duel, once, and bringing its gains to a rematch."""

from __future__ import annotations

from contextlib import suppress
from hashlib import sha256

from web.features.wizards.veterans.roster import Roster
from web.features.wizards.veterans.veteran import Payment, Veteran
from web.storage.save_store import SaveStore
from wizardduel.game.game import Game
from wizardduel.game.records import read_record
from wizardduel.game.setup import NewDuel
from wizardduel.game.wizards import WizardSheet


def veteran_in(game: Game, side: int) -> Veteran | None:
    """This side's veteran as the duel began, or None, as for the computer's wizard."""
    if not (isinstance(game.setup, NewDuel) and game.setup.wizards):
        return None
    veteran = Veteran(game.setup.wizards[side - 1])
    return veteran.with_sheet(veteran.sheet) if veteran.id else None


def _hashed(*facts: object) -> str:
    return sha256("\n".join(map(str, facts)).encode()).hexdigest()[:12]


def duel_key(duel: NewDuel) -> str:
    """The same for every copy of a duel, however it goes on. Rosters store it, so it is fixed.

    It covers the opening position, the kinds in play, and which veterans met after how many duels.
    """
    services = (Veteran(sheet).service for sheet in duel.wizards)
    entrants = (f"{service.id} {service.duels}" for service in services)
    return _hashed(Game(duel).checksum(), *entrants, *sorted(duel.ruleset().kinds))


def _seeds_key(duel: NewDuel, side: int) -> str:
    """The other kind of key that a roster may hold. Duels against different rivals can share it."""
    return _hashed(Veteran(duel.wizards[side - 1]).service.duels, duel.board.seed, duel.dice)


def payment_made(roster: Roster, veteran: Veteran, duel: NewDuel, side: int) -> Payment | None:
    """What the veteran who has this side was paid for the duel, or for a copy of it."""
    key = duel_key(duel)
    # A duel that was imported may have paid the twin that came with it.
    for version in (veteran, *roster.copies(veteran, [key])):
        if payment := version.payment_for(key):
            return payment
    payment = veteran.payment_for(_seeds_key(duel, side))
    if payment and _first_to_end(SaveStore(roster.store), veteran, duel, side) in (key, None):
        return payment
    return None


def _first_to_end(saves: SaveStore, veteran: Veteran, duel: NewDuel, side: int) -> str | None:
    """The key of the saved duel that a payment under this one's `_seeds_key` was for."""
    for entry in reversed(saves.entries()):
        with suppress(ValueError):
            other = (
                read_record(entry.save.record).setup if entry.save and entry.save.is_over else None
            )
            if (
                isinstance(other, NewDuel)
                and other.wizards
                and Veteran(other.wizards[side - 1]).id == veteran.id
                and _seeds_key(other, side) == _seeds_key(duel, side)
                and not veteran.payment_for(key := duel_key(other))
            ):
                return key
    return None


def was_kept_after(veteran: Veteran, entrant: Veteran) -> bool:
    """Whether it joined the roster from a later duel's link, paid elsewhere for all before that."""
    return entrant.service.duels < veteran.service.duels - len(veteran.paid)


def pay(roster: Roster, game: Game, side: int) -> bool:
    """Whether it paid: the duel must be over, and owed to a veteran on the roster."""
    entrant, duel = veteran_in(game, side), game.setup
    veteran = roster.get(entrant.id) if entrant else None
    if not (entrant and veteran and isinstance(duel, NewDuel)) or game.state.winner is None:
        return False
    if was_kept_after(veteran, entrant) or payment_made(roster, veteran, duel, side):
        return False
    roster.put(veteran.after_duel(duel_key(duel), has_won=game.state.winner == side))
    return True


def adopt(roster: Roster, game: Game, side: int) -> bool:
    """Put on the roster a veteran that came in a link or a record, and `pay` it."""
    if (entrant := veteran_in(game, side)) and not roster.text(entrant.id):
        roster.put(entrant)
    return pay(roster, game, side)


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
