"""Every rival's data makes a fair, legal duel that matches what the player is told."""

import pytest

from tests.support.positions import RULES
from wizardduel import Game
from wizardduel.ai.levels import LEVELS
from wizardduel.base import grid
from wizardduel.base.rng import Rng
from wizardduel.model.units import spoken
from wizardduel.tower.boards import MARKERS, laid_out
from wizardduel.tower.climbs import Climb, Offer
from wizardduel.tower.floors import FLOORS, FOG_FROM, MAX_DIFFICULTY, floor_of, hardships
from wizardduel.tower.rivals import RIVALS
from wizardduel.tower.rivals.parts import Quirk

each_rival = pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)


def duel_with(rival, difficulty=1):
    """Under the Tower's first edition, which saved climbs may still have."""
    climb = Climb.begin("oak", difficulty).but(edition=2)
    return Game.from_scenario(climb.scenario(Offer(rival.key, "sleep", "troll-tooth")))


def test_there_are_at_least_twelve_and_no_two_share_anything_that_tells_them_apart():
    assert len(RIVALS) >= 12
    for field in ("name", "title", "portrait", "quirk", "drawers", "lair", "board"):
        assert len({getattr(rival, field) for rival in RIVALS.values()}) == len(RIVALS), field


def test_every_floor_has_two_rivals_left_whoever_was_beaten_below():
    for number, floor in enumerate(FLOORS):
        beaten = sum(below.rivals == floor.rivals for below in FLOORS[:number])
        assert len(floor.rivals) - beaten >= 2


@each_rival
def test_a_board_is_all_of_a_piece_and_hides_its_markers_evenly(rival):
    for seed in range(8):
        board = laid_out(rival, Rng.from_seed(str(seed), "test"))
        terrain, (one, two) = board.terrain, board.starts
        assert grid.flood(1 << one, terrain.safe_floor) == terrain.safe_floor
        assert not any(terrain.sees(one, square) for square in (two, *board.markers))
        assert not any(terrain.sees(two, square) for square in board.markers)
        nearer_one = [grid.distance(s, one) < grid.distance(s, two) for s in set(board.markers)]
        assert sorted(nearer_one) == [False] * (MARKERS // 2) + [True] * (MARKERS // 2)


@each_rival
def test_the_duel_has_the_rivals_drawers_and_quirk(rival):
    state, quirk = duel_with(rival).state, rival.quirk
    assert [drawer.name for drawer in state.ruleset.drawers] == [
        drawer.name for drawer in rival.drawers.drawers
    ]
    assert {kind for drawer in state.ruleset.drawers for kind in drawer.kinds} <= set(RULES.kinds)
    band = [(unit.kind, unit.has("asleep")) for unit in state.minions(2)]
    assert band == [(k, False) for k in quirk.minions] + [(k, True) for k in quirk.sleepers]
    assert state.units[2].spells == (rival.spell, *quirk.spells)
    assert all(state.units[2].carried(item) for item in quirk.gear)
    assert tuple(item.thing.kind for item in state.items) == quirk.litter
    assert tuple(state.ruleset.house.names()) == quirk.house_rules
    assert state.terrain.path_width == quirk.path_width
    assert state.ruleset.figures.fog_from_round == (quirk.fog_from or FOG_FROM)


@each_rival
def test_a_quirk_is_one_thing_and_its_sentence_names_it(rival):
    quirk = rival.quirk
    (value,) = (v for f in Quirk.fields[1:] if (v := getattr(quirk, f)) != getattr(Quirk, f))
    names = [spoken(name) for name in value] if isinstance(value, tuple) else []
    assert all(name in quirk.about for name in names)
    assert not quirk.fog_from or f"round {quirk.fog_from}" in quirk.about
    assert len(names) < 2 or "two" in quirk.about or "twice" in quirk.about


@each_rival
def test_its_prizes_are_two_spells_and_two_magic_items(rival):
    magic = {name for table in RULES.magic_tables for name in table}
    assert len(set(rival.teaches) & set(RULES.spells)) == len(set(rival.treasures) & magic) == 2


@each_rival
def test_a_harder_tower_gives_it_a_guard_from_its_own_drawers_and_more_health(rival):
    first, hardest = duel_with(rival).state, duel_with(rival, MAX_DIFFICULTY).state
    (guard,) = (u for u in hardest.minions(2)[len(rival.quirk.minions) :] if not u.has("asleep"))
    assert guard.kind in rival.drawers.kinds
    assert f"{hardest.units[2].hp - first.units[2].hp} more hit" in hardships(MAX_DIFFICULTY)[-1]


def test_each_tower_is_harder_than_the_last():
    def strength(difficulty):
        floor = floor_of(1, difficulty)
        return list(LEVELS).index(floor.player) + floor.guards + floor.hp

    strengths = [strength(difficulty) for difficulty in range(1, MAX_DIFFICULTY + 1)]
    assert strengths == sorted(set(strengths))
    assert hardships(1) == []
