"""Passing one device back and forth."""

from playwright.sync_api import expect

from tests.browser.table import Table

HALL = 'map = "1.......2"'

FAKE_WAKE_LOCK = """
window.locks = [];
Object.defineProperty(navigator, "wakeLock", {value: {request: async () => {
    const lock = {released: false, release: async () => { lock.released = true; }};
    locks.push(lock);
    return lock;
}}});
"""


def test_a_double_tap_on_end_turn_ends_one_turn_and_the_hand_over_names_the_player(page, site_url):
    table = Table(page, site_url)
    table.paste(HALL)
    table.button("End turn").dblclick()
    assert (table.state["round"], table.state["turn"]) == (1, 2)
    expect(page.locator("#hand-over")).to_have_text("Wizard 2’s turn")
    expect(page.locator("[aria-current]")).to_contain_text("Wizard 2")
    table.press("End turn")
    assert (table.state["round"], table.state["turn"]) == (2, 1)


def test_a_double_press_of_its_key_ends_one_turn_too(page, site_url):
    table = Table(page, site_url)
    table.paste(HALL)
    page.locator("#table").evaluate(
        """table => [..."ee"].forEach(
            key => table.dispatchEvent(new KeyboardEvent("keydown", {key})))"""
    )
    assert (table.state["round"], table.state["turn"]) == (1, 2)
    expect(page.locator("#alert")).to_have_text("The turn has just begun.")


def test_face_to_face_turns_the_controls_and_leaves_the_board(page, site_url):
    table = Table(page, site_url)
    table.paste(HALL)
    table.press("Menu")
    page.get_by_role("checkbox", name="Face to face").check()
    table.press("Back to the board")
    expect(page.locator("#tools")).to_have_css("rotate", "none")
    corner = table.point(1, 1)
    table.press("End turn")
    table.reload()
    expect(page.locator("#tools")).to_have_css("rotate", "180deg")
    assert table.point(1, 1) == corner
    table.tap(7, 1)
    assert table.state["units"][1]["at"] == [7, 1]
    table.press("End turn")
    expect(page.locator("#tools")).to_have_css("rotate", "none")


def test_the_screen_stays_awake_during_a_duel_and_only_then(page, site_url):
    page.add_init_script(FAKE_WAKE_LOCK)
    table = Table(page, site_url)
    held = "locks.filter(lock => !lock.released).length"
    assert page.evaluate(held) == 0
    table.paste(HALL)
    assert page.evaluate(held) == 1
    page.evaluate("locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate(held) == 1
    table.press("Menu", "New duel")
    assert page.evaluate(held) == 0
