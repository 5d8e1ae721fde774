"""Later visits restore Python from a snapshot, and start it afresh when that will not do."""

import pytest
from playwright.sync_api import expect

from tests.browser.releases import (
    BOARD,
    address_of,
    cache_names,
    come_back,
    expect_a_turn_as_in_cpython,
    expect_only_cache,
    expect_qr_code,
    expect_status,
    next_release,
    release_of,
)
from tests.browser.table import Table

# Runs `work` on the cache that holds the snapshot, its address and its bytes and headers.
WITH_SNAPSHOT = """async (work) => {
    const address = new URL("snapshot/memory", location.href);
    const cache = await caches.open((await caches.keys()).at(-1));
    const kept = await cache.match(address), headers = new Headers(kept.headers);
    const bytes = new Uint8Array(await kept.arrayBuffer());
    const put = (body) => cache.put(address, new Response(body, { headers }));
    return eval(work);
}"""
FAULTS = {
    "missing": "cache.delete(address)",
    "cut": "put(bytes.subarray(0, -65536))",
    # The last byte is unused, so only the checksum can tell.
    "one wrong byte": "bytes[bytes.length - 1] ^= 1; put(bytes)",
    "stale": """const release = document.querySelector("meta[name=release]").content;
        headers.set("Made-For", headers.get("Made-For").replace(release, "0ld"));
        put(bytes)""",
}
# Sound as far as the store can tell, but its Python asks the page for something that is not there.
KEEP_ONE_THAT_FAILS = """
    const text = new TextDecoder("latin1").decode(bytes);
    for (const { index } of text.matchAll(/documentElement/g)) bytes[index] = 88;
    const key = JSON.parse(decodeURI(headers.get("Made-For")));
    import(document.querySelector("link[href$='snapshot-store.js']").href)
        .then((store) => store.replaceSnapshot(key, () => [bytes.buffer]))"""
IPAD_THAT_SAYS_MAC = """
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });"""


@pytest.fixture
def keeps_offline_copy():
    return True


@pytest.fixture
def site_url(host):
    return host.url


@pytest.fixture
def makes_snapshot():
    return True


def outcome(page):
    """Waits for the worker, unless Python was restored."""
    return page.locator("html[data-snapshot]").get_attribute("data-snapshot")


def is_restored(page):
    return page.locator("html").get_attribute("data-snapshot") == "restored"


def test_offline_visits_are_restored_with_fresh_dice_and_nothing_of_the_players(page, host):
    table = Table(page, host.url, "#board=my+own+secret")
    table.press("Quick start")
    expect_status(page, "Ready for offline play")
    host.stop()
    assert outcome(page) == "kept"
    found = page.evaluate(
        WITH_SNAPSHOT,
        """const text = new TextDecoder("latin1").decode(bytes);
        ["my own secret", "web.shell.app"].filter((words) => text.includes(words))""",
    )
    assert found == ["web.shell.app"]

    visits = []
    for _ in range(2):
        page.evaluate("localStorage.clear()")
        page.goto("about:blank")
        table = Table(page, host.url)
        assert is_restored(page)
        seed = page.locator("#seed").input_value()
        table.follow("#board=moss")
        table.press("Quick start")
        visits.append((seed, table.state, page.url))  # The address holds the save's id.
    assert all(first != second for first, second in zip(*visits, strict=True))
    expect_qr_code(table)  # It is imported late, from files that no snapshot holds.


def test_an_unsound_snapshot_is_passed_over_and_replaced(page, host):
    table = Table(page, host.url, BOARD)
    for fault, damage in FAULTS.items():
        assert outcome(page) == "kept", fault
        page.evaluate(WITH_SNAPSHOT, damage)
        table.reload()
        assert not is_restored(page), fault
    assert outcome(page) == "kept"
    table.reload()
    assert is_restored(page)
    expect_a_turn_as_in_cpython(table)


def test_a_snapshot_that_fails_once_restored_costs_one_reload(unwatched_page, host):
    page, loads = unwatched_page, []
    table = Table(page, host.url, BOARD)
    assert outcome(page) == "kept"
    page.evaluate(WITH_SNAPSHOT, KEEP_ONE_THAT_FAILS)
    page.on("domcontentloaded", loads.append)
    page.reload(wait_until="commit")
    table.wait_until_ready()
    assert (len(loads), outcome(page)) == (2, "kept")
    expect_a_turn_as_in_cpython(table)


def test_an_update_replaces_the_snapshot_and_two_tabs_keep_one(page, host, site):
    table = Table(page, host.url, BOARD)
    other_tab = page.context.new_page()
    Table(other_tab, host.url, BOARD)
    assert {outcome(page), outcome(other_tab)} - {"left to another tab", "restored"} == {"kept"}
    other_tab.close()

    (old_cache,) = cache_names(page)
    later = next_release(site)
    host.deploy(later)
    come_back(page)
    with page.expect_navigation():
        page.locator("#update").tap()
    assert outcome(page) == "kept"
    expect_only_cache(page, old_cache.replace(release_of(site), release_of(later)))
    assert sum(path.endswith(address_of(later, "/game-")) for path in host.requests) == 1
    table.reload()
    assert is_restored(page)


def test_a_device_with_no_room_for_a_snapshot_plays_on(page, host, site):
    room = {"origin": host.origin, "quotaSize": sum(map(len, site.values())) + 10_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", room)
    table = Table(page, host.url, BOARD)
    assert outcome(page) == "failed"
    expect(table.alert).to_be_empty()
    host.stop()
    table.reload()
    assert not is_restored(page)
    expect_a_turn_as_in_cpython(table)


def test_a_snapshot_keeps_pyodides_guard_on_an_ipad(page, host):
    """Made without the guard, it would call a function that an iPad's Pyodide never sets up."""
    table = Table(page, host.url, BOARD)
    assert outcome(page) == "kept"
    page.add_init_script(IPAD_THAT_SAYS_MAC)
    table.reload()
    assert outcome(page) == "kept"
    table.reload()
    assert is_restored(page)
    expect_a_turn_as_in_cpython(table)
