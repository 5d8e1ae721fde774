"""The three browser engines agree with CPython, and each can play a duel."""

import json

import pytest

from tests.browser.engines import PlaywrightTab, firefox, webkit
from tests.support.duels import random_duel

WHEN_READY = """async () => {
    const problem = () => document.getElementById("loading-error-text").textContent;
    while (!document.documentElement.dataset.ready && !problem())
        await new Promise((resume) => setTimeout(resume, 50));
    return problem();
}"""
SNAPSHOT_OUTCOME = """async () => {
    while (!document.documentElement.dataset.snapshot)
        await new Promise((resume) => setTimeout(resume, 50));
    return document.documentElement.dataset.snapshot;
}"""
PASTE = """(record) => {
    const box = document.getElementById("pasted");
    box.value = record;
    box.form.requestSubmit();
}"""
COLOURS_ON_THE_BOARD = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const canvas = document.getElementById("board");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""

SETUPS = [
    {"board": "moss tower"},
    {"board": "Straße İstanbul 🧙", "dice": "ÉTÉ", "size": "small", "hazards": 2},
    {"board": "wide", "size": "large", "path_width": 2},
    {"board": "old ways", "classic": True, "hazards": 0},
]


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def tab(request):
    if request.param == "chromium":
        yield PlaywrightTab(request.getfixturevalue("page"))
    else:
        with firefox() if request.param == "firefox" else webkit() as tab:
            yield tab


def position(tab):
    return json.loads(tab.evaluate("() => wizardduelState()"))


def check_that_records_end_in_the_same_checksum_as_in_cpython(tab):
    for setup in SETUPS:
        game = random_duel(**setup, most_actions=400)
        lines = game.record().splitlines()
        # With the checksum taken out, the one in the save can only be the browser's own.
        tab.evaluate(PASTE, "\n".join(line for line in lines if game.checksum() not in line))
        assert position(tab) == game.to_json()
        assert game.checksum() in tab.evaluate("() => Object.values(localStorage).join()")


def check_that_a_second_start_is_restored(tab, address):
    assert tab.evaluate(SNAPSHOT_OUTCOME) == "kept"
    tab.open(address)
    assert tab.evaluate(WHEN_READY) == ""
    assert tab.evaluate(SNAPSHOT_OUTCOME) == "restored"


def check_that_a_duel_is_played_to_its_end(tab):
    game = random_duel("moss tower", most_actions=30)
    tab.click("#quick-start")
    assert tab.evaluate(COLOURS_ON_THE_BOARD) > 100
    for action in game.actions:
        tab.enter("#command", str(action))
    assert position(tab) == game.to_json()
    assert position(tab)["winner"]
    assert tab.evaluate("() => document.getElementById('crash-details').textContent") == ""


def test_a_duel_is_played_and_records_replay_as_in_cpython(tab, site_url):
    """One test, since starting these browsers costs more than playing in them."""
    address = site_url + "#board=moss+tower&dice=7"
    tab.open(address)
    assert tab.evaluate(WHEN_READY) == ""
    if not isinstance(tab, PlaywrightTab):  # Chromium's second start has tests of its own.
        check_that_a_second_start_is_restored(tab, address)
    check_that_a_duel_is_played_to_its_end(tab)
    check_that_records_end_in_the_same_checksum_as_in_cpython(tab)
