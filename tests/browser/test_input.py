# ruff: noqa: RUF001
"""Held keys, double taps, other keyboards and other scripts."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_duel import scenario
from tests.support.positions import foe, marker

ARENA = scenario(
    "1.g... ...... AAA.BB AAA.BB AAAmBB 2CCCCC",
    g=foe("troll", hp=99),
    m=marker("elf"),
    edition=1,
    dice="1",
)

# Each of these words' left edge, in the first text that has them all.
LEFT_EDGES = """(part, words) => {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), range = new Range();
    let from = 0;
    texts.nextNode();
    return words.map(word => {
        while (!texts.currentNode.data.includes(word, from)) {
            if (!texts.nextNode()) throw new Error(`no ${word}`);
            from = 0;
        }
        const start = texts.currentNode.data.indexOf(word, from);
        range.setStart(texts.currentNode, start);
        range.setEnd(texts.currentNode, from = start + word.length);
        const box = range.getBoundingClientRect();
        return [Math.round(box.bottom / 10), box.left];
    });
}"""

IS_ON_TOP = """answer => {
    const box = answer.getBoundingClientRect(), spots = [];
    for (let y = box.top + 9; y < box.bottom - 9; y += 8)
        for (let x = box.left + 9; x < box.right - 9; x += 24) spots.push([x, y]);
    const isAnswer = at => answer.contains(document.elementFromPoint(...at));
    return spots.length > 20 && spots.every(isAnswer);
}"""


def middle(button):
    box = button.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, point):
    page.touchscreen.tap(*point)
    page.touchscreen.tap(point[0] + 5, point[1] - 4)


def hold(page, key, times=8):
    """For longer than End turn rests."""
    for _ in range(times):
        page.keyboard.down(key)
        page.wait_for_timeout(150)
    page.keyboard.up(key)


def test_a_double_tap_commits_nothing_and_deliberate_presses_all_count(page, site_url):
    table = Table(page, site_url)
    table.paste(ARENA)
    start = table.state
    for point in (middle(table.button("Teleport")), table.point(3, 1), table.point(4, 2)):
        for twice in (lambda at: double_tap(page, at), lambda at: page.mouse.dblclick(*at)):
            twice(point)
            assert table.state == start
            table.press("Cancel")

    table.tap(1, 2)
    table.tap(2, 2)
    double_tap(page, middle(table.button("Undo")))
    assert table.state == start

    # The first tap opens the marker, and puts "Skip" or the elf's callings under the finger.
    table.tap(4, 2)
    table.press("Go")
    expect(table.button("Mage", exact=False)).to_be_visible()
    double_tap(page, middle(table.button("Mage", exact=False)))
    assert table.state["units"][-1]["spells"] == []
    expect(page.locator("dialog[open]")).to_have_count(0)  # nor a link on the card behind them
    table.press("Sleep", "Darkness", exact=False)
    table.press("Teleport", "Teleport")
    expect(table.log).to_contain_text("teleports")

    table.press("Menu", "Resign")
    confirm = middle(table.button("Resign"))
    table.press("Cancel")
    table.button("Resign").evaluate(
        "(b, [x, y]) => b.style = `position: fixed; left: ${x - 30}px; top: ${y - 20}px`", confirm
    )
    double_tap(page, confirm)
    expect(page.locator("#confirm")).to_be_visible()
    assert table.state["winner"] is None
    table.press("Resign")
    assert table.state["winner"] == 2


def test_held_doubled_and_foreign_keys(page, site_url):
    table, keyboard = Table(page, site_url), page.context.new_cdp_session(page)
    table.paste(scenario("1........ .A....... ........2", one={"spell": "magic-missile"}))

    def turns():
        return 2 * table.state["round"] + table.state["turn"] - 3

    end_turn, board, box = (
        table.button("End turn"),
        page.locator("#table"),
        page.locator("#command"),
    )
    for ended, (part, key) in enumerate([(end_turn, "Enter"), (end_turn, " "), (board, "e")], 1):
        expect(end_turn).to_be_enabled()
        part.focus()
        hold(page, key)
        assert turns() == ended

    start = table.state
    for part, key in [
        (board, "t"),
        (table.button("Teleport"), "Enter"),
        (table.button("Teleport"), " "),
    ]:
        part.focus()
        page.keyboard.press(key)
        page.keyboard.press(key)
        assert table.state == start
        table.press("Cancel")

    box.fill("ｅｎｄ")
    keyboard.send("Input.imeSetComposition", {"text": " ", "selectionStart": 1, "selectionEnd": 1})
    page.keyboard.press("Enter")
    assert table.state == start
    keyboard.send("Input.insertText", {"text": "\u3000"})
    page.keyboard.press("Enter")
    assert turns() == 4

    board.focus()
    for key, code, button in [("к", "KeyR", "Run"), ("&", "Digit1", "Magic missile")]:
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
        expect(table.button(button)).to_have_attribute("aria-pressed", "true")

    # Rematch takes the focus while the key is still down.
    box.fill("resign")
    page.keyboard.down("Enter")
    expect(table.button("Rematch")).to_be_focused()
    hold(page, "Enter", 5)
    assert table.state["winner"] == 2


def test_answers_cover_the_card_and_names_keep_their_place(page, site_url):
    table, name = Table(page, site_url), "ليلى"
    table.paste(scenario("1...2", two={"name": name}))
    answer = page.get_by_role("region", name="Answer")
    for width, height in [(390, 844), (844, 390), (768, 1024), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        table.type("help")
        assert answer.evaluate(IS_ON_TOP), (width, height)

    table.type("end", "where is the enemy wizard")
    edges = answer.evaluate(LEFT_EDGES, [name, ":", "12", "of 12"])
    assert edges == sorted(edges)
    table.press("Menu")
    assert table.download("Export this duel").replace(name, "").isascii()
    assert table.state["names"][1] == name


# Taps a square, and then does `next` before a frame can be drawn.
TAP_AND_THEN = """([[clientX, clientY], next]) => {
    const card = document.getElementById("card"), before = card.textContent;
    const old = document.querySelector("#hand [data-command]");
    for (const type of ["pointerdown", "pointerup"])
        board.dispatchEvent(new PointerEvent(type, {clientX, clientY, isPrimary: true}));
    const hasWaited = card.textContent === before;
    if (next === "key") card.dispatchEvent(new KeyboardEvent("keydown", {key: "Shift"}));
    if (next === "old button") old.click();
    return [hasWaited, card.querySelector("h2").textContent];
}"""


def test_the_panels_follow_the_board_and_are_never_stale_for_the_next_input(page, site_url):
    table = Table(page, site_url)
    table.paste(scenario("1....2", one={"spell": "magic-missile"}))
    card = page.locator("#card")
    wizard, rival = table.point(1, 1), table.point(6, 1)
    own_heading = card.locator("h2").first.text_content()

    assert page.evaluate(TAP_AND_THEN, [rival, "nothing"]) == [True, own_heading]
    expect(card.locator("h2").first).not_to_have_text(own_heading)
    expect(card).to_have_attribute("aria-busy", "false")
    assert page.evaluate(TAP_AND_THEN, [wizard, "key"]) == [True, own_heading]

    # A screen reader presses the spell of a card that is about to go.
    has_waited, heading = page.evaluate(TAP_AND_THEN, [rival, "old button"])
    assert has_waited
    assert heading != own_heading
    expect(card.locator("h2").first).to_have_text(heading)
    expect(table.alert).to_be_empty()
