"""Actions in words."""

from __future__ import annotations

from web.text.directions import seen
from web.text.names import creature
from wizardduel.base.grid import Square, square_name
from wizardduel.model.actions import Action, Attack, Cast, Drop, End, Give, Move, Shift, Take, Use
from wizardduel.model.state import State
from wizardduel.model.units import spoken


def action_phrase(state: State, plan: Action) -> str:
    """The action as a verb phrase, such as "move to 4,1"."""
    match plan:
        case Move():
            return f"move to {square_name(plan.to)}"
        case Attack():
            return f"attack {_whoever(state, plan.to)}"
        case Cast() | Use():
            to = plan.origin if plan.to is None else plan.to
            at = "" if to == plan.origin else f" on {_whoever(state, to)}"
            return f"{plan.tag} {spoken(plan.name)}{at}"
        case Take():
            return f"take what lies on {square_name(plan.to)}"
        case Give():
            return f"hand the {spoken(plan.item)} to {_whoever(state, plan.to)}"
        case Drop():
            return f"drop the {spoken(plan.item)}"
        case Shift():
            return f"slide {plan.letter} {seen(plan.direction)}"
    return "end the turn" if isinstance(plan, End) else spoken(str(plan))


def _whoever(state: State, square: Square) -> str:
    unit = state.unit_at(square)
    return creature(state, unit.who) if unit else square_name(square)
