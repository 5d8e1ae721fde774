"""The tool in a player's hand, which decides what a tap on the board means."""

from __future__ import annotations

from wizardduel.model.actions import Action, Attack, Cast, Give, Shift, Teleport, Use

WALK, RUN, TELEPORT, SHIFT, PACK, BLUNT = "walk", "run", "teleport", "shift", "pack", "blunt"
WIZARD_TOOLS = (WALK, RUN, TELEPORT, SHIFT)

# Overlays that stay on, whatever the tool.
SIGHT, DANGER = "sight", "danger"
LENSES = (SIGHT, DANGER)


def tool_for(action: Action) -> str | None:
    """The tool with which a player picks this action. Moves have two, and so none."""
    if isinstance(action, (Cast, Use)):
        return f"{action.tag} {action.name}"
    if isinstance(action, Give):
        return f"give {action.item}"
    if isinstance(action, Attack):
        return BLUNT if action.blunt else WALK
    return action.tag if isinstance(action, (Shift, Teleport)) else None
