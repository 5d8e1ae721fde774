"""The canvas itself: its rest, its gestures, its animations and its sounds."""

import pytest
from playwright.sync_api import expect

from tests.browser.canvas_spy import SPY, square_on_screen, wait_until_still
from tests.browser.table import Table
from tests.support.positions import foe, marker, position

PHONE = {"width": 360, "height": 740}
WIDE = " ".join(["1" + "." * 28, *["." * 29] * 19, "." * 28 + "2"])
COUNT_SOUNDS = """window.audio = {contexts: 0, voices: 0};
window.AudioContext = class extends AudioContext {
    constructor() { super(); audio.contexts++; window.audioContext = this; }
    createGain() { audio.voices++; return super.createGain(); }
}"""


def open_position(page, site_url, game, *, animated=False):
    page.add_init_script(SPY)
    table = Table(page, site_url, animated=animated)
    table.paste(game.record())
    expect(page.locator("#table #board")).to_be_visible()
    wait_until_still(page)
    return table


def command(page, text):
    """Without a gesture, and wherever the layout has put the box."""
    page.locator("#command").evaluate(
        "(box, text) => { box.value = text; box.form.requestSubmit(); }", text
    )


def touch(page, *strokes):
    """Each stroke is where a finger comes down and where it lifts."""
    session = page.context.new_cdp_session(page)
    for step in range(5):
        points = [
            {"id": n, "x": a[0] + (b[0] - a[0]) * step / 4, "y": a[1] + (b[1] - a[1]) * step / 4}
            for n, (a, b) in enumerate(strokes)
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_until_still(page)


def spread_fingers(page):
    x, y = square_on_screen(page, 15, 11)
    touch(page, ((x - 20, y), (x - 60, y)), ((x + 20, y), (x + 60, y)))


def is_in_view(page, *square):
    box, (x, y) = page.locator("#board").bounding_box(), square_on_screen(page, *square)
    return 0 < x - box["x"] < box["width"] and 0 < y - box["y"] < box["height"]


def picture(page):
    return page.locator("#board").evaluate("canvas => canvas.toDataURL()")


def reds(page):
    text = page.locator("#board").evaluate(
        """canvas => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height)
            .data.filter((_, n) => n % 4 === 0).join()"""
    )
    return [int(red) for red in text.split(",")]


def test_an_idle_board_draws_nothing(page, site_url):
    open_position(page, site_url, position("1...2"), animated=True)
    command(page, "move 1,1 3,1")
    wait_until_still(page)
    # A mouse that comes onto a lit square draws the path, and must then rest there.
    x, y = square_on_screen(page, 2, 1)
    page.mouse.move(x, y)
    wait_until_still(page)
    calls = page.evaluate("spy.calls")
    page.mouse.move(x + 3, y)
    for _ in range(10):
        wait_until_still(page)
    assert page.evaluate("spy.calls") == calls > 0


def test_a_phone_pinches_pans_and_taps(page, site_url):
    page.set_viewport_size(PHONE)
    table = open_position(page, site_url, position(WIDE))
    host, untouched = page.locator("#table"), picture(page)
    expect(host).to_have_attribute("data-zoom", "out")
    spread_fingers(page)
    expect(host).to_have_attribute("data-zoom", "in")
    assert page.locator("#board").bounding_box() == pytest.approx(host.bounding_box(), abs=1)
    assert page.locator("#board").get_attribute("data-cell").isdigit()
    assert page.locator("canvas").count() == 1

    x, y = square_on_screen(page, 15, 11)
    assert not is_in_view(page, 1, 1)  # which is at the bottom left, as the board is turned
    for _ in range(3):
        touch(page, ((x - 100, y + 80), (x + 100, y - 80)))
    assert is_in_view(page, 1, 1)
    touch(page, ((x - 90, y), (x - 10, y)), ((x + 90, y), (x + 10, y)))
    expect(host).to_have_attribute("data-zoom", "out")
    # No finger has counted as a tap, which would have planned a move or changed the selection.
    assert picture(page) == untouched

    spread_fingers(page)
    for _ in range(3):
        touch(page, ((x - 100, y + 80), (x + 100, y - 80)))
    before = table.state
    for _ in range(2):
        if table.state == before:
            page.touchscreen.tap(*square_on_screen(page, 3, 2))
    moved = position(WIDE)
    moved.play("move 1,1 3,2")
    assert table.state == moved.to_json()


@pytest.mark.parametrize("animated", [True, False])
def test_the_wheel_zooms_and_the_view_then_follows_the_action(page, site_url, animated):
    open_position(page, site_url, position(WIDE), animated=animated)
    page.mouse.move(*square_on_screen(page, 28, 20))
    page.keyboard.down("Control")
    for _ in range(5):
        page.mouse.wheel(0, -100)
    page.keyboard.up("Control")
    expect(page.locator("#table")).to_have_attribute("data-zoom", "in")
    wait_until_still(page)
    assert not is_in_view(page, 4, 1)
    command(page, "move 1,1 4,1")
    wait_until_still(page)
    assert is_in_view(page, 4, 1)


def test_the_preview_leaves_gestures_to_the_page(page, site_url):
    Table(page, site_url)
    expect(page.locator("#board")).to_have_css("touch-action", "auto")


def test_a_shift_repaints_the_table_as_a_fresh_page_would(page, site_url):
    table = open_position(page, site_url, position("..... 1A.B. .A.B. ....2"), animated=True)
    command(page, "shift A east")
    command(page, "end")
    wait_until_still(page)
    patched = reds(page)
    table.reload()
    page.evaluate("document.fonts.ready")
    wait_until_still(page)
    # Edges are smoothed a little differently inside a clip, but a stale shadow is hundreds.
    assert sum(abs(a - b) > 8 for a, b in zip(patched, reds(page), strict=True)) < 50


def test_a_reveal_spells_a_blow_and_a_teleport_are_painted_without_error(page, site_url):
    spells = ["magic-missile", "lightning-bolt", "fireball"]
    game = position(
        "1A.g.... ...B.... ..mB...2",
        m=marker("troll"),
        g=foe("ogre", hp=500),
        one={"spells": spells, "gear": ["dagger"], "hp": 500},
        classic=True,  # or a new marker would ask its questions
    )
    table = open_position(page, site_url, game, animated=True)
    casts = [f"cast 3,1 {spell} 4,1" for spell in spells]
    for action in ("move 1,1 1,2", "move 1,2 3,1", *casts, "attack 3,1 4,1", "teleport"):
        game.play(action)
        command(page, action)
        wait_until_still(page)
        for _ in range(2):
            game.play("end")
            command(page, "end")
    assert table.state == game.to_json()
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_sound_waits_for_a_gesture_and_then_keeps_step(page, site_url):
    page.add_init_script(SPY)
    page.add_init_script(COUNT_SOUNDS)
    table = Table(page, site_url, animated=True)
    assert page.evaluate("audio.contexts") == 0
    table.paste(position("1......2").record())
    page.wait_for_function("() => window.audioContext?.state === 'running'")
    command(page, "move 1,1 4,1")
    wait_until_still(page)
    assert page.evaluate("audio.voices") > 0
    page.emulate_media(reduced_motion="reduce")
    page.evaluate("audio.voices = 0")
    wait_until_still(page)
    command(page, "move 4,1 7,1")
    wait_until_still(page)
    assert page.evaluate("audio") == {"contexts": 1, "voices": 2}  # one wooden step


@pytest.mark.parametrize(
    "sabotage",
    ["delete window.AudioContext", "window.AudioContext = function () { throw Error('no'); }"],
)
def test_a_browser_without_audio_plays_on_in_silence(page, site_url, sabotage):
    page.add_init_script(sabotage)
    game = position("1...2")
    table = open_position(page, site_url, game, animated=True)
    game.play("move 1,1 3,1")
    command(page, "move 1,1 3,1")
    wait_until_still(page)
    assert table.state == game.to_json()
    expect(page.locator("dialog[open]")).to_have_count(0)
