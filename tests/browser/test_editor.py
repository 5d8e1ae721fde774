"""The board editor, by touch and by keyboard."""

import tomllib

from playwright.sync_api import expect

from tests.browser.canvas_spy import SPY, square_on_screen
from tests.browser.table import Table
from tests.browser.test_access import check_access, tab_to
from tests.browser.test_board import touch
from web.features.editor.draft import Draft
from wizardduel import Game
from wizardduel.game.fragments import read_fields
from wizardduel.game.links.scenario_links import read_scenario_link, scenario_fragment


def drag(page, *strokes):
    touch(page, *([square_on_screen(page, *square) for square in stroke] for stroke in strokes))


def test_a_board_is_built_by_touch_played_and_shared(page, site_url):
    table = Table(page, site_url, "#board=moss&size=small")
    table.press("Board editor", "Boards", "Blank", "Block")
    table.tap(2, 2)
    table.tap(4, 3)
    table.press("Wider", "Marker")
    table.tap(3, 3)
    expect(table.alert).to_contain_text("Block A, 4 by 2, at 2,2 is in the way")
    table.press("Creature")
    page.get_by_role("searchbox", name="Search").fill("ogr")
    check_access(page, "#editor")
    table.press("Ogre")
    table.tap(7, 7)
    table.press("Select")
    table.tap(7, 7)
    page.get_by_label("Hit points").fill("5")
    table.tap(1, 1)
    check_access(page, "#editor")
    table.press("Checks", exact=False)
    check_access(page, "#editor")

    table.press("Play", "Two people")
    assert table.state["map"][1].startswith(".AAAA.")
    assert [unit["hp"] for unit in table.state["units"] if unit["kind"] == "ogre"] == [5]
    table.press("Menu", "Back to the editor", "Play")
    link = table.link()
    table.press("Undo", "Undo", "Two people")
    assert len(table.state["units"]) == 2
    page.go_back()
    expect(table.button("Redo")).to_be_enabled()

    table.follow(link)
    table.press("Table")
    page.get_by_label("Classic: no halts").check()
    table.press("Boards")
    expect(page.locator("#editor-shelf li")).to_have_count(2)
    table.press("Delete Untitled board", "Delete")
    expect(page.locator("#editor-shelf li")).to_have_count(1)


def test_a_linked_board_is_kept_with_its_typing_and_its_duel_leads_back_to_it(page, site_url):
    def link_to(name, width):
        return f"{site_url}#{scenario_fragment(Draft.blank(width, 4).but(name=name).text)}"

    def shelf():
        table.press("Boards")
        return sorted(page.locator("#editor-shelf .opener").all_inner_texts())

    table, heading = Table(page, link_to("Oak", 5)), page.locator("#editor-heading")
    table.press("Two people")
    table.follow(link_to("Elm", 6))
    table.follow(link_to("Elm", 6))
    assert shelf() == ["Elm", "Oak"]

    name = page.locator("#editor").get_by_label("Name", exact=True)
    name.fill("Ash")
    table.reload()
    expect(heading).to_have_text("Ash")
    table.press("Boards")
    name.fill("Yew")
    table.follow(link_to("Elm", 6))
    assert shelf() == ["Elm", "Oak", "Yew"]

    table.press("Back")
    table.press("Continue", exact=False)
    table.reload()
    table.press("Menu", "Back to the editor")
    expect(heading).to_have_text("Oak")
    assert shelf() == ["Elm", "Oak", "Yew"]


def test_things_are_dragged_while_the_table_still_zooms_and_slides(page, site_url):
    page.add_init_script(SPY)
    table = Table(page, site_url, "#" + scenario_fragment(Draft.blank(23, 17).text))
    status = page.locator("#editor-status")
    table.press("Block")
    drag(page, ((10, 7), (11, 8)))
    drag(page, ((11.5, 8.5), (13.5, 9.5)))
    expect(status).to_have_text("Resized block A, 4 by 3, at 10,7.")

    table.press("Select")
    drag(page, ((11, 8), (9, 8)), ((13, 8), (15, 8)))
    expect(page.locator("#editor-board")).to_have_attribute("data-zoom", "in")
    before = square_on_screen(page, 12, 8)
    drag(page, ((12, 11), (13, 11)))
    assert square_on_screen(page, 12, 8)[0] > before[0]
    drag(page, ((12, 8), (12, 9)))
    expect(status).to_have_text("Moved block A, 4 by 3, to 10,8.")


def test_a_friends_board_is_edited_by_keyboard_and_survives_a_reload(page, site_url):
    table = Table(page, site_url, "#" + scenario_fragment("map = '''\n1....\n.....\n....2'''"))
    tab_to(page, "editor-board")
    for key in ("2", "ArrowRight", "Enter", "ArrowDown", "Enter", "Shift+ArrowRight", "."):
        page.keyboard.press(key)
    expect(page.locator("#announcer p").last).to_contain_text("no way between the starts")
    for key in ("z", "6", "Enter"):
        page.keyboard.press(key)
    table.reload()
    table.press("Boards")
    text = table.download("Export")
    assert tomllib.loads(text)["map"].split() == ["1.A..", ".?A..", "....2"]

    table.press("Blank")
    file = {"name": "board.toml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator("#editor-file").set_input_files(file)
    expect(page.locator("#editor-shelf .opener")).to_have_attribute("aria-pressed", "true")

    table.press("Back", "Miniatures", "Import")
    page.get_by_label("Or paste cells").fill("drawer\tname\nbox\tMoth")
    table.press("Read the cells", "Replace my drawers", "Back", "Board editor", "Creature")
    table.press("Bring in my own miniatures")
    page.get_by_role("searchbox", name="Search").fill("moth")
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    table.press("Play")
    shared = Game.from_scenario(read_scenario_link(read_fields(table.link())))
    assert ("Moth", [1, 2]) in [(unit["kind"], unit["at"]) for unit in shared.to_json()["units"]]
