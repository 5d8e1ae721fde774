"""An invitation, from the sender's title to the friend's answer, and each step a second time."""

import re

from playwright.sync_api import expect

from tests.browser.table import Table

ADA = "<b>Ada</b>"
STORAGE = "JSON.stringify(localStorage)"
RESTORE = "text => { localStorage.clear(); Object.assign(localStorage, JSON.parse(text)); }"


def shown_link(table):
    box = table.page.get_by_role("textbox", name="Link")
    expect(box).to_be_visible()
    return box.input_value()


def test_a_friend_is_told_who_challenges_and_answers_as_their_own_wizard(page, site_url):
    page.set_viewport_size({"width": 390, "height": 664})
    table = Table(page, site_url)
    table.press("Play by link")
    page.get_by_label("Your name").fill(ADA)
    table.press("Invite a friend")
    invitation = shown_link(table)

    table.reload()
    table.press(f"{ADA}’s invitation", exact=False)
    assert shown_link(table) == invitation
    table.follow(invitation)
    expect(page.get_by_role("heading", name="This is your own invitation")).to_be_visible()
    senders_device = page.evaluate(STORAGE)

    page.evaluate(RESTORE, "{}")  # the friend's device
    table.reload()
    challenge = page.get_by_role("dialog", name=f"{ADA} challenges you")
    expect(challenge).to_contain_text(f"lead them to kill {ADA}")
    page.get_by_label("Your name").fill("Bo")
    table.press("Web", "Roll up in full")
    table.reload()
    expect(page.locator("#wizard-name")).to_have_value("Bo")
    table.press("Back", "Accept")
    assert (table.state["decider"], table.state["units"][1]["spells"]) == (2, ["web"])
    table.press("End turn")
    if table.state["decider"] == 2:  # It asks first, if something useful is left.
        table.press("End turn")
    answer, position = table.link(), table.state
    table.follow(invitation)
    expect(table.alert).to_contain_text("That challenge was accepted")
    assert table.state == position

    page.evaluate(RESTORE, senders_device)
    table.follow(answer)
    expect(table.alert).to_have_text("Bo has accepted your invitation.")
    table.follow(answer)
    expect(table.alert).to_contain_text("nothing new")
    assert (table.state, position["decider"]) == (position, 1)
    table.open_saved_duels()
    expect(page.locator("#saved-list li")).to_have_text([re.compile("against Bo")])

    page.evaluate(RESTORE, "{}")  # another device of the sender's
    table.follow(answer)
    expect(table.alert).to_contain_text(f"You are {ADA}.")
    assert table.state == position
