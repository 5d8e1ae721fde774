"""Orders and the last turn's recap, on a phone and by keys."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_access import check_access
from tests.support.positions import foe, friend, position
from wizardduel.game.links import game_fragment

PHONE = {"width": 390, "height": 664}
FIELD = """
    ...............
    1AAA.BBB.CCC.D.
    .AAAo..g.CCC.D.
    w.EE.FFF.....D.
    s.EE.FFF.GGG...
    b.EE.....GGG.H.
    z....III.....H2
"""


def five_minions():
    kinds = {"o": "orc", "w": "wolf", "s": "skeleton", "b": "goblin", "z": "zombie"}
    pieces = {letter: friend(kind, hp=30) for letter, kind in kinds.items()}
    game = position(
        FIELD, g=foe("ogre", hp=40), one={"name": "Wren"}, two={"name": "Aldous"}, **pieces
    )
    return game.record()


def places(table, side):
    return {
        u["id"]: u["at"]
        for u in table.state["units"]
        if u["side"] == side and u["kind"] != "wizard"
    }


def picture(page):
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.evaluate("document.getElementById('board').toDataURL()")


def test_five_minions_and_an_attack_take_at_most_six_taps(page, site_url):
    table = Table(page, site_url)
    table.paste(five_minions())
    page.set_viewport_size(PHONE)
    page.evaluate("window.taps = 0; addEventListener('pointerup', () => taps++, true)")
    before = places(table, 1)

    table.press("Orders")
    expect(page.locator("#prompt")).to_contain_text("Orc attacks the ogre")
    assert places(table, 1) == before
    table.tap(1, 7)
    table.press("Guard", "Go")
    table.press("End turn")

    expect(page.locator("#recap")).to_contain_text("your ogre")
    assert page.evaluate("taps") <= 6
    after = places(table, 1)
    assert len(before) == 5
    assert all(after[minion] != before[minion] for minion in before)


def test_a_double_tap_only_shows_the_orders_and_keys_do_the_rest(page, site_url):
    table = Table(page, site_url)
    table.paste(five_minions())
    before = places(table, 1)
    box = table.button("Orders").bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(table.button("Go")).to_be_visible()
    assert places(table, 1) == before

    table.type("order 1,4 hold")
    expect(page.locator("#card")).to_contain_text("Wolf holds")
    page.locator("#table").focus()
    for key in "n4c":
        page.keyboard.press(key)
    assert sum(at == before[minion] for minion, at in places(table, 1).items()) == 2


def test_the_last_turn_is_told_and_replayed_even_after_a_reload(page, site_url):
    table = Table(page, site_url)
    table.paste(five_minions())
    table.type("end", "move 8,3 6,3", "attack 6,3 5,3", "move 15,7 15,5", "end")
    page.set_viewport_size(PHONE)
    recap = page.locator("#recap p")
    expect(recap).to_contain_text("The ogre")
    told = recap.text_content()
    table.reload()
    expect(recap).to_have_text(told)

    state = table.state
    for motion in ("reduce", "no-preference"):
        page.emulate_media(reduced_motion=motion)
        table.pause()
        still = picture(page)
        table.press("Replay the last turn")
        assert picture(page) != still
        table.tap(1, 1)  # A lit square, but this tap only stops the replay.
        assert (picture(page), table.state) == (still, state)


def test_by_link_and_against_the_computer(page, site_url):
    table = Table(page, site_url)
    page.set_viewport_size(PHONE)
    recap = page.locator("#recap p")
    game = position("1oA...2 ..A....", o=friend("orc"), two={"name": "Aldous"})
    for action in ("end", "move 7,1 6,1", "end"):
        game.play(action)
    table.follow(f"{site_url}#{game_fragment(game, 1).lstrip('#')}")
    expect(recap).to_have_text("Aldous moved.")
    check_access(page, "#duel")
    table.press("Orders")
    expect(page.locator("#prompt")).to_contain_text("Orc holds")
    check_access(page, "#duel")
    table.press("Go", "End turn")
    expect(recap).to_have_count(0)

    table.follow(f"{site_url}#board=moss&dice=7&size=small")
    table.press("Play the computer", "Start", "End turn")
    expect(recap).to_contain_text("found")
    expect(table.button("Replay the last turn")).to_be_visible()
