"""What one creature did in a duel."""

from __future__ import annotations

from wizardduel.model.units import WIZARD, Who


class CreatureStats:
    """One creature's service with one side. A charm begins another."""

    def __init__(self, who: Who, hp: int) -> None:
        self.who = who
        self.hp = self.best_hp = hp
        self.damage_dealt = 0
        self.victims: list[Who] = []

    @property
    def is_wizard(self) -> bool:
        return self.who.kind == WIZARD

    @property
    def slew_a_wizard(self) -> bool:
        return any(victim.kind == WIZARD for victim in self.victims)
