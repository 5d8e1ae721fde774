"""Boards, replays and whole duels as links."""

from datetime import UTC, datetime
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.support.positions import marker, position
from wizardduel import Game
from wizardduel.game.links import game_fragment
from wizardduel.game.links.envelope import Envelope

FAKE_SHARE_SHEET = "navigator.share = async data => { window.sent = data.url; }"


def duel_of(*actions):
    game = Game.new("moss tower", "7", size="small")
    for action in actions:
        game.play(action)
    return game


def test_a_board_link_opens_that_board_and_share_passes_it_on(page, site_url):
    seed = ' <b>Tour & "Château"?! '
    options = "&size=small&path-width=2&hazards=2&classic=1"
    page.add_init_script(FAKE_SHARE_SHEET)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    table = Table(page, site_url, f"#board={quote(seed)}&dice=7{options}")
    table.press("Quick start")
    expected = Game.new(seed.lower(), "7", size="small", path_width=2, hazards=2, classic=True)
    assert table.state == expected.to_json()

    table.press("Share", "Copy", "Send…")
    link = page.get_by_role("textbox", name="Link").input_value()
    assert page.evaluate("navigator.clipboard.readText()") == page.evaluate("sent") == link
    expect(page.get_by_role("img", name="QR code").locator("svg")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text('<b>tour & "château"?!')
    assert "dice" not in link

    table.follow(link + "&utm_source=chat).")
    table.press("Quick start")
    assert (table.state["map"], table.state["classic"]) == (expected.to_json()["map"], True)


def test_the_daily_board_goes_by_the_utc_date(browser, site_url):
    with browser.new_context(has_touch=True, timezone_id="Pacific/Kiritimati") as context:
        table = Table(context.new_page(), site_url)
        table.page.clock.set_fixed_time(datetime(2027, 3, 4, 23, 30, tzinfo=UTC))
        table.press("Daily", "Done", "Quick start")
        assert table.state["map"] == Game.new("daily 2027-03-04", "0").to_json()["map"]


def test_a_bad_link_names_its_cause_and_opens_nothing(page, site_url):
    table = Table(page, site_url, "#board=a&size=huge")
    expect(table.alert).to_contain_text("small, standard, large, not 'huge'")
    whole = game_fragment(duel_of("end", "end"))
    altered = whole[:40] + ("b" if whole[40] == "a" else "a") + whole[41:]
    for fragment, cause in (
        (whole[:-7], "cut off"),
        (altered, "altered"),
        (whole + "a" * 300_000, "too large"),
        ("game=" + Envelope(2, 1, 0, "future").sealed(), "newer release"),
        ("gam", "no board or duel"),
    ):
        table.follow(f"{site_url}#{fragment}")
        expect(table.alert).to_contain_text(cause)
        assert table.state is None
        assert page.url.endswith(fragment)
    table.reload()
    expect(table.alert).to_contain_text("no board or duel")
    table.press("Miniatures")
    page.go_back()
    expect(table.alert).to_contain_text("no board or duel")


def test_the_replay_viewer_steps_scrubs_and_plays_on(page, site_url):
    moves = ["end"] * 6
    table = Table(page, site_url, f"#{game_fragment(duel_of(*moves))}.")
    assert table.state == duel_of().to_json()
    table.press("Step on", "Step on", "Step back")
    assert table.state == duel_of("end").to_json()
    page.get_by_role("slider").fill("4")
    assert table.state == duel_of(*moves[:4]).to_json()
    table.press("Watch")
    expect(page.locator("#replay-count")).to_have_text("Move 6 of 6")
    table.reload()
    table.press("Last", "Step back", "Play on from here")
    table.type("resign")
    assert table.state == duel_of(*moves[:5], "resign").to_json()


def test_a_duel_by_link_with_a_choice_that_goes_across(page, site_url, browser):
    # Sliding block A shows the marker to wizard 2 alone.
    start = position("1..C. .ABB. 2Am.. DDDDD", m=marker("dwarf"))
    ada = Table(page, site_url)
    ada.paste(start.setup.text)
    ada.type("end")
    first = ada.link("Play by link")
    with browser.new_context(has_touch=True) as elsewhere:
        bo = Table(elsewhere.new_page(), first + "!", animated=True)
        assert bo.state == ada.state
        bo.type("end", "end")
        expect(bo.alert).to_contain_text("Send them the link")
        bo.press("Send the link")
        expect(bo.page.get_by_role("dialog")).to_contain_text("trusts both players")
        bo.press("Close")

        ada.follow(bo.link())
        ada.type("shift A north")
        assert (ada.state["turn"], ada.state["decider"]) == (1, 2)
        expect(ada.button("Fighter", exact=False)).to_have_count(0)
        question = ada.link()
        ada.follow(question)
        expect(page.get_by_role("dialog")).to_contain_text("the link that you sent")
        ada.press("Cancel")

        bo.follow(question)
        expect(bo.log).to_contain_text("shifts block A up")
        bo.press("Fighter", exact=False)
        ada.follow(bo.link())
        assert ada.state == bo.state
        assert (ada.state["decider"], ada.state["units"][2]["kind"]) == (1, "fighter")

        bo.follow(first)
        expect(bo.alert).to_contain_text("old link")
        assert bo.state == ada.state
        bo.open_saved_duels()
        expect(bo.page.locator("#saved-list li")).to_have_count(1)


def saved_count(table):
    return table.page.evaluate("Object.keys(localStorage).filter(k => /:game:/.test(k)).length")


def test_a_duel_by_link_keeps_its_seat_and_has_one_rematch(page, site_url, browser):
    ada = Table(page, site_url, "#board=moss+tower&size=small&dice=7")
    ada.press("Quick start", "Share", "Play by link", "Play both sides here")
    ada.type("end")
    first = ada.link("Play by link")
    ada.reload()
    ada.type("end")
    expect(ada.alert).to_contain_text("Send them the link")
    ada.press("Menu")
    export = ada.download("Export")
    ada.press("Watch the replay", "Last", "Play on from here")

    with browser.new_context(has_touch=True) as elsewhere:
        bo = Table(elsewhere.new_page(), site_url)
        bo.import_file("turn.txt", f"Your move:\r\n{first}\r\n".encode("utf-16"))
        bo.press("Menu", "Resign", "Resign", "Send the ending")
        ending = bo.page.get_by_role("textbox", name="Link").input_value()
        bo.follow(first)
        expect(bo.page.locator("#victory").get_by_role("alert")).to_contain_text("old link")
        bo.press("Rematch")
        ada.follow(ending)
        ada.press("Rematch")
        assert ada.state == bo.state
        mover, waiter = (ada, bo) if ada.button("Send the link").count() == 0 else (bo, ada)
        mover.type("end")
        waiter.follow(mover.link())
        assert ada.state == bo.state
        assert (saved_count(ada), saved_count(bo)) == (3, 2)

        bo.paste(export)
        bo.type("end")
        expect(bo.alert).to_contain_text("Send them the link")


def test_a_board_link_offers_a_duel_begun_on_it_and_only_its_own_address_resumes(page, site_url):
    table = Table(page, site_url)
    table.press("Board options")
    page.get_by_role("textbox", name="Board seed").fill("Owl’s  den")
    table.press("Done", "Quick start")
    assert table.state["map"] == Game.new("owl's den", "0").to_json()["map"]
    table.type("end")
    begun, own_address, shared = table.state, page.url, table.link()

    table.follow(shared)
    assert table.state is None
    expect(table.button("Continue your own duel on this board", exact=False)).to_be_visible()
    table.follow(own_address)
    assert table.state == begun

    table.follow(site_url + "#board=owl’s  den")
    table.press("Quick start")
    assert table.state["map"] == Game.new("owl’s  den", "0").to_json()["map"] != begun["map"]
