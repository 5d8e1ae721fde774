"""The computer's quick map of threats, against Danger's attackers as real turns end."""

from benchmarks.danger_speed import pieces_as_turns_end
from wizardduel.abilities.area_effects import Lure
from wizardduel.abilities.motion import Pull, Swap
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.weights import Weights
from wizardduel.analysis.danger import Danger
from wizardduel.analysis.reach import walk
from wizardduel.base.grid import holds
from wizardduel.model.units import NOBODY


def may_overlook(state, strike):
    """A keeper, a foe whose hindrance may end, an aura, and a power aimed at a block.

    The map is of harm, so it also leaves out a power that only moves or lures its target.
    """
    foe, means = state.units[strike.foe], strike.tactic.means
    if means.power and isinstance(means.power.effects[0], Pull | Swap | Lure):
        return True
    return foe.side == NOBODY or foe.conditions or means.is_passive or not strike.tactic.range.reach


def may_imagine(state, danger, foe):
    """One that needs help, as when a friend is on its square, and one that a hazard slows."""
    terrain = state.terrain
    near = walk(1 << foe.at, terrain.floor, state.ruleset.figures.walk)
    ambushers = [strike.foe for strike in danger.ambushers(danger.piece.at)]
    return foe.id in ambushers or near & terrain.hazardous


def test_the_computer_fears_the_attackers_that_danger_names():
    agreed = differed = 0
    for state, piece in pieces_as_turns_end(4):
        danger = Danger(state, piece)
        named = {strike.foe: strike for strike in danger.attackers(piece.at)}
        strikes = Outlook(state, piece.side, Weights()).strikes_on(piece)
        feared = {foe.id for foe, zone, _ in strikes if holds(zone, piece.at)}
        assert all(may_overlook(state, named[foe]) for foe in named.keys() - feared)
        assert all(may_imagine(state, danger, state.units[foe]) for foe in feared - named.keys())
        agreed += len(feared & named.keys())
        differed += len(feared ^ named.keys())
    assert agreed > max(50, 5 * differed)
