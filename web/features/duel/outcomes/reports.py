"""The figures for one creature, put into a label for the board and a sentence for the panel."""

from __future__ import annotations

from web.features.duel.outcomes.branches import SideEffect
from web.features.duel.outcomes.weights import bounds
from web.text.descriptions import percent, span, with_chance
from web.text.names import as_subject
from wizardduel.base.grid import Square
from wizardduel.base.odds import CERTAIN, Chance, Spread
from wizardduel.base.value import Value
from wizardduel.model.state import State
from wizardduel.model.units import Unit

NOT_WORKED_OUT = "too many things could happen to work out the damage or the chance to kill"

_LONGEST_LABEL = 11


class Outcome(Value):
    """`spread` is the chance of each total of damage."""

    at: Square
    label: str
    kill: Chance
    text: str
    spread: Spread
    side_effects: tuple[SideEffect, ...]


class Report(Value):
    """`hit` and `healing` are already words. `halving` is the chance of a save for half."""

    unit: Unit
    spread: Spread
    kill: Chance
    side_effects: tuple[SideEffect, ...]
    hit: str = ""
    healing: str = ""
    halving: Chance = 0

    @property
    def is_eventful(self) -> bool:
        return bool(self._damage or self.kill or self.side_effects or self.healing)

    @property
    def _damage(self) -> str:
        return span(*bounds(self.spread)) if len(self.spread) > 1 else ""

    def outcome(self, state: State) -> Outcome:
        text = f"{as_subject(state, self.unit.who)}: {self._story()}."
        return Outcome(self.unit.at, self._label(), self.kill, text, self.spread, self.side_effects)

    def _label(self) -> str:
        if self._damage:
            return self._damage
        if self.healing:
            return f"+{self.healing}"
        if self.kill:
            return _fitted("Dies", self.kill)
        if self.side_effects:
            return _fitted(self.side_effects[0].label, self.side_effects[0].chance)
        return "No effect"

    def _story(self) -> str:
        halved = with_chance("halved by a save", self.halving) if self.halving else ""
        harm = [self.hit, f"{self._damage} damage", halved] if self._damage else []
        points = "hit point" if self.healing == "1" else "hit points"
        clauses = [
            ", ".join(filter(None, harm)),
            f"regains {self.healing} {points}" if self.healing else "",
            *(with_chance(effect.phrase, effect.chance) for effect in self.side_effects),
            f"{percent(self.kill)} to kill" if self.kill else "",
        ]
        return "; ".join(filter(None, clauses)) or "no effect"


def _fitted(name: str, chance: Chance) -> str:
    """A long name is cut short to leave room for its chance, which matters more."""
    odds = "" if chance == CERTAIN else f" {percent(chance)}"
    room = _LONGEST_LABEL - len(odds)
    return (name if len(name) <= room else f"{name[: room - 1]}.") + odds
