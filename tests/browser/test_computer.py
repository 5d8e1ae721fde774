"""Playing the computer, and watching it play itself."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support.positions import foe, position
from wizardduel import Game
from wizardduel.ai.levels import LEVELS
from wizardduel.ai.players import PLAYERS, decide
from wizardduel.base.rng import Rng

BOARD = "#board=moss&dice=7&size=small"
SAVED_RECORDS = """Object.keys(localStorage).filter(name => name.includes(":game:"))
    .map(name => JSON.parse(localStorage[name]).record)"""


def saved_game(page):
    (record,) = page.evaluate(SAVED_RECORDS)
    return Game.from_record(record)


def in_cpython(game, levels, actions):
    while len(game.actions) < actions:
        player = PLAYERS[levels[game.state.decider - 1]]
        game.play(decide(player, game.state, Rng.from_seed("any", "player")))
    return game.notation()


def seat(table, *players):
    for choice, player in zip(table.page.locator("#seating select").all(), players, strict=True):
        choice.select_option(player)


def watch(table, *levels):
    table.press("Choose players")
    seat(table, *levels)
    table.press("Start")


def wait_for(page, condition):
    page.wait_for_function(
        f"() => {{ const state = JSON.parse(wizardduelState()); return {condition}; }}", polling=50
    )


@contextmanager
def timers_held(page):
    """So that the computer's turn cannot be over before a slow test has looked at it."""
    page.evaluate("held = []; real = setTimeout; setTimeout = (...call) => held.push(call); null")
    yield
    page.evaluate("setTimeout = real; held.forEach(call => setTimeout(...call))")


def test_a_watched_duel_is_the_same_as_in_cpython_even_across_a_reload(page, site_url):
    table, levels = Table(page, site_url, BOARD), ("apprentice", "adept")
    watch(table, *levels)
    table.press("10×")
    wait_for(page, "state.round >= 3")
    table.reload()
    wait_for(page, "state.winner || state.round >= 7")
    game = saved_game(page)
    assert game.notation() == in_cpython(Game(game.setup), levels, len(game.actions))


def test_archmages_are_paused_stepped_and_left_and_play_as_in_cpython(page, site_url):
    table, levels = Table(page, site_url, BOARD), ("archmage", "archmage")
    watch(table, *levels)
    table.press("10×")
    wait_for(page, "state.round >= 3")
    table.press("Pause")
    count = len(saved_game(page).actions)
    table.press("Step")
    expect(page.locator("#recent > div")).to_have_count(count + 2)
    page.wait_for_timeout(300)
    table.press("Resume", "Leave")
    game = saved_game(page)
    assert len(game.actions) > count
    assert game.notation() == in_cpython(Game(game.setup), levels, len(game.actions))
    assert (table.state, saved_game(page).record()) == (None, game.record())


@pytest.mark.parametrize("keeps_offline_copy", [True])
def test_two_taps_play_the_remembered_level_offline(page, site_url, context):
    table = Table(page, site_url, BOARD)
    table.press("Play the computer")
    page.get_by_role("combobox", name="Level").select_option("adept")
    expect(page.locator("#offline-status")).to_contain_text("Ready for offline play")
    context.set_offline(True)
    table.reload()
    table.press("Play the computer", "Start")
    expect(page.locator("#prompt")).to_contain_text("Your turn.")
    with timers_held(page):
        table.type("end", "resign")
        expect(page.locator("#prompt")).to_contain_text("the adept is thinking")
        expect(table.alert).to_contain_text("the computer makes it")
        table.press("Speed 1×")
    expect(page.locator("#prompt")).to_contain_text("Your turn.")
    expect(page.locator("#hand-over")).to_be_empty()
    table.press("Menu", "Resign", "Resign")
    expect(page.get_by_role("dialog", name="the adept wins!")).to_be_visible()
    expect(page.locator("#next-level")).to_contain_text("Against the adept: won 0, lost 1.")
    table.reload()
    table.press("Rematch")
    expect(page.locator("#players")).to_contain_text("(adept)")
    expect(page.locator("#prompt")).to_contain_text("Your turn.")
    table.press("Menu", "Resign", "Resign")
    expect(page.locator("#next-level")).to_contain_text("won 0, lost 2.")
    table.pause()
    table.press(f"Play the {next(iter(LEVELS))}")
    expect(page.get_by_role("combobox", name="Level")).to_have_value(next(iter(LEVELS)))
    expect(page.get_by_role("combobox", name="Level")).to_contain_text("Adept 0–2")


def test_the_computer_rolls_up_its_own_wizard_and_an_export_keeps_its_seat(page, site_url):
    table = Table(page, site_url, BOARD)
    table.press("Roll up wizards")
    page.get_by_role("combobox", name="Played by").select_option("apprentice")
    table.press("Next wizard", "To the roll-off")
    wait_for(page, "state?.decider == 2")
    assert table.state["units"][0]["gear"]
    table.open_saved_duels()
    record = table.download("Export")
    table.press("Delete", exact=False)
    table.press("Delete", "Close")
    table.paste(record)
    expect(page.locator(".player").first).to_contain_text("(apprentice)")


def test_of_two_tabs_only_one_plays_the_computers_moves(page, site_url, context):
    one = Table(page, site_url)
    one.paste(position("1...........k2", k=foe("kobold")).setup.text)
    one.press("Menu", "Change players")
    seat(one, "person", "apprentice")
    one.press("Play on")
    other = Table(context.new_page(), site_url)
    with timers_held(other.page):
        other.type("end")
        expect(page.locator("#prompt")).to_contain_text("Paused.")
    for table in (other, one):
        expect(table.page.locator("#prompt")).to_contain_text("Your turn.")
        wait_for(table.page, "state.round == 2")
    assert one.state == other.state == saved_game(page).to_json()
