"""A date's duel is the same for everyone, in every release."""

import json
from datetime import date, timedelta
from hashlib import sha256

import pytest

from wizardduel import Game
from wizardduel.ai.levels import LEVELS
from wizardduel.daily.duels import daily_duel
from wizardduel.game.board_links import BoardLink
from wizardduel.game.fragments import read_fields
from wizardduel.model.events import FindsOffered, Revealed
from wizardduel.rules import core
from wizardduel.rules.markers import Reveal
from wizardduel.tower.rivals import RIVALS

DAY = date(2026, 12, 31)
# Enough for every rival to come on every day of the week.
DAYS = [DAY + timedelta(days) for days in range(105)]


def test_no_days_duel_ever_changes():
    def facts(duel):
        setup = duel.setup
        table = [setup.edition, setup.board.field_values(), setup.dice, setup.collection.text()]
        return [*table, [sheet.to_json() for sheet in setup.wizards], duel.rival.key, duel.level]

    told = json.dumps([facts(daily_duel(day)) for day in DAYS])
    assert sha256(told.encode()).hexdigest()[:12] == "437987c95d2d"


def test_the_board_is_that_of_the_old_daily_link():
    link = BoardLink.from_fields(read_fields("#board=daily%202026-12-31"))
    assert daily_duel(DAY).setup.board == link.board


def test_a_new_rival_in_the_tower_changes_no_day(monkeypatch):
    before = list(map(daily_duel, DAYS))
    monkeypatch.setitem(RIVALS, "apothecary", RIVALS["pedlar"].but(key="apothecary"))
    assert list(map(daily_duel, DAYS)) == before


def test_every_rival_comes_at_every_level_with_a_lawful_twin_of_the_players_wizard():
    duels = list(map(daily_duel, DAYS))
    met = {(duel.rival.key, duel.level) for duel in duels}
    assert met == {(key, level) for key, _ in met for level in LEVELS}
    for duel in duels:
        own, rival = duel.setup.wizards
        assert own.checked(duel.setup.ruleset()) == own != rival
        assert own.but(name=duel.rival.name) == rival


@pytest.mark.parametrize("day", DAYS[:2])
def test_the_player_moves_first_and_the_record_needs_nothing_else(day):
    game = daily_duel(day).game()
    assert (game.state.turn, game.state.round, game.state.question) == (1, 1, None)
    assert Game.from_record(game.record()).checksum() == game.checksum()


def test_markers_hold_the_same_whoever_opens_them_in_whatever_order():
    def finds(side, step):
        state, found = daily_duel(DAY).game().state.fork(), {}
        for marker in state.markers[::step]:
            state.rng.die(20)
            state.units = {wizard: state.units[wizard] for wizard in (1, 2)}
            state.units[side].hp = state.units[side].max_hp
            state.steps, state.events = [], []
            state.then(Reveal(marker.at, side))
            # A side that is behind is offered a second find too, after the marker's own.
            (event, *_) = (e for e in core.settle(state) if isinstance(e, Revealed | FindsOffered))
            found[marker.at] = event.name if isinstance(event, Revealed) else event.names[0]
        return found

    assert finds(1, 1) == finds(2, -1)
    assert len(set(finds(1, 1).values())) > 3
