"""What the board should highlight."""

from __future__ import annotations

from web.board.trails import Trail
from wizardduel.base.grid import Mask, Square
from wizardduel.base.value import Mutable
from wizardduel.model.actions import Shift


class Overlay(Mutable):
    """The marks to draw under and over the pieces. The default is none."""

    selected: Square | None = None
    reach: Mask = 0
    running: Mask = 0  # the part of the reach that takes a seventh step
    revealing: Mask = 0  # the part of the reach that sees a marker
    cut_off: Mask = 0  # the part of the reach that lies beyond such a square
    winning: Mask = 0  # the part of the reach that would find the glimmer's marker
    claim: tuple[Square, ...] = ()  # the wizard that would find it as things stand, and the glimmer
    their_reach: Mask = 0  # where a piece that is not the player's could walk
    aimable: Mask = 0
    area: Mask = 0
    targets: tuple[tuple[Square, str], ...] = ()  # each with a label, such as its odds
    path: tuple[Square, ...] = ()
    aimed_at: Square | None = None
    slides: tuple[Shift, ...] = ()
    block: str | None = None
    ghosts: tuple[tuple[Shift, Mask], ...] = ()
    distant: tuple[tuple[Square, str], ...] = ()  # targets that take a move first
    deadly: tuple[tuple[Square, str], ...] = ()  # each with the chance that the plan kills it
    opening: Mask = 0  # what the plan would bring into the wizard's sight
    closing: Mask = 0  # and what it would hide
    uncovered: Mask = 0  # the markers that it would open
    sight: Mask = 0  # what the selected piece sees
    danger: Mask = 0  # what an enemy can hit next turn, unaided
    ambush: Mask = 0  # what one could hit only with help
    may_die: Mask = 0  # the part of those two on which the piece could be killed
    likely_dies: Mask = 0  # and the part of that with at least an even chance
    orders: tuple[Trail, ...] = ()  # what the minions are to do
    traces: tuple[Trail, ...] = ()  # what the other side has just done
    beacons: Mask = 0  # where a lesson asks for a tap
    cursor: Square | None = None  # the keyboard's
