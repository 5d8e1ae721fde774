"""QR codes, read from a screenshot by a decoder that we did not write."""

import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support.duels import random_duel


def scan(table):
    expect(table.page.locator("#qr svg")).to_be_visible()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(table.page.screenshot())))
    return code.text


def shown_link(table):
    return table.page.get_by_role("textbox", name="Link").input_value()


@pytest.mark.usefixtures("context")
def test_the_code_holds_the_link_and_its_encoder_loads_only_then(page, site_url):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    table = Table(page, site_url, "#board=Straße+🧙")
    assert not [url for url in requests if "/qr-" in url]
    table.press("Share")
    assert scan(table) == shown_link(table)


def test_a_long_link_can_be_scanned_and_one_too_long_has_no_code(page, site_url):
    table = Table(page, site_url + "#board=moss")
    table.paste(random_duel("moss", most_actions=200).record())
    table.press("See the board", "Share", "Replay")
    assert len(shown_link(table)) > 300
    assert scan(table) == shown_link(table)

    table.press("Close")
    page.evaluate("history.replaceState(null, '', 'a'.repeat(3000))")
    table.press("Share")
    expect(page.locator("#qr")).to_contain_text("no QR code")


def test_an_encoder_that_failed_to_load_is_tried_again(unwatched_page, site_url):
    unwatched_page.route("**/qr-*.js", lambda route: route.abort(), times=1)
    table = Table(unwatched_page, site_url, "#board=moss")
    table.press("Share")
    expect(unwatched_page.locator("#qr")).to_contain_text("QR code did not download")
    table.press("Close", "Share")
    assert scan(table) == shown_link(table)
