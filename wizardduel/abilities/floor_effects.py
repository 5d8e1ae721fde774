"""Effects on what lies on the floor."""

from __future__ import annotations

from wizardduel.base.dice import Dice
from wizardduel.base.grid import Mask, Square, mask_of
from wizardduel.base.odds import CERTAIN
from wizardduel.base.wording import (
    lasting,
    within,
)
from wizardduel.model.events import BonesPounded
from wizardduel.model.hooks import Effect, Usage
from wizardduel.model.prospects import Covering, Prospect, Reinforcement
from wizardduel.model.ruleset import ByLevel
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.units import Patch, Unit, spoken
from wizardduel.rules import forecast, patches
from wizardduel.rules.checks import roll
from wizardduel.rules.vision import area_round


class Cover(Effect):
    """Lays a patch on a square and all within `radius`. With no `rounds`, it stays."""

    kind: str
    radius: int = 0
    rounds: Dice | None = None
    growth: ByLevel = ByLevel()

    @property
    def patch(self) -> str:
        return self.kind

    def _rounds(self, level: int) -> Dice | None:
        return self.rounds.plus(self.growth.at(level)) if self.rounds else None

    def footprint(self, state: State, user: Unit, at: Square) -> Mask:
        return area_round(state, at, self.radius)

    def apply(self, state: State, usage: Usage) -> None:
        user, dice = usage.user, self._rounds(usage.user.level)
        rounds = roll(state, "duration", dice, by=user) if dice else None
        area = self.footprint(state, user, usage.at)
        patches.lay(state, self.kind, area, user.side, rounds, usage.by)

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        area = self.footprint(state, usage.user, usage.at)
        kind = state.ruleset.patches[self.kind]
        alight = area & mask_of(
            patch.at for patch in state.patches if patch.kind == kind.burns_into
        )
        if not alight:
            return [Covering(CERTAIN, self.kind, area)]
        # Fuel that is laid on a fire burns at once, but first meets whoever stands in it.
        prospects = forecast.blaze(state, alight, area, kind.burns_into)
        laid = state.but(patches=(Patch(self.kind, usage.at, usage.user.side),))
        for unit in state.units.values():
            is_caught = area >> unit.at & 1 and patches.patches_in_the_way(laid, unit)
            if is_caught and kind.lingers and kind.effect:
                met = Usage(self.kind, usage.user, unit.at, unit, is_spell=False)
                prospects += kind.effect.estimate(state, met)
        return prospects

    def describe(self, told: Telling) -> str:
        place = f"{within(self.radius)} of" if self.radius else "on"
        length = lasting(self._rounds(told.level))
        return f"Spreads {spoken(self.kind)} {place} {told.target}{length}."


class Kindle(Effect):
    def apply(self, state: State, usage: Usage) -> None:
        patches.ignite(state, 1 << usage.at, usage.user.side, usage.by)

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        return forecast.blaze(state, 1 << usage.at)

    def describe(self, told: Telling) -> str:
        return f"Sets fire to {told.target}."


class Wash(Effect):
    kind: str

    def apply(self, state: State, usage: Usage) -> None:
        patches.clear(state, lambda patch: patch.at == usage.at and patch.kind == self.kind)

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        if any(patch.at == usage.at and patch.kind == self.kind for patch in state.patches):
            return [Covering(CERTAIN, self.kind, 1 << usage.at, is_cleared=True)]
        return []

    def describe(self, told: Telling) -> str:
        return f"Puts out {told.target}."


class PoundBones(Effect):
    def apply(self, state: State, usage: Usage) -> None:
        state.bones = tuple(bones for bones in state.bones if bones.at != usage.at)
        state.emit(BonesPounded(usage.user.who, usage.at))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        # Bones may rise too late to matter, or find no room.
        heaps = (bones for bones in state.bones if bones.at == usage.at)
        return [Reinforcement(CERTAIN // 2, bones.side, bones.kind, -1) for bones in heaps]

    def describe(self, told: Telling) -> str:
        return f"Pounds {told.target} to dust, so that they never rise."
