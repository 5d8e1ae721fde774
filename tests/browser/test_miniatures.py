"""Finds and photos, as a player meets them."""

import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_access import check_access
from tests.browser.test_computer import BOARD, wait_for, watch
from tests.web.features.duel.test_finds import scenario

PINK, GREEN = (255, 0, 255), (0, 255, 0)
ORIENTATION, QUARTER_CLOCKWISE = 0x0112, 6
STORED_PICTURES = """async () => {
    const done = request => new Promise(kept => request.onsuccess = () => kept(request.result));
    const database = await done(indexedDB.open((await indexedDB.databases())[0].name));
    return done(database.transaction("pictures").objectStore("pictures").count());
}"""


def sideways_photo():
    """As a phone saves it: once upright, it is tall, with pink above green."""
    picture, exif, file = Image.new("RGB", (4000, 3000), GREEN), Image.Exif(), io.BytesIO()
    picture.paste(PINK, (0, 0, 2000, 3000))
    exif[ORIENTATION] = QUARTER_CLOCKWISE
    picture.save(file, "JPEG", exif=exif)
    return file.getvalue()


def choose(page, picker, data):
    page.set_input_files(picker, {"name": "mine", "mimeType": "image/jpeg", "buffer": data})


def share_of(colour, locator):
    picture = Image.open(io.BytesIO(locator.screenshot())).convert("RGB")
    counts = picture.getcolors(picture.width * picture.height)
    near = (
        n for n, seen in counts if max(abs(a - b) for a, b in zip(seen, colour, strict=True)) < 40
    )
    return sum(near) / (picture.width * picture.height)


def test_a_find_stays_until_the_next_tap_and_hides_no_answer(page, site_url):
    table, find = Table(page, site_url), page.locator("#find")
    table.paste(scenario("troll"))
    table.type("move 1,1 1,3")
    expect(find).to_contain_text("Heals every turn")
    expect(page.locator("#announcer")).to_contain_text("Troll. Heals every turn")
    check_access(page, "#duel")
    before = table.state
    find.tap()
    expect(find).to_be_hidden()
    assert table.state == before

    table.paste(scenario("orc"))
    table.type("move 1,1 1,3")
    expect(find).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(find).to_be_hidden()

    page.set_viewport_size({"width": 390, "height": 664})
    table.paste(scenario("wolf", "rune-sword", "mage"))
    table.tap(1, 3)
    table.press("Go")
    expect(page.locator("#sheet button").first).to_be_visible()
    expect(find).to_be_hidden()
    while page.locator("#sheet button").count():
        table.pause()
        page.locator("#sheet button").first.tap()
    expect(find.locator("article:visible")).to_have_count(3)
    check_access(page, "#duel")
    table.press("Shift")
    expect(find).to_be_hidden()
    expect(table.button("Shift")).to_have_attribute("aria-pressed", "true")


def test_a_watched_game_shows_its_finds_and_plays_on_untouched(page, site_url):
    table = Table(page, site_url, BOARD)
    watch(table, "apprentice", "apprentice")
    expect(page.locator("#find")).to_be_visible()
    expect(page.locator("#find")).to_be_hidden()
    wait_for(page, "state.round > 2")


@pytest.mark.usefixtures("context")
def test_a_photo_is_cropped_kept_shown_and_exported(page, site_url):
    table, view = Table(page, site_url), page.locator("#crop-view")
    photos = page.locator("#drawer-kinds img")
    table.press("Miniatures", "Start from nothing", "New drawer", "Make a kind")
    page.get_by_role("textbox", name="Name", exact=True).fill("Rex")
    choose(page, "#photo-file-input", b"not a picture")
    expect(table.alert).to_contain_text("broken")
    vast = io.BytesIO()
    Image.new("1", (12_000, 12_000)).save(vast, "PNG")
    choose(page, "#photo-file-input", vast.getvalue())
    expect(table.alert).to_contain_text("120 megapixels")

    choose(page, "#photo-camera-input", sideways_photo())
    expect(view).to_be_focused()
    check_access(page, "#crop")
    assert 0.4 < share_of(PINK, view) < 0.55
    for key in ["+"] * 5 + ["ArrowDown"] * 5:
        page.keyboard.press(key)
    assert 0.65 < share_of(PINK, view) < 0.8
    view.drag_to(view, source_position={"x": 99, "y": 20}, target_position={"x": 99, "y": 250})
    assert share_of(GREEN, view) == 0
    table.press("Use photo")
    expect(page.locator("#kind-card img")).to_be_visible()
    tools, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    table.press("Save")
    expect(table.alert).to_contain_text("storage is full")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    table.pause()
    table.press("Save")
    expect(photos).to_have_count(1)
    assert page.evaluate("JSON.stringify(localStorage).length") < 1000

    page.locator("#drawer-kinds button").first.tap()
    table.press("Remove photo", "Save")
    expect(photos).to_have_count(0)
    assert page.evaluate(STORED_PICTURES) == 0
    table.press("Undo", "Photos")
    check_access(page, "#collection")
    exported = table.download("Export photos")
    assert [photo["name"] for photo in json.loads(exported)["photos"]] == ["Rex"]

    table.press("Back")
    collection = "collection = '''\ndrawer,name,hit dice\nbox,Rex,{}\n'''\n"
    table.paste(collection.format(4) + scenario("Rex"))
    table.type("move 1,1 1,3")
    assert share_of(PINK, page.locator("#find .token")) > 0.2
    table.type("end")
    table.reload()
    table.tap(2, 3)
    expect(page.locator("#card img")).to_be_visible()
    expect(page.locator("#hand-over p")).to_be_hidden()
    assert share_of(PINK, page.locator("#board")) > 0.005
    table.paste(collection.format(5) + scenario("Rex"))
    table.type("move 1,1 1,3")
    expect(page.locator("#find use").first).to_have_attribute("href", "#icon-fleshy-mass")

    page.evaluate("localStorage.clear()")
    table = Table(page, site_url + "?again")
    table.press("Miniatures", "Photos")
    choose(page, "#photos-file", exported[:-40].encode())
    expect(table.alert).to_contain_text("cut off")
    choose(page, "#photos-file", exported.encode())
    expect(page.locator("#collection-status")).to_contain_text("Imported 1 photo.")
    table.press("Import")
    page.get_by_label("Or paste cells").fill("name\nRex")
    table.press("Read the cells", "Add to my drawers")
    expect(photos).to_have_count(1)
