"""The shelf, and moving everything to another device."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_access import check_access
from tests.browser.test_duel import scenario
from tests.corpus.entries import text_of
from tests.support.positions import RULES, foe
from web.features.backup.files import read_backup

PHONE = {"width": 360, "height": 640}
EVERYTHING = text_of("backups/everything.json").encode()


def choose(page, picker, data):
    file = {"name": "things.json", "mimeType": "application/json", "buffer": data}
    page.locator(picker).set_input_files(file)


def test_a_miniature_is_marked_once_met_and_opens_its_card(page, site_url):
    page.set_viewport_size(PHONE)
    table = Table(page, site_url)
    table.paste(scenario("1...t..2", t=foe("troll")))
    table.press("Menu", "New duel")
    # The list is damaged, so the marks have to come from the saved duel.
    page.evaluate("localStorage[Object.keys(localStorage).find(k => k.endsWith('met:1'))] = '{'")
    table.press("Shelf")
    shelf = page.locator(".shelves")
    expect(shelf).to_contain_text(f"2 of {len(RULES.kinds)} met")
    expect(shelf).to_contain_text("damaged")
    expect(table.button("Orc, not met")).to_be_visible()
    table.press("Met")
    expect(shelf.get_by_role("listitem")).to_have_text(["Troll", "Wizard"])
    check_access(page, "#compendium")
    table.button("Troll, met").press("Enter")
    expect(page.get_by_role("dialog", name="Troll")).to_contain_text("Regains 3 hit points")
    check_access(page, "#miniature")
    page.keyboard.press("Escape")
    expect(table.button("Troll, met")).to_be_focused()


def test_a_backup_is_imported_shown_at_once_and_exported_again(page, site_url):
    page.set_viewport_size(PHONE)
    table, news = Table(page, site_url), page.locator("#backup-news")
    table.press("Saved duels")
    choose(page, "#import-files", EVERYTHING[:-9])
    expect(news).to_contain_text("“things.json” was not imported: it is cut off")
    choose(page, "#backup-file", EVERYTHING)
    expect(news).to_contain_text("The backup is imported.")
    expect(news).to_contain_text("game:torn")
    entries = dict(read_backup(EVERYTHING))
    expect(page.locator("html")).to_have_attribute("data-theme", entries["theme"])
    check_access(page, "#backup")
    table.press("Close")
    expect(page.locator("#continue button")).to_be_visible()
    expect(page.locator("#house-note")).to_be_visible()
    table.press("Shelf")
    expect(table.button("Dust Bunny, met").locator("img")).to_be_visible()

    table.reload()
    table.open_saved_duels()
    table.press("Backup")
    choose(page, "#backup-file", EVERYTHING)
    expect(news).to_contain_text("Nothing that can be read was new.")
    exported = dict(read_backup(table.download("Export everything").encode()))
    assert exported.keys() >= entries.keys()
    assert all(exported[name] == entries[name] for name in entries if "photo:" in name)
