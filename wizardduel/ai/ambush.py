"""Finds shifts and spells that open a way for waiting minions to attack the enemy wizard."""

from __future__ import annotations

from wizardduel.ai.outlook import Outlook
from wizardduel.ai.shifts import Slide, slides
from wizardduel.base.grid import Mask, distance
from wizardduel.base.work import Work
from wizardduel.model.state import State
from wizardduel.model.units import Unit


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
    return [
        unit
        for unit in outlook.unspent
        if not unit.is_wizard
        if distance(unit.at, outlook.rival.at)
        <= outlook.steps_to_strike(unit) + outlook.profile(unit).reach
    ]


def _combined_harm(outlook: Outlook, hunters: list[Unit], changed: Mask = 0) -> int:
    return outlook.loss(outlook.rival, outlook.joint_attack(hunters, changed))
