"""The search and the shop, on a small phone."""

from playwright.sync_api import expect

from tests.browser.table import Table

PHONE = {"width": 375, "height": 553}


def test_one_search_opens_a_rule_at_its_passage_by_keys_alone(page, site_url):
    page.set_viewport_size(PHONE)
    table = Table(page, site_url)
    table.press("Quick start", "Menu", "Search")
    dialog = page.locator("#compendium")
    page.keyboard.type("xyzzy")
    expect(dialog.get_by_role("status")).to_have_text("Nothing matches that.")
    page.get_by_role("searchbox").fill("surplus")
    expect(dialog.get_by_role("status")).to_have_text("1 result, House rules first")
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    passage = page.locator("#rulebook .marked")
    expect(passage).to_contain_text("any surplus is kept")
    expect(passage).to_be_focused()
    expect(passage).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    expect(dialog.get_by_role("link", name="House rules")).to_be_focused()

    table.press("Close", "Menu", "Rulebook", "Search")
    page.keyboard.type("trolls")
    expect(dialog.get_by_role("article").first.get_by_role("heading")).to_have_text("Troll")


def test_a_purchase_a_refusal_and_a_sale_show_without_scrolling(page, site_url):
    page.set_viewport_size(PHONE)
    table = Table(page, site_url)
    table.press("Roll up wizards")
    receipt = page.locator("#workshop-receipt")
    armour = page.locator("#workshop-shop").get_by_role("button", name="Heavy armour")
    armour.evaluate("button => button.scrollIntoView({block: 'center'})")
    top = armour.bounding_box()["y"]
    armour.tap()
    expect(receipt).to_contain_text("Bought the heavy armour. 40 gold left")
    expect(receipt).to_be_in_viewport(ratio=1)
    expect(page.locator("#announcer")).to_contain_text("Bought the heavy armour. 40 gold left")
    assert abs(armour.bounding_box()["y"] - top) <= 1

    receipt.get_by_role("button", name="Put back").tap()
    expect(receipt).to_contain_text("Put back the heavy armour. 100 gold left")
    table.pause()
    armour.tap()
    table.pause()
    armour.tap(force=True)
    expect(table.alert).to_have_text("That costs 20 gold more than you have left.")
    expect(table.alert).to_be_in_viewport(ratio=1)
