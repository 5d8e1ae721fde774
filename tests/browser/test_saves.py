"""Nothing is lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from wizardduel import Game

HALL = 'map = "1.......2"\n[wizard.1]\nname = "Ada"\nspell = "magic-missile"\n'


def saves(page):
    return page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes(':game:'))")


def test_reload_back_and_a_new_tab_all_resume_with_the_same_dice(page, site_url, context):
    page.add_init_script("navigator.storage.persist = async () => window.askedToPersist = true")
    table = Table(page, site_url, "#board=moss tower&dice=7")
    game = Game.new("moss tower", "7")
    table.press("Quick start")
    assert page.evaluate("window.askedToPersist")

    def play_on(table):
        assert table.state == game.to_json()
        for action in ("teleport", "end", "end"):
            while game.state.question:
                table.type(str(game.legal_actions()[0]))
                game.play(game.legal_actions()[0])
            table.type(action)
            game.play(action)
        table.type("end")
        game.play("end")

    play_on(table)
    table.reload()
    expect(table.log).to_contain_text("wins the roll-off")
    play_on(table)
    page.goto(site_url + "credits.txt")
    page.go_back()
    table.wait_until_ready()
    play_on(table)
    page.close()
    assert Table(context.new_page(), site_url).state == game.to_json()


def test_a_link_never_overwrites_a_duel_and_several_are_kept(page, site_url):
    table = Table(page, site_url)
    table.paste(HALL)
    table.type("move 1,1 3,1")
    first = table.state
    table.follow(site_url + "#board=another")
    assert table.state is None
    expect(table.button("Continue: Ada against Wizard 2", exact=False)).to_be_visible()
    table.press("Quick start")
    second = table.state
    page.go_back()
    expect(page.locator("#title")).to_be_visible()
    page.go_back()
    expect(page.locator("#players")).to_contain_text("Ada")
    assert table.state == first
    table.open_saved_duels()
    table.press("on “another”", exact=False)
    assert table.state == second


def test_export_delete_and_import(page, site_url):
    table = Table(page, site_url)
    table.paste(HALL)
    table.type("cast 1,1 magic-missile 9,1")
    state = table.state
    table.open_saved_duels()
    record = table.download("Export Ada")
    table.press("Delete Ada against Wizard 2", "Delete")
    assert (saves(page), table.state) == ([], None)

    def upload(**files):
        with page.expect_file_chooser() as chooser:
            table.press("Import files")
        chooser.value.set_files(
            [
                {"name": name, "mimeType": "text/plain", "buffer": data}
                for name, data in files.items()
            ]
        )

    upload(bad=record.replace("9,1", "8,1").encode(), good=HALL.encode())
    expect(page.get_by_role("dialog")).to_contain_text("“bad” was not imported: line 6")
    expect(page.locator("#saved-list li")).to_contain_text("Ada against")
    upload(again=record.encode("utf-16"))
    expect(table.log).to_contain_text("casts magic missile")
    assert table.state == state
    table.paste(record)
    assert len(saves(page)) == 2


def test_two_tabs_follow_each_other_and_keep_both_versions_if_they_disagree(
    page, site_url, context
):
    one = Table(page, site_url)
    one.paste(HALL)
    other = context.new_page()
    other.add_init_script(
        "addEventListener('storage', event => window.isFrozen && event.stopImmediatePropagation())"
    )
    two = Table(other, site_url)
    one.type("move 1,1 2,1")
    expect(two.log).to_contain_text("moves to 2,1")

    two.press("Menu", "Watch the replay")
    one.type("end", "end")
    other.wait_for_function("() => Object.values(localStorage).join().includes('Round 2')")
    two.press("Back to the duel")
    assert two.state == one.state

    other.evaluate("window.isFrozen = true")
    one.type("move 2,1 3,1")
    other.wait_for_function("() => Object.values(localStorage).join().includes('move 2,1 3,1')")
    two.type("move 2,1 4,1")
    expect(two.alert).to_contain_text("Both are kept")
    for table, x in ((one, 3), (two, 4)):
        table.reload()
        assert table.state["units"][0]["at"] == [x, 1]


def test_with_storage_full_play_goes_on_and_the_export_is_offered(page, site_url):
    table = Table(page, site_url)
    table.paste(HALL)
    page.evaluate(
        """() => {
            for (let size = 1 << 22, n = 0; size; n++) {
                try { localStorage["f" + n] = "x".repeat(size); } catch { size >>= 1; }
            }
        }"""
    )
    table.type("move 1,1 2,1")
    expect(table.alert).to_contain_text("Storage is full")
    table.type("end")
    assert Game.from_record(table.download("Export")).to_json() == table.state
    unsaved = table.state
    table.follow(site_url + "#board=elsewhere")
    table.press("Continue", exact=False)
    assert table.state == unsaved
    expect(page.locator("#unsaved")).to_be_visible()

    page.evaluate("Object.keys(localStorage).forEach(k => k[0] == 'f' && delete localStorage[k])")
    table.type("end")
    expect(page.locator("#unsaved")).to_be_hidden()
    table.reload()
    assert table.state["round"] == 2


@pytest.mark.usefixtures("context")  # The loader reads storage too.
def test_with_storage_refused_play_goes_on(page, site_url):
    page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("denied", "SecurityError"); }})"""
    )
    table = Table(page, site_url)
    table.press("Quick start")
    expect(table.alert).to_contain_text("Storage is turned off")
    table.type("end")
    assert Game.from_record(table.download("Export")).to_json() == table.state


def test_a_damaged_save_is_reported_and_kept_and_the_rest_open(page, site_url, context):
    table = Table(page, site_url)
    table.paste(HALL)
    good = table.state
    table.paste(HALL.replace("Ada", "Bo"))
    key, text = next(save for save in saves(page) if "Bo against" in save[1])
    page.evaluate("([key, text]) => localStorage[key] = text", [key, text[:60]])
    table.reload()
    expect(table.alert).to_contain_text("cannot be opened")
    table.press("Saved duels")
    assert table.download("Export A damaged save") == text[:60]

    fresh = Table(context.new_page(), site_url)
    assert fresh.state == good
    expect(fresh.alert).to_contain_text("A saved duel is damaged")
    assert [key, text[:60]] in saves(page)
