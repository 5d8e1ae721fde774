"""Whether a piece of gear, a gift or a blunt end would do anything just now."""

from __future__ import annotations

from wizardduel.analysis.creature import CreatureView
from wizardduel.analysis.listings import per_position, try_out
from wizardduel.base.grid import distance, mask_of
from wizardduel.model.actions import Action, Attack, Give, Use
from wizardduel.model.hooks import Usage
from wizardduel.model.prospects import Discovery, Fate, Mending, Prospect, Reinforcement, Relief
from wizardduel.model.state import State
from wizardduel.model.units import Unit, other_side
from wizardduel.rules.conditions import conditions_of


@per_position
def would_matter(state: State, unit: Unit, action: Action) -> bool:
    """Whether a legal action is worth bringing to the player's notice."""
    at = getattr(action, "to", None) or unit.at
    target = state.unit_at(at)
    if isinstance(action, Use):
        usage = Usage(action.name, unit, at, target, is_spell=False)
        effects = CreatureView(state, unit).power_of(action).effects
        prospects = (prospect for effect in effects for prospect in effect.estimate(state, usage))
        return any(_is_timely(state, unit, prospect) for prospect in prospects)
    if isinstance(action, Attack) and target:
        return target.side == unit.side and _is_roused_by_harm(state, target)
    if isinstance(action, Give) and target:
        return _equips(state, unit, target, action)
    return False


def _is_timely(state: State, user: Unit, prospect: Prospect) -> bool:
    if isinstance(prospect, Mending):
        return prospect.unit.hp < prospect.unit.max_hp
    if isinstance(prospect, (Relief, Discovery, Reinforcement)):
        return True
    if isinstance(prospect, Fate) and prospect.unit.side != user.side:
        return True
    # Anything else is a precaution, against a rival in sight who could walk up next turn.
    walk, rivals = state.ruleset.figures.walk, state.side_units(other_side(user.side))
    near = mask_of(rival.at for rival in rivals if distance(rival.at, user.at) <= walk)
    return bool(near and near & CreatureView(state, user).sight)


def _is_roused_by_harm(state: State, unit: Unit) -> bool:
    return any(kind.broken_by_harm for kind in conditions_of(state, unit))


def _equips(state: State, giver: Unit, friend: Unit, gift: Give) -> bool:
    """Whether the friend would fight or be armoured differently, at no cost to the giver."""
    after = try_out(state, gift).after

    def is_changed(unit: Unit) -> bool:
        was, now = CreatureView(state, unit), CreatureView(after, after.units[unit.id])
        return (was.armour_class, was.usual_attack.blows) != (
            now.armour_class,
            now.usual_attack.blows,
        )

    return is_changed(friend) and not is_changed(giver)
