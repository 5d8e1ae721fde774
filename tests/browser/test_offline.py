"""Offline play, proved by stopping the server."""

import io
import json
from threading import Thread

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.hosting import SUB_PATH
from tests.browser.releases import (
    BOARD,
    address_of,
    cache_names,
    come_back,
    empty_caches,
    evict,
    expect_only_cache,
    expect_qr_code,
    expect_status,
    install,
    next_release,
    release_of,
    running_release,
)
from tests.browser.table import Table
from tests.support.duels import random_duel
from wizardduel import Game
from wizardduel.site.server import SiteServer

SAFARI_ON_AN_IPAD = "Object.defineProperty(navigator, 'standalone', {value: %s})"


@pytest.fixture
def keeps_offline_copy():
    return True


@pytest.fixture
def tab(unwatched_page):
    return unwatched_page


def test_after_one_visit_a_whole_duel_is_played_with_the_server_gone(context, tab, host):
    install(tab, host.url)
    host.stop()
    tab.close()
    game = random_duel("never seen before", size="small")
    table = Table(context.new_page(), host.url, "#board=never+seen+before&dice=7&size=small")
    expect_status(table.page, "Ready for offline play")
    table.press("Quick start")
    expect_qr_code(table)
    table.type(*map(str, game.actions))
    assert table.state == game.to_json()
    assert table.state["winner"]


def test_every_form_of_the_address_opens_offline(context, tab, host):
    first_visit = install(tab, host.url)
    host.stop()
    expect_qr_code(first_visit)
    for number, ending in enumerate(("index.html", "?utm_source=chat", "index.html?fbclid=x")):
        table = Table(context.new_page(), host.url + ending, f"#board={number}&dice=7")
        table.press("Quick start")
        assert table.state == Game.new(str(number), "7").to_json()
        table.page.close()
    tab.goto(host.url + "credits.txt")
    expect(tab.locator("body")).to_contain_text("Creative Commons")


def test_the_app_is_installable_and_its_icons_are_what_they_claim(context, tab, host, site):
    install(tab, host.url)
    found = context.new_cdp_session(tab).send("Page.getAppManifest")
    assert (found["errors"], found["parsed"]["scope"]) == ([], host.url)
    manifest = json.loads(found["data"])
    assert manifest["display"] == "standalone"
    icons = {(icon["purpose"], icon["sizes"]): icon["src"] for icon in manifest["icons"]}
    assert icons.keys() == {("any", "192x192"), ("any", "512x512"), ("maskable", "512x512")}
    icons["apple", "180x180"] = tab.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for (purpose, size), address in icons.items():
        image = Image.open(io.BytesIO(site[address]))
        assert (image.format, f"{image.width}x{image.height}") == ("PNG", size)
        assert purpose == "any" or not image.has_transparency_data
    expect(tab.locator("meta[name=apple-mobile-web-app-capable]")).to_have_count(1)


@pytest.mark.parametrize("is_on_home_screen", [False, True])
def test_only_a_safari_tab_is_told_about_the_home_screen(tab, host, is_on_home_screen):
    tab.add_init_script(SAFARI_ON_AN_IPAD % json.dumps(is_on_home_screen))
    install(tab, host.url)
    status = tab.locator("#offline-status").text_content()
    assert ("Add to Home Screen" in status) != is_on_home_screen
    tab.set_viewport_size({"width": 375, "height": 553})
    assert tab.locator("#offline-status").bounding_box()["height"] < 40  # two lines
    for name in ("More", "Saved duels"):
        tab.get_by_role("button", name=name, exact=True).click()
    expect(tab.get_by_text("use Backup to move everything")).to_be_visible(
        visible=not is_on_home_screen
    )


def test_keeping_the_game_waits_for_the_start_and_repeats_no_download(tab, host, site):
    host.cache_control = "max-age=600"
    install(tab, host.url)
    game, worker = (SUB_PATH + address_of(site, name) for name in ("/game-", "service-worker"))
    assert host.requests.count(game) == 1
    assert host.requests.index(game) < host.requests.index(worker)


def test_a_half_finished_first_download_is_completed(tab, host, site):
    del host.files[SUB_PATH + "credits.txt"]
    table = Table(tab, host.url, BOARD)
    expect_status(tab, "Cannot play offline yet")
    host.deploy(site)
    host.requests.clear()
    come_back(tab)
    expect_status(tab, "Ready for offline play")
    assert {path.removeprefix(SUB_PATH) for path in host.requests} == {
        "service-worker.js",
        "credits.txt",
    }
    host.stop()
    table.reload()


@pytest.mark.parametrize("damage", [empty_caches, lambda page: evict(page, ".wasm")])
def test_a_damaged_copy_mends_itself_on_the_next_visit(tab, host, damage):
    table = install(tab, host.url)
    damage(tab)
    table.reload()
    expect_status(tab, "Ready for offline play")
    host.stop()
    table.reload()
    expect_status(tab, "Ready for offline play")


def test_offline_with_part_of_the_copy_gone_there_is_a_message(tab, host):
    install(tab, host.url)
    host.stop()
    for part in (".wasm", "loader-", "index.html", ""):
        evict(tab, part)
        tab.reload()
        expect(tab.get_by_role("alert")).to_contain_text("Connect to the internet once")
    host.start()
    tab.get_by_role("button", name="Retry").tap()
    expect_status(tab, "Ready for offline play")
    expect(tab.locator("#seed")).to_have_value("moss tower")


def test_offline_the_game_still_starts_without_a_file_that_it_can_spare(tab, host):
    table = install(tab, host.url)
    host.stop()
    evict(tab, "/qr-")
    table.reload()
    expect_status(tab, "Cannot play offline yet")
    table.press("Quick start")
    assert table.state["round"] == 1


def test_other_sites_and_other_copies_on_the_origin_are_left_alone(tab, host, site):
    nested, beside = SUB_PATH + "fork/", SUB_PATH.rstrip("/") + "-2/"
    neighbours = {SUB_PATH + "blog/index.html": b"<h1>Blog</h1>"}
    for path in (nested, beside):
        host.deploy(site, path)
    host.files |= neighbours
    table = install(tab, host.url)
    tab.evaluate("localStorage.theirs = 'kept'; caches.open('theirs')")
    for path in (nested, beside):
        install(tab, host.origin + path)
    tab.goto(host.url + "blog/")
    expect(tab.get_by_role("heading")).to_have_text("Blog")
    before = cache_names(tab)

    later = next_release(site)
    host.deploy(later)
    Table(tab, host.url, BOARD)
    with tab.expect_navigation():
        table.press("Update")
    expect_status(tab, "Ready for offline play")
    ours = f"wizardduel {SUB_PATH} "
    assert set(cache_names(tab)) ^ set(before) == {ours + release_of(s) for s in (site, later)}
    assert tab.evaluate("localStorage.theirs") == "kept"
    host.stop()
    for path in (nested, beside):
        install(tab, host.origin + path)
        assert running_release(tab) == release_of(site)


def test_the_local_server_shows_edits_on_a_reload_and_may_then_stop(tab, site):
    later = next_release(site)
    with SiteServer(0) as server:
        server.site = site
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            table = install(tab, server.url)
            server.site = later
            table.reload()
            assert running_release(tab) == release_of(later)
            expect_only_cache(tab, f"wizardduel / {release_of(later)}")
            expect(tab.locator("#update")).to_be_hidden()
        finally:
            server.shutdown()
    table.reload()
    assert running_release(tab) == release_of(later)
