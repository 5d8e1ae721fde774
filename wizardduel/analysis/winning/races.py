"""How each wizard is placed in the race for markers."""

from __future__ import annotations

from wizardduel.analysis.reach import walk
from wizardduel.analysis.threat_map import ThreatMap
from wizardduel.base.grid import Mask, distance, union
from wizardduel.base.value import Mutable

_FAR = 16


class Runner(Mutable):
    """Where a wizard could get to on its next move, where of that it is safe, and in two moves."""

    run: Mask
    safe: Mask
    two_runs: Mask
    may_teleport: bool


def runner_of(side: ThreatMap, steps: int, safe: Mask, *, may_teleport: bool) -> Runner:
    state, start = side.state, 1 << side.wizard.at
    halts = union([state.terrain.view_from(marker.at) for marker in state.markers])
    run = walk(start, side.dry_ground & ~side.foe_squares, steps, halts)
    two_runs = walk(start, side.dry_ground, steps + state.ruleset.figures.run)
    return Runner(run, run & safe, two_runs, may_teleport)


class Race(Mutable):
    """Counts of markers, and then how the wizard stands to the one that is coming."""

    finds_one: int = 0
    finds_one_safely: int = 0
    most_at_once: int = 0
    in_reach: int = 0
    in_reach_alone: int = 0
    in_two_runs: int = 0
    in_two_runs_alone: int = 0
    by_teleport: int = 0  # in hundredths
    is_promised: int = 0
    could_claim: int = 0
    could_claim_safely: int = 0
    could_contest: int = 0
    watching: int = 0  # the more, the nearer it stands in sight of the place


def race_of(side: ThreatMap, runner: Runner, rival: Runner) -> Race:
    state, race = side.state, Race()
    landings = state.terrain.safe_rims if runner.may_teleport else 0
    # Element N holds the squares of its run that see more than N markers.
    sightings = [0, 0, 0]
    for marker in state.markers:
        view = state.terrain.view_from(marker.at)
        race.by_teleport += 100 * (view & landings).bit_count() // (landings.bit_count() or 1)
        if seen := view & runner.run:
            race.in_reach += 1
            race.in_reach_alone += not view & rival.run
            one, two, three = sightings
            sightings = [one | seen, two | one & seen, three | two & seen]
        if view & runner.two_runs:
            race.in_two_runs += 1
            race.in_two_runs_alone += not view & rival.two_runs
    race.finds_one = int(sightings[0] != 0)
    race.finds_one_safely = int(sightings[0] & runner.safe != 0)
    race.most_at_once = len([squares for squares in sightings if squares])
    if coming := state.coming_marker:
        view, here = state.terrain.view_from(coming.at), side.wizard.at
        race.is_promised = int(coming.side == side.side)
        race.could_claim = int(race.is_promised and view & runner.run != 0)
        race.could_claim_safely = int(race.is_promised and view & runner.safe != 0)
        race.could_contest = int(not race.is_promised and view & runner.run != 0)
        race.watching = max(1, _FAR - distance(here, coming.at)) * (view >> here & 1)
    return race
