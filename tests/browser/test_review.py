"""The end screen's review, from a duel and from a replay."""

from playwright.sync_api import expect

from tests.browser.canvas_spy import SPY
from tests.browser.table import Table
from tests.browser.test_access import check_access
from tests.browser.test_layout import PHONES, TABLETS, at_each, out_of_reach
from tests.support.blunders import BLUNDER, before_the_dragon
from tests.support.positions import play
from wizardduel.game.links import game_fragment
from wizardduel.game.record_notes import with_notes

IS_APART_FROM_THE_PANEL = """board => {
    const a = board.getBoundingClientRect();
    const b = document.getElementById("victory-panel").getBoundingClientRect();
    return a.right <= b.left || a.bottom <= b.top;
}"""


def test_a_review_is_read_beside_the_board_and_a_turn_is_tried_again(page, site_url):
    game = before_the_dragon()
    opening = game.to_json()
    play(game, BLUNDER, "end", "end")
    page.add_init_script(SPY)
    table = Table(page, site_url)
    table.paste(with_notes(game.record(), players="person, novice"))
    table.press("Menu", "Watch the replay")
    expect(table.button("Review")).to_be_hidden()

    table.press("Back to the duel", "Menu", "Resign", "Resign")
    expect(page.get_by_role("dialog", name="Bo the novice wins!")).to_be_visible()
    expect(page.locator("#review")).to_have_attribute("data-stage", "done")
    for _ in at_each(page, PHONES):
        expect(table.button("Round 1", exact=False)).to_be_in_viewport(ratio=0.9)
    table.press("Round 1", exact=False)
    expect(page.locator("#review-turn")).to_contain_text("Played. Ada: move to 16,3.")
    check_access(page, "#victory")
    for size in at_each(page, [*PHONES, *TABLETS]):
        expect(page.locator("#board")).to_be_in_viewport(ratio=0.999)
        assert page.locator("#board").evaluate(IS_APART_FROM_THE_PANEL), size
        assert out_of_reach(page, "#victory form button:visible") == [], size

    chart = page.get_by_role("slider", name="Turn on the board")
    chart.tap()
    assert chart.get_attribute("aria-valuetext").startswith("Round 1, Bo’s turn. Your chance")
    expect(table.button("Try again from here")).to_be_hidden()
    chart.press("Home")
    table.press("Try again from here")
    expect(table.alert).to_contain_text("same dice")
    assert table.state == opening
    expect(page.locator("#table #board")).to_be_visible()
    expect(page.locator("#players")).to_contain_text("(novice)")

    table.follow("#" + game_fragment(game))
    table.press("Review")
    expect(page.get_by_role("dialog", name="Unfinished")).to_contain_text("Ada’s costliest turns")
    expect(table.button("Rematch")).to_be_hidden()
    table.press("See Bo’s")
    expect(page.locator("#review-key")).to_contain_text("Bo’s chance to win")
    page.keyboard.press("Escape")
    expect(page.locator("#table #board")).to_be_visible()
    table.open_saved_duels()
    expect(page.locator("#saved")).to_contain_text("Bo won in round 2")
    expect(page.locator("#saved")).to_contain_text("Round 1, Ada to play")
