"""Animations of dice, blows, wounds and deaths."""

from __future__ import annotations

from math import dist, pi, sin

from web.board import palette
from web.board.animation.power_looks import LOOKS
from web.board.animation.timeline import Timeline, eased
from web.board.animation.visual_effects import Arrow, Caption, DiceThrow, Ring, Slash, Spray, Toss
from web.board.geometry import Point, between, centre
from web.text.descriptions import percent
from web.text.figures import BASES
from web.text.names import icon_of, title
from wizardduel.analysis.diceless import UNROLLED, Weighed
from wizardduel.base.odds import as_chance
from wizardduel.model import events as ev
from wizardduel.model.units import WIZARD

# The alphabet die and the reveal have dramas of their own, and the rest are book-keeping.
_QUIET_ROLLS = ("kind", "landing", "hit-points", "level", "rising", "teleport", "duration")


def roll(timeline: Timeline, e: ev.Roll) -> None:
    if e.purpose in _QUIET_ROLLS or not e.faces:
        return
    terrain = timeline.scene.terrain
    at = centre(e.who.at) if e.who else (terrain.width / 2, terrain.height / 2)
    if e.who:
        timeline.look_at(at)
    timeline.sound("dice")
    timeline.show(0.85, DiceThrow(at, timeline.opponents.get(e.who.id) if e.who else None, e))
    timeline.wait(0.3 if e.purpose == "damage" else 0.5)


def attacked(timeline: Timeline, e: ev.Attacked) -> None:
    start, end = centre(e.who.at), centre(e.target.at)
    has_missed = e.outcome in ("miss", "dodged")

    def lunge(t: float) -> None:
        # It draws back before it strikes.
        timeline.piece(e.who).at = between(start, end, t * (1.3 * t - 0.8))

    def recover(t: float) -> None:
        timeline.piece(e.who).at = between(start, end, 0.5 * (1 - eased(t)))
        if has_missed:
            duck(t)

    def duck(t: float) -> None:
        aside = 0.3 * sin(pi * t) / max(1, dist(start, end)) if t < 1 else 0
        at = end[0] + aside * (start[1] - end[1]), end[1] + aside * (end[0] - start[0])
        timeline.piece(e.target).at = at

    timeline.look_at(end)
    if e.style == "melee":
        timeline.change(0.16, lunge)
    else:
        _launch(timeline, e, start, between(start, end, 1.12) if has_missed else end)
    _land(timeline, e, end)
    if e.style == "melee":
        timeline.change(0.2, recover)
    elif has_missed:
        timeline.change(0.2, duck)


def _launch(timeline: Timeline, e: ev.Attacked, start: Point, end: Point) -> None:
    seconds = min(0.4, 0.14 + 0.03 * dist(start, end))
    item = timeline.ruleset.items.get(e.weapon)
    if item and e.style == "throw":
        timeline.show(seconds, Toss(start, end, palette.PAPER, icon_of(item)))
    elif item:
        timeline.show(seconds, Arrow(start, end, palette.PAPER))
    else:
        timeline.show(seconds, Toss(start, end, palette.DUST, "chip"))
    timeline.sound("throw")
    timeline.wait(seconds)


def _land(timeline: Timeline, e: ev.Attacked, at: Point) -> None:
    if e.outcome == "critical":
        timeline.sound("critical")
        timeline.show(0.45, Ring(at, palette.BEACON, 1.8), Slash(at, True))
        timeline.show(0.5, Spray(at, "star", palette.BEACON, 12, 1.7))
        timeline.show(0.7, Caption(at, "Critical!", palette.BEACON, 0.85))
    elif e.outcome in ("hit", UNROLLED):
        timeline.sound("hit")
        timeline.show(0.3, Slash(at, False), Spray(at, "star", palette.PAPER, 5, 0.9, size=0.3))
    else:
        timeline.sound("miss")
        timeline.show(0.6, Caption(at, title(e.outcome), palette.PAPER, 0.6))


def damaged(timeline: Timeline, e: ev.Damaged) -> None:
    at = centre(e.who.at)

    def reel(t: float) -> None:
        piece = timeline.piece(e.who)
        piece.hp, piece.at = e.hp, (at[0] + 0.16 * (1 - t) * sin(5 * pi * t), at[1])

    timeline.look_at(at)
    timeline.sound("wound")
    if look := LOOKS.get(e.cause):
        timeline.show(0.5, Spray(at, look.motif, look.colour, 5, 0.6, 0.7))
    timeline.show(0.3, Ring(at, palette.HARM, 0.9))
    timeline.show(0.65, Caption(at, f"−{e.amount}", palette.HARM, 0.9))
    timeline.change(0.25, reel)


def weighed(timeline: Timeline, e: Weighed) -> None:
    has_risen, at = e.chance > e.chance_before, centre(e.who.at)
    if has_risen or round(e.damage, 1):
        news = f"{percent(as_chance(e.chance))} to win" if has_risen else f"About −{e.damage:.1f}"
        timeline.look_at(at)
        timeline.sound("wound")
        timeline.show(0.4, Ring(at, palette.BEACON, 1.2))
        timeline.show(0.9, Caption(at, news, palette.BEACON, 0.7))
        timeline.wait(0.6)


def healed(timeline: Timeline, e: ev.Healed) -> None:
    at = centre(e.who.at)
    timeline.look_at(at)
    timeline.sound("heal")
    timeline.do(lambda: setattr(timeline.piece(e.who), "hp", e.hp))
    timeline.show(0.65, Spray(at, "plus", palette.HEALING, 6, 0.7, 0.9))
    timeline.show(0.65, Caption(at, f"+{e.amount}", palette.HEALING, 0.9))
    timeline.wait(0.3)


def saved(timeline: Timeline, e: ev.Saved) -> None:
    if e.succeeded and e.against != "dodge":
        at = centre(e.who.at)
        timeline.show(0.3, Ring(at, palette.HEALING, -1))
        timeline.show(0.6, Caption(at, "Saved", palette.HEALING, 0.6))
        timeline.wait(0.25)


def died(timeline: Timeline, e: ev.Died) -> None:
    at, is_wizard = centre(e.who.at), e.who.kind == WIZARD

    def topple(t: float) -> None:
        piece = timeline.piece(e.who)
        piece.size, piece.opacity = 1 - 0.5 * t * t, 1 - t * t
        piece.lift = 1.2 * t * (1 - t)
        if t == 1:
            timeline.scene.miniatures.pop(e.who.id, None)

    timeline.look_at(at)
    timeline.sound("fall", after=0.1)
    timeline.show(0.5, Spray(at, "puff", palette.DUST, 7, 0.9, size=0.6), after=0.15)
    timeline.show(0.5, Spray(at, "chip", BASES[e.who.side][0], 9, 1.3, -0.5), after=0.15)
    timeline.show(0.6, Spray(at, "#icon-dead-head", palette.PAPER, 1, 0, 1.1, 1), after=0.15)
    if is_wizard:
        timeline.show(0.9, Ring(at, palette.PAPER, 4))
    timeline.change(0.7 if is_wizard else 0.35, topple)


def duel_ended(timeline: Timeline, e: ev.DuelEnded) -> None:
    timeline.sound("victory")
    if isinstance(e.winner, int) and (winner := timeline.before.units.get(e.winner)):

        def cheer(t: float) -> None:
            piece = timeline.piece(winner.who)
            piece.lift = 0.4 * abs(sin(2 * pi * t)) if t < 1 else 0
            timeline.focus = piece.at

        timeline.change(0.6, cheer)
