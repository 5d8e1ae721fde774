"""The Tower between duels: links, two tabs, full storage, and what is said of a climb."""

import pytest

from tests.support.stores import MemoryStore
from tests.tower.climbing import after_floor, every_stage, finish
from web.browser.markup import lines_of
from web.features.tower.controller import TowerController
from web.features.tower.floor_duel import FloorDuel
from web.features.tower.panels import climb_screen, list_screen
from web.features.tower.story import floor_lines, full_name, gains_and_losses, shared_story
from web.storage.climbs import PACKED_AT_A_TIME, SavedClimb, keep_climb, read_climbs
from web.storage.held_store import HeldStore
from web.storage.owned_session import OwnedSession
from web.storage.save_store import SaveStore, StorageRefused
from web.text.portraits import portrait
from wizardduel.tower.climbs import OVER, Climb, FloorResult, Offer
from wizardduel.tower.companions import Companion
from wizardduel.tower.links import TowerLink
from wizardduel.tower.rivals import RIVALS

LINK = TowerLink("moss")
NONE_STORED = read_climbs(MemoryStore())


@pytest.fixture
def device():
    return MemoryStore()


def tab(device, link=LINK, name="", own_id=""):
    tower = TowerController(HeldStore(device))
    tower.follow(link, name, own_id)
    return tower


def duel_in(tower):
    store = tower._store
    return OwnedSession(SaveStore(store), store, FloorDuel(store, tower.shown, None))


def fight(tower, winner=1):
    tower.choose(0)
    session = duel_in(tower)
    finish(session.game, winner)
    session.save()
    tower.refresh()
    return session


def words(climb, stored=NONE_STORED):
    return " ".join(lines_of(climb_screen(climb, stored, "")))


def test_a_link_resumes_its_own_climb_and_leaves_the_others(device):
    first = tab(device, name="Ada")
    first.choose(1)
    others = [tab(device, TowerLink("fern")).shown, tab(device, TowerLink("moss", 2)).shown]
    assert tab(device).shown == first.shown
    assert first.shown.climb.wizard.name == "Ada"
    assert set(read_climbs(device).readable) == {first.shown, *others}


def test_after_a_death_a_reload_shows_the_story_and_the_link_begins_again(device):
    tower = tab(device, name="x" * 99)
    fight(tower, winner=2)
    assert tab(device, own_id=tower.shown.id).shown.climb.stage == OVER
    assert tab(device).shown.climb == Climb.begin("moss")


def test_a_reload_on_a_damaged_climb_reports_it_and_begins_no_other(device):
    device["climb:a1"] = '{"format": 2}'
    assert tab(device, own_id="a1").shown is None
    assert device == {"climb:a1": '{"format": 2}'}
    assert "newer release" in list_screen(read_climbs(device), 1, "")


def test_a_reward_is_taken_once_by_two_taps_and_two_tabs(device):
    first = tab(device)
    session = fight(first)
    second = tab(device)
    first.take(0)
    taken = dict(device)
    with pytest.raises(ValueError, match="made already"):
        first.take(0)
    with pytest.raises(ValueError, match="another tab"):
        second.take(1)
    session.save()
    assert device == taken
    assert second.shown == first.shown


@pytest.mark.parametrize("goes_on", [True, False])
def test_a_duel_that_another_tab_has_left_behind_stores_nothing(device, goes_on):
    tower = tab(device)
    tower.choose(0)
    behind, ahead = duel_in(tower), duel_in(tower)
    if goes_on:
        finish(ahead.game, 1)
        ahead.save()
        tower.refresh()
        tower.take(0)
        tower.choose(0)
    else:
        tower.give_up()
    before = dict(device)
    finish(behind.game, 1)
    behind.save()
    assert device == before
    with pytest.raises(ValueError, match="no longer being played"):
        behind.caught_up()


def test_a_climb_goes_on_while_storage_is_full(device):
    device.is_full = True
    tower = tab(device)
    with pytest.raises(StorageRefused):
        fight(tower)
    tower.refresh()
    device.is_full = False
    tower.take(1)
    assert read_climbs(device).readable[0].climb.results[0].reward.sort == "item"


def test_every_stage_and_every_rival_can_be_shown(device):
    for number, climb in enumerate(every_stage("shown")):
        assert climb.wizard.name in words(climb)
        keep_climb(device, str(number), climb)
    assert "Difficulty 2 is open" in words(climb)
    assert 'aria-label="Difficulty 2"' in list_screen(read_climbs(device), 2, "")
    offers = tuple(Offer(key, "web", "dagger") for key in RIVALS)
    shown = words(Climb.begin("shown").but(offers=offers))
    assert all(rival.boast in shown and rival.quirk.about in shown for rival in RIVALS.values())
    assert len(set(map(portrait, RIVALS.values()))) == len(RIVALS)


def test_a_damaged_duel_is_named_and_its_climb_can_still_be_exported():
    climb = Climb.begin("moss", name="<b>")
    screen = climb_screen(climb.after_choosing(climb.offers[0]).but(record="?"), NONE_STORED, "")
    assert "its duel cannot be opened" in screen
    assert 'data-command="export"' in screen
    assert "<h2>&lt;b&gt;</h2>" in screen


def test_a_win_tells_of_the_level_and_of_companions_lost():
    won = after_floor(Climb.begin("moss").but(companions=(Companion("ogre", 4, 19),)))
    assert len(gains_and_losses(won)) == 1
    service = won.wizard.service.at_level(won.ruleset, 5, "moss")
    level, loss = gains_and_losses(won.but(wizard=won.wizard.but(service=service), companions=()))
    assert "rises to level 5" in level
    assert loss == "You lost an ogre."


@pytest.mark.parametrize(
    ("cause", "line"),
    [
        ("ogre", "Killed by an ogre in round 6, facing {}."),
        ("fog", "Killed by the fog in round 6, facing {}."),
        ("wizard", "Killed by {} in round 6."),
    ],
)
def test_the_story_says_what_killed_you(cause, line):
    won = after_floor(Climb.begin("moss", 2, "Ada"))
    climb = won.after_taking(won.rewards[0])
    climb = climb.but(offers=(), results=(*climb.results, FloorResult("count", False, 6, 0, cause)))
    assert floor_lines(climb)[1] == line.format(full_name("count"))
    heading, verdict, squares, first, _ = shared_story(climb).splitlines()
    assert (heading[-12:], verdict[:19], squares[:3]) == (
        "difficulty 2",
        "Ada fell on floor 2",
        "🟩🟥⬛",
    )
    assert first.endswith(f"and took {won.rewards[0].name.replace('-', ' ')}.")


def test_a_packed_climb_tells_its_story_and_is_listed_when_asked_for(device):
    fallen = after_floor(Climb.begin("moss"), winner=2).but(record="")
    for number in range(PACKED_AT_A_TIME + 1):
        device[f"climb:{number}"] = SavedClimb(str(number), number, fallen).text()
    tower = tab(device, own_id="0")
    assert tower.shown.id == "0"
    assert floor_lines(fallen)[0] in words(tower.shown.climb)
    assert 'data-command="duel"' not in climb_screen(fallen, NONE_STORED, "")
    assert "Show older climbs" in list_screen(tower.stored(), 1, "")
    tower.list_older()
    assert 'data-command="show 0"' in list_screen(tower.stored(), 1, "")
