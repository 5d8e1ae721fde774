"""Dice, blows, wounds and deaths."""

from __future__ import annotations

from math import dist, pi, sin

from web.board import palette
from web.board.geometry import Point, between, centre
from web.board.motion.flourishes import Arrow, Caption, DiceThrow, Ring, Slash, Spray, Toss
from web.board.motion.looks import LOOKS
from web.board.motion.stage import Stage, eased
from web.words.names import icon_of, title
from wizardduel.model import events as ev
from wizardduel.model.units import WIZARD

# The alphabet die and the reveal have dramas of their own, and the rest are book-keeping.
_QUIET_ROLLS = ("kind", "landing", "hit-points", "level", "rising", "teleport", "duration")


def roll(stage: Stage, e: ev.Roll) -> None:
    if e.purpose in _QUIET_ROLLS or not e.faces:
        return
    terrain = stage.scene.terrain
    at = centre(e.who.at) if e.who else (terrain.width / 2, terrain.height / 2)
    if e.who:
        stage.look_at(at)
    stage.sound("dice")
    stage.show(0.85, DiceThrow(at, stage.opponents.get(e.who.id) if e.who else None, e))
    stage.wait(0.3 if e.purpose == "damage" else 0.5)


def attacked(stage: Stage, e: ev.Attacked) -> None:
    start, end = centre(e.who.at), centre(e.target.at)
    has_missed = e.outcome in ("miss", "dodged")

    def lunge(t: float) -> None:
        # It draws back before it strikes.
        stage.piece(e.who).at = between(start, end, t * (1.3 * t - 0.8))

    def recover(t: float) -> None:
        stage.piece(e.who).at = between(start, end, 0.5 * (1 - eased(t)))
        if has_missed:
            duck(t)

    def duck(t: float) -> None:
        aside = 0.3 * sin(pi * t) / max(1, dist(start, end)) if t < 1 else 0
        at = end[0] + aside * (start[1] - end[1]), end[1] + aside * (end[0] - start[0])
        stage.piece(e.target).at = at

    stage.look_at(end)
    if e.style == "melee":
        stage.change(0.16, lunge)
    else:
        _let_fly(stage, e, start, between(start, end, 1.12) if has_missed else end)
    _land(stage, e, end)
    if e.style == "melee":
        stage.change(0.2, recover)
    elif has_missed:
        stage.change(0.2, duck)


def _let_fly(stage: Stage, e: ev.Attacked, start: Point, end: Point) -> None:
    seconds = min(0.4, 0.14 + 0.03 * dist(start, end))
    item = stage.ruleset.items.get(e.weapon)
    if item and e.style == "throw":
        stage.show(seconds, Toss(start, end, palette.PAPER, icon_of(item)))
    elif item:
        stage.show(seconds, Arrow(start, end, palette.PAPER))
    else:
        stage.show(seconds, Toss(start, end, palette.DUST, "chip"))
    stage.sound("throw")
    stage.wait(seconds)


def _land(stage: Stage, e: ev.Attacked, at: Point) -> None:
    if e.outcome == "critical":
        stage.sound("critical")
        stage.show(0.45, Ring(at, palette.BEACON, 1.8), Slash(at, True))
        stage.show(0.5, Spray(at, "star", palette.BEACON, 12, 1.7))
        stage.show(0.7, Caption(at, "Critical!", palette.BEACON, 0.85))
    elif e.outcome == "hit":
        stage.sound("hit")
        stage.show(0.3, Slash(at, False), Spray(at, "star", palette.PAPER, 5, 0.9, size=0.3))
    else:
        stage.sound("miss")
        stage.show(0.6, Caption(at, title(e.outcome), palette.PAPER, 0.6))


def damaged(stage: Stage, e: ev.Damaged) -> None:
    at = centre(e.who.at)

    def reel(t: float) -> None:
        piece = stage.piece(e.who)
        piece.hp, piece.at = e.hp, (at[0] + 0.16 * (1 - t) * sin(5 * pi * t), at[1])

    stage.look_at(at)
    stage.sound("wound")
    if look := LOOKS.get(e.cause):
        stage.show(0.5, Spray(at, look.motif, look.colour, 5, 0.6, 0.7))
    stage.show(0.3, Ring(at, palette.HARM, 0.9))
    stage.show(0.65, Caption(at, f"−{e.amount}", palette.HARM, 0.9))
    stage.change(0.25, reel)


def healed(stage: Stage, e: ev.Healed) -> None:
    at = centre(e.who.at)
    stage.look_at(at)
    stage.sound("heal")
    stage.do(lambda: setattr(stage.piece(e.who), "hp", e.hp))
    stage.show(0.65, Spray(at, "plus", palette.HEALING, 6, 0.7, 0.9))
    stage.show(0.65, Caption(at, f"+{e.amount}", palette.HEALING, 0.9))
    stage.wait(0.3)


def saved(stage: Stage, e: ev.Saved) -> None:
    if e.succeeded and e.against != "dodge":
        at = centre(e.who.at)
        stage.show(0.3, Ring(at, palette.HEALING, -1))
        stage.show(0.6, Caption(at, "Saved", palette.HEALING, 0.6))
        stage.wait(0.25)


def died(stage: Stage, e: ev.Died) -> None:
    at, is_wizard = centre(e.who.at), e.who.kind == WIZARD

    def topple(t: float) -> None:
        piece = stage.piece(e.who)
        piece.size, piece.opacity = 1 - 0.5 * t * t, 1 - t * t
        piece.lift = 1.2 * t * (1 - t)
        if t == 1:
            stage.scene.miniatures.pop(e.who.id, None)

    stage.look_at(at)
    stage.sound("fall", after=0.1)
    stage.show(0.5, Spray(at, "puff", palette.DUST, 7, 0.9, size=0.6), after=0.15)
    stage.show(0.5, Spray(at, "chip", palette.SIDES[e.who.side][0], 9, 1.3, -0.5), after=0.15)
    stage.show(0.6, Spray(at, "#icon-dead-head", palette.PAPER, 1, 0, 1.1, 1), after=0.15)
    if is_wizard:
        stage.show(0.9, Ring(at, palette.PAPER, 4))
    stage.change(0.7 if is_wizard else 0.35, topple)


def duel_ended(stage: Stage, e: ev.DuelEnded) -> None:
    stage.sound("victory")
    if isinstance(e.winner, int) and (winner := stage.before.units.get(e.winner)):

        def cheer(t: float) -> None:
            piece = stage.piece(winner.who)
            piece.lift = 0.4 * abs(sin(2 * pi * t)) if t < 1 else 0
            stage.focus = piece.at

        stage.change(0.6, cheer)
