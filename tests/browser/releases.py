"""Releases of the game, and what a browser has kept of them."""

import re

from playwright.sync_api import expect

from tests.browser.table import Table
from wizardduel import Game
from wizardduel.site.files import Site, fingerprint
from wizardduel.site.release import RELEASE_TAG, SERVICE_WORKER, seal_release
from wizardduel.site.sources import Sources

BOARD = "#board=moss+tower&dice=7"


def address_of(site, part):
    (address,) = [address for address in site if part in address]
    return address


def release_of(site):
    return re.search(r'name="release" content="(\w+)"', site["index.html"].decode())[1]


def next_release(site):
    """The same runtime, with the game, the lessons and the QR encoder at new addresses."""
    later = Site(site)
    del later[SERVICE_WORKER]
    html = re.sub('<meta name="release"[^>]*>', RELEASE_TAG, site["index.html"].decode())
    for name in ("game", "lessons", "qr"):
        old = address_of(site, f"/{name}-")
        new = re.sub(r"-\w+", f"-{fingerprint(old)}", old)
        later[new] = later.pop(old)
        html = html.replace(old, new)
    later["index.html"] = html.encode()
    seal_release(later, Sources.find(), [address_of(later, "/qr-")])
    return later


def running_release(page):
    return page.locator("meta[name=release]").get_attribute("content")


def expect_status(page, text):
    expect(page.locator("#offline-status")).to_contain_text(text)


def install(page, url):
    """Visit once, and stay until the page says that it is ready for offline play."""
    table = Table(page, url, BOARD)
    expect_status(page, "Ready for offline play")
    return table


def come_back(page):
    """What a page hears when its tab is shown again."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def cache_names(page):
    return page.evaluate("caches.keys()")


def expect_only_cache(page, name):
    for _ in range(600):
        if cache_names(page) == [name]:
            return
        page.wait_for_timeout(100)
    assert cache_names(page) == [name]


def evict(page, part=""):
    """Drop each cached file whose address contains this text."""
    evicted = page.evaluate(
        """async (part) => {
            let count = 0;
            for (const name of await caches.keys()) {
                const cache = await caches.open(name);
                for (const request of await cache.keys())
                    if (request.url.includes(part)) count += await cache.delete(request);
            }
            return count;
        }""",
        part,
    )
    assert evicted


def empty_caches(page):
    page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )


def expect_qr_code(table):
    table.press("Share")
    expect(table.page.locator("#qr svg")).to_be_visible()
    table.press("Close")


def expect_a_turn_as_in_cpython(table, board="moss tower"):
    table.press("Quick start")
    table.type("end")
    game = Game.new(board, "7")
    game.play("end")
    assert table.state == game.to_json()
