"""Effects that change what a creature is, has, or can do."""

from __future__ import annotations

from wizardduel.abilities.condition_words import curing, giving
from wizardduel.abilities.effects import TargetEffect, shrugs_off, taking_chance, unless
from wizardduel.base.dice import Dice
from wizardduel.base.odds import CERTAIN, Chance
from wizardduel.base.wording import (
    counted,
    lasting,
    one,
)
from wizardduel.model.events import Hastened, ItemRuined, Unaffected
from wizardduel.model.hooks import Usage
from wizardduel.model.prospects import (
    Advantage,
    Defection,
    ExtraTurn,
    Prospect,
    Reinforcement,
    Relief,
    given,
)
from wizardduel.model.ruleset import ByLevel
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import NOBODY, Thing, Unit, spoken
from wizardduel.rules import forecast
from wizardduel.rules.checks import roll
from wizardduel.rules.conditions import afflict, conditions_of, cure, holds_of
from wizardduel.rules.creatures import average_creature
from wizardduel.rules.figures import kind_of
from wizardduel.rules.harm import strike_dead
from wizardduel.rules.minions import change_sides, transform
from wizardduel.rules.readiness import refresh
from wizardduel.rules.things import without


class Inflict(TargetEffect):
    """With no `rounds`, the condition lasts until something ends it."""

    condition: str
    rounds: Dice | None
    save: str | None = None
    growth: ByLevel = ByLevel()

    def _rounds(self, level: int) -> Dice | None:
        return self.rounds.plus(self.growth.at(level)) if self.rounds else None

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        cause = state.ruleset.conditions[self.condition].cause
        if not shrugs_off(state, usage, target, cause, self.save):
            dice = self._rounds(usage.user.level)
            rounds = roll(state, "duration", dice, by=target) if dice else None
            afflict(state, target, self.condition, rounds, usage.user, usage.by)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        cause, dice = state.ruleset.conditions[self.condition].cause, self._rounds(usage.user.level)
        chance = taking_chance(state, usage, target, cause, self.save)
        rounds = dice.doubled_mean // 2 if dice else None
        return [forecast.affliction(state, target, self.condition, rounds, chance)]

    def describe(self, told: Telling) -> str:
        length = lasting(self._rounds(told.level))
        return f"{giving(self.condition, told.target)}{length}{unless(self.save)}."


class Cure(TargetEffect):
    is_told_last = True
    conditions: tuple[str, ...]

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        for condition in self.conditions:
            cure(state, target, condition)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        return [Relief(CERTAIN, target, name) for name in self.conditions if target.has(name)]

    def describe(self, told: Telling) -> str:
        return f"{curing(self.conditions, told.target)}."


class Overpowering(TargetEffect):
    """A creature with no more hit dice than `sure_up_to` gets no save. A keeper is unmoved."""

    sure_up_to: ByLevel = ByLevel()

    def is_resisted(self, state: State, usage: Usage, target: Unit, cause: str, save: str) -> bool:
        if target.side == NOBODY:
            state.emit(Unaffected(target.who, cause))
            return True
        return shrugs_off(state, usage, target, cause, self._save_allowed(usage, target, save))

    def chance_on(self, state: State, usage: Usage, target: Unit, cause: str, save: str) -> Chance:
        if target.side == NOBODY:
            return 0
        return taking_chance(state, usage, target, cause, self._save_allowed(usage, target, save))

    def _save_allowed(self, usage: Usage, target: Unit, save: str) -> str | None:
        may_save = target.is_wizard or target.level > self.sure_up_to.at(usage.user.level)
        return save if may_save else None

    def escape(self, level: int, save: str) -> str:
        limit = self.sure_up_to.at(level)
        if not limit:
            return unless(save)
        strength = counted(limit, "hit die")
        return f", though one with over {strength} gets a {save.capitalize()} save"


def _captives_freed(state: State, captor: Unit) -> list[Prospect]:
    return [Relief(CERTAIN, *hold) for hold in holds_of(state, captor, suffered_too=False)]


class Charm(Overpowering):
    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if not self.is_resisted(state, usage, target, "charm", "wisdom"):
            change_sides(state, target, usage.user.side, usage.by)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        chance = self.chance_on(state, usage, target, "charm", "wisdom")
        freed = given(chance, _captives_freed(state, target))
        return [Defection(chance, target, usage.user.side), *freed]

    def describe(self, told: Telling) -> str:
        escape = self.escape(told.level, "wisdom")
        return f"Charms {told.target} into changing sides{escape}. Wizards and keepers are immune."


class Polymorph(Overpowering):
    """As good as death, so a main wizard is hurt instead."""

    into: str = ""

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if self.is_resisted(state, usage, target, "polymorph", "constitution"):
            return
        if target.is_wizard:
            strike_dead(state, target, usage.name, usage.by)
            return
        kind = state.ruleset.kinds[self.into]
        usual = average_creature(state, kind, target.side, target.at)
        hp = min(target.hp, usual.hp)
        transform(state, target, kind, hp, hp, usage.by)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        chance = self.chance_on(state, usage, target, "polymorph", "constitution")
        remains = [Reinforcement(CERTAIN, target.side, self.into), *_captives_freed(state, target)]
        return given(
            chance, [forecast.deadly(state, target), *([] if target.is_wizard else remains)]
        )

    def describe(self, told: Telling) -> str:
        escape = self.escape(told.level, "constitution")
        return (
            f"Turns {told.target} into {one(spoken(self.into))}{escape}. A wizard always gets "
            "the save, and is at worst badly hurt. Keepers are immune."
        )


class Mimic(TargetEffect):
    def _can_copy(self, state: State, target: Unit) -> bool:
        return target.side != NOBODY and not kind_of(state, target).vocation

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if not self._can_copy(state, target):
            state.emit(Unaffected(target.who, "mimicry"))
        else:
            user = usage.user
            transform(state, user, kind_of(state, target), user.hp, user.max_hp, usage.by)

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        if not self._can_copy(state, target):
            return []
        # It keeps its own hit points, so it gains by a bigger creature's attacks alone.
        gain = Advantage(CERTAIN, usage.user.side, 3 * (target.level - usage.user.level))
        return [gain, *_captives_freed(state, usage.user)]

    def describe(self, told: Telling) -> str:
        return (
            f"Becomes a copy of {told.target} for good, but keeps its own hit points. Only "
            "monster minions can be copied."
        )


class Hasten(TargetEffect):
    """It gives no turn to a newcomer, or to a creature that is under a compulsion."""

    def _can_hurry(self, state: State, target: Unit) -> bool:
        is_compelled = any(kind.compels for kind in conditions_of(state, target))
        return not (is_compelled or state.scheduler.is_newcomer(state, target))

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        if not self._can_hurry(state, target):
            state.emit(Unaffected(target.who, usage.name))
            return
        refresh(target)
        state.emit(Hastened(target.who))

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        return [ExtraTurn(CERTAIN, target)] if self._can_hurry(state, target) else []

    def describe(self, told: Telling) -> str:
        return f"Lets {told.target} move and act again at once."


class Corrode(TargetEffect):
    """Ruins the dearest thing of some `groups` in the pack. Without one, `otherwise` applies."""

    groups: tuple[str, ...]
    otherwise: TargetEffect

    def _metal(self, state: State, target: Unit) -> list[Thing]:
        return [t for t in target.pack if state.ruleset.items[t.kind].group in self.groups]

    def affect(self, state: State, usage: Usage, target: Unit) -> None:
        items, metal = state.ruleset.items, self._metal(state, target)
        if not metal:
            self.otherwise.apply(state, usage)
            return
        ruined = max(metal, key=lambda t: (items[t.kind].price is None, items[t.kind].price or 0))
        target.pack = without(target.pack, ruined)
        state.emit(ItemRuined(target.who, ruined.kind, usage.by))

    def promise(self, state: State, usage: Usage, target: Unit) -> list[Prospect]:
        if self._metal(state, target):
            return [Advantage(CERTAIN, target.side, -4)]
        return self.otherwise.estimate(state, usage)

    def describe(self, told: Telling) -> str:
        instead = self.otherwise.continuing(told, "them")
        ruin = f"Ruins the best metal weapon or armour on {told.target}"
        return f"{ruin}. If they have none, it {instead}"
