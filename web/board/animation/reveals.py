"""Animations of markers that open, and of creatures that come and go."""

from __future__ import annotations

from math import pi, sin

from web.board import palette
from web.board.animation.timeline import Timeline, eased
from web.board.animation.visual_effects import Banner, Caption, Rattle, Ring, SightLine, Spray
from web.board.geometry import between, centre
from web.board.scene import Miniature, icon_of_find
from web.text.figures import figure_of
from web.text.names import icon_of, title
from wizardduel.model import events as ev

_BIG_HIT_DICE = 6


def revealed(timeline: Timeline, e: ev.Revealed) -> None:
    scene, at, finder = timeline.scene, centre(e.at), centre(e.finder.at)
    kind = timeline.ruleset.kinds.get(e.name)
    is_big = kind is not None and kind.hit_dice >= _BIG_HIT_DICE
    is_trap, icon = e.category == "trap", icon_of_find(timeline.ruleset, e.name)
    suspense, size = (0.65, 1.35) if is_big else (0.35, 1)

    timeline.look_at(at)
    if timeline.before.terrain.sees(e.finder.at, e.at):
        timeline.show(0.2 + suspense, SightLine(finder, at, palette.BEACON))
        timeline.wait(0.2)
    timeline.do(lambda: _take_marker(timeline, e.at))
    timeline.sound("rattle")
    timeline.show(suspense, Rattle(at, scene.foreseen.get(e.at)))
    timeline.wait(suspense)

    colour = palette.HARM if is_trap else palette.BEACON if is_big else palette.MAGIC
    timeline.sound("trap" if is_trap else "roar" if is_big else "reveal")
    timeline.show(
        0.5, Ring(at, colour, 1.6 * size), Spray(at, "chip", palette.MARKER_LIGHT, 9, 1.5)
    )
    timeline.show(0.6, Spray(at, "star", colour, 14 if is_big else 6, 1.5 * size**2))
    if is_big:
        timeline.show(0.7, Ring(at, palette.PAPER, 4.5), after=0.08)
    timeline.show(0.85 * size, Banner(at, None, f"{title(e.name)}!", icon, colour, size))
    if e.category == "item":
        timeline.do(lambda: scene.litter.append((e.at, icon)))
    if e.category != "creature":
        timeline.wait(0.5)


def finds_offered(timeline: Timeline, e: ev.FindsOffered) -> None:
    at, icon = centre(e.at), "#icon-perspective-dice-six-faces-random"
    timeline.look_at(at)
    timeline.sound("chime")
    timeline.show(0.6, SightLine(centre(e.finder.at), at, palette.BEACON))
    timeline.show(0.9, Banner(at, None, "Two finds!", icon, palette.MAGIC))
    timeline.wait(0.7)


def _take_marker(timeline: Timeline, square: int) -> None:
    timeline.scene.markers = [other for other in timeline.scene.markers if other != square]


def marker_foreseen(timeline: Timeline, e: ev.MarkerForeseen) -> None:
    at, icon = centre(e.at), icon_of_find(timeline.ruleset, e.name)
    timeline.look_at(at)
    timeline.sound("chime")
    timeline.do(lambda: timeline.scene.foreseen.update({e.at: icon}))
    timeline.show(0.9, Banner(at, None, f"{title(e.name)}?", icon, palette.MAGIC))
    timeline.wait(0.7)


def trap_disarmed(timeline: Timeline, e: ev.TrapDisarmed) -> None:
    at = centre(e.at)
    timeline.look_at(at)
    timeline.sound("chime")
    timeline.do(lambda: _take_marker(timeline, e.at))
    timeline.show(0.7, Spray(at, "puff", palette.DUST), Caption(at, "Disarmed", palette.HEALING))
    timeline.wait(0.4)


def marker_announced(timeline: Timeline, e: ev.MarkerAnnounced) -> None:
    at = centre(e.at)
    timeline.look_at(at)
    timeline.sound("glimmer")
    timeline.do(lambda: setattr(timeline.scene, "glimmer", e.at))
    timeline.show(0.6, Ring(at, palette.MAGIC, 2.4), Spray(at, "star", palette.PAPER, rise=0.6))
    timeline.wait(0.4)


def marker_moved(timeline: Timeline, e: ev.MarkerMoved) -> None:
    scene, points = timeline.scene, [centre(square) for square in (e.origin, *e.path)]

    def drift(t: float) -> None:
        gone = eased(t) * len(e.path)
        leg = min(int(gone), len(e.path) - 1)
        timeline.focus = at = between(points[leg], points[leg + 1], gone - leg)
        scene.drifting = (e.origin, at) if t < 1 else None
        if t == 1:
            scene.markers = [e.path[-1] if s == e.origin else s for s in scene.markers]
            if e.origin in scene.foreseen:
                scene.foreseen[e.path[-1]] = scene.foreseen.pop(e.origin)

    timeline.sound("slide")
    timeline.change(min(1, 0.3 + 0.07 * len(e.path)), drift)


def marker_appeared(timeline: Timeline, e: ev.MarkerAppeared) -> None:
    at = centre(e.at)
    timeline.look_at(at)
    timeline.show(0.3, Ring(at, palette.MAGIC, -1.8))
    timeline.wait(0.3)
    timeline.sound("knock")
    timeline.do(lambda: setattr(timeline.scene, "glimmer", None))
    timeline.do(lambda: timeline.scene.markers.append(e.at))
    timeline.show(0.35, Spray(at, "star", palette.MAGIC))


def arrived(timeline: Timeline, e: ev.Arrived) -> None:
    kind, at = timeline.ruleset.kinds[e.who.kind], centre(e.who.at)
    piece = Miniature(figure_of(kind), e.who.side, at, e.hp, e.hp)
    is_big = e.level >= _BIG_HIT_DICE

    def pop(t: float) -> None:
        timeline.scene.miniatures[e.who.id] = piece
        piece.size = t + (1.4 if is_big else 0.8) * sin(pi * t) if t < 1 else 1

    timeline.look_at(at)
    if e.cause != "marker":
        timeline.sound("chime")
        timeline.show(0.4, Ring(at, palette.MAGIC), Spray(at, "puff", palette.MAGIC, 6))
    timeline.change(0.55 if is_big else 0.3, pop)
    if e.cause == "marker":
        timeline.wait(0.2)


def left(timeline: Timeline, e: ev.Left) -> None:
    def shrink(t: float) -> None:
        timeline.piece(e.who).size = 1 - eased(t)
        if t == 1:
            timeline.scene.miniatures.pop(e.who.id, None)

    timeline.show(0.4, Spray(centre(e.who.at), "puff", palette.PAPER, 6, 0.8, 0.4))
    timeline.change(0.25, shrink)


def took(timeline: Timeline, e: ev.Took) -> None:
    icon = icon_of(timeline.ruleset.items[e.item])

    def lift() -> None:
        if (e.at, icon) in timeline.scene.litter:
            timeline.scene.litter.remove((e.at, icon))

    timeline.sound("chime")
    timeline.do(lift)
    timeline.show(0.45, Spray(centre(e.at), icon, palette.LITTER, 1, 0, 1, 0.9))
