"""The caches and fast paths, against the long way round."""

import pytest

from tests.game.random_games import deal
from tests.support.positions import change_kind, position
from wizardduel.abilities.aims import EnemyInReach
from wizardduel.abilities.bodies import Flies
from wizardduel.ai.players import random_action
from wizardduel.base import sight
from wizardduel.base.grid import DIRECTIONS, holds, mask_of, rectangle, square_at, squares_in
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Attack, Cast, End, Give, Move, Take, Use
from wizardduel.model.units import Condition, Thing
from wizardduel.rules import core, paths, profiles, things, turns
from wizardduel.rules.attack_plans import can_attack, list_attacks
from wizardduel.rules.figures import flies, traits_of, usable_items, working_items
from wizardduel.rules.powers import list_casts, list_uses, powers_of
from wizardduel.rules.readiness import steps_left, why_no_action, why_no_move


@pytest.fixture(scope="module")
def states():
    """Positions from random games on all sorts of board, with no question waiting."""
    found = []
    for seed in map(str, range(8)):
        game, rng = deal(seed), Rng.from_seed(seed, "player")
        while len(game.history) < 150 and (actions := game.legal_actions()):
            if not game.state.steps:
                found.append(game.state)
            game.play(random_action(actions, rng))
    return found


def movers(states):
    return [(state, unit) for state in states for unit in state.side_units(state.turn)]


def costs_by_search(state, unit):
    """The steps to each square in reach, found one square at a time."""
    barred = [other.at for other in state.enemies(unit)] + [m.at for m in state.markers]
    costs, pending, budget = {unit.at: 0}, [unit.at], steps_left(state, unit)
    for square in pending:
        for ahead in (square + offset for offset in DIRECTIONS.values()):
            if holds(state.terrain.floor, ahead) and ahead not in barred:
                is_slow = holds(state.terrain.hazardous, ahead) and not flies(state, unit)
                cost = costs[square] + (2 if is_slow else 1)
                if cost < costs.get(ahead, budget + 1):
                    costs[ahead] = cost
                    pending.append(ahead)
    return costs


def test_the_moves_listed_end_on_the_free_squares_that_a_search_reaches(states):
    for state, unit in movers(states):
        expected = [to for to in sorted(costs_by_search(state, unit)) if not state.unit_at(to)]
        assert [a.to for a in core.unit_actions(state, unit) if isinstance(a, Move)] == expected


def test_the_best_path_costs_what_a_search_finds(states):
    for state, unit in movers(states[::20]):
        for goal, cost in costs_by_search(state, unit).items():
            path = paths.best_path(state, unit, unit.at, goal, steps_left(state, unit))
            assert sum(paths.step_cost(state, unit, square) for square in path) == cost


def test_a_plain_path_is_the_one_that_the_full_search_finds(states, monkeypatch):
    trips = [
        (state, unit, unit.at, goal, 6)
        for state, unit in movers(states[::20])
        for goal in squares_in(state.terrain.in_range(unit.at, 4))
    ]
    quick = [paths.best_path(*trip) for trip in trips]
    monkeypatch.setattr(paths, "_plain_path", lambda *_: None)
    assert quick == [paths.best_path(*trip) for trip in trips]


def test_no_attack_take_or_give_is_ruled_out_too_soon(states):
    for state, unit in movers(states):
        if not why_no_action(state, unit):
            listers = (list_attacks, things.list_takes, things.list_gives)
            listed = core.unit_actions(state, unit)
            assert [a for a in listed if isinstance(a, (Attack, Take, Give))] == [
                action for lister in listers for action in lister(state, unit)
            ]


def test_skipping_idle_creatures_changes_nothing_between_turns(states, monkeypatch):
    quick = [core.apply(state, End()) for state in states[::3]]
    for step in (turns.Upkeep, turns.WindDown):
        monkeypatch.setattr(step, "has_work", lambda *_: True)
    for state, (after, events) in zip(states[::3], quick, strict=True):
        slow, slow_events = core.apply(state, End())
        assert (slow.units, slow.rng, slow_events) == (after.units, after.rng, events)


def test_a_caller_may_change_the_lists_that_it_is_given(states):
    for state, unit in movers(states[::20]):
        for lister in (core.unit_actions, powers_of, usable_items, working_items):
            expected = list(lister(state, unit))
            lister(state, unit).clear()
            assert lister(state, unit) == expected


@pytest.mark.parametrize(
    ("field", "fact"),
    [
        ("kind", "troll"),
        ("ancestry", "dwarf"),
        ("pack", (Thing("sacks"),)),
        ("conditions", (Condition("poisoned"),)),
    ],
)
def test_traits_follow_a_fact_that_is_changed_directly(field, fact):
    state = position("1.2").state
    before, imagined = traits_of(state, state.units[1]), state.fork()
    setattr(imagined.units[1], field, fact)
    assert traits_of(imagined, imagined.units[1]) != before
    assert traits_of(state, state.units[1]) == before


def test_traits_follow_a_change_of_ruleset():
    game = position("1.2")
    assert not flies(game.state, game.state.units[1])
    change_kind(game, "wizard", traits=(Flies(),))
    assert flies(game.state, game.state.units[1])


def test_short_lived_packs_are_neither_confused_nor_hoarded():
    state = position("1.2").state
    wizard = state.units[1]
    for name in list(state.ruleset.items) * 8:
        wizard.pack = (Thing(name),)
        assert profiles.profile_of(state, wizard).one_of_each == [Thing(name)]
    assert len(profiles._profiles) <= profiles.MOST_PROFILES


def test_no_cast_or_use_is_ruled_out_too_soon(states):
    for state, unit in movers(states):
        if not why_no_action(state, unit):
            listed = core.unit_actions(state, unit)
            expected = list_casts(state, unit) + list_uses(state, unit, powers_of(state, unit))
            assert [a for a in listed if isinstance(a, (Cast, Use))] == expected


def test_the_enemies_in_reach_are_those_that_can_be_attacked(states):
    for state, unit in movers(states):
        expected = [enemy.at for enemy in state.enemies(unit) if can_attack(state, unit, enemy)]
        assert EnemyInReach().squares(state, unit) == expected


def test_a_creature_has_steps_left_just_when_nothing_stops_it_moving(states):
    for state in states:
        for unit in state.units.values():
            assert bool(steps_left(state, unit)) == (why_no_move(state, unit) is None)


def test_a_view_holds_every_square_with_a_clear_line(states):
    for terrain in {state.terrain for state in states[::150]}:
        floor, opaque = terrain.floor, terrain.opaque
        squares, slanting = squares_in(floor), sight.slanting_eyes(floor)
        for eye in squares:
            view = mask_of(square for square in squares if sight.is_clear(eye, square, opaque))
            assert sight.field_of_view(eye, floor, opaque) == view
            if not slanting >> eye & 1:
                assert view == view & sight.in_line_with(1 << eye, floor)


def test_an_eye_below_all_the_clear_floor_still_sees_the_next_square():
    column = rectangle(0, 1, 9)
    seen = sight.field_of_view(square_at(1, 7), floor=column, opaque=column)
    assert squares_in(seen) == [square_at(1, y) for y in (6, 7, 8)]
