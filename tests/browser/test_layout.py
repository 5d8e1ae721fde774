"""The duel screen at every size: a large board that keeps still, and nothing out of reach."""

import pytest
from playwright.sync_api import expect

from tests.browser.canvas_spy import SPY, wait_until_still
from tests.browser.table import Table
from tests.browser.test_access import access_faults
from tests.browser.test_computer import watch
from tests.browser.test_duel import ANSWERS, LINK, scenario
from tests.rules.test_second_finds import first_to_ask
from tests.support.positions import RULES, foe, friend, marker
from wizardduel import Game
from wizardduel.content.stories import STORIES
from wizardduel.game.wizards import WizardSheet

SHORT_PHONES = [(375, 553), (390, 664)]
PHONES = [*SHORT_PHONES, (390, 844), (844, 390)]
TABLETS = [(820, 1180), (1180, 820), (1024, 768)]
ALWAYS_THERE = ("Walk", "Run", "Teleport", "Shift", "End turn", "Undo", "Share")

# Those of the elements that are out of the window, under something else, or too small to tap.
OUT_OF_REACH = """elements => elements.filter(element => {
    const {left, top, right, bottom, width, height} = element.getBoundingClientRect();
    const isOnTop = y => element.contains(document.elementFromPoint((left + right) / 2, y));
    return Math.min(width, height) < 43.5 || left < 0 || right > innerWidth
        || ![top + 5, bottom - 5].every(isOnTop);
}).map(element => element.textContent || element.id)"""

IS_CUT_SHORT = """element => element.scrollHeight > element.clientHeight + 2
    || element.scrollWidth > element.clientWidth + 1"""


@pytest.fixture
def table(page, site_url):
    page.add_init_script(SPY)
    return Table(page, site_url, LINK)


def at_each(page, sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        wait_until_still(page)
        yield width, height


def out_of_reach(page, selector):
    found = page.locator(selector)
    assert found.count(), selector
    return found.evaluate_all(OUT_OF_REACH)


def check_fits(page, sizes=(*PHONES, *TABLETS)):
    """Every button on show can be tapped, the whole board is in view, and nothing scrolls."""
    for size in at_each(page, sizes):
        assert out_of_reach(page, "#duel button:visible:not(#card *)") == [], size
        assert not page.locator("main").evaluate(IS_CUT_SHORT), size
        expect(page.locator("#board")).to_be_in_viewport(ratio=0.999)


def is_open_to_a_finger(page, x, y):
    return page.evaluate(
        "([x, y]) => document.elementFromPoint(...wizardduelSquare(x, y)).id == 'board'", [x, y]
    )


@pytest.mark.parametrize(
    ("board", "least"),
    [("small", {(390, 664): 26}), ("standard", {(390, 844): 21, (820, 1180): 38, (1180, 820): 38})],
)
def test_squares_are_large_with_the_whole_board_in_view(page, site_url, board, least):
    page.add_init_script(SPY)
    table = Table(page, site_url, f"#board=moss tower&dice=7&size={board}")
    table.press("Quick start")
    rows = table.state["map"]
    corners = [(x, y) for x in (1, len(rows[0])) for y in (1, len(rows))]
    for size in at_each(page, least):
        (x, y), (next_x, next_y) = table.point(1, 1), table.point(2, 1)
        assert abs(next_x - x) + abs(next_y - y) >= least[size] - 0.01, size
        assert all(is_open_to_a_finger(page, *corner) for corner in corners), size


def test_the_controls_fit_and_no_panel_moves_the_board(page, table):
    gear = {"spell": "magic-missile", "gear": ["dagger", "flask-of-oil", "caltrops"]}
    table.paste(scenario("1g... k.... ..A.. ....2", g=foe("ogre"), k=friend("orc"), one=gear))
    check_fits(page)
    for size in at_each(page, [*PHONES, *TABLETS]):
        for name in ALWAYS_THERE:
            expect(table.button(name)).to_be_visible()
        box = page.locator("#board").bounding_box()
        for name in ("More", "History", "History") if size in PHONES else ():
            table.press(name)
            assert out_of_reach(page, "#duel :is(#dock, #tools, #aids) button:visible") == []
            assert page.locator("#board").bounding_box() == box
        table.press("Magic missile")
        table.tap(2, 1)
        assert out_of_reach(page, "#prompt button") == []
        assert page.locator("#board").bounding_box() == box
        table.press("Cancel")
    assert out_of_reach(page, "#command") == []


def test_a_phones_drawer_opens_each_card_at_its_top_and_makes_way(page, table):
    pack = {"spell": "darkness", "gear": ["dagger", "flask-of-oil", "caltrops", "rope"]}
    rows = ["1" + "." * 16, *["." * 17] * 11, "." * 16 + "2"]
    table.paste(scenario(" ".join(rows), one=pack, two=pack))
    card = page.get_by_role("region", name="Selected piece")
    for _ in at_each(page, [(390, 664)]):
        expect(card).to_be_hidden()
        for square in ((17, 13), (1, 1)):
            table.tap(*square)
            table.press("More")
            assert is_open_to_a_finger(page, *square)
            assert card.evaluate("card => card.scrollTop") == 0
            assert card.evaluate("card => { card.scrollTop = 60; return card.scrollTop; }") == 60
            assert access_faults(page, "#duel") == []
            table.press("More")
        table.press("More")
        table.button("Sight").press("Enter")
        expect(table.button("More")).to_be_focused()
        table.press("History")
        table.type("where is my wizard")
        table.tap(2, 1)
        assert all(is_open_to_a_finger(page, x, 7) for x in (1, 9, 17))
        table.press("History", "Darkness")
        assert all(is_open_to_a_finger(page, x, 7) for x in (1, 9, 17))
    for _ in at_each(page, [(1180, 820)]):
        table.press("Cancel")
        assert card.evaluate("card => { card.scrollTop = 60; return card.scrollTop; }") == 60
        table.tap(17, 13)
        assert card.evaluate("card => card.scrollTop") == 0


def test_a_questions_answers_are_never_hidden(page, table):
    def check_answers():
        for size in at_each(page, [*PHONES, *TABLETS]):
            assert out_of_reach(page, ANSWERS) == [], size
            for name in ("History", "More", "More") if size in PHONES else ():
                table.press(name)
                assert out_of_reach(page, ANSWERS) == [], (size, name)

    wizards = [WizardSheet(name, (10,) * 6, "web") for name in ("Ada", "Bo")]
    table.paste(Game.new("moss", "1", wizards=wizards).record())
    check_answers()
    crowd = [friend("kobold", at=[x, 6]) for x in range(1, 6)]
    asked = set()
    for edition in (RULES.edition, 1):
        # These dice give the elf the two spells that take longest to tell.
        drawing = "1.... AA.BB AAmBB CCCCC 2.... ....."
        table.paste(scenario(drawing, *crowd, m=marker("elf"), edition=edition, dice="5"))
        table.type("move 1,1 3,1")
        while question := table.state["question"]:
            if question["type"] not in asked:
                asked.add(question["type"])
                check_answers()
            options = question["options"]
            table.type(f"choose {'mage' if 'mage' in options else options[0]}")
    assert asked == {"pick-class", "pick-spell", "make-room"}

    game = first_to_ask(lambda finds: all(name in RULES.kinds for name in finds))
    table.paste(game.record())
    check_answers()
    assert not access_faults(page)
    page.locator(ANSWERS).last.tap()
    assert table.state["units"][-1]["kind"] == game.to_json()["question"]["finds"][-1]


def test_a_few_answers_cover_the_card_and_not_the_board(page, table):
    table.paste(scenario("1.... AA.BB AAmBB CCCCC 2.... .....", m=marker("elf")))
    table.type("move 1,1 3,1")
    expect(table.button("Cleric", exact=False)).to_be_visible()
    page.locator("#command").blur()
    for size in at_each(page, [(390, 844), (1180, 820), (1024, 768)]):
        assert out_of_reach(page, ANSWERS) == [], size
        assert all(is_open_to_a_finger(page, 3, y) for y in range(1, 6)), size


def test_the_recap_hides_neither_health_nor_history(page, table):
    game = Game.new("moss", "7", size="small")
    for _ in range(9):
        game.play("end")
    table.paste(game.record())
    expect(page.locator("#prompt .teaching")).to_be_visible()

    def check_clear(size, *others):
        recap = page.locator("#recap").bounding_box()
        for part in (*page.locator(".player .health").all(), *map(page.locator, others)):
            box = part.bounding_box()
            assert any(
                box[at] + box[length] <= recap[at] or recap[at] + recap[length] <= box[at]
                for at, length in (("x", "width"), ("y", "height"))
            ), size

    for size in at_each(page, PHONES):
        check_clear(size, "#prompt" if size in SHORT_PHONES else "#table")
        table.press("History")
        check_clear(size, "#history")
        table.press("History")
    for size in at_each(page, TABLETS):
        check_clear(size, "#history", "#card")
        expect(page.locator("#history .line").last).to_be_in_viewport(ratio=0.9)


def test_history_hides_nothing_that_a_lesson_points_at(page, table):
    table.follow("#lesson=spell")
    for _ in at_each(page, [(375, 553)]):
        expect(page.locator(".player").first).to_contain_text("Wren (you)")
        table.press("History", "Run")
        assert is_open_to_a_finger(page, 11, 1)
        table.tap(11, 1)
        table.press("History", "End turn")
        expect(page.get_by_role("region", name="Lesson")).to_contain_text("Press Magic missile")
        table.press("History")
        expect(table.button("Magic missile")).to_contain_class("pointed-at")
        assert out_of_reach(page, ".pointed-at") == []
        table.press("Magic missile")
        assert is_open_to_a_finger(page, *table.state["units"][1]["at"])
    table.pause()
    check_fits(page)


def test_a_story_its_replay_and_its_end_fit(page, table):
    story = STORIES[0]
    table.press("Stories")
    table.press(story.title, exact=False)
    note = page.get_by_role("region", name="Story")
    expect(note).to_have_text(f"{story.title} {story.hint}")
    for size in at_each(page, [*PHONES, *TABLETS]):
        expect(note).to_be_in_viewport(ratio=1)
        assert not note.evaluate(IS_CUT_SHORT), size
    table.type("end", "resign")
    table.button("Rematch").tap(trial=True)
    for size in at_each(page, [*PHONES, *TABLETS]):
        assert out_of_reach(page, "#victory form button:visible") == [], size
    table.press("See the board", "Menu", "Watch the replay")
    check_fits(page)


def test_watching_and_initiative_fit(page, table):
    table.press("House rules")
    page.get_by_role("checkbox", name="Initiative").check()
    page.keyboard.press("Escape")
    watch(table, "apprentice", "apprentice")
    expect(page.get_by_role("list", name="Order of play")).to_contain_text("Round")
    table.press("Pause")
    check_fits(page)


def test_face_to_face_fits_for_the_far_player(page, table):
    table.paste(scenario("1.... ....2", two={"spell": "web"}))
    table.press("Menu")
    page.get_by_role("checkbox", name="Face to face").check()
    table.press("Back to the board", "End turn")
    for part in ("#dock", "#card", "#story"):
        expect(page.locator(part)).to_have_css("rotate", "180deg")
    table.button("End turn").tap(trial=True)
    check_fits(page)
