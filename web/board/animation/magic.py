"""Animations of spells and powers, and of what they leave behind."""

from __future__ import annotations

from math import dist

from web.board import palette
from web.board.animation.power_looks import LOOKS, Look, look_of
from web.board.animation.timeline import Timeline
from web.board.animation.visual_effects import Banner, Bolt, Caption, Comet, Ring, Spray, Toss, Wash
from web.board.geometry import Point, centre
from web.text.figures import figure_of
from web.text.names import icon_of, title
from wizardduel.base.grid import Mask, mask_of, squares_in
from wizardduel.model import events as ev
from wizardduel.model.ruleset import Power


def power_used(timeline: Timeline, e: ev.PowerUsed) -> None:
    power = next(power for power in timeline.ruleset.powers() if power.name == e.name)
    look, area = look_of(power, timeline.ruleset), _area(timeline, power, e)
    start, end = centre(e.who.at), centre(e.who.at if e.to is None else e.to)
    is_breathed = power.aim is not None and power.aim.tag == "heading"
    if is_breathed and area:
        end = max(map(centre, squares_in(area)), key=lambda point: dist(start, point))

    timeline.look_at(start)
    timeline.show(0.85, Banner(start, end, title(e.name), icon_of(power), palette.MAGIC, 0.85))
    timeline.show(0.25, Ring(start, look.colour, -1.2))
    timeline.wait(0.25)
    if look.sound:
        timeline.sound(look.sound)
    if look.travel == "none":
        timeline.show(0.4, Spray(start, look.motif, look.colour))
        timeline.wait(0.15)
        return
    timeline.look_at(end)
    if start != end and (look.travel == "bolt" or not is_breathed):
        _travel(timeline, look, start, end)
    if area.bit_count() > 1:
        timeline.show(0.75, Wash(start if is_breathed else end, area, look.motif, look.colour))
        timeline.wait(0.5)
    else:
        timeline.show(
            0.5, Ring(end, look.colour), Spray(end, look.motif, look.colour, 7, 1, 0.4, 0.5)
        )
        timeline.wait(0.25)


def _area(timeline: Timeline, power: Power, e: ev.PowerUsed) -> Mask:
    user, area = timeline.before.units.get(e.who.id), 0
    if user and e.to is not None:
        for effect in power.effects:
            area |= effect.footprint(timeline.before, user, e.to)
    return area


def _travel(timeline: Timeline, look: Look, start: Point, end: Point) -> None:
    seconds = min(0.45, 0.2 + 0.03 * dist(start, end))
    if look.travel == "bolt":
        timeline.show(0.45, Bolt(start, end, look.colour))
        seconds = 0.1
    elif look.travel == "toss":
        timeline.show(seconds, Toss(start, end, look.colour, look.motif))
    elif look.travel == "darts":
        for place, bend in enumerate((0.9, -0.9, 0.2)):
            timeline.show(
                seconds, Comet(start, end, look.colour, look.motif, bend), after=place / 16
            )
    else:
        timeline.show(seconds, Comet(start, end, look.colour, look.motif))
    timeline.wait(seconds)


def afflicted(timeline: Timeline, e: ev.Afflicted) -> None:
    kind, at = timeline.ruleset.conditions[e.condition], centre(e.who.at)
    look = LOOKS.get(kind.cause) or Look(icon_of(kind), palette.MAGIC)

    def badge() -> None:
        piece = timeline.piece(e.who)
        piece.conditions = tuple(dict.fromkeys((*piece.conditions, icon_of(kind))))

    timeline.do(badge)
    timeline.show(0.65, Spray(at, look.motif, look.colour, 3, 0.6, 0.6, 0.5))
    _say(timeline, at, title(e.condition), palette.MAGIC)


def transformed(timeline: Timeline, e: ev.Transformed) -> None:
    def swap(t: float) -> None:
        piece = timeline.piece(e.who)
        piece.size = abs(2 * t - 1)
        if t >= 0.5:
            piece.figure = figure_of(timeline.ruleset.kinds[e.kind])
            piece.hp = piece.max_hp = e.hp

    timeline.sound("teleport")
    timeline.show(0.6, Spray(centre(e.who.at), "puff", palette.MAGIC, 9, size=0.7))
    timeline.change(0.5, swap)


def reflected(timeline: Timeline, e: ev.Reflected) -> None:
    timeline.sound("chime")
    timeline.show(0.4, Ring(centre(e.who.at), palette.PAPER))
    _say(timeline, centre(e.who.at), "Reflected!", palette.MAGIC)


def hastened(timeline: Timeline, e: ev.Hastened) -> None:
    _say(timeline, centre(e.who.at), "Hastened", palette.BEACON)


def unaffected(timeline: Timeline, e: ev.Unaffected | ev.Fizzled) -> None:
    _say(timeline, centre(e.who.at), "No effect", palette.PAPER)


def _say(timeline: Timeline, at: Point, text: str, colour: str) -> None:
    timeline.look_at(at)
    timeline.show(0.65, Caption(at, text, colour, 0.6))
    timeline.wait(0.3)


def patch_changed(timeline: Timeline, e: ev.PatchLaid | ev.PatchCleared) -> None:
    icon, patches = icon_of(timeline.ruleset.patches[e.kind]), timeline.scene.patches

    def spread(t: float) -> None:
        squares, covered = mask_of(e.squares[: round(t * len(e.squares))]), patches.get(icon, 0)
        patches[icon] = covered | squares if isinstance(e, ev.PatchLaid) else covered & ~squares

    timeline.change(0.2, spread)


def darkness_changed(timeline: Timeline, e: ev.DarknessFell | ev.DarknessLifted) -> None:
    def spread(t: float) -> None:
        squares, dark = mask_of(e.squares[: round(t * len(e.squares))]), timeline.scene.dark
        timeline.scene.dark = dark | squares if isinstance(e, ev.DarknessFell) else dark & ~squares

    timeline.change(0.25, spread)
