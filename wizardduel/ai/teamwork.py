"""Keeps a minion off the only square from which a stronger friend could attack."""

from __future__ import annotations

from wizardduel.ai.outlook import Outlook
from wizardduel.ai.score_maps import ScoreMap
from wizardduel.analysis import reach
from wizardduel.analysis.combat_profiles import threats
from wizardduel.base.grid import Mask
from wizardduel.base.work import Work
from wizardduel.model.units import Unit
from wizardduel.rules.readiness import steps_left, why_no_action


def make_way(outlook: Outlook, unit: Unit, scores: ScoreMap) -> Work[None]:
    """Take off, from a square that a waiting friend needs, what the friend would lose."""
    needs: dict[Mask, int] = {}
    for friend in outlook.friends:
        if friend is unit or friend.is_wizard or why_no_action(outlook.state, friend):
            continue
        yield
        blows = _blows(outlook, friend, unit)
        best, stands = max(blows, default=(0, 0))
        if stands.bit_count() == 1:
            next_best = max([worth for worth, others in blows if others & ~stands], default=0)
            needs[stands] = max(needs.get(stands, 0), best - next_best)
    for stand, loss in needs.items():
        scores.add(stand, -loss * outlook.weights.making_way // 100)


def _blows(outlook: Outlook, friend: Unit, mover: Unit) -> list[tuple[int, Mask]]:
    """What each blow that a friend could yet strike is worth, and from where."""
    ground, steps = outlook.ground & ~outlook.foe_squares, steps_left(outlook.state, friend)
    area = reach.walk(1 << friend.at, ground, steps)
    area &= ~outlook.others_than(friend) | 1 << mover.at
    blows = []
    for foe in outlook.foes:
        for threat in threats(outlook.profile(friend), outlook.profile(foe)):
            if stands := area & outlook.zone(1 << foe.at, threat.reach):
                blows.append((outlook.loss(foe, threat.damage, threat.ruin), stands))
    return blows
