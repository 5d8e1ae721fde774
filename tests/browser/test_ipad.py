"""Chromium with an iPad's user agent, and with the habits that iPads are reported to have."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support.duels import random_duel

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}"
IPAD = f"Mozilla/5.0 (iPad; CPU OS 16_4 like Mac OS X) {WEBKIT} Version/16.4 Mobile/15E148 Safari/604.1"  # noqa: E501

HOME_SCREEN_APP = """
    const own = (name, value) => Object.defineProperty(navigator, name, { value, writable: true });
    own("platform", "MacIntel");
    own("maxTouchPoints", 5);
    own("standalone", true);
    own("canShare", () => true);
    own("share", async ({ files: [file] }) => {
        if (window.refusal) throw new DOMException("", refusal);
        window.shared = [file.name, file.type, await file.text()];
    });

    window.canvases = new Set();
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (...rest) {
        canvases.add(this);
        return getContext.apply(this, rest);
    };
    window.speakers = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); speakers.push(this); }
        createGain() { this.isUsed = true; return super.createGain(); }
    };
"""
EMPTY_THE_CANVASES_AND_COME_BACK = """() => {
    for (const canvas of canvases) canvas.getContext("2d").clearRect(-1e4, -1e4, 2e4, 2e4);
    document.dispatchEvent(new Event("visibilitychange"));
}"""
PICTURE = """async () => {
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    const canvas = document.getElementById("board");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return { colours: new Set(pixels).size, painted: pixels.filter(Boolean).length };
}"""


@pytest.fixture
def user_agent():
    return IPAD


def test_an_ipad_plays_recovers_and_exports(page, site_url):
    page.add_init_script(HOME_SCREEN_APP)
    game = random_duel("moss tower", most_actions=12)
    table = Table(page, site_url, "#board=moss+tower&dice=7")
    table.press("Quick start")
    page.evaluate("document.fonts.ready")
    before = page.evaluate(PICTURE)
    page.evaluate(EMPTY_THE_CANVASES_AND_COME_BACK)
    after = page.evaluate(PICTURE)
    assert after["painted"] == before["painted"]
    assert after["colours"] > 100

    page.wait_for_function("speakers.map(each => each.state).join() == 'closed,running'")
    table.type(*game.notation())
    assert table.state == game.to_json()
    assert page.evaluate("speakers[1].isUsed")

    table.press("See the board", "Menu", "Export", exact=False)
    name, kind, text = page.wait_for_function("window.shared").json_value()
    assert (name[-4:], kind, text) == (".txt", "text/plain", game.record())
    page.evaluate("window.refusal = 'NotAllowedError'")
    assert table.download("Export") == game.record()


@pytest.mark.parametrize(
    ("user_agent", "lacks", "needs"),
    [
        (f"{MAC} Version/16.3 Safari/605.1.15", "", "Safari 16.4"),
        (IPAD.replace("16_4", "15_7").replace("Version/16.4", "CriOS/125.0"), "", "iPadOS 16.4"),
        ("Mozilla/5.0 (X11) AppleWebKit/537.36 Chrome/111.0.0.0 Safari/537.36", "", "Chrome 112"),
        ("Mozilla/5.0 (X11; rv:120.0) Gecko/20100101 Firefox/120.0", "", "Firefox 121"),
        (MAC, "CSS.supports = () => false", "Safari 16.4, Chrome 112 or Firefox 121"),
    ],
    ids=["Safari", "Chrome on iPad", "Chrome", "Firefox", "nameless"],
)
def test_an_old_browser_is_told_what_it_needs_before_the_download(page, site_url, lacks, needs):
    asked_for = []
    page.on("request", lambda request: asked_for.append(request.url))
    page.add_init_script(lacks)
    page.goto(site_url)
    expect(page.locator("#loading-error")).to_contain_text(f"{needs} or later")
    expect(page.get_by_role("button", name="Retry")).to_be_hidden()
    scripts = [url for url in asked_for if url.endswith((".js", ".mjs", ".wasm", ".bundle"))]
    assert sorted(url.rpartition("/")[2].partition("-")[0] for url in scripts) == [
        "front_door",
        "guard",
        "loader",
    ]
