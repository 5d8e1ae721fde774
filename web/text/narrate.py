"""An action's events as lines of story, with the dice behind each kept for whoever asks."""

from __future__ import annotations

from collections.abc import Sequence

from web.text.names import title
from web.text.sentences import Narrator
from wizardduel.base.value import Value
from wizardduel.base.wording import signed
from wizardduel.model import events as ev
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, spoken


class Line(Value):
    """One line of the history.

    `tone` is turn, plain, or loud for what a player would exclaim at.
    """

    text: str
    side: int
    tone: str
    rolls: tuple[ev.Roll, ...]


_LOUD = (
    ev.Revealed,
    ev.BlockCrumbled,
    ev.Transformed,
    ev.Died,
    ev.DuelEnded,
    ev.FogClosed,
    ev.MarkerAnnounced,
    ev.MarkerAppeared,
)
_ROLL_NAMES = {
    "marker": "Marker table",
    "kind": "Which one",
    "teleport": "Which block",
    "landing": "Which square",
    "number": "How many",
    "duration": "Rounds",
    "rising": "Rounds until it rises",
}


def arithmetic(roll: ev.Roll) -> str:
    """What follows a roll's faces: "+2 orc = 16, needs 13"."""
    parts = [f"{signed(m.amount)} {spoken(m.name)}" for m in roll.modifiers]
    if roll.bonus and not parts:
        parts.append(signed(roll.bonus))
    if parts or len(roll.faces) > 1:
        parts.append(f"= {roll.total}")
    if roll.target is not None:
        parts.append(f"against {'AC ' if roll.purpose == 'attack' else ''}{roll.target}")
    return " ".join(parts)


def roll_name(roll: ev.Roll) -> str:
    return _ROLL_NAMES.get(roll.purpose, title(roll.purpose))


def narrate(state: State, events: Sequence[ev.Event]) -> list[Line]:
    """The story of one action. Only the players' names and the rules are read from `state`."""
    narrator = Narrator(state)
    lines: list[Line] = []
    rolls: list[ev.Roll] = []
    for event in events:
        if isinstance(event, ev.Roll):
            # A keeper's hit points are rolled before the story begins.
            if not (event.purpose == "hit-points" and event.who and event.who.side == NOBODY):
                rolls.append(event)
        elif text := narrator.tell(event):
            is_turn = isinstance(event, ev.TurnBegan)
            if is_turn and lines and rolls:
                lines[-1], rolls = lines[-1].but(rolls=(*lines[-1].rolls, *rolls)), []
            tone = "turn" if is_turn else "loud" if isinstance(event, _LOUD) else "plain"
            lines.append(Line(text, narrator.side_of(event), tone, tuple(rolls)))
            rolls = []
    if rolls and lines:
        lines[-1] = lines[-1].but(rolls=(*lines[-1].rolls, *rolls))
    return lines
