"""What it is worth to end the turn on each square, whatever the creature does there."""

from __future__ import annotations

from collections.abc import Mapping

from wizardduel.ai import zones
from wizardduel.ai.charts import Chart
from wizardduel.ai.finds import pack_gain
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.sparring import threats
from wizardduel.ai.tolls import toll
from wizardduel.analysis import reach
from wizardduel.analysis.estimates import underfoot
from wizardduel.analysis.next_turn import likely_freedom
from wizardduel.base import odds
from wizardduel.base.grid import Mask, Square, mask_of, union
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.dangers import beside
from wizardduel.rules.figures import flies, pack_size
from wizardduel.rules.pace import fog_in_round

_WORTH_A_WALK = 100
_FEW_EXITS = 4


def footing(outlook: Outlook, unit: Unit) -> list[tuple[Mask, int]]:
    """What the floor itself would cost the creature: patches, and keepers' hazards."""
    state, costs = outlook.state, []
    for kind in dict.fromkeys([patch.kind for patch in state.patches]):
        if prospects := underfoot(state, unit, kind):
            covered = mask_of(patch.at for patch in state.patches if patch.kind == kind)
            costs.append((covered, outlook.loss(unit, *toll(state, unit, prospects))))
    for keeper in state.side_units(NOBODY):
        hazard = state.terrain.hazard_at(keeper.at)
        if hazard and not flies(state, unit):
            for threat in threats(outlook.build(keeper), outlook.build(unit))[:1]:
                costs.append((hazard.squares, outlook.loss(unit, threat.damage, threat.ruin)))
    return costs


def _quarry(outlook: Outlook, unit: Unit) -> tuple[Mapping[Square, int], int]:
    """The steps to where a minion is heading, and how near is near enough."""
    if outlook.temperament.is_peaceful:
        return outlook.steps_to(1 << outlook.wizard.at, unit), 2
    return outlook.steps_to(1 << outlook.rival.at, unit), 1


def minion_chart(outlook: Outlook, unit: Unit, area: Mask) -> Chart:
    temperament, chart = outlook.temperament, Chart(area)
    steps, near_enough = _quarry(outlook, unit)
    chart.slope(steps, temperament.advance, near_enough)
    for where, cost in footing(outlook, unit):
        chart.add(where, -cost)
    if temperament.caution:
        _mind_the_answer(outlook, unit, chart)
    if temperament.loyalty:
        _shield_the_wizard(outlook, unit, chart)
    return chart


def _mind_the_answer(outlook: Outlook, unit: Unit, chart: Chart) -> None:
    """A foe strikes once a turn, so one that already has a target adds little."""
    others = mask_of(f.at for f in outlook.friends if f is not unit and not f.is_wizard)
    for foe, zone, threat in outlook.strikes_on(unit):
        if zone & chart.area:
            cost = outlook.loss(unit, threat.damage, threat.ruin) * outlook.temperament.caution
            shared = 1 + (zone & others).bit_count() + foe.is_wizard
            chart.add(zone, -cost // (100 * shared))


def _shield_the_wizard(outlook: Outlook, unit: Unit, chart: Chart) -> None:
    """A passage is often one square wide, so a body in it keeps a foe off."""
    wizard = outlook.wizard
    barred = outlook.others_than(unit) & ~(1 << wizard.at)
    for foe in outlook.foes:
        stands = outlook.stands(foe, barred)
        if not stands & chart.area or not outlook.zone(stands, 1) >> wizard.at & 1:
            continue
        harms = [t for t in threats(outlook.build(foe), outlook.build(wizard)) if t.reach == 1]
        for threat in harms if likely_freedom(outlook.state, foe)[1] else ():
            saved = outlook.loss(wizard, threat.damage, threat.ruin)
            for square in zones.squares(stands & chart.area):
                blocked = outlook.stands(foe, barred | 1 << square)
                if not outlook.zone(blocked, 1) >> wizard.at & 1:
                    chart[square] += saved * outlook.temperament.loyalty // 100


def safety_chart(outlook: Outlook, area: Mask) -> Chart:
    """What the wizard risks on each square: next turn, the turn after, underfoot and in the fog."""
    state, wizard, temperament = outlook.state, outlook.wizard, outlook.temperament
    chart = Chart(area)
    for where, loss in outlook.dangers(wizard, area):
        chart.add(where, -loss * temperament.alarm // 100)
    for where, cost in footing(outlook, wizard):
        chart.add(where, -cost)
    if temperament.wariness:
        barred = outlook.others_than(wizard)
        for foe in outlook.foes:
            for threat in threats(outlook.build(foe), outlook.build(wizard))[:1]:
                cost = outlook.loss(wizard, threat.damage, threat.ruin) * temperament.wariness
                # A wizard has better things to do than hunt.
                cost //= 300 if foe.is_wizard else 100
                chart.add(outlook.zone(outlook.stands(foe, barred, turns=2), 1), -cost)
    if fog := fog_in_round(state, state.round + 2):
        bite = outlook.loss(wizard, odds.rolled(state.ruleset.figures.fog_damage))
        chart.add(fog_in_round(state, state.round), -bite)
        chart.add(fog, -bite // 8)
        for rounds in range(1, temperament.fog_sense + 1):
            chart.add(fog_in_round(state, state.round + rounds), -bite // 12)
    return chart


def wizard_chart(outlook: Outlook, area: Mask, sightings: list[tuple[Mask, int]]) -> Chart:
    """Safety, and how well placed it is for next turn. Markers that it sees there count as gone."""
    state, wizard, temperament = outlook.state, outlook.wizard, outlook.temperament
    chart, figures = safety_chart(outlook, area), state.ruleset.figures
    ground = outlook.dry_ground
    lures = [(seen, price) for seen, price in sightings if price > 0] + _treasures(outlook)
    if temperament.greed:
        rivals_run = reach.walk(1 << outlook.rival.at, ground, figures.run)
        for seen, price in lures:
            share = price * temperament.greed // (200 if seen & rivals_run else 100)
            chart.add(reach.walk(seen, ground, figures.walk) & ~seen, share // 2)
            chart.add(reach.walk(seen, ground, figures.run) & ~seen, share // 2)
    if temperament.elbow_room:
        _leave_a_way_out(outlook, chart)
    steps = zones.steps_from(union(seen for seen, _ in lures), ground)
    if wizard.at in steps:
        chart.slope(steps, temperament.curiosity)
    elif outlook.lead >= 0:
        chart.slope(outlook.steps_to(1 << outlook.rival.at, wizard), temperament.pursuit, 1)
    return chart


def _leave_a_way_out(outlook: Outlook, chart: Chart) -> None:
    """Take off more, the fewer squares a run from there would reach beyond the hunters."""
    elbow_room = outlook.temperament.elbow_room
    barred, hunted = outlook.others_than(outlook.wizard), 0
    for foe in outlook.foes:
        if not foe.is_wizard:
            hunted |= outlook.zone(outlook.stands(foe, barred, turns=2), 1)
    ground = outlook.dry_ground & ~outlook.foe_squares
    for square in zones.squares(chart.area & hunted):
        exits = reach.walk(1 << square, ground, outlook.state.ruleset.figures.run) & ~hunted
        chart[square] -= elbow_room * _FEW_EXITS // (_FEW_EXITS + exits.bit_count())


def _treasures(outlook: Outlook) -> list[tuple[Mask, int]]:
    state, wizard = outlook.state, outlook.wizard
    treasures = []
    for item in state.items if len(wizard.pack) < pack_size(state, wizard, wizard.pack) else ():
        if (gain := pack_gain(state, wizard, (*wizard.pack, item.thing))) > _WORTH_A_WALK:
            treasures.append((beside(1 << item.at, state.terrain.floor), gain))
    return treasures
