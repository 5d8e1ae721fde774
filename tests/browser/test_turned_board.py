"""The board on an upright screen, by touch, by keys and by ear."""

from math import dist

from playwright.sync_api import expect

from tests.browser.canvas_spy import SPY, wait_until_still
from tests.browser.table import Table
from tests.browser.test_access import EARS, LEVEL, UPRIGHT, access_faults
from tests.browser.test_board import command, is_in_view, open_position, touch
from tests.support.positions import friend, position
from web.features.editor.draft import Draft
from web.features.lessons.coaches import LESSONS, coach_for
from wizardduel.game.links.scenario_links import scenario_fragment

FLOOR = "." * 23
MAZE = " ".join(
    ["1" + FLOOR[1:], *[".AAA" + FLOOR[4:]] * 2, *[FLOOR] * 12, "o" + FLOOR[1:], FLOOR[1:] + "2"]
)


def maze():
    return position(MAZE, o=friend("orc"))


def way_east(table):
    """On the screen, as a step of one square."""
    (x, y), (to_x, to_y) = table.point(1, 1), table.point(2, 1)
    side = abs(to_x - x) + abs(to_y - y)
    return round((to_x - x) / side), round((to_y - y) / side)


def test_a_duel_goes_on_as_the_device_turns(page, site_url):
    table, game = open_position(page, site_url, maze(), animated=True), maze()
    assert way_east(table) == (1, 0)
    command(page, "move 1,1 5,1")
    page.set_viewport_size(UPRIGHT)  # in the middle of the walk
    assert way_east(table) == (0, -1)
    at_once = table.point(23, 17)
    wait_until_still(page)
    assert table.point(23, 17) == at_once

    (x, y), (_, next_y) = table.point(1, 16), table.point(2, 16)
    page.touchscreen.tap(x, y + 0.7 * (y - next_y))  # on the rim, just below the orc
    table.tap(3, 16)
    table.press("Shift")
    table.tap(2, 2)
    table.press("↑ A up", "Slide")
    for action in ("move 1,1 5,1", "move 1,16 3,16", "shift A east"):
        game.play(action)
    assert table.state == game.to_json()
    expect(table.log).to_contain_text("shifts block A up.")

    page.set_viewport_size(LEVEL)
    expect(table.log).to_contain_text("shifts block A right.")
    page.set_viewport_size(UPRIGHT)
    expect(table.log).to_contain_text("shifts block A up.")

    table.tap(3, 16)
    page.locator("#table").press("+")
    page.locator("#table").press("+")
    for size in (LEVEL, UPRIGHT):
        page.set_viewport_size(size)
        assert is_in_view(page, 3, 16)
        assert not is_in_view(page, 23, 1)


def test_keys_speech_and_axe_agree_with_the_turned_board_from_either_side(page, site_url):
    page.set_viewport_size(UPRIGHT)
    table, board = open_position(page, site_url, maze()), page.locator("#table")
    said = page.locator("#announcer p").last
    page.evaluate(EARS)
    for key, square in (("ArrowUp", "2,1"), ("ArrowRight", "2,2"), ("ArrowDown", "1,2")):
        board.press(key)
        expect(said).to_contain_text(f"{square}:")
    board.press("Enter")
    table.type("shift A north")
    assert any("shifts block A left." in text for text in page.evaluate("heard"))
    table.type("undo", "shift A right")
    game = maze()
    game.play("move 1,1 1,2")
    game.play("shift A south")
    assert table.state == game.to_json()
    assert access_faults(page) == []
    table.type("text view")
    expect(page.locator("#text-board tbody tr")).to_have_count(23)
    assert access_faults(page, "#text-view h2") == []
    table.press("Close", "Menu")

    page.get_by_label("Face to face").check()
    page.keyboard.press("Escape")
    corner = table.point(1, 1)
    table.type("end")
    expect(table.log).to_contain_text("shifts block A left.")
    assert table.point(1, 1) == corner
    board.press("ArrowDown")  # which was up, from the near side
    expect(said).to_contain_text("2,2:")


def test_the_editor_drags_and_nudges_as_it_is_seen(page, site_url):
    page.set_viewport_size({"width": 600, "height": 1300})
    page.add_init_script(SPY)
    table = Table(page, site_url, "#" + scenario_fragment(Draft.blank(23, 9).text))
    status, board = page.locator("#editor-status"), page.locator("#editor-board")
    table.press("Block")
    assert way_east(table) == (0, -1)
    touch(page, (table.point(10, 4), table.point(11, 5)))
    touch(page, (table.point(11.5, 5.5), table.point(13.5, 5.5)))
    expect(status).to_have_text("Resized block A, 2 by 4, at 10,4.")
    board.press("Shift+ArrowUp")
    expect(status).to_have_text("Moved block A, 2 by 4, to 11,4.")
    board.press("]")
    expect(status).to_have_text("Resized block A, 3 by 4, at 11,4.")
    page.set_viewport_size(LEVEL)
    assert way_east(table) == (1, 0)
    board.press("Shift+ArrowUp")
    expect(status).to_have_text("Moved block A, 4 by 3, to 11,3.")
    board.press("Escape")
    board.press("1")
    page.touchscreen.tap(*table.point(1.7, 1))
    expect(status).to_contain_text("Moon wizard at 1,1")


def test_every_lesson_and_puzzle_has_large_squares_on_a_small_phone(page, site_url):
    page.set_viewport_size({"width": 375, "height": 553})
    table, sizes = Table(page, site_url), {}
    for name in LESSONS:
        table.follow(f"#lesson={name}")
        coach = coach_for(name)
        expect(page.locator("#coach")).to_contain_text(coach.title)
        terrain = coach.game.state.terrain
        sizes[name] = dist(table.point(1, 1), table.point(2, 1))
        assert is_in_view(page, 1, 1)
        assert is_in_view(page, terrain.width, terrain.height)
    assert sizes
    assert {name: size for name, size in sizes.items() if round(size, 2) < 30} == {}
