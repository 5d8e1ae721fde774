"""Whole duels without a finger or without eyes, and every screen under axe-core."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_duel import LINK, next_action, scenario, steps_to, twin, wizard_move
from tests.support.positions import foe, friend, marker
from wizardduel.base.grid import DIRECTIONS, coordinates, shifted, squares_in
from wizardduel.model import actions

UPRIGHT, LEVEL = {"width": 820, "height": 1180}, {"width": 1180, "height": 820}
# By where north is: the keys that go west and east, and those that go north and south.
ARROWS = {"up": (("Left", "Right"), ("Up", "Down")), "left": (("Down", "Up"), ("Left", "Right"))}

EARS = """() => {
    window.heard = [];
    const hear = changes => changes.forEach(change => change.addedNodes.forEach(
        node => heard.push(node.textContent)));
    for (const region of document.querySelectorAll("[role=log], [role=alert], [aria-live=polite]"))
        new MutationObserver(hear).observe(region, {childList: true, subtree: true});
}"""

SMALL_BUTTONS = """() => [...(document.querySelector("#confirm[open]")
        ?? document.querySelector("dialog[open]") ?? document)
        .querySelectorAll("button, select, summary:not(.line *), input[type=text]")]
    .filter(control => control.checkVisibility())
    .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map(control => control.outerHTML)"""


VIOLATIONS = """async part => {
    const options = {resultTypes: ["violations"], rules: {"target-size": {enabled: true}}};
    const {violations} = await axe.run(part, options);
    return violations.flatMap(({id, nodes}) => nodes.map(node => [id, node.html]));
}"""


def access_faults(page, part="html"):
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(Axe().axe_script)
    small = [["under 44 px", html] for html in page.evaluate(SMALL_BUTTONS)]
    return page.evaluate(VIOLATIONS, part) + small


def check_access(page, part):
    assert access_faults(page, part) == []


def tab_to(page, name):
    for _ in range(60):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.id") == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


def enter_on(page, square):
    """The cursor's place is learnt as a listener would learn it."""
    page.keyboard.press("ArrowUp")
    said = page.locator("#announcer p").last.text_content()
    here = [int(number) for number in re.match(r"(\d+),(\d+):", said).groups()]
    keys = ARROWS[page.locator("#board").get_attribute("data-north")]
    for start, end, (back, on) in zip(here, coordinates(square), keys, strict=True):
        strides, steps = divmod(abs(end - start), 5)
        for held in ["Shift+"] * strides + [""] * steps:
            page.keyboard.press(f"{held}Arrow{on if end > start else back}")
    page.keyboard.press("Enter")


def make_by_keys(table, game, action):
    page, state, before = table.page, game.state, game.to_json()
    match action:
        case actions.Move() | actions.Attack():
            enter_on(page, action.origin)
            if isinstance(action, actions.Move) and state.unit_at(action.origin).is_wizard:
                page.keyboard.press("r" if steps_to(state, action) > 6 else "w")
            enter_on(page, action.to)
        case actions.Shift():
            block = state.terrain.block(action.letter)
            slid = shifted(block.squares, DIRECTIONS[action.direction])
            page.keyboard.press("s")
            enter_on(page, block.corner)
            enter_on(page, squares_in(slid & ~block.squares)[0])
        case actions.End():
            expect(table.button("End turn")).to_be_enabled()
            page.keyboard.press("e")
        case _:
            page.wait_for_timeout(450)  # two answers in a row would be a double press
            page.keyboard.press({"teleport": "t", "choose": "1"}[action.tag])
    if table.state == before:
        page.keyboard.press("c")


def hold(page, *, is_upright):
    page.set_viewport_size(UPRIGHT if is_upright else LEVEL)
    expect(page.locator("#board")).to_have_attribute("data-north", "left" if is_upright else "up")


def test_a_duel_by_keyboard_alone_with_the_board_turned_every_other_round(page, site_url):
    table, game = Table(page, site_url, LINK), twin()
    tab_to(page, "quick-start")
    page.keyboard.press("Enter")
    tab_to(page, "table")
    untried = ["run", "shift", "teleport", "walk"]
    while game.state.winner is None:
        action = next_action(game, untried)
        untried = [move for move in untried if move != wizard_move(game.state, action)]
        hold(page, is_upright=game.state.round % 2 == 1)
        make_by_keys(table, game, action)
        game.play(action)
        assert table.state == game.to_json(), action
    expect(table.button("Rematch")).to_be_focused()
    page.keyboard.press("Enter")
    assert table.state["winner"] is None


def test_a_duel_by_the_command_box_and_announcements_alone(page, site_url):
    """It has no copy of the game, and reads nothing but what the live regions say."""
    table = Table(page, site_url, LINK)
    table.press("Quick start")
    page.evaluate(EARS)
    transcript = []

    def say(command):
        table.type(command)
        transcript.append(" ".join(page.evaluate("heard.splice(0)")))
        choice = re.search("Type “(choose .*?)”", transcript[-1])
        return say(choice[1]) if choice else transcript[-1]

    def is_over():
        return "wins the duel!" in transcript[-1]

    def play_piece(square):
        options = say(f"what can {square} do")
        if attack := re.search(r"To attack .*?type “(.*?)”(?:, then “(.*?)”)?", options):
            commands = filter(None, attack.groups())
        else:
            commands = re.findall("Type “(.*?)”", say(f"way from {square} to the enemy wizard"))
        for command in commands:
            say(command)

    assert "Squares in sight" in say("what does my wizard see")
    for turn in range(120):
        if turn < 2:
            hold(page, is_upright=turn == 1)
        for square in re.findall(r"on (\d+,\d+):[^.]*can play", say("my pieces")):
            if not is_over():
                play_piece(square)
        if is_over():
            break
        assert re.search(r"Round \d+: .*’s turn|wins the duel", say("end"))
        if is_over():
            break
    assert is_over()
    assert " opens the marker " in " ".join(transcript)


def test_the_same_answer_twice_is_announced_twice(page, site_url):
    table = Table(page, site_url, LINK)
    table.press("Quick start")
    page.evaluate(EARS)
    table.type("status", "status", "hint")
    expect(page.locator("#announcer")).to_contain_text("Hint: ")
    assert sum(text.startswith("Round 1. It is") for text in page.evaluate("heard")) == 2
    before = table.state
    table.type("confirm")
    assert table.state != before


def tour(table):
    """Visit every screen and dialog, and name each while it shows."""
    page = table.page

    def dialogs(*buttons, first=()):
        for button in buttons:
            table.press(*first, button)
            yield button
            page.keyboard.press("Escape")

    yield "title"
    yield from dialogs("Play the computer", "Play by link", "Board options", "More")
    yield from dialogs("Puzzles", "Choose players", "Stories", "Share", "Settings", "House rules")
    table.press("Search")
    # Some of each sort of article, since axe takes half a minute over them all.
    page.get_by_role("searchbox").fill("sleep")
    yield "compendium"
    table.press("Close")
    for screen in ("Board editor", "Miniatures"):
        table.press(screen)
        yield screen
        table.press("Back")
        expect(table.button("Board options")).to_contain_text("moss tower")
    table.press("How to play")
    for summary in page.locator("#help summary").all():
        summary.tap()
    yield "help"
    yield from dialogs("Rulebook")
    page.keyboard.press("Escape")
    table.press("Roll up wizards")
    yield "workshop"
    page.get_by_label("Played by").select_option("adept")
    yield "workshop for the computer"
    table.press("Back", "Learn to play")
    yield "lesson"
    table.press("Leave")
    pieces = {"o": friend("orc"), "g": foe("troll"), "m": marker("elf")}
    table.paste(scenario("1o...g.... AAA.BBBBB. AAAmBBBBB2", **pieces, one={"spell": "sleep"}))
    yield "duel"
    table.tap(2, 1)
    table.tap(6, 1)
    yield "plan"
    table.press("Attack")
    table.type("move 1,1 4,1")
    yield "question"
    table.type("choose mage", "help")
    yield "answer"
    table.type("dance")
    yield "refusal"
    yield from dialogs("Menu")
    yield from dialogs("Text view", "Saved duels", "Resign", first=["Menu"])
    table.press("Back to the board")
    table.type("resign")
    expect(table.button("Rematch")).to_be_visible()
    yield "victory"
    table.press("See the board", "Menu", "Watch the replay", "Last")
    yield "replay"
    table.press("Menu", "New duel", "Choose players")
    page.get_by_label("The Moon wizard").select_option("apprentice")
    table.press("Start", "Pause")
    yield "watching"


@pytest.mark.parametrize(("theme", "size"), [("light", (360, 640)), ("dark", (1024, 768))])
def test_every_screen_passes_axe_fits_and_has_big_buttons(page, site_url, theme, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.emulate_media(color_scheme=theme)
    table, faults = Table(page, site_url, LINK), []
    for screen in tour(table):
        faults += [(screen, *fault) for fault in access_faults(page)]
        if page.evaluate("document.querySelector('main').scrollWidth") > size[0]:
            faults.append((screen, "too wide", ""))
    assert faults == []


def test_the_check_finds_faults_in_the_page_and_in_its_parts(page):
    page.set_content("<main><button></button></main>")
    assert {rule for rule, _ in access_faults(page, "main")} == {"button-name", "under 44 px"}
    assert {"html-has-lang", "document-title", "page-has-heading-one"} <= {
        rule for rule, _ in access_faults(page)
    }


@pytest.mark.usefixtures("context")  # The loader reads the theme too.
def test_settings_are_remembered(page, site_url):
    table = Table(page, site_url)
    expect(page.locator("html")).to_have_attribute("data-theme", "light")
    table.press("Settings", "Dark", "Two taps", "Close")
    table.paste(scenario("1....2"))
    table.press("Mute")
    table.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(table.button("Mute")).to_have_attribute("aria-pressed", "true")
    table.tap(3, 1)
    assert table.state["units"][0]["at"] == [1, 1]
    table.tap(3, 1)
    assert table.state["units"][0]["at"] == [3, 1]


def test_a_term_on_a_card_leads_to_the_rulebook(page, site_url):
    table = Table(page, site_url, LINK)
    table.press("Quick start")
    address = page.url
    page.get_by_role("region", name="Selected piece").get_by_role("link", name="AC").first.tap()
    expect(page.get_by_role("dialog", name="Rulebook").locator(":focus")).to_be_in_viewport()
    expect(page.locator("#rulebook :focus")).to_contain_text(
        re.compile("armour class", re.IGNORECASE)
    )
    assert page.url == address
