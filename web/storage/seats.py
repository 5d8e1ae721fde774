"""Who plays each side: a person, or the computer at one of its levels."""

from __future__ import annotations

from wizardduel.ai.levels import LEVELS
from wizardduel.base.value import Value
from wizardduel.model.state import State
from wizardduel.model.units import SIDES

PERSON = "person"


class Seats(Value):
    """For each side, `PERSON` or the name of a computer level."""

    players: tuple[str, ...] = (PERSON, PERSON)

    @classmethod
    def from_text(cls, text: str) -> Seats:
        """A seat that cannot be read goes to a person, so that the duel still opens."""
        names = [name.strip().lower() for name in text.split(",")]
        if len(names) != len(SIDES):
            return cls()
        return cls(tuple(name if name in LEVELS else PERSON for name in names))

    def text(self) -> str:
        return ", ".join(self.players)

    def level(self, side: int) -> str | None:
        """The computer's level, if it plays this side."""
        player = self.players[side - 1]
        return None if player == PERSON else player

    def with_player(self, side: int, player: str) -> Seats:
        return Seats(tuple(player if s == side else self.players[s - 1] for s in SIDES))

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(side for side in SIDES if not self.level(side))

    @property
    def has_computer(self) -> bool:
        return self.people != SIDES


TWO_PEOPLE = Seats()


def seated_name(state: State, seats: Seats, side: int) -> str:
    """A person’s wizard is just Ada, and the computer’s is Ada the adept."""
    level = seats.level(side)
    return state.names[side - 1] + (f" the {level}" if level else "")


def duel_title(state: State, seats: Seats) -> str:
    return " against ".join(seated_name(state, seats, side) for side in SIDES)
