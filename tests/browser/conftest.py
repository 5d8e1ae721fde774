from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.hosting import Host, hosted
from tests.chromium import LIGHTEST_FIRST, installed_chromium
from wizardduel.site.builder import build_game_site
from wizardduel.site.output import write_site

# Generous, since it is only ever reached by a test that fails or a machine that is very busy.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)

# A test's page is closed before it gains from an emulated GPU, or from optimising WebAssembly.
SHORT_LIVED = ["--disable-gpu", "--js-flags=--liftoff-only"]


@pytest.fixture(scope="session")
def site():
    return build_game_site()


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
def browser():
    with sync_playwright() as playwright:
        program = installed_chromium(LIGHTEST_FIRST)
        browser = playwright.chromium.launch(executable_path=program, args=SHORT_LIVED)
        yield browser
        browser.close()


@pytest.fixture
def keeps_offline_copy():
    """Off unless a module turns it on: a worker is slow to fill, and hides requests from routes."""
    return False


@pytest.fixture
def user_agent():
    """None, for Chromium's own, unless a test names another."""


@pytest.fixture
def context(browser, keeps_offline_copy, user_agent):
    """A tablet on its side, with empty storage."""
    tablet = {"width": 1024, "height": 768}
    with browser.new_context(viewport=tablet, has_touch=True, user_agent=user_agent) as context:
        context.set_default_timeout(PATIENCE_MS)
        if not keeps_offline_copy:
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        yield context


@pytest.fixture
def unwatched_page(context):
    """For tests that cause errors on purpose."""
    return context.new_page()


@pytest.fixture
def page(context, site_url):
    """A page that fails the test on any error, or any request to another origin."""
    problems = []

    def check_message(message):
        if message.type == "error":
            problems.append(f"console error: {message.text} ({message.location['url']})")

    def check_request(request):
        url = urlsplit(request.url)
        if url.scheme not in ("blob", "data") and url[:2] != urlsplit(site_url)[:2]:
            problems.append(f"request to another origin: {request.url}")

    context.on("console", check_message)
    context.on("request", check_request)
    context.on("weberror", lambda event: problems.append(f"page error: {event.error}"))
    yield context.new_page()
    assert not problems, "\n".join(problems)
