"""Answers about the table as a whole, a line at a time."""

from __future__ import annotations

from web.features.duel.keyboard.places import (
    bearing,
    extent,
    health,
    named_at,
    stretches,
    subject_at,
    things_on,
)
from web.text.directions import seen, size_as_seen
from web.text.names import player, title
from web.text.races import describe_lag, describe_race
from wizardduel.analysis.listings import is_useful
from wizardduel.analysis.position import foggy_squares, goes_to_come
from wizardduel.analysis.races import lag_of, race_in
from wizardduel.base.grid import square_name, squares_in
from wizardduel.base.wording import counted, listed
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, SIDES, other_side, places


def status(state: State, side: int) -> list[str]:
    if isinstance(state.winner, int):
        return [f"{player(state, state.winner)} has won, in round {state.round}."]
    if state.winner:
        return [f"The duel was drawn in round {state.round}."]
    lines = [f"Round {state.round}. It is {player(state, state.decider)}’s move."]
    for each in sorted(SIDES, key=lambda each: each != side):
        wizard, minions = state.units[each], counted(len(state.minions(each)), "minion")
        lines.append(f"{named_at(state, wizard)} has {health(wizard)}, and {minions}.")
        if lag := lag_of(state, each):
            lines.append(f"{player(state, each)} is {lag.by} behind. {describe_lag(state, lag)}")
    if waiting := [
        named_at(state, unit) for unit in state.units.values() if is_useful(state, unit)
    ]:
        lines.append(f"Still to play: {listed(waiting)}.")
    if state.order:
        left = (named_at(state, unit) for _, unit in goes_to_come(state)[0])
        lines.append(f"The rest of this round, in order: {'; '.join(left) or 'nobody'}.")
    return lines


def pieces(state: State, side: int) -> list[str]:
    return [
        f"{subject_at(state, unit)}: {health(unit)}{', can play' * is_useful(state, unit)}."
        for unit in state.side_units(side)
    ]


def enemies(state: State, side: int) -> list[str]:
    return pieces(state, other_side(side)) + pieces(state, NOBODY)


def markers(state: State, side: int) -> list[str]:
    wizard = state.units.get(side)
    lines = [
        f"Marker on {square_name(marker.at)}"
        + (f", {bearing(wizard.at, marker.at)} from {player(state, side)}" if wizard else "")
        + (f", foreseen: {title(marker.holds)}." if marker.is_known and marker.holds else ".")
        for marker in state.markers
    ] or ["There are no markers."]
    if race := race_in(state):
        place = f", {bearing(wizard.at, race.at)} from {player(state, side)}" if wizard else ""
        lines.append(f"Glimmer on {square_name(race.at)}{place}. {describe_race(state, race)}")
        lines.append(f"It is seen from: {stretches(race.seen_from & state.terrain.floor)}.")
    return lines


def floor(state: State, side: int) -> list[str]:
    littered = places(state.items) | places(state.patches) | places(state.bones)
    lines = [f"On {square_name(s)}: {listed(things_on(state, s))}." for s in squares_in(littered)]
    ground, fog = state.terrain.floor, foggy_squares(state, 1)
    if state.dark:
        lines.append(f"Darkness: {stretches(state.dark & ground)}.")
    if fog:
        lines.append(f"Clear of fog next round: {stretches(ground & ~fog) or 'nowhere'}.")
    return lines or ["Nothing is lying on the floor."]


def maze(state: State, side: int) -> list[str]:
    terrain = state.terrain
    across, down = size_as_seen(terrain.width, terrain.height)
    return [
        (
            f"The table is {across} squares across and {down} down. From 1,1 in the corner, "
            f"a square’s first number counts {seen('east')}, and its second {seen('south')}. "
            f"In notation, north is {seen('north')}."
        ),
        *(f"Block {block.letter}: {extent(block)}." for block in terrain.blocks),
        *(f"{title(hazard.kind)}: {extent(hazard)}." for hazard in terrain.hazards),
    ]
