from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hosting import Host, hosted
from tests.chromium import LIGHTEST_FIRST, installed_chromium
from wizardduel.site.output import write_site

# Generous, since it is only ever reached by a test that fails or a machine that is very busy.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

# A Pyodide that serves one test is closed before it gains from being optimised.
SHORT_LIVED = "--js-flags=--liftoff-only --wasm-lazy-validation --single-threaded"
NO_OFFLINE_COPY = "delete Navigator.prototype.serviceWorker"
NO_SNAPSHOT = "window.Worker = class { postMessage() {} }"


@pytest.fixture(scope="session")
def site_dir(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    write_site(site, folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site_dir):
    """The built site's address, which has a sub-path and ends in a slash."""
    with hosted(site_dir) as url:
        yield url


@pytest.fixture
def host(site):
    """A host of this test's own, with the game deployed."""
    host = Host()
    host.deploy(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def launch():
    """Starts a Chromium with these flags. Emulating a GPU would cost more than it saves."""
    program = installed_chromium(LIGHTEST_FIRST)
    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", *flags]
        )


@pytest.fixture(scope="session")
def browser(launch):
    with launch(SHORT_LIVED) as browser:
        yield browser


def new_tablet(browser, **options):
    """A tablet on its side, with empty storage."""
    context = browser.new_context(
        viewport={"width": 1024, "height": 768}, has_touch=True, **options
    )
    context.set_default_timeout(PATIENCE_MS)
    return context


@pytest.fixture
def keeps_offline_copy():
    """Off unless a module turns it on: a worker is slow to fill, and hides requests from routes."""
    return False


@pytest.fixture
def makes_snapshot():
    """Off unless a module turns it on, with the offline copy: it costs a second start of Python."""
    return False


@pytest.fixture
def user_agent():
    """None, for Chromium's own, unless a test names another."""


@pytest.fixture
def context(browser, keeps_offline_copy, makes_snapshot, user_agent):
    """A device of this test's own, on which every page starts as a player's does."""
    with new_tablet(browser, user_agent=user_agent) as context:
        if not keeps_offline_copy:
            context.add_init_script(NO_OFFLINE_COPY)
        if not makes_snapshot:
            context.add_init_script(NO_SNAPSHOT)
        yield context


@pytest.fixture
def unwatched_page(context):
    """For tests that cause errors on purpose."""
    return context.new_page()


@pytest.fixture(scope="session")
def python_tab(launch, site_url):
    """The tab that keeps Pyodide started from test to test."""
    with launch() as browser, new_tablet(browser) as context:
        context.add_init_script(NO_OFFLINE_COPY)
        context.add_init_script(path=Path(__file__).with_name("shared_python.js"))
        tab = context.new_page()
        tab.goto(site_url + "credits.txt")
        yield tab


@pytest.fixture
def page_on_shared_python(python_tab):
    context = python_tab.context
    with python_tab.expect_popup() as popup:
        python_tab.evaluate("void open()")
    # Not as the last test ends, when a computer player in its closing page may save once more.
    python_tab.evaluate("localStorage.clear()")
    yield popup.value
    for page in context.pages:
        if page is not python_tab:
            page.close()
    context.clear_permissions()
    has_real_clock = python_tab.evaluate("String(Date.now).includes('[native code]')")
    assert has_real_clock, "a test that sets the clock must ask for `context`"


@contextmanager
def watched(context, site_url):
    """Fails on any error, or any request to another origin."""
    problems = []

    def check_message(message):
        if message.type == "error":
            problems.append(f"console error: {message.text} ({message.location['url']})")

    def check_request(request):
        url = urlsplit(request.url)
        if url.scheme not in ("blob", "data") and url[:2] != urlsplit(site_url)[:2]:
            problems.append(f"request to another origin: {request.url}")

    def check_error(event):
        problems.append(f"page error: {event.error}")

    checks = {"console": check_message, "request": check_request, "weberror": check_error}
    for event, check in checks.items():
        context.on(event, check)
    yield
    for event, check in checks.items():
        context.remove_listener(event, check)
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(request, site_url, keeps_offline_copy, user_agent):
    """A new, watched tab with empty storage. It shares Pyodide, unless the test has a `context`."""
    if keeps_offline_copy or user_agent or "context" in request.fixturenames:
        page = request.getfixturevalue("context").new_page()
    else:
        page = request.getfixturevalue("page_on_shared_python")
    with watched(page.context, site_url):
        yield page
