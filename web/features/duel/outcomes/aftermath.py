"""What meets a creature before the action is over: a patch laid under it, or its new square."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from web.features.duel.outcomes.blows import Onslaught
from web.features.duel.outcomes.branches import Branch, Branches, News, merged
from web.features.duel.outcomes.victim import Victim
from wizardduel.model.hooks import Usage
from wizardduel.model.prospects import Covering, Prospect
from wizardduel.model.state import State
from wizardduel.model.units import Patch, Unit, spoken
from wizardduel.rules.attack_plans import plan_melee
from wizardduel.rules.conditions import is_helpless
from wizardduel.rules.hazards import keeper_roused
from wizardduel.rules.patches import kind_of_patch, patches_in_the_way


def _underfoot(state: State, patch: Patch, unit: Unit, *, is_entering: bool) -> list[Prospect]:
    kind = kind_of_patch(state, patch)
    is_due = unit.tally(kind.name) <= state.clock if kind.lingers else is_entering
    alone = state.but(patches=(patch,))
    if not (is_due and kind.effect and patches_in_the_way(alone, unit)):
        return []
    maker = state.units.get(patch.side, unit)
    return kind.effect.estimate(alone, Usage(kind.name, maker, unit.at, unit, is_spell=False))


def under_coverings(victim: Victim, branches: Branches, promised: Sequence[Prospect]) -> Branches:
    state, at = victim.state, victim.unit.at
    for laid in promised:
        if isinstance(laid, Covering) and not laid.is_cleared and laid.squares >> at & 1:
            # Laying a patch also stirs whatever it neither replaces nor burns away.
            stirred = [
                patch
                for patch in state.patches
                if patch.at == at
                if laid.kind not in (patch.kind, kind_of_patch(state, patch).burns_into)
            ]
            for patch in (*stirred, Patch(laid.kind, at, state.turn)):
                met = partial(_underfoot, state, patch, is_entering=False)
                branches = victim.meet(branches, met)
            branches = victim.flinch(branches, (laid.kind,))
    return branches


def on_arrival(victim: Victim, branches: Branches) -> Branches:
    after: Branches = []
    for branch in branches:
        standing = branch[0]
        if standing.is_dead or standing.at == victim.unit.at:
            after.append(branch)
            continue
        arrived = _past_keeper(victim, branch)
        for patch in victim.state.patches:
            if patch.at == standing.at:
                met = partial(_underfoot, victim.state, patch, is_entering=True)
                arrived = victim.meet(arrived, met)
        after += arrived
    return merged(after)


def _past_keeper(victim: Victim, branch: Branch) -> Branches:
    (standing, damage), state = branch, victim.state
    unit = victim.as_in(standing)
    keeper = keeper_roused(state, unit, victim.unit.at, unit.at)
    if keeper is None or is_helpless(state, keeper):
        return [branch]
    attacked = standing.told(News("Attacked", f"attacked by the {spoken(keeper.kind)}", False))
    afresh = [(attacked._replace(hits=0, is_attacker_dead=False), damage)]
    return [
        (after._replace(hits=standing.hits, is_attacker_dead=standing.is_attacker_dead), total)
        for after, total in Onslaught(victim, plan_melee(state, keeper, unit)).follow(afresh)
    ]
