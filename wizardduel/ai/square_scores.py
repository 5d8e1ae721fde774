"""What it is worth to end the turn on each square, whatever the creature does there."""

from __future__ import annotations

from collections.abc import Mapping

from wizardduel.ai.finds import claim, pack_gain
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.score_maps import ScoreMap
from wizardduel.analysis import reach, zones
from wizardduel.analysis.combat_profiles import threats
from wizardduel.analysis.estimates import underfoot
from wizardduel.analysis.harm_sources import beside
from wizardduel.analysis.losses import estimated_loss
from wizardduel.analysis.next_turn import likely_freedom
from wizardduel.base import odds
from wizardduel.base.grid import Mask, Square, mask_of, union
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.figures import flies, pack_size
from wizardduel.rules.pace import fog_in_round

_WORTH_A_WALK = 100


def floor_costs(outlook: Outlook, unit: Unit) -> list[tuple[Mask, int]]:
    """What the floor itself would cost the creature: patches, and keepers' hazards."""
    state, costs = outlook.state, []
    for kind in dict.fromkeys([patch.kind for patch in state.patches]):
        if prospects := underfoot(state, unit, kind):
            covered = mask_of(patch.at for patch in state.patches if patch.kind == kind)
            costs.append((covered, outlook.loss(unit, *estimated_loss(state, unit, prospects))))
    for keeper in state.side_units(NOBODY):
        hazard = state.terrain.hazard_at(keeper.at)
        if hazard and not flies(state, unit):
            for threat in threats(outlook.profile(keeper), outlook.profile(unit))[:1]:
                costs.append((hazard.squares, outlook.loss(unit, threat.damage, threat.ruin)))
    return costs


def _goal(outlook: Outlook, unit: Unit) -> tuple[Mapping[Square, int], int]:
    """The steps to where a minion is heading, and how near is near enough."""
    if outlook.weights.is_peaceful:
        return outlook.steps_to(1 << outlook.wizard.at, unit), 2
    return outlook.steps_to(1 << outlook.rival.at, unit), 1


def minion_scores(outlook: Outlook, unit: Unit, area: Mask) -> ScoreMap:
    weights, scores = outlook.weights, ScoreMap(area)
    steps, near_enough = _goal(outlook, unit)
    scores.slope(steps, weights.advance, near_enough)
    for where, cost in floor_costs(outlook, unit):
        scores.add(where, -cost)
    if weights.caution:
        _subtract_counterattacks(outlook, unit, scores)
    if weights.shielding:
        _shield_the_wizard(outlook, unit, scores)
    return scores


def _subtract_counterattacks(outlook: Outlook, unit: Unit, scores: ScoreMap) -> None:
    """Subtract the likely counterattack. A foe strikes once, so its targets share the cost."""
    others = mask_of(f.at for f in outlook.friends if f is not unit and not f.is_wizard)
    for foe, zone, threat in outlook.strikes_on(unit):
        if zone & scores.area:
            cost = outlook.loss(unit, threat.damage, threat.ruin) * outlook.weights.caution
            shared = 1 + (zone & others).bit_count() + foe.is_wizard
            scores.add(zone, -cost // (100 * shared))


def _shield_the_wizard(outlook: Outlook, unit: Unit, scores: ScoreMap) -> None:
    """Add to each square on which the minion would bar a foe from its wizard."""
    wizard = outlook.wizard
    barred = outlook.others_than(unit) & ~(1 << wizard.at)
    for foe in outlook.foes:
        stands = outlook.stands(foe, barred)
        if not stands & scores.area or not outlook.zone(stands, 1) >> wizard.at & 1:
            continue
        harms = [t for t in threats(outlook.profile(foe), outlook.profile(wizard)) if t.reach == 1]
        for threat in harms if likely_freedom(outlook.state, foe)[1] else ():
            saved = outlook.loss(wizard, threat.damage, threat.ruin)
            for square in zones.squares(stands & scores.area):
                blocked = outlook.stands(foe, barred | 1 << square)
                if not outlook.zone(blocked, 1) >> wizard.at & 1:
                    scores[square] += saved * outlook.weights.shielding // 100


def safety_scores(outlook: Outlook, area: Mask) -> ScoreMap:
    """What the wizard risks on each square: next turn, the turn after, underfoot and in the fog."""
    state, wizard, weights = outlook.state, outlook.wizard, outlook.weights
    scores = ScoreMap(area)
    for where, loss in outlook.dangers(wizard, area):
        scores.add(where, -loss * weights.alarm // 100)
    for where, cost in floor_costs(outlook, wizard):
        scores.add(where, -cost)
    if weights.wariness:
        barred = outlook.others_than(wizard)
        for foe in outlook.foes:
            for threat in threats(outlook.profile(foe), outlook.profile(wizard))[:1]:
                cost = outlook.loss(wizard, threat.damage, threat.ruin) * weights.wariness
                # A wizard has better things to do than hunt.
                cost //= 300 if foe.is_wizard else 100
                scores.add(outlook.zone(outlook.stands(foe, barred, turns=2), 1), -cost)
    if fog := fog_in_round(state, state.round + 2):
        bite = outlook.loss(wizard, odds.rolled(state.ruleset.figures.fog_damage))
        scores.add(fog_in_round(state, state.round), -bite)
        scores.add(fog, -bite // 8)
        for rounds in range(1, weights.fog_sense + 1):
            scores.add(fog_in_round(state, state.round + rounds), -bite // 12)
    return scores


def wizard_scores(outlook: Outlook, area: Mask, sightings: list[tuple[Mask, int]]) -> ScoreMap:
    """Scores for safety, and for being near the markers that a square does not yet see."""
    state, wizard, weights = outlook.state, outlook.wizard, outlook.weights
    scores, figures = safety_scores(outlook, area), state.ruleset.figures
    ground = outlook.dry_ground
    lures = [(seen, price) for seen, price in sightings if price > 0] + _treasures(outlook)
    if weights.next_marker:
        rivals_run = reach.walk(1 << outlook.rival.at, ground, figures.run)
        for seen, price in lures:
            share = price * weights.next_marker // (200 if seen & rivals_run else 100)
            scores.add(reach.walk(seen, ground, figures.walk) & ~seen, share // 2)
            scores.add(reach.walk(seen, ground, figures.run) & ~seen, share // 2)
    if (coming := claim(outlook))[0]:
        scores.add(*coming)
        lures.append(coming)
    steps = zones.steps_from(union(seen for seen, _ in lures), ground)
    if wizard.at in steps:
        scores.slope(steps, weights.exploring)
    elif outlook.lead >= 0:
        scores.slope(outlook.steps_to(1 << outlook.rival.at, wizard), weights.pursuit, 1)
    return scores


def _treasures(outlook: Outlook) -> list[tuple[Mask, int]]:
    state, wizard = outlook.state, outlook.wizard
    treasures = []
    for item in state.items if len(wizard.pack) < pack_size(state, wizard, wizard.pack) else ():
        if (gain := pack_gain(state, wizard, (*wizard.pack, item.thing))) > _WORTH_A_WALK:
            treasures.append((beside(1 << item.at, state.terrain.floor), gain))
    return treasures
