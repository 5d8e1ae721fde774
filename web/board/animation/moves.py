"""Animations of moving pieces and blocks."""

from __future__ import annotations

from math import pi, sin

from web.board import palette
from web.board.animation.timeline import Timeline, eased
from web.board.animation.visual_effects import AlphabetDie, Glow, Ring, Spray
from web.board.geometry import HEADINGS, Point, between, block_middle, centre
from wizardduel.base.grid import DIRECTIONS
from wizardduel.model import events as ev

_STEP_SECONDS = 0.11
_LONGEST_WALK_SECONDS = 0.85


def moved(timeline: Timeline, e: ev.Moved) -> None:
    is_pushed = e.manner == "pushed"
    seconds = min(_STEP_SECONDS, _LONGEST_WALK_SECONDS / max(1, len(e.path)))

    def step(start: Point, end: Point) -> None:
        def hop(t: float) -> None:
            piece = timeline.piece(e.who)
            piece.at, piece.lift = between(start, end, t), 0 if is_pushed else 0.8 * t * (1 - t)

        timeline.look_at(end)
        timeline.change(seconds / 2 if is_pushed else seconds, hop)
        if not is_pushed:
            timeline.sound("step")

    if is_pushed:
        timeline.sound("slide")
    for start, end in zip((e.who.at, *e.path), e.path, strict=False):
        step(centre(start), centre(end))


def teleported(timeline: Timeline, e: ev.Teleported) -> None:
    terrain, start = timeline.before.terrain, centre(e.who.at)
    letters = "".join(block.letter for block in terrain.blocks) or e.letter
    timeline.look_at(start)
    timeline.sound("dice")
    timeline.sound("chime", after=0.65)
    timeline.show(1.3, AlphabetDie(start, centre(e.to), letters, e.letter))
    timeline.wait(0.65)
    if block := terrain.block(e.letter):
        timeline.show(1.1, Glow(block_middle(block), block))
    timeline.wait(0.3)
    jumped(timeline, e)


def jumped(timeline: Timeline, e: ev.Teleported | ev.Jumped) -> None:
    start, end = centre(e.who.at), centre(e.to)

    def vanish(t: float) -> None:
        piece = timeline.piece(e.who)
        piece.size, piece.lift = 1 - eased(t), 0.6 * t

    def appear(t: float) -> None:
        piece = timeline.piece(e.who)
        piece.at, piece.size, piece.lift = end, eased(t), 0.6 * (1 - t)

    timeline.sound("teleport")
    timeline.show(
        0.4, Ring(start, palette.MAGIC, -1.2), Spray(start, "star", palette.MAGIC, rise=1)
    )
    timeline.change(0.25, vanish)
    timeline.look_at(end)
    timeline.change(0.25, appear)
    timeline.show(
        0.35, Ring(end, palette.MAGIC, 1.4), Spray(end, "star", palette.PAPER, radius=1.2)
    )


def shifted(timeline: Timeline, e: ev.Shifted) -> None:
    scene, (across, down) = timeline.scene, HEADINGS[e.direction]
    block, steps = scene.terrain.block(e.letter), scene.terrain.path_width
    if block is None:
        return

    def slide(t: float) -> None:
        gone = eased(t) * steps
        scene.sliding = (e.letter, (across * gone, down * gone)) if t < 1 else None
        if t == 1:
            scene.terrain = scene.terrain.with_block_moved(block, DIRECTIONS[e.direction] * steps)

    x, y = block_middle(block)
    timeline.look_at((x, y))
    timeline.sound("slide")
    timeline.change(0.45, slide)
    timeline.sound("knock")
    front = x + across * (block.width / 2 + steps), y + down * (block.height / 2 + steps)
    timeline.show(0.3, Spray(front, "puff", palette.DUST, 6, 0.9))


def block_crumbled(timeline: Timeline, e: ev.BlockCrumbled) -> None:
    scene = timeline.scene
    block = scene.terrain.block(e.letter)
    if block is None:
        return

    def shudder(t: float) -> None:
        scene.sliding = (e.letter, (0.1 * t * sin(t * 12 * pi), 0)) if t < 1 else None
        if t == 1:
            scene.terrain = scene.terrain.without_block(e.letter)

    at, radius = block_middle(block), max(block.width, block.height) / 2 + 0.6
    timeline.sound("slide")
    timeline.change(0.4, shudder)
    timeline.sound("fall")
    timeline.show(0.6, Spray(at, "puff", palette.DUST, 10, radius, size=1))
    timeline.show(0.6, Spray(at, "chip", palette.BLOCK_SIDE[0], 14, radius, -0.6, 0.6))
    timeline.wait(0.25)
