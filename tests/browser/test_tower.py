"""A climb in the page, from the title to its story."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.browser.test_access import check_access
from tests.tower.climbing import duel_of, every_stage, finish
from web.storage.climbs import SavedClimb
from wizardduel import Game
from wizardduel.tower.climbs import Climb
from wizardduel.tower.rivals import RIVALS

PHONE = {"width": 360, "height": 740}
WON_AT_A_STROKE = """map = "1...2"
[wizard.1]
spell = "magic-missile"
[wizard.2]
hp = 1
"""


@pytest.fixture
def stage(page):
    return page.locator("#tower-stage")


def about_to_win(climb):
    record = Game.from_scenario(WON_AT_A_STROKE).record()
    return SavedClimb("a1", 1, climb.but(record=record)).text().encode()


def test_a_climb_from_its_link_to_its_story(page, python_tab, site_url, stage):
    page.set_viewport_size(PHONE)
    table, climb = Table(page, site_url, "#tower=Moss+Stair)."), Climb.begin("moss stair")
    # Under initiative the computer might move first.
    rival = next(RIVALS[o.rival] for o in climb.offers if not RIVALS[o.rival].quirk.house_rules)
    expect(stage).to_contain_text(rival.name)
    check_access(page, "#tower")
    table.press("In the drawers", exact=False)
    check_access(page, "#tower-about")
    table.press("Close", f"Duel {rival.name}")
    expect(page.locator("#story-hint")).to_contain_text(rival.quirk.about)
    opening = table.state

    table.reload()
    assert table.state == opening
    table.press("Menu")
    expect(page.locator("#menu-players")).to_be_hidden()
    expect(page.locator("#menu-draw")).to_be_hidden()
    expect(page.locator("#menu-record")).to_be_hidden()
    expect(page.locator("#hint")).to_be_disabled()
    table.press("Watch the replay")
    expect(page.locator("#play-on")).to_be_hidden()
    assert "#tower=moss%20stair" in table.link()
    table.press("Menu", "New duel")
    expect(page.locator("#title-tower")).to_contain_text("continue on floor 1")
    table.follow(site_url + "#tower=moss%20stair")
    assert table.state == opening

    # Another tab resigns, and this one follows.
    name = next(key for key in page.evaluate("Object.keys(localStorage)") if ":climb:" in key)
    saved = SavedClimb.from_text(page.evaluate("name => localStorage[name]", name))
    lost = saved.but(climb=saved.climb.with_duel(finish(duel_of(saved.climb), winner=2)))
    python_tab.evaluate("entry => localStorage.setItem(...entry)", [name, lost.text()])
    expect(page.locator("#next-level")).to_contain_text("fell on floor 1")
    expect(page.locator("#victory-heading")).to_have_text(f"{rival.name} wins!")
    expect(page.locator("#rematch")).to_be_hidden()
    table.press("See your story", "Share the story")
    expect(page.locator("#sharing-message")).to_contain_text(f"1. Yielded to {rival.name}")
    table.press("Close", "All climbs")
    expect(page.locator("#tower .choices button")).to_have_count(1)
    check_access(page, "#tower")
    assert not [name for name in page.evaluate("Object.keys(localStorage)") if ":game:" in name]


def test_an_imported_climb_pays_once_and_the_top_opens_the_next(page, site_url, stage):
    stages = [climb for climb in every_stage("page") if climb.chosen]
    page.emulate_media(color_scheme="dark")
    table = Table(page, site_url)
    table.import_file("climb.json", about_to_win(stages[0]))
    table.press("Back to the duel")
    table.type("offer-draw")
    expect(table.alert).to_contain_text("fought to the end")
    table.type("cast 1,1 magic-missile 5,1")
    table.press("Choose a reward")
    table.reload()
    expect(stage).to_have_text("Floor 1 is won: take one")
    check_access(page, "#tower")
    before = SavedClimb.from_text(table.download("Export")).climb.wizard
    table.button("Take", exact=False).dblclick()
    expect(stage).to_contain_text("Floor 2: ")
    exported = SavedClimb.from_text(table.download("Export")).climb
    assert len(exported.wizard.spells) == len(before.spells) + exported.results[0].reward.castings
    table.press("Give up", "Give up")
    expect(stage).to_contain_text("turned back on floor 2")

    file = {"name": "top.json", "mimeType": "text/plain", "buffer": about_to_win(stages[-1])}
    page.locator("#tower-file").set_input_files(file)
    table.press("Back to the duel")
    table.type("cast 1,1 magic-missile 5,1")
    table.press("See your story")
    expect(stage).to_contain_text("reached the top")
    check_access(page, "#tower")
    table.press("Begin a new climb at difficulty 2")
    expect(page.locator("#tower footer")).to_contain_text("difficulty 2")
