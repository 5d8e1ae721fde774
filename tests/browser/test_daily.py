"""The Daily, from the title to the shared result and the next day."""

import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_access import access_faults
from wizardduel.daily.duels import daily_duel

MONDAY = date(2027, 1, 4)


def test_a_duel_across_midnight_is_counted_shared_and_practised(page, site_url, context):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.set_viewport_size({"width": 360, "height": 640})
    page.clock.set_fixed_time(datetime(2027, 1, 4, 23, 58, tzinfo=UTC))
    # The board and the house rules on the title must make no difference.
    table = Table(page, site_url, "#board=moss&size=small&initiative=1")
    table.press("The Daily")
    expect(page.locator("#daily-next")).to_have_text("Next Daily in 2 minutes")
    expect(page.locator("#daily-duel")).to_contain_text("Novice")
    table.press("Play")
    opening = daily_duel(MONDAY).game().to_json()
    assert table.state == opening
    expect(page.locator("#hint")).to_be_disabled()

    page.clock.set_fixed_time(datetime(2027, 1, 5, 0, 1, tzinfo=UTC))
    page.go_back()
    table.press("The Daily", "Finish the duel of 4 January 2027", "Menu", "Resign")
    table.pause()
    table.press("Resign")
    expect(page.locator("#next-level")).to_contain_text("Streak: 1 day")
    table.press("Share result", "Copy")
    expect(page.locator("#sharing-status")).to_have_text("Copied.")
    *result, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert result == ["Wizard Duel Daily, 4 January 2027", "Resigned in round 1", "👣🏳️"]
    assert link == site_url + "#daily=2027-01-04"

    table.follow(link)
    expect(table.button("Monday 4 January 2027: Resigned in round 1")).to_be_visible()
    assert access_faults(page) == []
    assert page.evaluate("document.querySelector('main').scrollWidth") <= 360
    table.press("Practise")
    expect(page.locator("#story-hint")).to_contain_text("Practice")
    expect(page.locator("#hint")).to_be_enabled()
    assert table.state == opening


def test_links_the_calendars_keys_and_a_reload(page, site_url):
    page.emulate_media(color_scheme="dark")
    table = Table(page, site_url, "#daily=2024-02-3")
    expect(table.alert).to_contain_text("cut off")
    table.follow(site_url + "#daily=2999-01-31")
    expect(page.locator("#daily-attempts")).to_contain_text("opens at midnight UTC")
    table.follow(site_url + "#daily=2024-01-31")
    table.button("Wednesday 31 January 2024: Not played").focus()
    for key in ("PageDown", "ArrowDown", "Home", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#daily-date")).to_have_text("Monday 4 March 2024")
    expect(page.locator("#daily-date")).to_be_focused()
    expect(page).to_have_url(re.compile("#daily=2024-03-04$"))
    table.press("Previous month")
    expect(page.get_by_role("grid", name="February 2024")).to_be_visible()
    assert access_faults(page) == []

    table.press("Play")
    table.type("end")
    page.wait_for_function("() => JSON.parse(wizardduelState()).round === 2")
    position = table.state
    table.reload()
    assert table.state == position
