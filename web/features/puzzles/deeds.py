"""What each piece did with its action in a puzzle, so that two tries can be compared."""

from __future__ import annotations

from web.text.names import creature, species
from wizardduel.analysis.attacks import AttackView
from wizardduel.analysis.diceless import Weighed
from wizardduel.base.grid import square_name
from wizardduel.base.value import Mutable
from wizardduel.model.actions import Action, Attack, Cast, Give, Shift, Take, Use
from wizardduel.model.state import State
from wizardduel.model.units import PLAYER, Unit, spoken
from wizardduel.puzzles.puzzle_game import PuzzleGame


class Deed(Mutable):
    """`damage` is its mean to the rival wizard. A strike is one that may hurt or kill them."""

    before: State
    unit: Unit
    action: Action
    damage: float
    is_strike: bool

    @property
    def means(self) -> str:
        """The weapon, the spell or the power."""
        if isinstance(self.action, Attack):
            plan = AttackView(self.before, self.action).plan
            return "blunt end" if plan.blunt else spoken(plan.blows[0].name)
        return spoken(getattr(self.action, "name", self.action.tag))

    @property
    def bonuses(self) -> list[str]:
        """The names of what is added to its roll to hit."""
        if not isinstance(self.action, Attack):
            return []
        modifiers = AttackView(self.before, self.action).plan.modifiers
        return [spoken(modifier.name) for modifier in modifiers if modifier.amount > 0]


def deeds_of(game: PuzzleGame) -> list[Deed]:
    deeds = []
    for count, played in enumerate(game.history[1:]):
        action, before = played.action, game.state_after(count)
        if isinstance(action, Attack | Cast | Use | Give | Take | Shift):
            unit = before.unit_at(getattr(action, "origin", -1)) or before.units[PLAYER]
            weighed = [event for event in played.events if isinstance(event, Weighed)]
            damage = round(sum(event.damage for event in weighed), 3)
            has_gained = any(event.chance > event.chance_before for event in weighed)
            deeds.append(Deed(before, unit, action, damage, damage > 0 or has_gained))
    return deeds


def name_of(state: State, unit: Unit) -> str:
    """Such as "your orc", with its square if another is like it."""
    if unit.is_wizard:
        return creature(state, unit.who)
    alike = [other for other in state.side_units(unit.side) if other.kind == unit.kind]
    place = f" on {square_name(unit.at)}" * (len(alike) > 1)
    return f"{'your' if unit.side == PLAYER else 'the'} {species(unit.who)}{place}"
