"""The glimmer, and being behind, in words."""

from __future__ import annotations

from web.text.names import player
from wizardduel.analysis.races import GlimmerRace, Lag
from wizardduel.model.state import State


def arrival(state: State, race: GlimmerRace) -> str:
    """Such as "as this turn ends"."""
    whose = "this" if race.is_due else f"{player(state, race.side)}’s next"
    return f"as {whose} {'go' if state.scheduler.has_goes else 'turn'} ends"


def favourite(state: State, race: GlimmerRace) -> str:
    if race.finder is None:
        return "No wizard sees it yet."
    return f"As things stand, {player(state, race.finder)} finds it."


def describe_race(state: State, race: GlimmerRace) -> str:
    tie = f"The nearer wizard who sees it finds it, and {player(state, race.side)} wins a tie."
    return f"A marker appears here {arrival(state, race)}. {favourite(state, race)} {tie}"


def describe_lag(state: State, lag: Lag) -> str:
    gap = state.ruleset.figures.second_find_from_gap
    when = "" if lag.picks_a_find else f" from {gap} behind"
    finds = "" if gap is None else f", and two finds to pick from{when}"
    return f"Gets the glimmers{finds}."
