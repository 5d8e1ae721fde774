"""Finds out what a creature's attacks and powers can do, by using them in an empty corridor.

Nothing here knows an aim, effect or trait. A trial runs the real rules with the dice at their
worst for the target, and the position afterwards is compared with the one before.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from wizardduel.analysis import estimates
from wizardduel.analysis.enumeration import TooManyOutcomes
from wizardduel.analysis.harm_sources import usable_powers
from wizardduel.analysis.next_turn import Impulse, LoadedDice, impulse
from wizardduel.analysis.odds import loss_of
from wizardduel.base.caching import by_identity
from wizardduel.base.grid import MAX_SIDE, STRIDE, Square, distance, mask_of
from wizardduel.base.odds import NOTHING, Spread, added, at_least, either, hundredths
from wizardduel.base.value import derived
from wizardduel.model.actions import Action, Attack, Cast, Use
from wizardduel.model.events import Event, Roll
from wizardduel.model.hooks import Effect
from wizardduel.model.prospects import Downfall
from wizardduel.model.ruleset import Power, Ruleset
from wizardduel.model.state import State
from wizardduel.model.terrain import Block, Terrain
from wizardduel.model.units import SIDES, WIZARD, Condition, Patch, Thing, Unit
from wizardduel.rules import core
from wizardduel.rules.attack_plans import plan_action, wielded
from wizardduel.rules.figures import kind_of, traits_of
from wizardduel.rules.profiles import profile_of

# The user stands at the west end of the top row, so a square of that row is also its range.
_NEAR, _FAR = Block("A", STRIDE, 10, 1), Block("B", STRIDE + 10, MAX_SIDE - 10, 1)
_CORRIDOR = Terrain(MAX_SIDE, 5, 1, (_NEAR, _FAR, Block("C", 3 * STRIDE, MAX_SIDE, 1)))
_FAR_END, _BEHIND_A_WALL, _OUT_OF_THE_WAY = MAX_SIDE - 1, 2 * STRIDE, 4 * STRIDE + MAX_SIDE // 2
_LIKELY_GAPS = (1, 4, 12)
_GAPS = (_FAR_END, 20, 12, 8, 6, 4, 3, 2, 1)
# Far enough to tell a pull from a push.
_USUAL_GAP = 3
# A duel needs its two wizards. Every trial that runs copies them first.
_BYSTANDERS = {side: Unit(side, WIZARD, side, _OUT_OF_THE_WAY + side, 99, 99, 1) for side in SIDES}
_MOST_TACTICS = 2000


class Means(NamedTuple):
    """One way to affect a creature. With no weapon and no power, it is the natural attack.

    One that `is_passive` is what the user's traits do as its turn starts and ends.
    """

    weapon: str | None = None
    power: Power | None = None
    is_spell: bool = False
    is_passive: bool = False
    range: int = 1
    is_shot: bool = False

    @property
    def name(self) -> str:
        return self.power.name if self.power else self.weapon or ("passive" * self.is_passive)

    @property
    def can_repeat(self) -> bool:
        if self.power:
            return not self.is_spell and self.power.uses is None
        return not self.is_passive and (self.is_shot or self.range == 1)


class Range(NamedTuple):
    """How far a means carries. What `is_targeted` cannot be aimed at the invisible.

    `splash` is how far it spreads from the square aimed at. A `reach` of 0 says that its aim
    has nothing to do with where a creature stands, as when it is aimed at a block;
    it then `needs_sight` if it can be aimed at a distant one.
    """

    reach: int
    is_targeted: bool
    needs_sight: bool = True
    splash: int = 0
    splash_needs_sight: bool = True


class Losses(NamedTuple):
    """The chance of each loss of hit points to a strike: alone, and after a friend's hit."""

    first: Spread
    following: Spread

    @property
    def gains(self) -> bool:
        return self.first is not self.following


def force_of(loss: Spread, hp: int) -> tuple[int, int]:
    """The chance to kill, and then the damage to be expected."""
    return at_least(loss, hp), hundredths(loss)


class Trial(NamedTuple):
    """A means, used. `user` and `target` are as they began; a passive means has no action."""

    before: State
    action: Action | None
    after: State
    user: Unit
    target: Unit

    @property
    def survivor(self) -> Unit | None:
        return self.after.units.get(self.target.id)

    @property
    def upsets_target(self) -> bool:
        """Whether it is killed, moved, won over or made into something else."""
        was, now = self.target, self.survivor
        return now is None or (now.at, now.side, now.kind) != (was.at, was.side, was.kind)

    @property
    def harms(self) -> bool:
        was, now = self.target, self.survivor
        if now is None or self.upsets_target or isinstance(self.action, Attack):
            return True
        if now.hp < was.hp or not set(now.conditions) <= set(was.conditions):
            return True
        return now.but(hp=was.hp, conditions=was.conditions, tallies=was.tallies) != was


def means_of(state: State, unit: Unit) -> list[Means]:
    """All but the plain melee weapons that it has a better one than."""
    profile, in_hand = profile_of(state, unit), wielded(state, unit)
    unneeded = [p.name for p in state.ruleset.common_powers if p.aim and p.aim.is_pointless(state)]
    powers = usable_powers(state, unit)
    means = [
        Means(None, power, is_spell) for power, is_spell in powers if power.name not in unneeded
    ]
    for item, weapon in profile.weapons:
        if not weapon.shoots and (item is in_hand or item.tags or item.traits):
            means.append(Means(item.name))
        if far := weapon.shoots or weapon.throws:
            means.append(Means(item.name, range=far, is_shot=bool(weapon.shoots)))
    if kind_of(state, unit).attacks or not in_hand:
        means.append(Means())
    if profile.turn_starters or profile.turn_enders:
        means.append(Means(is_passive=True))
    return means


_tactics_under: Callable[[Ruleset], dict[object, Tactic]] = by_identity(most=2)(lambda _: {})


def tactic_of(
    ruleset: Ruleset, user: Unit, means: Means, target: Unit, *, on_fuel: bool = False
) -> Tactic:
    """Creatures change little from turn to turn, so what was found out about them is kept."""
    kept = _tactics_under(ruleset)
    if len(kept) >= _MOST_TACTICS:
        kept.clear()

    def between(one: Unit, other: Unit, like: Tactic | None) -> Tactic:
        # While the tactic holds its two models, no other object can take their ids.
        key = id(one), id(other), means.name, means.is_spell, means.range, on_fuel
        if (tactic := kept.get(key)) is None:
            tactic = kept[key] = Tactic(ruleset, means, (one, other), on_fuel, like)
        return tactic

    (whole_user, hurt_user), (whole_target, hurt_target) = _models(user), _models(target)
    unhurt = between(whole_user, whole_target, None)
    return (
        unhurt if on_fuel or user.side == target.side else between(hurt_user, hurt_target, unhurt)
    )


@by_identity(most=256)
def _models(unit: Unit) -> tuple[Unit, Unit]:
    """The creature with only what counts in a trial: unhurt, and as it is. It must never change."""
    born = unit.id, unit.kind, unit.side, 0, unit.max_hp, unit.max_hp, unit.level, unit.ancestry
    pack, conditions = [t.kind for t in unit.pack], [held.name for held in unit.conditions]
    facts = *born, unit.scores, tuple(pack), unit.spells, tuple(conditions)
    return _model(facts, unit.max_hp), _model(facts, unit.hp)


@lru_cache(maxsize=512)
def _model(facts: tuple[Any, ...], hp: int) -> Unit:
    unit = Unit(*facts)
    unit.pack, unit.conditions = tuple(map(Thing, facts[-3])), tuple(map(Condition, facts[-1]))
    unit.hp = hp
    return unit


class Tactic:
    """One creature's means, as it works on one target. `on_fuel` stands the target on some.

    It has the range of the one that it is `like`: the same between creatures that are unhurt.
    """

    def __init__(
        self,
        ruleset: Ruleset,
        means: Means,
        pair: tuple[Unit, Unit],
        on_fuel: bool,
        like: Tactic | None,
    ) -> None:
        self.means, self._ruleset, self._pair, self._like = means, ruleset, pair, like
        fuels = (kind.name for kind in ruleset.patches.values() if kind.burns_into)
        self._fuel = next(fuels) if on_fuel else None

    @derived
    def _user(self) -> Unit:
        user, ruleset = self._pair[0].copy(), self._ruleset
        user.ready, user.steps = True, ruleset.figures.walk
        user.conditions = tuple(
            [c for c in user.conditions if not ruleset.conditions[c.name].hinders]
        )
        if not self.means.name:
            user.pack = tuple([t for t in user.pack if not ruleset.items[t.kind].weapon])
        return user

    @derived
    def _target(self) -> Unit:
        target, kinds = self._pair[1].copy(), self._ruleset.conditions
        target.conditions = tuple(
            [held for held in target.conditions if not kinds[held.name].hides]
        )
        # A friend that has had its turn shows whether it is given another.
        target.ready, target.finished = True, target.side == self._pair[0].side
        return target

    @derived
    def trial(self) -> Trial | None:
        """The worst that it can do, a friend having struck first. None if it cannot be used."""
        return self._run(self._gap, is_hidden=not self.range.is_targeted)

    @derived
    def harms(self) -> bool:
        is_attack = not (self.means.power or self.means.is_passive)
        return is_attack or bool(self.trial and self.trial.harms)

    @derived
    def ignites(self) -> bool:
        """Whether it burns a target that stands on fuel, and uses the fuel up."""
        trial = self.trial
        return bool(trial and trial.harms and trial.before.patches[0] not in trial.after.patches)

    @derived
    def impulse(self) -> Impulse:
        """What the target may do unbidden afterwards."""
        trial = self.trial
        return impulse(trial.after, trial.survivor) if trial and trial.survivor else Impulse()

    @derived
    def most_damage(self) -> int:
        """Here and in `Losses`, a death of any sort is the loss of all its hit points."""
        trial = self.trial
        if trial is None or trial.after.question:
            return 0
        return max(0, self._target.hp - (trial.survivor.hp if trial.survivor else 0))

    @derived
    def estimated_losses(self) -> Losses:
        """At their worst: after a run-up, unseen, and with the target's back to a wall."""
        return self._losses(self.estimate, *self._stage(_FAR_END, _FAR_END - self._gap))

    @derived
    def force(self) -> tuple[int, int]:
        return force_of(self.estimated_losses.first, self._target.hp)

    def exact_losses(self, state: State, user: Unit, target: Unit) -> Losses:
        return self._losses(self._exactly, state, user, target)

    def _losses(
        self, reckon: Callable[[State, Unit, Unit], Spread], state: State, user: Unit, target: Unit
    ) -> Losses:
        first = reckon(state, user, target)
        if self.means.power or (self._like and not self._like.estimated_losses.gains):
            return Losses(first, first)
        _soften(state, user, target)
        following = reckon(state, user, target)
        return Losses(first, first if following == first else following)

    def _exactly(self, state: State, user: Unit, target: Unit) -> Spread:
        if action := self._action(state, user, target, target.at):
            with suppress(TooManyOutcomes):
                return loss_of(state, action, target)
        return self.estimate(state, user, target)

    def estimate(self, state: State, user: Unit, target: Unit) -> Spread:
        """It raises `IllegalAction` for an attack that cannot be made from there."""
        action, power = self._action(state, user, target, target.at), self.means.power
        prospects = []
        if isinstance(action, Attack):
            prospects = estimates.attack_prospects(state, plan_action(state, user, action))
        elif isinstance(action, Cast | Use) and power:
            is_spell = self.means.is_spell
            prospects = estimates.power_prospects(state, user, power, action.to, is_spell=is_spell)
        elif self.means.is_passive:
            prospects = [p for t in traits_of(state, user) for p in t.estimate_round(state, user)]
        fates = estimates.fates_of(state, target, prospects)
        damage = added(estimates.damage_to(target, fates), NOTHING, target.hp)
        for fate in fates:
            # The computer counts a change of shape as a downfall too.
            if isinstance(fate, Downfall) and self.most_damage == self._target.hp:
                damage = either(fate.chance, (0,) * target.hp + NOTHING, damage)
        return damage

    @property
    def _gap(self) -> int:
        return max(1, min(self.range.reach, _USUAL_GAP))

    def _stage(self, at: Square, start: Square = 0) -> tuple[State, Unit, Unit]:
        user, target = self._user.copy(), self._target.copy()
        user.at, target.at = start, at
        units = {**_BYSTANDERS, user.id: user, target.id: target}
        dice = LoadedDice(0, 0)
        state = State(self._ruleset, _CORRIDOR, "", dice, ("", ""), units, (), 0, [], [])
        state.next_id, state.turn, state.clock = max(units) + 1, user.side, 1
        if self._fuel:
            state.patches = (Patch(self._fuel, at, user.side),)
        return state, user, target

    @derived
    def range(self) -> Range:
        if self._like:
            return self._like.range
        power = self.means.power
        if not (power or self.means.is_passive):
            return Range(self.means.range, True)
        if not (power and power.aim):
            if not self._is_affected(1):
                # Its trial must leave room beside the user, for whatever it may summon.
                return Range(2, False)
            reach = _farthest(self._is_affected)
            return Range(reach, False, reach < 2 or not self._is_affected(_BEHIND_A_WALL))
        aim = power.aim
        state, user, target = self._stage(_OUT_OF_THE_WAY)
        aimable = mask_of(aim.squares(state, user))
        if aimable & _CORRIDOR.solid:
            return Range(0, False, bool(aimable & _FAR.squares))
        if offered := aimable & ~(1 << target.at | 1):
            reach = (offered & (1 << STRIDE) - 1).bit_length() - 1
            return self._with_splash(Range(reach, False, not offered >> _BEHIND_A_WALL & 1))

        def is_offered(at: Square) -> bool:
            target.at = at
            state.patches = tuple([patch.but(at=at) for patch in state.patches])
            return at in aim.squares(state, user)

        reach = _farthest(is_offered) if any(map(is_offered, _LIKELY_GAPS)) else 0
        found = Range(reach, not self._fuel, not is_offered(_BEHIND_A_WALL))
        return self._with_splash(found) if reach else found

    def _with_splash(self, found: Range) -> Range:
        """As its footprint says, unless a creature just beyond that is affected too."""
        effects = self.means.power.effects if self.means.power else ()
        if found.is_targeted and not any(map(_has_a_footprint, effects)):
            return found
        aimed = min(found.reach, _GAPS[1])
        state, user, _ = self._stage(aimed)
        covered = 1 << aimed
        for effect in effects:
            covered |= effect.footprint(state, user, aimed)
        splash = (covered & (1 << STRIDE) - 1).bit_length() - 1 - aimed
        if not found.is_targeted and self._is_affected(aimed + splash + 1, aimed):
            splash = _farthest(lambda gap: self._is_affected(min(aimed + gap, _FAR_END), aimed))
            splash = MAX_SIDE if aimed + splash >= _FAR_END else splash
        spreads = splash > 1 and self._is_affected(_BEHIND_A_WALL + aimed, aimed)
        return found._replace(splash=splash, splash_needs_sight=not spreads)

    def _is_affected(self, at: Square, aimed: Square | None = None) -> bool:
        trial = self._run(at, aimed, is_hidden=True)
        if trial is None:
            return False
        return trial.harms or (trial.survivor or trial.target).conditions != trial.target.conditions

    def _action(self, state: State, user: Unit, target: Unit, aimed: Square) -> Action | None:
        means, power = self.means, self.means.power
        if power is None:
            is_blunt = target.side == user.side
            has_blunt_end = means.weapon and not means.is_shot
            if means.is_passive or (is_blunt and not has_blunt_end):
                return None
            return Attack(user.at, target.at, means.weapon, is_blunt)
        verb = Cast if means.is_spell else Use
        if power.aim is None:
            return verb(user.at, power.name)
        offered = power.aim.squares(state, user)
        if offered and aimed not in offered:
            aimed = min(offered, key=lambda square: distance(square, aimed))
        return verb(user.at, power.name, aimed) if offered else None

    def _run(self, at: Square, aimed: Square | None = None, *, is_hidden: bool) -> Trial | None:
        before, user, target = self._stage(at)
        if is_hidden:
            target.conditions = self._pair[1].conditions
        _soften(before, user, target)
        action = self._action(before, user, target, at if aimed is None else aimed)
        if action is None and not self.means.is_passive:
            return None
        failing: tuple[int, ...] = ()
        # Each run shows whose checks come next, and one more of the target's is made to fail.
        while True:
            after = before.fork()
            after.rng = LoadedDice(0, 0, True, failing)
            events = core.apply_in_place(after, action) if action else _pass_turn(after, user.id)
            checks = [e for e in events if isinstance(e, Roll) and e.target is not None]
            passed = [
                number
                for number, made in enumerate(checks, 1)
                if made.who and made.who.id == target.id and number not in failing
            ]
            if not passed or target.side == user.side:
                return Trial(before, action, after, user, target)
            failing += (passed[0],)


def _soften(state: State, user: Unit, target: Unit) -> None:
    """As if a friend of the user's had just hit the target."""
    target.hit_by = (user.who.but(id=state.next_id),)


def _has_a_footprint(effect: Effect) -> bool:
    return type(effect).footprint is not Effect.footprint


def _pass_turn(state: State, number: int) -> list[Event]:
    unit = state.units[number]
    profile = profile_of(state, unit)
    hooks = [trait.at_turn_start for trait in profile.turn_starters]
    for hook in hooks + [trait.at_turn_end for trait in profile.turn_enders]:
        if number in state.units:
            hook(state, unit)
    return core.settle(state)


def _farthest(holds_at: Callable[[int], bool]) -> int:
    """The greatest gap at which something holds, or 0."""
    gap = next(filter(holds_at, _GAPS), 0)
    while 0 < gap < _FAR_END and gap + 1 not in _GAPS and holds_at(gap + 1):
        gap += 1
    return gap


def displacement(trial: Trial) -> tuple[int, bool]:
    """How far the target ends up from the user (True) or its own square. -1 if it stays."""
    survivor = trial.survivor
    if survivor is None or survivor.at == trial.target.at:
        return -1, False
    from_user, moved = distance(survivor.at, trial.user.at), distance(survivor.at, trial.target.at)
    return min(from_user, moved), from_user < moved
