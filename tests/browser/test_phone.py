"""A whole first visit on a phone."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_computer import saved_game, wait_for
from tests.browser.test_duel import ANSWERS, make_by_touch, next_action
from tests.browser.test_layout import out_of_reach
from wizardduel.model.actions import Choose, End

ROUNDS_WITH_HISTORY = 3


def test_from_a_first_visit_to_the_end_of_a_duel_against_the_computer_by_touch(page, site_url):
    page.set_viewport_size({"width": 390, "height": 664})
    table = Table(page, site_url, "#board=moss tower&dice=7&size=small")
    table.press("Play the computer", "Start")
    (you,) = page.locator(".player:has-text('(you)')").evaluate_all(
        "plates => plates.map(plate => +plate.dataset.side)"
    )
    history, turns_with_history = page.locator("#show-history"), 0
    while True:
        wait_for(page, f"state.winner || state.decider == {you}")
        game = saved_game(page)
        if game.state.winner:
            break
        action = next_action(game, [])
        is_reading = game.state.round <= ROUNDS_WITH_HISTORY and isinstance(action, End)
        turns_with_history += is_reading
        if is_reading or isinstance(action, Choose):
            if history.get_attribute("aria-expanded") == "false":
                history.tap()
            assert out_of_reach(page, "#history") == []
        if isinstance(action, Choose):
            assert out_of_reach(page, ANSWERS) == []
        elif not isinstance(action, End) and history.get_attribute("aria-expanded") == "true":
            history.tap()
        make_by_touch(table, game, action)
        assert saved_game(page).notation()[len(game.actions)] == str(action)
    assert turns_with_history
    expect(page.get_by_role("dialog", name="wins!")).to_be_visible()
    table.button("Rematch").tap(trial=True)
    assert out_of_reach(page, "#victory form button:visible") == []
