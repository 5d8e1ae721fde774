"""Each sound as a few voices, and which one sums up an action."""

from __future__ import annotations

from collections.abc import Iterable

from wizardduel.base.value import Value
from wizardduel.model import events as ev


class Voice(Value):
    """A wave or a band of `noise` that glides between two pitches, in hertz, as it dies away."""

    wave: str
    pitch: float
    last_pitch: float
    seconds: float
    loudness: float
    delay: float = 0
    attack: float = 0.004


def _wood(pitch: float, loudness: float, delay: float = 0) -> tuple[Voice, ...]:
    return (
        Voice("sine", pitch, pitch * 0.7, 0.08, loudness, delay, 0.002),
        Voice("noise", pitch * 4, pitch * 3, 0.03, loudness, delay, 0.001),
    )


def _clatter(*delays: float) -> tuple[Voice, ...]:
    return tuple(
        Voice("noise", 2600 - 350 * (n % 3), 1900, 0.035, 0.8 - 0.08 * n, delay, 0.001)
        for n, delay in enumerate(delays)
    )


def _tune(gap: float, ring: float, *semitones: int, wave: str = "sine") -> tuple[Voice, ...]:
    """Notes counted from the C above middle C."""
    pitches = (523.25 * 2 ** (semitone / 12) for semitone in semitones)
    return tuple(Voice(wave, pitch, pitch, ring, 0.24, n * gap) for n, pitch in enumerate(pitches))


_THUMP = (Voice("triangle", 210, 70, 0.16, 0.7), Voice("noise", 1100, 500, 0.08, 0.8))

RECIPES: dict[str, tuple[Voice, ...]] = {
    "step": _wood(420, 0.3),
    "knock": _wood(240, 0.55),
    "slide": (Voice("noise", 320, 520, 0.5, 0.9, attack=0.15),),
    "dice": _clatter(0, 0.06, 0.13, 0.22),
    "rattle": _clatter(0, 0.07, 0.13, 0.18, 0.23, 0.28),
    "throw": (Voice("noise", 1200, 2800, 0.2, 0.4, attack=0.04),),
    "miss": (Voice("noise", 2000, 600, 0.24, 0.5, attack=0.06),),
    "hit": _THUMP,
    "critical": (*_THUMP, *_tune(0.04, 0.45, 12, 19, wave="triangle")),
    "wound": (Voice("triangle", 260, 150, 0.12, 0.3),),
    "fall": (*_wood(260, 0.6), *_wood(200, 0.45, 0.13), *_wood(170, 0.3, 0.22)),
    "chime": _tune(0.05, 0.3, 7, 12),
    "reveal": _tune(0.07, 0.5, 0, 4, 7, 12),
    "glimmer": _tune(0.06, 0.45, 19, 24, 16, 21),
    "roar": (
        Voice("noise", 420, 140, 0.7, 0.9, attack=0.05),
        *_tune(0.09, 0.9, -24, -17, -12, -9, wave="triangle"),
    ),
    "trap": (*_wood(600, 0.6), *_tune(0.1, 0.3, -6, -12, wave="triangle")),
    "spell": _tune(0.045, 0.35, 7, 9, 14, 16, 21),
    "fire": (Voice("noise", 300, 1100, 0.75, 0.9, attack=0.2), Voice("sine", 130, 70, 0.6, 0.3)),
    "zap": (Voice("sawtooth", 1300, 110, 0.22, 0.12), Voice("noise", 3500, 500, 0.4, 0.6)),
    "lull": _tune(0.14, 0.6, 7, 4, 0),
    "heal": _tune(0.09, 0.55, 4, 9, 16),
    "teleport": (
        Voice("sine", 320, 1400, 0.3, 0.25, attack=0.1),
        Voice("sine", 1400, 520, 0.35, 0.22, 0.24, 0.03),
    ),
    "victory": _tune(0.13, 0.9, -5, 0, 4, 7, 12, wave="triangle"),
}

# By an event's tag, or a blow's outcome. The most important comes first.
_SUMMARIES = {
    "duel-ended": "victory",
    "died": "fall",
    "revealed": "reveal",
    "finds-offered": "rattle",
    "teleported": "teleport",
    "critical": "critical",
    "hit": "hit",
    "miss": "miss",
    "dodged": "miss",
    "healed": "heal",
    "power-used": "spell",
    "damaged": "wound",
    "shifted": "slide",
    "marker-announced": "glimmer",
    "marker-appeared": "knock",
    "arrived": "chime",
    "took": "chime",
    "roll": "dice",
    "moved": "step",
}


def summary_of(events: Iterable[ev.Event]) -> str | None:
    happened = {e.outcome if isinstance(e, ev.Attacked) else e.tag for e in events}
    return next((sound for what, sound in _SUMMARIES.items() if what in happened), None)
