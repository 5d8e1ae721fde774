import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import hosted
from tests.browser.releases import expect_a_turn_as_in_cpython
from tests.browser.table import Table
from tests.site.sample import sample_sources
from wizardduel.site.builder import build_site
from wizardduel.site.output import write_site
from wizardduel.site.sources import Sources

# The loader is what is tested here, so no page may skip it by sharing Pyodide.
pytestmark = pytest.mark.usefixtures("context")

WASM = "**/pyodide.asm.wasm"

FAULTS = {
    "missing": lambda route: route.fulfill(status=404),
    "dropped": lambda route: route.abort("connectionreset"),
}
NEEDED_FILES = [
    "style-*.css",
    "front_door-*.js",
    "core.js",
    "core-*.js",
    "error-*.js",
    "interpreter.js",
    "snapshot-store.js",
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "library-*.bundle",
    "game-*.bundle",
    "entry-*.py",
]

STORAGE_REFUSALS = {
    "reading throws": """
        const get = () => { throw new DOMException("refused", "SecurityError") };
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
            Object.defineProperty(window, name, {get});
        Object.defineProperty(navigator, "serviceWorker", {get});
    """,
    "using throws": """
        const refuse = () => { throw new DOMException("refused", "SecurityError") };
        IDBFactory.prototype.open = Storage.prototype.getItem = Storage.prototype.setItem = refuse;
    """,
    "missing": "delete window.indexedDB; delete window.localStorage",
}


def expect_ready(page):
    expect(page.locator("html")).to_have_attribute("data-ready", "true")
    expect(page.locator("#loading-error")).to_be_hidden()


def expect_failure(page, cause):
    expect(page.locator("#loading-error-text")).to_contain_text(cause)
    expect(page.locator("#loading-retry")).to_be_visible()
    expect(page.locator(".py-error")).to_have_count(0)


def hold(page, pattern):
    """Leave matching requests unanswered. Returns a function that lets them through."""
    held = []

    def keep(route):
        held.append(route)

    page.route(pattern, keep)
    return lambda: held.pop().continue_()


def swap_contents(page, pattern, start):
    """Serve other contents of the right length, so that the download itself looks sound."""

    def answer(route):
        response = route.fetch()
        route.fulfill(response=response, body=start.ljust(len(response.body())))

    page.route(pattern, answer)


def test_the_title_and_real_progress_show_before_python(page, site_url):
    release = hold(page, WASM)
    page.goto(site_url)
    expect(page.get_by_role("heading", name="Wizard Duel")).to_be_visible()
    expect(page.locator("#loading-status")).to_have_text(re.compile(r"[1-9]\.\d of \d+\.\d MB"))
    bar = page.locator("#loading-bar")
    expect(bar).to_be_visible()
    assert 0 < bar.evaluate("bar => bar.position") < 0.5
    release()
    expect_ready(page)


def test_a_good_load_is_quiet_and_fetches_each_file_once(page, site_url):
    warnings, requests = [], Counter()
    page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    page.on("request", lambda request: requests.update([request.url]))
    page.goto(site_url)
    expect_ready(page)
    assert warnings == []
    assert [url for url, count in requests.items() if count > 1 and "favicon" not in url] == []


def test_the_security_policy_stops_inline_code_and_other_origins(unwatched_page, site_url, host):
    unwatched_page.goto(site_url)
    expect_ready(unwatched_page)
    outcome = unwatched_page.evaluate(
        """async (elsewhere) => {
            const added = (name, textContent) =>
                document.body.append(Object.assign(document.createElement(name), {textContent}));
            added("script", "window.hasRun = true");
            added("style", "body { opacity: 0 }");
            const hasFetched = await fetch(elsewhere, {mode: "no-cors"}).then(Boolean, () => false);
            return ["hasRun" in window, getComputedStyle(document.body).opacity, hasFetched];
        }""",
        host.url,
    )
    assert (outcome, host.requests) == ([False, "1", False], [])


@pytest.mark.parametrize("refusal", STORAGE_REFUSALS)
def test_the_game_starts_and_plays_with_storage_refused(page, site_url, refusal):
    page.add_init_script(STORAGE_REFUSALS[refusal])
    table = Table(page, site_url, "#board=moss&dice=7")
    expect(page.locator("#offline-status")).to_contain_text("needs a connection")
    expect_a_turn_as_in_cpython(table, "moss")


def test_starting_leaves_no_database_behind(page, site_url):
    page.goto(site_url)
    expect_ready(page)
    assert page.evaluate("indexedDB.databases()") == []


def test_python_starts_without_stack_switching(page, site_url):
    """The crash that it can cause is too rare to wait for, so any use of it is an error here."""
    page.add_init_script(
        """for (const name of ["Suspending", "promising"])
            WebAssembly[name] = function () { throw new Error(`WebAssembly.${name} was used`) };"""
    )
    page.goto(site_url)
    page.wait_for_selector("html[data-ready=true], #loading-error:not([hidden])")
    assert page.locator("#loading-error-text").text_content() == ""
    expect_ready(page)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("file", NEEDED_FILES)
def test_a_failed_download_is_named(unwatched_page, site_dir, site_url, file, fault):
    (path,) = site_dir.rglob(file)
    unwatched_page.route(f"**/{path.name}", FAULTS[fault])
    unwatched_page.goto(site_url)
    expect_failure(unwatched_page, path.name)


def test_the_game_does_not_start_without_its_styles(unwatched_page, site_url):
    page = unwatched_page
    page.add_init_script(
        "addEventListener('py:done', () => document.documentElement.dataset.python = 'done')"
    )
    page.route("**/style-*.css", FAULTS["dropped"])
    page.goto(site_url)
    expect(page.locator("html")).to_have_attribute("data-python", "done")
    expect_failure(page, "Check the connection")
    expect(page.locator("#lobby")).to_be_hidden()


@pytest.mark.parametrize("file", [WASM, "**/loader-*.js"])
def test_retry_loads_the_game_and_keeps_the_link(unwatched_page, site_url, file):
    page = unwatched_page
    page.route(file, FAULTS["dropped"], times=1)
    page.goto(f"{site_url}#board=moss")
    expect_failure(page, "Check the connection")
    with page.expect_navigation():
        page.locator("#loading-retry").tap()
    assert "board=moss" in page.url
    expect_ready(page)


def test_a_file_cut_short_is_noticed(unwatched_page, site_url):
    unwatched_page.route("**/library-*.bundle", lambda route: route.fulfill(body=b"PK"))
    unwatched_page.goto(site_url)
    expect_failure(unwatched_page, "arrived damaged")


def test_webassembly_that_does_not_compile_is_reported(unwatched_page, site_url):
    swap_contents(unwatched_page, WASM, b"not WebAssembly")
    unwatched_page.goto(site_url)
    expect_failure(unwatched_page, "could not start: WebAssembly")


def test_an_exception_in_python_is_reported_as_text(unwatched_page, site_url):
    swap_contents(unwatched_page, "**/entry-*.py", b"raise ValueError('<b>no wands</b>')")
    unwatched_page.goto(site_url)
    expect_failure(unwatched_page, "ValueError: <b>no wands</b>")


def test_a_browser_without_webassembly_is_told_so(unwatched_page, site_url):
    unwatched_page.add_init_script("delete window.WebAssembly")
    unwatched_page.goto(site_url)
    expect_failure(unwatched_page, "This browser has no WebAssembly")


def test_a_stall_is_reported_and_the_load_may_still_finish(page, site_url):
    page.clock.install()
    release = hold(page, WASM)
    page.goto(site_url)
    # Other files may still be arriving, and each restarts the wait.
    for _ in range(1000):
        page.clock.fast_forward("01:00")
        if "Nothing has happened" in page.locator("#loading-error-text").text_content():
            break
    else:
        pytest.fail("the stall was never reported")
    release()
    expect_ready(page)


def test_the_cut_down_library_serves_imports_inside_functions(unwatched_page, tmp_path):
    write_site(build_site(sample_sources(tmp_path), ()), tmp_path / "site")
    with hosted(tmp_path / "site") as url:
        unwatched_page.goto(url)
        output = unwatched_page.locator("#output")
        expect(output).to_contain_text(
            re.compile(r'"web/main\.py", line \d+.*TOMLDecode', re.DOTALL)
        )


def test_the_unbuilt_page_says_which_command_to_run(unwatched_page, site_url):
    unwatched_page.goto((Sources.find().root / "index.html").as_uri())
    notice = unwatched_page.get_by_text("python3 -m wizardduel")
    expect(notice.first).to_be_visible()
    unwatched_page.goto(site_url)
    expect(notice).to_have_count(0)
