"""The compendium and the stories."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tests.site.archives import archive
from tests.support.positions import RULES
from wizardduel import Game
from wizardduel.content.stories import STORIES
from wizardduel.site.archives import packed


def test_the_compendium_is_searched_and_every_icon_in_it_is_shipped(page, site_url):
    table = Table(page, site_url)
    table.press("Search")
    shown = page.get_by_role("article")
    assert page.locator(".shelves").get_by_role("listitem").count() == len(RULES.kinds)
    assert shown.count() > len(RULES.spells) + len(RULES.items)
    assert page.evaluate(
        "[...document.querySelectorAll('use')].every(u => document.querySelector(u.href.baseVal))"
    )
    page.get_by_role("searchbox").fill("TROLL")
    expect(shown.first).to_contain_text("Regains 3 hit points")
    table.press("Items")
    expect(shown.get_by_role("heading")).to_have_text(["Troll tooth"])


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.name)
def test_a_story_opens_from_the_menu_with_its_hint(page, site_url, story):
    table = Table(page, site_url)
    table.press("Stories")
    table.press(story.title, exact=False)
    table.reload()
    assert table.state == Game.from_scenario(story.scenario).to_json()
    expect(page.get_by_text(story.hint)).to_be_visible()


def test_a_duel_shows_the_rulebook_of_its_own_edition(context, page, site, site_url):
    """The bundle is given the file that the build adds once that edition's rulebook is outdated."""
    book = b'<section class="chapter" id="rule-fog"><h3>Fog</h3>As it was.</section>'
    bundle = packed(archive(site, "reference") | {f"rulebook-{RULES.edition}.html": book})
    page.route("**/reference-*", lambda route: route.fulfill(body=bundle))
    table = Table(page, site_url)
    table.press("Quick start", "Menu", "Rulebook")
    rulebook = page.locator("#rulebook")
    expect(rulebook).to_contain_text(f"Rulebook, edition {RULES.edition}")
    expect(rulebook).to_contain_text("As it was.")
    table.page.keyboard.press("Escape")
    table.page.keyboard.press("Escape")
    page.go_back()
    table.press("How to play")
    table.press("Rulebook")
    expect(rulebook).to_contain_text("Two wizards enter a maze.")
    expect(rulebook).not_to_contain_text("edition")
