"""The first screen, and a duel against the computer as one's own wizard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from wizardduel import Game

MOST_CONTROLS = 10
ONE_TAP_AWAY = ("The Tower", "The Daily", "Puzzles", "Quick start", "Play by link", "Learn to play")
CONTROLS = """() => [...document.querySelectorAll("button, a, input, select, textarea")]
    .filter(control => control.checkVisibility())
    .map(control => ({
        ...control.getBoundingClientRect().toJSON(),
        isCut: [control, ...control.querySelectorAll("#ways-in small")]
            .some(part => part.scrollWidth > part.clientWidth),
    }))"""
WINDOWS = [(360, 640), (375, 553), (390, 844), (844, 390), (820, 1180), (1180, 820)]


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


def test_the_fullest_first_screen_has_few_controls_and_fits_every_window(page, site_url):
    link = "#board=moss&dice=7&two-spells=1"
    table = Table(page, site_url, link)
    table.press("Quick start")
    table.follow(site_url + link)
    expect(table.button("Continue", exact=False)).to_be_visible()
    assert len(page.evaluate(CONTROLS)) == MOST_CONTROLS
    page.evaluate("document.getElementById('update').hidden = false")
    for name in (*ONE_TAP_AWAY, "Update"):
        expect(table.button(name)).to_be_visible()
    for width, height in WINDOWS:
        resize(page, width, height)
        boxes = page.evaluate(CONTROLS)
        assert len(boxes) == MOST_CONTROLS
        assert max(box["right"] for box in boxes) <= width
        assert max(box["bottom"] for box in boxes) <= height
        assert page.locator("#preview").bounding_box()["height"] >= 80
        assert not any(box["isCut"] for box in boxes)
    table.press("More", "Board options")
    expect(page.get_by_label("Board seed")).to_have_value("moss")


@pytest.mark.parametrize("phone", [(390, 664), (844, 390)])
def test_a_phone_gets_the_small_board_unless_a_link_or_a_choice_says_otherwise(
    page, site_url, phone
):
    def plays_on(size):
        table.press("Quick start")
        rows = table.state["map"]
        table.press("Menu", "New duel")
        return len(rows) == len(Game.new("any", "7", size=size).to_json()["map"])

    resize(page, *phone)
    table = Table(page, site_url)
    assert plays_on("small")
    table.follow(site_url + "#board=moss")
    assert plays_on("standard")
    table.press("Board options")
    page.get_by_label("Size").select_option("large")
    page.get_by_label("Board seed").fill("fen")
    table.press("Done")
    expect(page).to_have_url(re.compile("board=fen&size=large"))
    assert plays_on("large")
    assert plays_on("large")


def test_against_the_computer_the_name_and_the_spell_are_ones_own(page, site_url):
    table, name = Table(page, site_url, "#board=moss&size=small&dice=7"), "<i>Zoë"
    table.press("Play the computer")
    page.get_by_label("Your name").fill(" ")
    table.press("Web", "Start")
    expect(table.alert).to_contain_text("A name must have")
    page.get_by_label("Your name").fill(name)
    table.reload()
    table.press("Play the computer", "Start")
    expect(page.locator("#players")).to_contain_text(name)
    assert (table.state["units"][0]["spells"], table.state["question"]) == (["web"], None)

    table.press("Menu", "New duel", "Play the computer", "Charm", "Roll up in full")
    expect(page.locator("#wizard-name")).to_have_value(name)
    expect(table.button("Charm")).to_have_attribute("aria-pressed", "true")
    table.press("Sleep", "Next wizard")
    table.pause()
    table.press("To the roll-off")
    expect(page.locator("#duel")).to_be_visible()
    table.press("Menu", "New duel", "Play the computer")
    expect(table.button("Sleep")).to_have_attribute("aria-pressed", "true")


def test_what_lies_behind_the_title_fits_a_small_phone(page, site_url):
    table, dialog = Table(page, site_url, "#board=moss&size=small"), page.locator("dialog[open]")
    for way in (["Stories"], ["Settings"], ["House rules"], ["How to play", "Lessons"]):
        table.press(*way)
        for phone in [(375, 553), (844, 390)]:
            resize(page, *phone)
            assert dialog.evaluate("d => d.scrollHeight - d.clientHeight") == 0, (way, phone)
        table.press("Close")

    resize(page, 375, 553)
    table.press("Puzzles")
    expect(table.button("Next puzzle", exact=False)).to_be_in_viewport(ratio=1)
    table.press("Close")
    table.press("Miniatures", "The biscuit tin", exact=False)
    token = page.locator("#drawer-kinds .token").first.bounding_box()
    assert token["width"] == token["height"]
    table.press("Back", "Board editor")
    assert table.point(2, 1)[0] - table.point(1, 1)[0] >= 15
