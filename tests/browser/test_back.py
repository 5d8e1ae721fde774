from playwright.sync_api import expect

from tests.browser.table import Table


def test_back_leaves_each_screen_for_the_title_and_forward_returns(page, site_url):
    table, title = Table(page, site_url), page.locator("#title")
    entries = page.evaluate("history.length")
    for button, screen in (
        ("Miniatures", "#collection"),
        ("Board editor", "#editor"),
        ("Roll up wizards", "#workshop"),
        ("Learn to play", "#duel"),
        ("Quick start", "#duel"),
    ):
        table.press(button)
        expect(page.locator(screen)).to_be_visible()
        state = table.state
        page.go_back()
        expect(title).to_be_visible()
        page.go_forward()
        expect(page.locator(screen)).to_be_visible()
        assert table.state == state
        page.go_back()
        expect(title).to_be_visible()

    table.press("Miniatures", "Back", "Miniatures", "Make a kind")
    page.get_by_role("textbox", name="Name", exact=True).fill("Moth")
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    table.press("Miniatures")
    expect(page.locator("#kind-card")).to_contain_text("Moth")
    table.press("Cancel")
    table.reload()
    expect(page.locator("#collection")).to_be_visible()
