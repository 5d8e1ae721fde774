"""What a power can be pointed at."""

from __future__ import annotations

from wizardduel.abilities.condition_words import sufferer
from wizardduel.base.grid import Square, around, distance, squares_in
from wizardduel.base.wording import (
    within,
)
from wizardduel.model.hooks import Aim
from wizardduel.model.state import State
from wizardduel.model.telling import AIMING, Voice
from wizardduel.model.terrain import NEARBY
from wizardduel.model.units import NOBODY, Unit
from wizardduel.rules.attack_plans import can_attack, may_strike_from_afar
from wizardduel.rules.stealth import is_hidden
from wizardduel.rules.things import is_at_hand
from wizardduel.rules.vision import sees, view_from


def is_in_sight(state: State, user: Unit, square: Square, reach: int | None) -> bool:
    return (reach is None or distance(user.at, square) <= reach) and sees(state, user.at, square)


def _is_near(state: State, user: Unit, square: Square, reach: int) -> bool:
    return is_at_hand(state, user, square) or is_in_sight(state, user, square, reach)


class EnemyInSight(Aim):
    is_hostile = True
    within: int | None = None

    def squares(self, state: State, user: Unit) -> list[Square]:
        return [
            enemy.at
            for enemy in state.units.values()
            if enemy.side != user.side
            if is_in_sight(state, user, enemy.at, self.within) and not is_hidden(state, enemy)
        ]

    def describe(self, voice: Voice = AIMING) -> str:
        return f"an enemy {voice.where(self.within)}"


class EnemyInReach(Aim):
    """Whoever the user could attack without throwing anything."""

    is_hostile = True

    def squares(self, state: State, user: Unit) -> list[Square]:
        enemies = state.enemies(user)
        if not may_strike_from_afar(state, user):
            enemies = [enemy for enemy in enemies if enemy.at - user.at in NEARBY]
        return [enemy.at for enemy in enemies if can_attack(state, user, enemy)]

    def describe(self, voice: Voice = AIMING) -> str:
        return "an enemy in striking or shooting range"


class AnyoneInSight(Aim):
    is_hostile = True

    def squares(self, state: State, user: Unit) -> list[Square]:
        return [
            other.at
            for other in state.units.values()
            if other is not user and other.side != NOBODY
            if sees(state, user.at, other.at)
            if other.side == user.side or not is_hidden(state, other)
        ]

    def describe(self, voice: Voice = AIMING) -> str:
        return "a friend or foe in sight"


class FriendAtHand(Aim):
    def squares(self, state: State, user: Unit) -> list[Square]:
        return [f.at for f in state.side_units(user.side) if is_at_hand(state, user, f.at)]

    def describe(self, voice: Voice = AIMING) -> str:
        return f"{voice.oneself} or a friend {voice.where(1)}"


class FriendInSight(Aim):
    def squares(self, state: State, user: Unit) -> list[Square]:
        return [f.at for f in state.side_units(user.side) if sees(state, user.at, f.at)]

    def describe(self, voice: Voice = AIMING) -> str:
        return f"{voice.oneself} or a friend in sight"


class MinionInSight(Aim):
    def squares(self, state: State, user: Unit) -> list[Square]:
        minions = state.minions(user.side)
        return [m.at for m in minions if m is not user and sees(state, user.at, m.at)]

    def describe(self, voice: Voice = AIMING) -> str:
        return "a friendly minion in sight"


class Sufferer(Aim):
    """Any creature that has one of some conditions."""

    conditions: tuple[str, ...]
    within: int = 1

    def squares(self, state: State, user: Unit) -> list[Square]:
        units = state.units.values()
        return [unit.at for unit in units if unit.conditions and self._qualifies(state, user, unit)]

    def is_pointless(self, state: State) -> bool:
        for unit in state.units.values():
            if unit.conditions and any(map(unit.has, self.conditions)):
                return False
        return True

    def _qualifies(self, state: State, user: Unit, unit: Unit) -> bool:
        return (
            any(map(unit.has, self.conditions))
            and _is_near(state, user, unit.at, self.within)
            and (unit.side == user.side or not is_hidden(state, unit))
        )

    def describe(self, voice: Voice = AIMING) -> str:
        return f"{sufferer(self.conditions)} {voice.where(self.within)}"


class SquareInSight(Aim):
    is_hostile = True
    within: int | None = None

    def squares(self, state: State, user: Unit) -> list[Square]:
        view = view_from(state, user.at)
        if self.within is not None:
            view &= state.terrain.in_range(user.at, self.within)
        return squares_in(view)

    def describe(self, voice: Voice = AIMING) -> str:
        return f"a spot {voice.where(self.within)}"


class Heading(Aim):
    """A square that only gives the direction."""

    is_hostile = True
    within: int

    def squares(self, state: State, user: Unit) -> list[Square]:
        return [s for s in SquareInSight(self.within).squares(state, user) if s != user.at]

    def describe(self, voice: Voice = AIMING) -> str:
        return f"a square {voice.where(self.within)}, to give the direction"


class FreeSquare(Aim):
    """At range 1 it must be beside the user. Farther off, it need not be in sight."""

    within: int

    def squares(self, state: State, user: Unit) -> list[Square]:
        free = squares_in(state.terrain.in_range(user.at, self.within) & state.free)
        return free if self.within > 1 else [s for s in free if is_at_hand(state, user, s)]

    def describe(self, voice: Voice = AIMING) -> str:
        place = voice.where(1) if self.within == 1 else f"{within(self.within)}, seen or not"
        return f"a free square {place}"


class BonesAtHand(Aim):
    def squares(self, state: State, user: Unit) -> list[Square]:
        if not state.bones:
            return []
        return sorted({bones.at for bones in state.bones if is_at_hand(state, user, bones.at)})

    def is_pointless(self, state: State) -> bool:
        return not state.bones

    def describe(self, voice: Voice = AIMING) -> str:
        return f"bones {voice.where(1)}"


class PatchNear(Aim):
    kinds: tuple[str, ...]
    within: int = 1

    def squares(self, state: State, user: Unit) -> list[Square]:
        covered = sorted({patch.at for patch in state.patches if patch.kind in self.kinds})
        return [square for square in covered if _is_near(state, user, square, self.within)]

    def describe(self, voice: Voice = AIMING) -> str:
        return f"{' or '.join(self.kinds)} {voice.where(self.within)}"


class BlockNear(Aim):
    """Any square of a block names it."""

    is_hostile = True
    must_touch: bool = False

    def squares(self, state: State, user: Unit) -> list[Square]:
        if self.must_touch:
            near = [b for b in state.terrain.blocks if b.squares & around(user.at)]
        else:
            view = view_from(state, user.at)
            near = [block for block in state.terrain.blocks if block.rim & view]
        return squares_in(sum(block.squares for block in near))

    def describe(self, voice: Voice = AIMING) -> str:
        return f"a block {voice.where(1 if self.must_touch else None)}"


class AnyMarker(Aim):
    only_unknown: bool = False

    def squares(self, state: State, user: Unit) -> list[Square]:
        return [m.at for m in state.markers if not (self.only_unknown and m.is_known)]

    def describe(self, voice: Voice = AIMING) -> str:
        return f"any {'unknown ' if self.only_unknown else ''}marker, seen or not"


class Either(Aim):
    first: Aim
    second: Aim

    def squares(self, state: State, user: Unit) -> list[Square]:
        return sorted({*self.first.squares(state, user), *self.second.squares(state, user)})

    def describe(self, voice: Voice = AIMING) -> str:
        return f"{self.first.describe(voice)}, or {self.second.describe(voice)}"

    def alternatives(self) -> tuple[Aim, ...]:
        return self.first, self.second
