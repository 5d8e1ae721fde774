"""Finds shifts and spells that open a way for waiting minions to attack the enemy wizard."""

from __future__ import annotations

from wizardduel.ai.combat_profiles import threats
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.shifts import Slide, slides
from wizardduel.ai.work import Work
from wizardduel.analysis import reach
from wizardduel.analysis.harm_sources import beside
from wizardduel.base import odds
from wizardduel.base.grid import Mask, distance, first_square
from wizardduel.base.sight import field_of_view
from wizardduel.model.state import State
from wizardduel.model.units import Unit
from wizardduel.rules.readiness import steps_left, why_no_action
from wizardduel.rules.stealth import is_hidden


def ambushes(outlook: Outlook, area: Mask) -> Work[list[tuple[Slide, int]]]:
    """Each shift from an area that opens such a way, and the harm that it adds."""
    hunters, found = _hunters(outlook), []
    as_it_is = _combined_harm(outlook, hunters)
    yield
    for slide in slides(outlook, area) if hunters else ():
        if (gain := _combined_harm(outlook, hunters, slide.filled | slide.emptied) - as_it_is) > 0:
            found.append((slide, gain))
        yield
    return found


def opening(outlook: Outlook, after: State, user: Unit) -> int:
    """How much more harm the other minions can do to the enemy wizard in the position `after`."""
    now, then = (
        _combined_harm(each, [unit for unit in _hunters(each) if unit.id != user.id])
        for each in (outlook, outlook.of(after))
    )
    return then - now


def _hunters(outlook: Outlook) -> list[Unit]:
    """The minions that have yet to act and are near enough as the crow flies, fiercest first."""
    state, rival = outlook.state, outlook.rival
    hunters = [
        unit
        for unit in outlook.friends
        if not (unit.is_wizard or why_no_action(state, unit) or is_hidden(state, rival))
        if distance(unit.at, rival.at) <= steps_left(state, unit) + outlook.profile(unit).reach
    ]
    return sorted(hunters, key=lambda unit: -outlook.profile(unit).offence)


def _combined_harm(outlook: Outlook, hunters: list[Unit], changed: Mask = 0) -> int:
    """Their harm to the enemy wizard now, with block and floor swapped where `changed`."""
    if not hunters:
        return 0
    state, rival, terrain = outlook.state, outlook.rival, outlook.state.terrain
    floor = terrain.floor ^ changed
    ground = (outlook.dry_ground ^ changed) & ~outlook.foe_squares
    adjacent = beside(1 << rival.at, floor)
    view = field_of_view(rival.at, floor, terrain.opaque ^ changed) & ~state.dark
    damage, taken = odds.NOTHING, 0
    for unit in hunters:
        area = reach.walk(1 << unit.at, ground, steps_left(state, unit))
        area &= ~(taken | outlook.others_than(unit))
        for threat in threats(outlook.profile(unit), outlook.profile(rival)):
            near = terrain.in_range(rival.at, threat.reach)
            if stands := area & (adjacent | view & near):
                taken |= 1 << first_square(stands & ~adjacent or stands)
                damage = odds.added(damage, threat.damage, rival.hp)
                break
    return outlook.loss(rival, damage)
