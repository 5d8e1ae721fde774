"""What an aim or an effect needs to know to describe itself."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.base.wording import within


class Voice(Value):
    """What a power's user is called: after "beside", and as its own target."""

    user: str
    oneself: str
    spells_out_sight: bool = False

    def where(self, reach: int | None) -> str:
        """A card takes it for granted that whatever is in range must also be in sight."""
        if reach is None:
            return "in sight"
        if reach == 1:
            return f"beside {self.user}"
        return f"in sight {within(reach)}" if self.spells_out_sight else within(reach)


# For a prompt or a refusal, for the card of a spell or an item, and for a creature's card.
AIMING = Voice("you", "yourself", spells_out_sight=True)
YOU = Voice("you", "you")
IT = Voice("it", "itself")


class Telling(Value):
    """The user's level, and the words for what it aims at, such as "an enemy in sight"."""

    level: int
    target: str
    voice: Voice = IT

    def of(self, target: str) -> Telling:
        return self.but(target=target)
