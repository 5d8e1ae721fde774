"""The title, used while Python loads."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_loading import WASM, hold
from wizardduel import Game

# Python is ready, but hears nothing until the test calls `arrive`.
LATE_PYTHON = """{
    let handOver;
    const called = new Promise(keep => Object.defineProperty(window, "wizardduelHandOver", {
        set(real) { handOver = real; },
        get: () => keep,
    }));
    window.arrive = async () => handOver(await called);
}"""
PLACES = """() => [...document.querySelectorAll("#ways-in button, #title .banner > *")]
    .map(control => control.getBoundingClientRect().toJSON())"""
# Two quick taps in one spot, where Menu has taken the place of Quick start by the second.
TAP_ACROSS_THE_ARRIVAL = """async () => {
    const press = {bubbles: true, cancelable: true, detail: 1, clientX: 99, clientY: 99};
    const tap = () => ["pointerdown", "click"].map(type => new PointerEvent(type, press));
    const first = tap(), second = tap();
    for (const event of first) document.getElementById("quick-start").dispatchEvent(event);
    arrive();
    while (!document.documentElement.dataset.ready) await new Promise(requestAnimationFrame);
    for (const event of second) document.getElementById("open-menu").dispatchEvent(event);
}"""
SAVES = "Object.keys(localStorage).filter(key => key.includes(':game:')).length"


class Door(Table):
    """A page whose Python arrives only when it is told to."""

    def __init__(self, page, url, fragment=""):
        page.add_init_script(LATE_PYTHON)
        self.url = url
        super().__init__(page, url, fragment)

    def wait_until_ready(self):
        self.page.wait_for_selector("#loading-bar")

    def visit(self, fragment=""):
        self.page.goto(self.url + "credits.txt")
        self.page.goto(self.url + fragment)

    def arrive(self):
        self.page.evaluate("arrive()")
        super().wait_until_ready()

    @property
    def pending(self):
        return self.page.locator("#title button[aria-busy=true]")


def test_a_tap_made_while_python_downloads_is_carried_out_once(page, site_url, context):
    release = hold(page, WASM)
    page.goto(site_url + "#board=moss&dice=7")
    expect(page.locator("html")).to_have_attribute("data-door", "true")
    for name in ("More", "Quick start", "Quick start"):
        page.get_by_role("button", name=name).tap()
    expect(page.locator("button[aria-busy=true]")).to_have_id("quick-start")
    expect(page.get_by_role("status").first).to_contain_text("Quick start: as soon as")
    release()
    expect(page.locator("#duel")).to_be_visible()
    assert page.evaluate("JSON.parse(wizardduelState())") == Game.new("moss", "7").to_json()
    assert page.evaluate(SAVES) == 1
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_keys_work_and_a_tap_keeps_a_duel_from_resuming(page, site_url):
    door = Door(page, site_url, "#board=moss&dice=7")
    door.button("Play by link").press("Enter")
    expect(door.pending).to_have_id("by-link")
    page.keyboard.press("Escape")
    expect(door.pending).to_have_count(0)
    page.keyboard.press("Shift+Tab")
    door.arrive()
    page.keyboard.press("Enter")
    assert door.state == Game.new("moss", "7").to_json()

    door.visit()
    door.button("Board options").press(" ")
    door.arrive()
    expect(page.get_by_role("textbox", name="Board seed")).to_be_visible()
    assert door.state is None


def test_a_link_or_a_duel_opens_by_itself_and_a_bad_link_is_still_reported(page, site_url):
    door = Door(page, site_url, "#check=cut")
    door.press("Quick start")
    door.arrive()
    expect(door.alert).not_to_be_empty()
    duel = door.state
    assert duel

    door.reload()
    expect(page.locator("#quick-start")).to_be_hidden()
    door.arrive()
    assert door.state == duel

    door.visit()
    door.arrive()
    assert door.state == duel

    door.visit()
    door.press("Learn to play")  # which comes in a later bundle
    door.arrive()
    expect(page.locator("#coach")).to_be_visible()

    door.visit("#game=cut")
    expect(page.locator("#loading-opening")).to_be_visible()
    expect(page.locator("#quick-start")).to_be_hidden()
    door.arrive()
    expect(page.locator("#quick-start")).to_be_visible()


def test_a_finger_that_keeps_tapping_as_python_arrives_does_nothing_more(page, site_url):
    door = Door(page, site_url)
    page.evaluate(TAP_ACROSS_THE_ARRIVAL)
    expect(page.locator("#duel")).to_be_visible()
    expect(page.locator("#menu")).to_be_hidden()
    door.press("Menu")
    expect(page.locator("#menu")).to_be_visible()


@pytest.mark.parametrize("size", [(375, 553), (844, 390), (820, 1180), (1180, 820)])
def test_no_control_moves_when_python_arrives(page, site_url, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    link = "#board=moss&dice=7&initiative=1"
    door = Door(page, site_url, link)
    door.press("Quick start")
    door.arrive()
    door.visit(link)
    page.evaluate("document.fonts.ready")
    before = page.evaluate(PLACES)
    door.arrive()
    for late in ("#continue button", "#house-note", "#fixed-dice", "#offline-status"):
        expect(page.locator(late)).to_be_visible()
    assert page.evaluate(PLACES) == before


def test_all_that_the_title_needs_is_asked_for_before_any_script_has_come(page, site_url, context):
    asked_for = set()
    page.on("request", lambda request: asked_for.add(request.url.split("/")[-1].split("-")[0]))
    release = hold(page, "**/guard-*.js")
    with page.expect_request("**/nunito-latin-800-*"):
        page.goto(site_url, wait_until="commit")
    assert asked_for >= {"style", "loader", "front_door"}
    release()
    expect(page.locator("html")).to_have_attribute("data-door", "true")
