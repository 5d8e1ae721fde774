"""Who did the harm. An event names only its cause, so the culprit comes from what went before."""

from __future__ import annotations

from web.features.review.creature_stats import CreatureStats
from wizardduel.base.grid import Square, distance
from wizardduel.model import events as ev
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import Who

_NOBODYS_DOING = ("fog", "trap")


class Blame:
    def __init__(self, ruleset: Ruleset, on_table: dict[int, CreatureStats]) -> None:
        self._ruleset = ruleset
        self._on_table = on_table
        self._afflicters: dict[tuple[int, str], CreatureStats | None] = {}
        self._layers: dict[tuple[str, Square], CreatureStats | None] = {}
        self.begin_action()

    def begin_action(self) -> None:
        self._actor: CreatureStats | None = None
        # The two ends of the latest blow, if the actor is striking and not using a power.
        self._fighters: list[CreatureStats] = []

    def note(self, event: ev.Event) -> None:
        match event:
            case ev.TurnBegan() | ev.GoBegan():
                self.begin_action()
            case ev.Attacked():
                self._actor = self._on_table.get(event.who.id)
                ends = self._actor, self._on_table.get(event.target.id)
                self._fighters = [career for career in ends if career]
            case ev.PowerUsed() | ev.Reflected():
                self._actor, self._fighters = self._on_table.get(event.who.id), []
            case ev.Afflicted():
                cause = self._ruleset.conditions[event.condition].cause
                self._afflicters[event.who.id, cause] = self._acting_on(event.who)
            case ev.PatchLaid():
                self._layers |= {(event.kind, square): self._actor for square in event.squares}

    def culprit(self, victim: Who, cause: str) -> CreatureStats | None:
        if cause in _NOBODYS_DOING:
            return None
        if (cause, victim.at) in self._layers:
            return self._layers[cause, victim.at]
        if cause in self._ruleset.kinds:
            return self._nearest(cause, victim)
        return self._acting_on(victim) or self._afflicters.get((victim.id, cause))

    def _acting_on(self, victim: Who) -> CreatureStats | None:
        is_aimed_elsewhere = self._fighters and self._fighters[-1].who.id != victim.id
        return None if is_aimed_elsewhere else self._actor

    def _nearest(self, kind: str, victim: Who) -> CreatureStats | None:
        """Harm from a creature's own body, such as a burning aura, is named after its kind."""
        is_fighting = any(career.who.id == victim.id for career in self._fighters)
        foes = (career for career in self._on_table.values() if career.who.side != victim.side)
        for suspects in (self._fighters if is_fighting else (), foes):
            if found := [c for c in suspects if c.who.kind == kind and c.who.id != victim.id]:
                return min(found, key=lambda career: distance(career.at, victim.at))
        return None
