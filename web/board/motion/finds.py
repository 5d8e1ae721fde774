"""Markers that open, and creatures that come and go."""

from __future__ import annotations

from math import pi, sin

from web.board import palette
from web.board.geometry import centre
from web.board.motion.flourishes import Banner, Caption, Rattle, Ring, SightLine, Spray
from web.board.motion.stage import Stage, eased
from web.board.scene import Miniature, icon_of_find
from web.words.names import icon_of, title
from wizardduel.model import events as ev
from wizardduel.model.units import WIZARD

_BIG_HIT_DICE = 6


def revealed(stage: Stage, e: ev.Revealed) -> None:
    scene, at, finder = stage.scene, centre(e.at), centre(e.finder.at)
    kind = stage.ruleset.kinds.get(e.name)
    is_big = kind is not None and kind.hit_dice >= _BIG_HIT_DICE
    is_trap, icon = e.category == "trap", icon_of_find(stage.ruleset, e.name)
    suspense, size = (0.65, 1.35) if is_big else (0.35, 1)

    stage.look_at(at)
    if stage.before.terrain.sees(e.finder.at, e.at):
        stage.show(0.2 + suspense, SightLine(finder, at, palette.BEACON))
        stage.wait(0.2)
    stage.do(lambda: _take_marker(stage, e.at))
    stage.sound("rattle")
    stage.show(suspense, Rattle(at, scene.foreseen.get(e.at)))
    stage.wait(suspense)

    colour = palette.HARM if is_trap else palette.BEACON if is_big else palette.MAGIC
    stage.sound("trap" if is_trap else "roar" if is_big else "reveal")
    stage.show(0.5, Ring(at, colour, 1.6 * size), Spray(at, "chip", palette.MARKER_LIGHT, 9, 1.5))
    stage.show(0.6, Spray(at, "star", colour, 14 if is_big else 6, 1.5 * size**2))
    if is_big:
        stage.show(0.7, Ring(at, palette.PAPER, 4.5), after=0.08)
    stage.show(0.85 * size, Banner(at, None, f"{title(e.name)}!", icon, colour, size))
    if e.category == "item":
        stage.do(lambda: scene.litter.append((e.at, icon)))
    if e.category != "creature":
        stage.wait(0.5)


def _take_marker(stage: Stage, square: int) -> None:
    stage.scene.markers = [other for other in stage.scene.markers if other != square]


def marker_foreseen(stage: Stage, e: ev.MarkerForeseen) -> None:
    at, icon = centre(e.at), icon_of_find(stage.ruleset, e.name)
    stage.look_at(at)
    stage.sound("chime")
    stage.do(lambda: stage.scene.foreseen.update({e.at: icon}))
    stage.show(0.9, Banner(at, None, f"{title(e.name)}?", icon, palette.MAGIC))
    stage.wait(0.7)


def trap_disarmed(stage: Stage, e: ev.TrapDisarmed) -> None:
    at = centre(e.at)
    stage.look_at(at)
    stage.sound("chime")
    stage.do(lambda: _take_marker(stage, e.at))
    stage.show(0.7, Spray(at, "puff", palette.DUST), Caption(at, "Disarmed", palette.HEALING))
    stage.wait(0.4)


def marker_appeared(stage: Stage, e: ev.MarkerAppeared) -> None:
    at = centre(e.at)
    stage.look_at(at)
    stage.show(0.3, Ring(at, palette.MAGIC, -1.8))
    stage.wait(0.3)
    stage.sound("knock")
    stage.do(lambda: stage.scene.markers.append(e.at))
    stage.show(0.35, Spray(at, "star", palette.MAGIC))


def arrived(stage: Stage, e: ev.Arrived) -> None:
    kind, at = stage.ruleset.kinds[e.who.kind], centre(e.who.at)
    piece = Miniature(icon_of(kind), e.who.side, at, e.who.kind == WIZARD, e.hp, e.hp)
    is_big = e.level >= _BIG_HIT_DICE

    def pop(t: float) -> None:
        stage.scene.miniatures[e.who.id] = piece
        piece.size = t + (1.4 if is_big else 0.8) * sin(pi * t) if t < 1 else 1

    stage.look_at(at)
    if e.cause != "marker":
        stage.sound("chime")
        stage.show(0.4, Ring(at, palette.MAGIC), Spray(at, "puff", palette.MAGIC, 6))
    stage.change(0.55 if is_big else 0.3, pop)
    if e.cause == "marker":
        stage.wait(0.2)


def left(stage: Stage, e: ev.Left) -> None:
    def shrink(t: float) -> None:
        stage.piece(e.who).size = 1 - eased(t)
        if t == 1:
            stage.scene.miniatures.pop(e.who.id, None)

    stage.show(0.4, Spray(centre(e.who.at), "puff", palette.PAPER, 6, 0.8, 0.4))
    stage.change(0.25, shrink)


def took(stage: Stage, e: ev.Took) -> None:
    icon = icon_of(stage.ruleset.items[e.item])

    def lift() -> None:
        if (e.at, icon) in stage.scene.litter:
            stage.scene.litter.remove((e.at, icon))

    stage.sound("chime")
    stage.do(lift)
    stage.show(0.45, Spray(centre(e.at), icon, palette.LITTER, 1, 0, 1, 0.9))
