"""A new release arrives whole or not at all, and only when the player takes it."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import SUB_PATH
from tests.browser.releases import (
    address_of,
    cache_names,
    come_back,
    empty_caches,
    evict,
    expect_qr_code,
    expect_status,
    install,
    next_release,
    release_of,
    running_release,
)
from tests.browser.table import Table

FAILED_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((done) => worker.addEventListener("statechange", done));
    return !registration.waiting;
}"""
REFUSE_STORAGE = """() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


@pytest.fixture
def keeps_offline_copy():
    return True


@pytest.fixture
def later(site):
    return next_release(site)


@pytest.fixture
def table(unwatched_page, host):
    """The title screen of the first release, kept for offline play."""
    return install(unwatched_page, host.url)


def take_update(table):
    with table.page.expect_navigation():
        table.page.locator("#update").tap()
    expect_status(table.page, "Ready for offline play")


def test_an_update_is_offered_and_downloads_only_what_changed(table, host, site, later):
    page = table.page
    expect(page.locator("#update")).to_be_hidden()
    host.deploy(later)
    host.requests.clear()
    table.reload()
    expect(page.locator("#update")).to_be_visible()
    assert running_release(page) == release_of(site)
    changed = {address for address in later if later[address] != site.get(address)}
    assert {path.removeprefix(SUB_PATH) for path in host.requests} == changed

    host.stop()
    take_update(table)
    assert running_release(page) == release_of(later)
    expect(page.locator("#update")).to_be_hidden()
    expect(page.locator("#seed")).to_have_value("moss tower")
    assert cache_names(page) == [f"wizardduel {SUB_PATH} {release_of(later)}"]


def test_a_duel_keeps_its_release_until_the_next_is_taken_from_its_menu(table, host, site, later):
    table.press("Quick start")
    table.type("end")
    position = table.state
    host.deploy(later)
    come_back(table.page)
    expect(table.alert).to_contain_text("Update from the Menu")
    table.reload()
    assert (running_release(table.page), table.state) == (release_of(site), position)

    table.page.evaluate(REFUSE_STORAGE)
    table.type("end")
    position = table.state
    table.press("Menu", "Update")
    expect(table.alert).to_contain_text("updating would lose it")
    assert (running_release(table.page), table.state) == (release_of(site), position)

    table.page.evaluate("Storage.prototype.setItem = setItem; null")
    table.press("Back to the board")
    table.type("end")
    position = table.state
    with table.page.expect_navigation():
        table.press("Menu", "Update")
    table.wait_until_ready()
    assert (running_release(table.page), table.state) == (release_of(later), position)


def test_the_editor_says_where_an_update_waits(table, host, later):
    table.press("Board editor")
    expect(table.page.locator("#title")).to_be_hidden()
    host.deploy(later)
    come_back(table.page)
    expect(table.alert).to_contain_text("Update from the first screen")


def test_an_update_taken_in_one_tab_leaves_a_duel_in_another(context, table, host, site, later):
    table.press("Quick start")
    table.page.evaluate("window.wasNeverReloaded = true")
    host.deploy(later)
    other = Table(context.new_page(), host.url, "#board=another")
    take_update(other)
    assert running_release(other.page) == release_of(later)

    host.stop()
    table.page.bring_to_front()
    expect_qr_code(table)
    table.type("end")
    assert table.page.evaluate("window.wasNeverReloaded")
    table.press("Menu", "New duel")
    take_update(table)
    assert running_release(table.page) == release_of(later)


@pytest.mark.parametrize("fault", ["missing", "cut short", "altered", "stale page"])
def test_a_faulty_release_is_not_taken_until_it_is_sound(table, host, site, later, fault):
    game = address_of(later, "/game-")
    faulty = {
        "missing": {address: body for address, body in later.items() if address != game},
        "cut short": later | {game: later[game][:1000]},
        "altered": later | {game: later[game][::-1]},
        "stale page": later | {"index.html": site["index.html"]},
    }
    host.deploy(faulty[fault])
    assert table.page.evaluate(FAILED_UPDATE)
    host.stop()
    table.reload()
    expect_status(table.page, "Ready for offline play")
    expect(table.page.locator("#update")).to_be_hidden()
    assert running_release(table.page) == release_of(site)

    host.deploy(later)
    host.requests.clear()
    host.start()
    come_back(table.page)
    take_update(table)
    assert running_release(table.page) == release_of(later)
    assert SUB_PATH + address_of(later, "/qr-") not in host.requests


def test_the_browsers_ten_minute_cache_does_not_hide_a_release(unwatched_page, host, later):
    host.cache_control = "max-age=600"
    table = install(unwatched_page, host.url + "index.html")
    host.deploy(later)
    come_back(table.page)
    take_update(table)
    assert running_release(table.page) == release_of(later)


def test_an_update_that_has_lost_a_file_offline_is_withdrawn(table, host, site, later):
    host.deploy(later)
    come_back(table.page)
    expect(table.page.locator("#update")).to_be_visible()
    host.stop()
    evict(table.page, address_of(later, "/game-"))
    table.press("Update")
    expect(table.page.locator("#update")).to_be_hidden()
    table.reload()
    assert running_release(table.page) == release_of(site)


def test_an_emptied_cache_is_refilled_with_the_release_now_on_the_server(table, host, later):
    empty_caches(table.page)
    host.deploy(later)
    table.reload()
    assert running_release(table.page) == release_of(later)
    expect_status(table.page, "Ready for offline play")
    expect(table.page.locator("#update")).to_be_hidden()
    host.stop()
    table.reload()
    assert running_release(table.page) == release_of(later)
