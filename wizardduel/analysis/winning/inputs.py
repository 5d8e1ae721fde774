"""All that is measured in a position. None of it depends on the dice or on what a marker holds."""

from __future__ import annotations

from math import isqrt

from wizardduel.analysis.next_turn import likely_freedom
from wizardduel.analysis.threat_map import ThreatMap
from wizardduel.analysis.winning.forces import Deployment, Force, deployment_of, force_of
from wizardduel.analysis.winning.perils import Assault, Escape, assault_by, closed_in, escape_of
from wizardduel.analysis.winning.races import Race, race_of, runner_of
from wizardduel.base.grid import distance
from wizardduel.base.value import Mutable
from wizardduel.model.state import State
from wizardduel.model.units import other_side
from wizardduel.rules.readiness import steps_left, why_no_action

_FOG_HORIZON = 12
_MANY_MARKERS = 12


class Stage(Mutable):
    """What belongs to neither side."""

    markers: int
    fog_nearness: int  # the rounds since the fog came within the horizon
    wizards_apart: int
    board_width: int
    is_classic: int
    announces_markers: int
    has_goes: int
    wizard_has_begun: int
    minions_begun: int  # in hundredths
    odds_of_force: int  # the mover's share of all worth, in hundredths


class Inputs(Mutable):
    """`own` is the side to play, with whatever is left of its turn."""

    stage: Stage
    own_force: Force
    rival_force: Force
    own_deployment: Deployment
    rival_deployment: Deployment
    assault: Assault
    own_escape: Escape
    rival_escape: Escape
    own_race: Race
    rival_race: Race

    def numbers(self) -> list[int]:
        return [number for part in self.field_values() for number in part.field_values()]

    def names(self) -> list[str]:
        """One for each of the `numbers`."""
        return [f"{part}.{name}" for part in self.fields for name in getattr(self, part).fields]


def inputs_of(state: State) -> Inputs:
    """For a position in play, with no question waiting."""
    own, rival = ThreatMap(state, state.turn), ThreatMap(state, other_side(state.turn))
    hunted = ThreatMap(closed_in(own), rival.side)
    rival.share_with(own)
    hunted.share_with(own)

    own_steps, may_act = steps_left(state, own.wizard), not why_no_action(state, own.wizard)
    own_escape, own_safe = escape_of(own, own_steps, state.clock, may_act=may_act)
    own_runner = runner_of(own, own_steps, own_safe, may_teleport=bool(own_escape.may_teleport))

    may_move, may_act = likely_freedom(state, rival.wizard)
    steps = state.ruleset.figures.run * may_move
    clock = state.scheduler.next_turn(state, rival.wizard)
    rival_escape, safe = escape_of(hunted, steps, clock, may_act=may_act)
    rival_runner = runner_of(rival, steps, safe, may_teleport=bool(rival_escape.may_teleport))

    forces = force_of(own), force_of(rival)
    return Inputs(
        _stage(own, *forces),
        *forces,
        deployment_of(own, rival),
        deployment_of(rival, own),
        assault_by(own),
        own_escape,
        rival_escape,
        race_of(own, own_runner, rival_runner),
        race_of(rival, rival_runner, own_runner),
    )


def _stage(own: ThreatMap, ours: Force, theirs: Force) -> Stage:
    state, wizard, rules = own.state, own.wizard, own.state.ruleset
    nearness = 0 if rules.classic else state.round + _FOG_HORIZON - rules.figures.fog_from_round
    begun = [unit for unit in own.friends if unit.has_begun and unit is not wizard]
    # Each wizard counts as a middling minion, so that a first find is not everything.
    mine, others = (100 + force.worth for force in (ours, theirs))
    return Stage(
        min(len(state.markers), _MANY_MARKERS),
        max(0, min(nearness, 2 * _FOG_HORIZON)),
        isqrt(100 * distance(wizard.at, own.rival.at)),
        state.terrain.width,
        int(rules.classic),
        int(rules.figures.announces_markers and not rules.classic),
        int(state.scheduler.has_goes),
        int(wizard.has_begun or wizard.finished),
        100 * len(begun) // max(1, ours.minions),
        100 * mine // (mine + others),
    )
