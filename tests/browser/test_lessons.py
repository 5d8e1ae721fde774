"""The tutorial and the puzzles, by touch."""

from playwright.sync_api import expect

from tests.browser.table import Table
from web.features.lessons.puzzles import PUZZLES

# What a newcomer would tap: a pair is a square, and text is a button.
TAPS = {
    "Move and reveal": [(4, 1), (6, 1), (6, 1)],
    "Minions": [(2, 1), (8, 1), "Orders", "Go", "End turn"],
    "Fighting": [(2, 3), (7, 3), (7, 3), "End turn", "wait", (6, 3), (7, 3), (7, 3)],
    "Shifting blocks": ["Shift", (5, 4), (5, 5), "Slide", "End turn"],
    "Teleporting": ["Teleport", "Roll and jump", "Unicorn"],
    "Your one spell": ["Run", (11, 1), "End turn", "wait", "Magic missile", (11, 6), "Cast"],
}


def test_the_tutorial_is_finished_by_touch_and_leads_to_a_duel(page, site_url):
    table, coach = Table(page, site_url), page.get_by_role("region", name="Lesson")
    table.press("Learn to play")
    for title, taps in TAPS.items():
        expect(coach).to_contain_text(title)
        for tap in taps:
            if tap == "wait":
                expect(table.log).to_contain_text("Round 2")
            elif isinstance(tap, str):
                # An answer's name goes on to describe it.
                exact = not table.state["question"]
                expect(table.button(tap, exact=exact)).to_contain_class("pointed-at")
                table.press(tap, exact=exact)
            else:
                table.tap(*tap)
            expect(table.alert).to_be_empty()
        table.press("Play a duel" if title == "Your one spell" else "Next lesson")
    table.press("Start")
    expect(coach).to_be_hidden()
    assert table.state["round"] == 1

    table.reload()
    table.press("Menu", "Lessons and puzzles")
    expect(page.locator("#tutorial-list").get_by_text("done")).to_have_count(len(TAPS))
    table.press("Close")
    table.open_saved_duels()
    expect(page.locator("#saved-list li")).to_have_count(1)


def test_a_puzzle_is_opened_by_link_failed_tried_again_and_solved(page, site_url):
    puzzle = PUZZLES[0]
    table = Table(page, site_url, f"#lesson={puzzle.name}")
    coach = page.get_by_role("region", name="Lesson")
    expect(coach).to_contain_text(puzzle.task)
    table.type("end")
    table.press("Try again", "Hint")
    expect(coach).to_contain_text(puzzle.nudge)
    table.type(*puzzle.solution)
    expect(coach).to_contain_text(puzzle.moral)
    table.press("Next puzzle")
    assert table.link().endswith(f"#puzzle={PUZZLES[1].name}")
    table.follow("#lesson=juggling")
    expect(table.alert).to_contain_text("no such lesson")
