import re

import pytest
from playwright.sync_api import expect

from tests.browser.releases import install
from tests.browser.table import Table
from tests.browser.test_access import check_access
from tests.collection.tables import CLEAN, NAMES_IN, read, saved_in
from wizardduel import Game
from wizardduel.game.decoding import CODE_PAGES


def choose(page, data):
    page.set_input_files(
        "#collection-file", {"name": "a.csv", "mimeType": "text/csv", "buffer": data}
    )


def test_a_collection_is_imported_edited_exported_and_played(page, site_url):
    table = Table(page, site_url)
    drawers = page.locator("#collection-drawers button")
    table.press("Miniatures", "Import")
    page.get_by_label("Or paste cells").fill("drawer\tname\tac\nbox\tblob\tthick")
    table.press("Read the cells")
    expect(page.get_by_text("Row 2: AC must be")).to_be_visible()
    table.press("Cancel")
    expect(page.get_by_label("Or paste cells")).to_have_value(re.compile("thick"))
    choose(page, CLEAN.encode("cp1252"))
    expect(page.locator("#preview-listing")).to_contain_text("Crème brûlée")
    expect(drawers).to_have_count(13)
    check_access(page, "#collection")
    table.press("Replace my drawers")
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


@pytest.mark.usefixtures("context")
def test_the_page_fetches_chardet_once_and_reads_every_alphabet(page, site_url):
    fetched = []
    page.on("request", lambda request: "chardet" in request.url and fetched.append(request.url))
    table, listing = Table(page, site_url), page.locator("#preview-listing")
    table.press("Miniatures", "Import")
    choose(page, b"name,ac\nTin Knight,2")
    table.press("Add to my drawers")
    expect(table.alert).to_contain_text("which way")
    table.press("Lower is better (descending)", "Add to my drawers")
    expect(page.locator("#drawer-kinds")).to_contain_text("AC 17")
    assert fetched == []

    table.press("Import")
    for encoding in ("cp1251", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"):
        choose(page, f"name;{encoding}\nГоблин\nСкелет".encode(encoding))  # noqa: RUF001
        expect(listing).to_contain_text(re.compile(f"{encoding}.*Гоблин"))
    for code_page in CODE_PAGES:
        choose(page, f"{code_page};".encode() + saved_in(code_page).replace(b"\n", b"\n;"))
        expect(listing).to_contain_text(f"Not used: {code_page}.")
        page.get_by_label("The file’s alphabet").select_option(code_page)
        expect(listing).to_contain_text(NAMES_IN[code_page])
    assert len(fetched) == 1


class TestInstalled:
    @pytest.fixture
    def keeps_offline_copy(self):
        return True

    def test_an_alphabet_is_detected_with_the_server_gone(self, context, unwatched_page, host):
        install(unwatched_page, host.url)
        host.stop()
        unwatched_page.close()
        table = Table(context.new_page(), host.url)
        table.press("Miniatures", "Import")
        choose(table.page, saved_in("cp1251"))
        expect(table.page.locator("#preview-listing")).to_contain_text(NAMES_IN["cp1251"])


def test_a_failed_download_of_chardet_is_told_and_tried_again(unwatched_page, site_url):
    table = Table(unwatched_page, site_url)
    table.page.route("**/chardet-*", lambda route: route.abort(), times=1)
    table.press("Miniatures", "Import")
    choose(table.page, CLEAN.encode())
    expect(table.alert).to_contain_text("did not download")
    expect(table.page.locator("#preview-listing")).to_contain_text("Crème brûlée")
