"""The rated puzzles, from the first screen and by link."""

from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_access import check_access
from web.features.lessons.puzzles import PUZZLES
from wizardduel.puzzles.catalogue import catalogue


def test_a_puzzle_is_missed_shown_and_solved_and_only_the_first_try_is_rated(page, site_url):
    table, coach = Table(page, site_url), page.locator("#coach")
    table.press("Puzzles")
    table.press("Next puzzle", exact=False)
    expect(coach).to_contain_text(PUZZLES[0].title)
    table.press("Leave", "Puzzles")
    table.press("Skip ahead", exact=False)
    link = table.link()
    puzzle = catalogue()[link.partition("#puzzle=")[2]]
    expect(coach).to_contain_text("Chance to win so far 0%")

    table.type("end")
    expect(coach).to_contain_text(f"The best is {puzzle.chance:.0%}")
    expect(coach).to_contain_text("Your rating is now")
    page.set_viewport_size({"width": 360, "height": 640})
    check_access(page, "#duel")
    table.press("Show the solution")
    while not table.state["winner"]:
        table.press("Next step")
    expect(table.log).to_contain_text("The chance to win rises")
    table.press("Puzzles")
    expect(table.button("Missed ones", exact=False)).to_contain_text("1 to try again")
    check_access(page, "#puzzles")

    page.set_viewport_size({"width": 1024, "height": 768})
    table.reload()
    expect(coach).to_contain_text("This is practice")
    table.type(*puzzle.solution)
    expect(coach).to_contain_text("This was practice")
    table.press("Next puzzle")
    assert page.url != link
    table.follow(f"#puzzle={puzzle.name.upper()}).")
    expect(page).to_have_url(link)
    table.follow(f"#puzzle={PUZZLES[1].name}")
    expect(coach).to_contain_text(PUZZLES[1].task)
    table.follow("#puzzle=juggling")
    expect(table.alert).to_contain_text("no puzzle of that name")
