"""Features that arrive after the first move's: slowly, not at all, or from another release."""

import pytest
from playwright.sync_api import expect

from tests.browser.releases import (
    BOARD,
    address_of,
    evict,
    install,
    next_release,
    release_of,
    running_release,
)
from tests.browser.table import Table
from tests.browser.test_orders import five_minions
from wizardduel import Game
from wizardduel.game.links.scenario_links import scenario_fragment


class Line:
    """Holds back some bundles, until a test fails them or lets them through."""

    def __init__(self, page, *names):
        self._page = page
        self._held = {name: [] for name in names}
        for name, held in self._held.items():
            page.route(f"**/{name}-*.bundle", lambda route, _, held=held: held.append(route))

    def request(self, name):
        for _ in range(600):
            if self._held[name]:
                return self._held[name].pop()
            self._page.wait_for_timeout(100)
        raise AssertionError(f"the page did not ask for {name}")

    def let_through(self, name):
        with self._page.expect_request_finished(lambda request: f"/{name}-" in request.url):
            self.request(name).continue_()


def test_a_button_waits_for_a_slow_feature_through_failures_unless_the_player_moves_on(
    unwatched_page, site_url
):
    page, line = unwatched_page, Line(unwatched_page, "reference", "editor")
    table = Table(page, site_url, BOARD, awaits_bundles=False)
    table.press("More")
    table.button("How to play").dblclick()
    expect(table.alert).to_have_text("The book of rules is on its way…")
    line.request("reference").abort()
    expect(table.alert).to_contain_text("The book of rules did not download")
    table.pause()
    table.press("How to play")
    expect(table.alert).to_contain_text("on its way")
    line.request("reference").fulfill(body="<h1>Sign in to this network</h1>")
    expect(table.alert).to_contain_text("did not download")
    line.let_through("reference")  # It asks again by itself.
    expect(page.locator("#help")).to_be_visible()
    expect(table.alert).to_be_empty()
    page.keyboard.press("Escape")

    table.press("Board editor")
    expect(table.alert).to_have_text("The board editor is on its way…")
    table.press("Close", "Quick start")
    line.let_through("editor")
    page.wait_for_selector("html[data-bundles=arrived]")
    expect(page.locator("#duel")).to_be_visible()
    expect(table.alert).to_be_empty()


def test_a_duel_needs_no_late_bundle_but_for_the_computer_and_the_result(unwatched_page, site_url):
    page, line = unwatched_page, Line(unwatched_page, "icons", "computer", "review")
    table = Table(page, site_url, BOARD, awaits_bundles=False)
    table.press("Quick start")
    game = Game.new("moss tower", "7")
    for _ in range(5):
        action = game.legal_actions()[0]
        game.play(action)
        table.type(game.notation()[-1])
    assert table.state == game.to_json()
    assert not page.locator("#icon-troll").count()
    line.let_through("icons")
    expect(page.locator("#icon-troll")).to_be_attached()

    table.press("Menu", "Change players")
    for seat in page.locator("#seating select").all():
        seat.select_option("apprentice")
    table.press("Play on")
    expect(table.alert).to_have_text("The computer player is on its way…")
    line.request("computer").abort()
    expect(table.alert).to_contain_text("did not download")
    assert table.state == game.to_json()
    line.let_through("computer")
    page.wait_for_function(f"() => JSON.parse(wizardduelState()).round > {game.state.round}")

    table.press("Menu", "New duel", "Quick start")
    table.type("resign")
    expect(table.alert).to_have_text("The story of the duel is on its way…")
    line.let_through("review")
    expect(page.locator("#victory")).to_be_visible()


def test_keys_ask_once_and_move_on_as_taps_do(unwatched_page, site_url):
    page, line = unwatched_page, Line(unwatched_page, "orders")
    table = Table(page, site_url, awaits_bundles=False)
    table.paste(five_minions())
    position = table.state
    page.locator("#table").focus()
    page.keyboard.press("a")
    expect(table.alert).to_have_text("The book of orders is on its way…")
    page.keyboard.press("Escape")
    page.wait_for_timeout(300)
    assert not table.alert.text_content()

    # Once the orders are on show, the same key carries them out.
    for key in ("a", "a", "Shift"):
        page.keyboard.press(key)
        table.pause()
    line.let_through("orders")
    expect(page.locator("#prompt")).to_contain_text("Orc attacks the ogre")
    assert table.state == position


def test_files_that_are_only_to_be_kept_outlast_moving_on(unwatched_page, site_url):
    page, line = unwatched_page, Line(unwatched_page, "chardet")
    table = Table(page, site_url, BOARD)
    table.open_saved_duels()
    records = {name: f"# {name}\n{Game.new(name[:2], '7').record()}" for name in ("Ann", "Zoë")}
    page.locator("#import-files").set_input_files(
        [
            {"name": name, "mimeType": "text/plain", "buffer": record.encode()}
            for name, record in records.items()
        ]
    )
    expect(table.alert).to_contain_text("on its way")
    table.press("Close")
    table.pause()
    table.press("Quick start")
    assert (position := table.state)
    line.let_through("chardet")
    table.open_saved_duels()
    expect(page.locator("#saved-list [data-command^=open]")).to_have_count(3, timeout=10_000)
    assert table.state == position


def test_an_address_waits_on_the_title_and_a_bad_one_is_named(unwatched_page, site_url):
    page, line = unwatched_page, Line(unwatched_page, "editor", "lessons")
    link = "#" + scenario_fragment("# Board: Den\nmap = '1.2'")
    table = Table(page, site_url, link, awaits_bundles=False)
    line.request("editor").abort()
    expect(table.alert).to_contain_text("The board editor did not download")
    expect(table.button("Quick start")).to_be_visible()
    assert page.url.endswith(link)
    line.let_through("editor")
    expect(page.locator("#editor-heading")).to_have_text("Den")

    table.follow("#lesson=juggling")
    expect(table.alert).to_have_text("The book of lessons is on its way…")
    line.let_through("lessons")
    expect(table.alert).to_contain_text("no such lesson")
    expect(table.button("Quick start")).to_be_visible()


def test_a_tab_left_open_across_a_deploy_asks_for_a_reload(unwatched_page, host, site):
    page, line = unwatched_page, Line(unwatched_page, "lessons")
    table = Table(page, host.url, awaits_bundles=False)
    page.locator("#title-learn").tap()
    host.deploy(next_release(site))
    line.request("lessons").continue_()
    expect(table.alert).to_contain_text("newer version of the game. Reload the page.")
    page.unroute_all()
    table.reload()
    page.locator("#title-learn").tap()
    expect(page.locator("#duel")).to_be_visible()


class TestInstalled:
    @pytest.fixture
    def keeps_offline_copy(self):
        return True

    def test_a_release_keeps_its_own_bundles_and_gives_way_if_it_loses_one(
        self, unwatched_page, host, site
    ):
        page, later = unwatched_page, next_release(site)
        table = install(page, host.url)
        host.stop()
        table.reload()
        page.locator("#title-learn").tap()
        expect(page.locator("#duel")).to_be_visible()

        host.deploy(later)
        host.start()
        table.reload()
        expect(page.locator("#duel")).to_be_visible()
        assert running_release(page) == release_of(site)
        evict(page, address_of(site, "/lessons-"))
        table.reload()
        expect(page.locator("#duel")).to_be_visible()
        assert running_release(page) == release_of(later)
