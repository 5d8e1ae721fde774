"""Events as a run of short beats, each of which moves a scene a little."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import pi, sin
from typing import Any, TypeAlias

from web.board import palette
from web.board.geometry import Point, between, centre
from web.board.scene import Burst, Caption, DiceThrow, Miniature, Missile, Scene
from web.words.names import icon_of, title
from wizardduel.base.grid import DIRECTIONS, mask_of
from wizardduel.model import events as ev
from wizardduel.model.state import State
from wizardduel.model.units import WIZARD, Who

# A beat lasts some seconds, and is told how far through them it is. It always hears 1 last.
Beat: TypeAlias = tuple[float, Callable[[float], None]]

LONGEST_SECONDS = 4.0
_STEP_SECONDS = 0.07
_QUIET_ROLLS = ("kind", "landing", "hit-points", "level", "rising")
_HEADINGS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def _eased(t: float) -> float:
    return t * t * (3 - 2 * t)


class Animation:
    """Each event's beat comes from the method that has its name. Some events have none."""

    def __init__(self, before: State, events: Sequence[ev.Event], speed: int = 1) -> None:
        self.scene = Scene.of(before)
        self._ruleset = before.ruleset
        makers: list[Callable[[Any], Beat | None] | None] = [
            getattr(self, "_" + event.tag.replace("-", "_"), None) for event in events
        ]
        beats = (make(event) for make, event in zip(makers, events, strict=True) if make)
        self._beats = [beat for beat in beats if beat]
        total = sum(seconds for seconds, _ in self._beats)
        self._speed = speed * max(1, total / LONGEST_SECONDS)
        self._beat_began = 0.0

    def advance(self, elapsed: float) -> bool:
        """Bring the scene to this many seconds after the start. False once it is all over."""
        clock = elapsed * self._speed
        while self._beats:
            seconds, show = self._beats[0]
            progress = min(1, (clock - self._beat_began) / seconds) if seconds else 1
            self.scene.flourishes = ()
            show(progress)
            if progress < 1:
                return True
            self._beat_began += seconds
            del self._beats[0]
        return False

    def _piece(self, who: Who) -> Miniature:
        """A creature that is not on the table, such as one turned away, moves unseen."""
        return self.scene.miniatures.get(who.id) or Miniature("", who.side, (0, 0), False)

    def _caption(self, at: Point, text: str, colour: str, seconds: float = 0.5) -> Beat:
        def show(t: float) -> None:
            self.scene.flourishes = (Caption(at, t, text, colour),)

        return seconds, show

    def _roll(self, roll: ev.Roll) -> Beat | None:
        terrain = self.scene.terrain
        at = centre(roll.who.at) if roll.who else (terrain.width / 2, terrain.height / 2)

        def show(t: float) -> None:
            self.scene.flourishes = (DiceThrow(at, t, roll),)

        return None if roll.purpose in _QUIET_ROLLS else (0.7, show)

    def _moved(self, e: ev.Moved) -> Beat:
        points = [centre(square) for square in (e.who.at, *e.path)]

        def show(t: float) -> None:
            gone = t * len(e.path)
            leg = min(int(gone), len(e.path) - 1)
            self._piece(e.who).at = between(points[leg], points[leg + 1], gone - leg)

        return _STEP_SECONDS * len(e.path), show

    def _teleported(self, e: ev.Teleported | ev.Jumped) -> Beat:
        def show(t: float) -> None:
            piece = self._piece(e.who)
            piece.at, piece.size = centre(e.who.at if t < 0.5 else e.to), abs(2 * t - 1)
            self.scene.flourishes = (Burst(piece.at, 2 * t % 1, palette.MAGIC),)

        return 0.8, show

    _jumped = _teleported

    def _block_crumbled(self, e: ev.BlockCrumbled) -> Beat:
        def show(t: float) -> None:
            self.scene.sliding = (e.letter, (0.08 * sin(t * 50), 0)) if t < 1 else None
            if t == 1:
                self.scene.terrain = self.scene.terrain.without_block(e.letter)

        return 0.6, show

    def _marker_foreseen(self, e: ev.MarkerForeseen) -> Beat:
        return self._caption(centre(e.at), f"{title(e.name)}?", palette.MAGIC, 0.9)

    def _trap_disarmed(self, e: ev.TrapDisarmed) -> Beat:
        def show(t: float) -> None:
            self.scene.markers = [square for square in self.scene.markers if square != e.at]
            self.scene.flourishes = (Caption(centre(e.at), t, "Disarmed", palette.HEALING),)

        return 0.6, show

    def _transformed(self, e: ev.Transformed) -> Beat:
        def show(t: float) -> None:
            piece = self._piece(e.who)
            piece.size = abs(2 * t - 1)
            if t >= 0.5:
                piece.icon = icon_of(self._ruleset.kinds[e.kind])
                piece.hp = piece.max_hp = e.hp

        return 0.7, show

    def _reflected(self, e: ev.Reflected) -> Beat:
        return self._caption(centre(e.who.at), "Reflected!", palette.MAGIC)

    def _patch_laid(self, e: ev.PatchLaid | ev.PatchCleared) -> Beat:
        icon = icon_of(self._ruleset.patches[e.kind])

        def show(t: float) -> None:
            squares = mask_of(e.squares[: round(t * len(e.squares))])
            covered = self.scene.patches.get(icon, 0)
            is_laid = isinstance(e, ev.PatchLaid)
            self.scene.patches[icon] = covered | squares if is_laid else covered & ~squares

        return 0.25, show

    _patch_cleared = _patch_laid

    def _shifted(self, e: ev.Shifted) -> Beat:
        def show(t: float) -> None:
            terrain = self.scene.terrain
            slid = between((0, 0), _HEADINGS[e.direction], _eased(t) * terrain.path_width)
            self.scene.sliding = (e.letter, slid) if t < 1 else None
            if t == 1 and (block := terrain.block(e.letter)):
                offset = DIRECTIONS[e.direction] * terrain.path_width
                self.scene.terrain = terrain.with_block_moved(block, offset)

        return 0.4, show

    def _revealed(self, e: ev.Revealed) -> Beat:
        colour = palette.HARM if e.category == "trap" else palette.PAPER

        def show(t: float) -> None:
            if e.at in self.scene.markers:
                self.scene.markers.remove(e.at)
                if e.category == "item":
                    self.scene.litter.append((e.at, icon_of(self._ruleset.items[e.name])))
            at = centre(e.at)
            self.scene.flourishes = (
                Burst(at, t, palette.MAGIC),
                Caption(at, t, f"{title(e.name)}!", colour),
            )

        return 0.7, show

    def _marker_appeared(self, e: ev.MarkerAppeared) -> Beat:
        def show(t: float) -> None:
            if e.at not in self.scene.markers:
                self.scene.markers.append(e.at)
            self.scene.flourishes = (Burst(centre(e.at), t, palette.MAGIC),)

        return 0.6, show

    def _arrived(self, e: ev.Arrived) -> Beat:
        icon = icon_of(self._ruleset.kinds[e.who.kind])
        piece = Miniature(icon, e.who.side, centre(e.who.at), e.who.kind == WIZARD, e.hp, e.hp)

        def show(t: float) -> None:
            self.scene.miniatures[e.who.id] = piece
            piece.size = t + 0.7 * sin(pi * t)

        return 0.35, show

    def _left(self, e: ev.Left | ev.Died) -> Beat:
        def show(t: float) -> None:
            self._piece(e.who).size = 1 - _eased(t)
            if t == 1:
                self.scene.miniatures.pop(e.who.id, None)

        return 0.35, show

    _died = _left

    def _attacked(self, e: ev.Attacked) -> Beat:
        start, end = centre(e.who.at), centre(e.target.at)
        item = self._ruleset.items.get(e.weapon)
        missile = icon_of(item) if item and e.style == "throw" else "#icon-arrowhead"
        has_missed = e.outcome in ("miss", "dodged")
        seconds = 0.6 if has_missed else 0.25

        def show(t: float) -> None:
            swing = min(1, t * seconds / 0.25)
            if e.style == "melee":
                self._piece(e.who).at = between(start, end, 0.4 * sin(pi * swing))
            elif swing < 1:
                self.scene.flourishes = (Missile(between(start, end, swing), swing, missile),)
            if has_missed and swing == 1:
                self.scene.flourishes = (Caption(end, t, title(e.outcome), palette.PAPER),)

        return seconds, show

    def _power_used(self, e: ev.PowerUsed) -> Beat:
        start, end = centre(e.who.at), centre(e.who.at if e.to is None else e.to)
        icon = icon_of(next(power for power in self._ruleset.powers() if power.name == e.name))

        def show(t: float) -> None:
            flying = Missile(between(start, end, _eased(2 * t)), t, icon)
            self.scene.flourishes = (flying if t < 0.5 else Burst(end, 2 * t - 1, palette.MAGIC),)

        return 0.7, show

    def _damaged(self, e: ev.Damaged | ev.Healed) -> Beat:
        sign, colour = ("−", palette.HARM) if isinstance(e, ev.Damaged) else ("+", palette.HEALING)

        def show(t: float) -> None:
            at, self._piece(e.who).hp = centre(e.who.at), e.hp
            self.scene.flourishes = (
                Burst(at, t, colour),
                Caption(at, t, f"{sign}{e.amount}", colour),
            )

        return 0.55, show

    _healed = _damaged

    def _saved(self, e: ev.Saved) -> Beat | None:
        is_news = e.succeeded and e.against != "dodge"
        return self._caption(centre(e.who.at), "Saved", palette.HEALING) if is_news else None

    def _afflicted(self, e: ev.Afflicted) -> Beat:
        return self._caption(centre(e.who.at), title(e.condition), palette.MAGIC)

    def _unaffected(self, e: ev.Unaffected | ev.Fizzled) -> Beat:
        return self._caption(centre(e.who.at), "No effect", palette.PAPER)

    _fizzled = _unaffected

    def _darkness_fell(self, e: ev.DarknessFell) -> Beat:
        def show(t: float) -> None:
            self.scene.dark |= mask_of(e.squares[: round(t * len(e.squares))])

        return 0.3, show
