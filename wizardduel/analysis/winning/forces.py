"""How strong a side is, and how it is placed. Creatures count by their estimates, never by name."""

from __future__ import annotations

from math import isqrt

from wizardduel.analysis.combat_profiles import Threat, threats
from wizardduel.analysis.next_turn import likely_freedom
from wizardduel.analysis.reach import walk
from wizardduel.analysis.threat_map import ThreatMap
from wizardduel.base.grid import ripples
from wizardduel.base.odds import at_least, hundredths, part_of
from wizardduel.base.value import Mutable
from wizardduel.rules.markers import picks_a_find
from wizardduel.rules.minions import places_left
from wizardduel.rules.standing import shortfall
from wizardduel.rules.stealth import is_hidden

_FAR = 30
_GUARDING_STEPS = 8
_LONG_RANGE = 10


class Force(Mutable):
    """Worth is in tens of points, and offence in tenths of a hit point a round."""

    wizard_hp: int = 0
    wizard_root_hp: int = 0  # the last hit points matter most
    wizard_offence: int = 0
    wizard_toughness: int = 0
    wizard_spells: int = 0
    wizard_hidden: int = 0
    mendable: int = 0  # the part of the wizard's wounds that its side could heal
    minions: int = 0
    has_room: int = 0
    worth: int = 0
    root_worth: int = 0
    least_worth: int = 0  # of the minion that a newcomer would replace
    most_worth: int = 0
    held_worth: int = 0  # of those that will lose their next turn
    offence: int = 0
    ranged_offence: int = 0
    finishing_offence: int = 0
    staying_power: int = 0
    spells: int = 0
    spell_harm: int = 0
    spell_swing: int = 0
    lethality: int = 0  # each minion's chance to kill the enemy wizard at a blow, added up
    ranged_lethality: int = 0
    sniping: int = 0  # their harm to it from afar, the more the longer their range
    archers: int = 0
    is_behind: int = 0
    picks_a_find: int = 0


def force_of(side: ThreatMap) -> Force:
    state, wizard, own = side.state, side.wizard, side.profile(side.wizard)
    force = Force(wizard.hp, isqrt(100 * wizard.hp), own.offence // 10, own.toughness)
    force.wizard_spells, force.wizard_hidden = len(wizard.spells), int(is_hidden(state, wizard))
    worths, healing = [], 0
    for unit in side.friends:
        profile = side.profile(unit)
        healing += profile.healing
        for spell in unit.spells:
            estimate = profile.spell_estimates[spell]
            force.spell_harm += estimate.harm * min(estimate.reach, _LONG_RANGE) // 100
            force.spell_swing += part_of(100, estimate.swing)
        if unit is wizard:
            continue
        worths.append(profile.worth(unit.hp) // 10)
        offence = profile.offence // 10
        force.offence += offence
        force.ranged_offence += offence if profile.reach > 1 else 0
        force.finishing_offence += offence if profile.is_finisher else 0
        force.staying_power += unit.hp * profile.toughness // 100
        force.spells += len(unit.spells)
        _add_threats(force, threats(profile, side.profile(side.rival)), side.rival.hp)
        force.held_worth += 0 if likely_freedom(state, unit)[1] else worths[-1]
    force.mendable = min(wizard.max_hp - wizard.hp, healing // 50)
    force.minions, force.has_room = len(worths), min(2, places_left(state, side.side))
    force.worth, force.root_worth = sum(worths), isqrt(100 * sum(worths))
    force.least_worth = 0 if force.has_room else min(worths, default=0)
    force.most_worth = max(worths, default=0)
    force.is_behind = int(shortfall(state, side.side) > 0)
    force.picks_a_find = int(picks_a_find(state, side.side))
    return force


def _add_threats(force: Force, ways: tuple[Threat, ...], hp: int) -> None:
    """One minion's ways to hurt the enemy wizard, the last of which reaches farthest."""
    if ways:
        force.lethality += part_of(100, at_least(ways[0].damage, hp))
    if ways and (shot := ways[-1]).reach > 1:
        force.ranged_lethality += part_of(100, at_least(shot.damage, hp))
        force.sniping += hundredths(shot.damage, hp) * min(shot.reach, _LONG_RANGE) // (10 * hp)
        force.archers += shot.can_repeat and shot.reach >= _LONG_RANGE


class Deployment(Mutable):
    """Where a side's minions stand, as things are when it next strikes."""

    closing: int = 0  # their offence, the more the fewer steps from the enemy wizard
    closing_minions: int = 0
    cut_off: int = 0  # the offence of those with no way to it
    guarding: int = 0  # the worth of those near their own wizard
    engaged: int = 0  # the offence of those that could strike a minion
    prey: int = 0  # the worth of the minions that they could strike


def deployment_of(side: ThreatMap, enemy: ThreatMap) -> Deployment:
    state, deployment = side.state, Deployment()
    minions = {unit.at: unit for unit in side.friends if not unit.is_wizard}
    unreached = side.others_than(side.wizard)
    for steps, ring in enumerate(ripples(1 << side.rival.at, side.ground)):
        if not unreached:
            break
        for at, unit in minions.items() if ring & unreached else ():
            if ring >> at & 1:
                nearness = max(0, _FAR - steps)
                deployment.closing += side.profile(unit).offence * nearness // (10 * _FAR)
                deployment.closing_minions += nearness
        unreached &= ~ring
    near = walk(1 << side.wizard.at, side.ground, _GUARDING_STEPS)
    targets, struck = enemy.others_than(enemy.wizard), 0
    unspent = [unit.id for unit in side.unspent]
    for at, unit in minions.items():
        profile = side.profile(unit)
        deployment.cut_off += profile.offence // 10 * (unreached >> at & 1)
        deployment.guarding += profile.worth(unit.hp) // 10 * (near >> at & 1)
        if state.turn == side.side:
            may_strike, steps = unit.id in unspent, side.steps_to_strike(unit)
        else:
            may_strike, steps = likely_freedom(state, unit)[1], state.ruleset.figures.walk
        if may_strike and targets:
            stands = walk(1 << at, side.ground & ~side.foe_squares, steps)
            if zone := enemy.zone(stands, profile.reach) & targets:
                deployment.engaged += profile.offence // 10
                struck |= zone
    prey = [foe for foe in side.foes if struck >> foe.at & 1]
    deployment.prey = sum([enemy.profile(foe).worth(foe.hp) for foe in prey]) // 10
    return deployment
