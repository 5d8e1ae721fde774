from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_access import check_access
from tests.collection.tables import CLEAN, NAMES_IN, read, saved_in
from wizardduel import Game


def test_a_collection_is_imported_edited_exported_and_played(page, site_url):
    table = Table(page, site_url)
    drawers = page.locator("#collection-drawers button")
    table.press("Miniatures", "Import")
    page.get_by_label("Or paste cells").fill("drawer\tname\tac\nbox\tblob\tthick")
    table.press("Import the cells")
    expect(page.get_by_text("row 2: AC must be")).to_be_visible()
    expect(drawers).to_have_count(13)
    file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": CLEAN.encode("cp1252")}
    page.set_input_files("#collection-file", file)
    expect(page.locator("#collection-die")).to_contain_text("d9")
    table.press("Start from nothing", "Replace", "Undo", "New drawer")
    page.keyboard.type("=tin")
    drawers.first.tap()
    expect(drawers.first).to_have_attribute("aria-pressed", "true")
    check_access(page, "#collection")

    page.set_viewport_size({"width": 360, "height": 640})
    table.press("Make a kind")
    page.get_by_role("textbox", name="Name", exact=True).fill("<i>Moth")
    page.get_by_role("textbox", name="Attacks").fill("wing 2 x D4")
    page.locator("summary", has_text="Powers").tap()
    page.get_by_role("searchbox", name="Search powers").fill("flies")
    page.keyboard.press("Enter")
    expect(page.locator("[value=heal][type=checkbox]")).to_be_hidden()
    page.locator("[value=flies]").check()
    table.press("Back", "Cancel")
    expect(page.locator("#kind-card")).to_contain_text("<i>Moth")
    expect(page.locator("#kind-card")).to_contain_text("Flies")
    table.press("Save", "All drawers")
    exported = read(table.download("Export"))
    assert [drawer.name for drawer in exported.drawers] == ["Shoe box", "Attic", "=tin"]
    assert exported.kinds["<i>Moth"].design.powers == ("flies",)

    table.press("Back")
    expect(page.locator("#collection-note")).to_contain_text("6 kinds in 2 drawers")
    table.press("Quick start", exact=False)
    table.press("Menu")
    assert (
        Game.from_record(table.download("Export this duel")).setup.collection == exported.for_play
    )


def test_the_page_can_read_every_alphabet_that_it_offers(page, site_url):
    table = Table(page, site_url)
    table.press("Miniatures")
    for code_page, name in NAMES_IN.items():
        table.press("Import")
        page.get_by_label("The file’s alphabet").select_option(code_page)
        file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": saved_in(code_page)}
        page.set_input_files("#collection-file", file)
        expect(page.locator("#drawer-kinds")).to_contain_text(name)
        table.press("Undo")
