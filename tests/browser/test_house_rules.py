"""All three house rules, from the title to a veteran's file."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_access import check_access
from tests.web.features.wizards.test_veterans import finished
from wizardduel.game.links import game_fragment


def test_a_veteran_duels_under_initiative_is_paid_once_and_travels_as_a_file(page, site_url):
    page.set_viewport_size({"width": 360, "height": 640})
    table = Table(page, site_url, "#board=moss&size=small&dice=7")
    table.press("House rules")
    for name in ("Two spells", "Initiative", "Veterans"):
        page.get_by_role("checkbox", name=name).check()
    table.reload()
    expect(page.locator("#house-note")).to_have_text(
        "House rules: two spells, initiative, veterans."
    )

    table.press("Quick start")
    page.get_by_role("textbox", name="Name").fill("Zoë")
    check_access(page, "#workshop")
    table.press("Next wizard", "To the roll-off")
    table.type(f"choose {table.state['question']['options'][0]}")
    assert [len(unit["spells"]) for unit in table.state["units"][:2]] == [2, 2]
    expect(page.get_by_role("list", name="Order of play")).to_contain_text("Round 2")
    check_access(page, "#order")
    table.type(*["end"] * (table.state["turn"] == 1), "resign")
    expect(table.button("Rematch")).to_be_visible()
    gains, earnings = "Zoë earned 300 experience and 500 gold.", page.locator("#earnings b").first
    expect(earnings).to_have_text(gains)
    table.reload()
    expect(earnings).to_have_text(f"This duel has already paid. When it first ended, {gains}")

    table.press("New duel", "Quick start")
    page.get_by_role("textbox", name="Name").fill("Bo")
    table.reload()
    table.press("Next wizard")
    expect(table.alert).to_contain_text("Bo is a new recruit, or Zoë renamed")
    check_access(page, "#workshop")
    table.press("New recruit", "Next wizard", "To the roll-off")
    expect(page.locator("#players")).to_contain_text("Bo")

    table.press("Menu", "New duel", "House rules")
    expect(page.get_by_role("checkbox", name="Initiative")).to_be_checked()
    check_access(page, "#house")
    saved = table.download("Export Zoë").encode("utf-16")
    table.press("Retire Zoë", "Retire")
    expect(page.locator("#roster")).not_to_contain_text("Zoë")
    file = {"name": "zoe.json", "mimeType": "text/plain", "buffer": saved}
    page.locator("#veteran-files").set_input_files(file)
    standing = "300 of 1,000 experience, 500 gold for magic, 1 duel"
    expect(page.locator("#roster")).to_contain_text(standing)


def test_a_friend_brings_their_own_veteran_to_a_challenge(page, site_url):
    table = Table(page, site_url, "#board=moss&size=small&veterans=1&dice=7")
    table.press("Play by link")
    table.reload()
    page.get_by_role("textbox", name="Name").fill("Ada")
    table.press("Challenge a friend")
    challenge = page.get_by_role("textbox", name="Link").input_value()

    # With its storage emptied, this is the friend's device.
    page.evaluate("localStorage.clear()")
    table.follow(challenge)
    expect(page.get_by_role("heading", name="Ada, level 1, challenges you")).to_be_visible()
    page.get_by_role("textbox", name="Name").fill("Bo")
    table.press("Accept")
    expect(page.locator("#duel")).to_contain_text("Bo (you)")
    assert "#turn=" in table.link()


def test_when_both_veterans_ask_for_a_rematch_there_is_one(page, site_url, browser):
    def challenge_from(table):
        table.press("Rematch")
        return table.page.get_by_role("textbox", name="Link").input_value()

    over = finished()
    with browser.new_context(has_touch=True) as elsewhere:
        ada = Table(page, site_url, "#" + game_fragment(over, 1, "abc"))
        bo = Table(elsewhere.new_page(), site_url, "#" + game_fragment(over, 2, "abc"))
        hers, his = challenge_from(ada), challenge_from(bo)
        ada.follow(his)
        expect(ada.alert).to_contain_text("both asked for a rematch")
        assert page.get_by_role("textbox", name="Link").input_value() == hers
        bo.follow(hers)
        bo.press("Accept")
        ada.follow(bo.link())
        ada.follow(his)
        expect(ada.alert).to_contain_text("That challenge was accepted")
        assert ada.state == bo.state
        assert ada.state["winner"] is None
