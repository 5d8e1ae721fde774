"""Effects on blocks, markers and traps."""

from __future__ import annotations

from wizardduel.abilities.effects import TargetEffect, describe_skill, passes_skill, skill_chance
from wizardduel.base import odds
from wizardduel.base.grid import (
    Mask,
    Square,
    distance,
    first_square,
    holds,
    mask_of,
    neighbours,
    ripples,
)
from wizardduel.base.odds import CERTAIN
from wizardduel.base.wording import (
    counted,
)
from wizardduel.model import costs
from wizardduel.model.events import BlockCrumbled, BlockPinned, Fizzled, MarkerMoved, TrapDisarmed
from wizardduel.model.hooks import Effect, Usage
from wizardduel.model.prospects import Advantage, Covering, Demolition, Discovery, Prospect, Relief
from wizardduel.model.ruleset import TRAP, ByLevel
from wizardduel.model.state import State
from wizardduel.model.telling import Telling
from wizardduel.model.terrain import Block
from wizardduel.model.units import Marker, Pin, Unit, other_side
from wizardduel.rules import markers, patches
from wizardduel.rules.conditions import conditions_of
from wizardduel.rules.stealth import expose
from wizardduel.rules.vision import seen_by_wizards, view_from
from wizardduel.rules.wizardry import is_pinned


class Crumble(Effect):
    """Everyone but the user who stands against the block meets `rubble`."""

    rubble: TargetEffect

    def footprint(self, state: State, user: Unit, at: Square) -> Mask:
        block = state.terrain.block_at(at)
        return block.squares | block.rim & state.terrain.floor if block else 0

    def apply(self, state: State, usage: Usage) -> None:
        block = state.terrain.block_at(usage.at)
        if block is None:
            return
        state.terrain = state.terrain.without_block(block.letter)
        state.pins = tuple(pin for pin in state.pins if pin.letter != block.letter)
        state.emit(BlockCrumbled(block.letter))
        state.then(markers.LookAround())
        self.rubble.apply_to_each(state, usage, self._against(state, usage.user, block))

    def _against(self, state: State, user: Unit, block: Block) -> list[Unit]:
        return [u for u in state.units.values() if block.rim >> u.at & 1 and u is not user]

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        block = state.terrain.block_at(usage.at)
        if block is None:
            return []
        buried = self.rubble.estimate_each(state, usage, self._against(state, usage.user, block))
        return [Demolition(CERTAIN, block.letter), *buried]

    def describe(self, told: Telling) -> str:
        harm = self.rubble.continuing(told, "anyone else beside the block")
        return f"Brings down {told.target} for good. The rubble {harm}"


class PinBlock(Effect):
    rounds: int

    def footprint(self, state: State, user: Unit, at: Square) -> Mask:
        block = state.terrain.block_at(at)
        return block.squares if block else 0

    def apply(self, state: State, usage: Usage) -> None:
        if block := state.terrain.block_at(usage.at):
            others = (pin for pin in state.pins if pin.letter != block.letter)
            state.pins = (*others, Pin(block.letter, state.expiry(usage.user.side, self.rounds)))
            state.emit(BlockPinned(usage.user.who, block.letter, self.rounds))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        block, side = state.terrain.block_at(usage.at), usage.user.side
        rivals_view = view_from(state, state.units[other_side(side)].at)
        if block and block.rim & rivals_view and not is_pinned(state, block.letter):
            return [Advantage(CERTAIN // 2, side, 1)]
        return []

    def describe(self, told: Telling) -> str:
        return (
            f"Jams {told.target}, so that nobody can shift it for {counted(self.rounds, 'round')}."
        )


class OpenMarkers(Effect):
    """The marker aimed at, and those nearest it, open as if the user's wizard had seen them."""

    number: ByLevel

    def _chosen(self, state: State, user: Unit, at: Square) -> list[Square]:
        nearest = sorted((distance(at, marker.at), marker.at) for marker in state.markers)
        return [square for _, square in nearest[: self.number.at(user.level)]]

    def footprint(self, state: State, user: Unit, at: Square) -> Mask:
        return mask_of(self._chosen(state, user, at))

    def apply(self, state: State, usage: Usage) -> None:
        chosen = self._chosen(state, usage.user, usage.at)
        state.then(*(markers.Reveal(square, usage.user.side) for square in chosen))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        chosen = self._chosen(state, usage.user, usage.at)
        return [Discovery(CERTAIN, usage.user.side, square) for square in chosen]

    def describe(self, told: Telling) -> str:
        more = self.number.at(told.level) - 1
        others = "the one" if more == 1 else f"the {more}"
        extra = f", and {others} nearest it" if more else ""
        return f"Opens {told.target}{extra}, as if your wizard were the finder."


class DrawMarker(Effect):
    """The marker drifts by the shortest way to the user's wizard, until a wizard sees it."""

    steps: ByLevel

    def _path(self, state: State, user: Unit, at: Square) -> list[Square]:
        seen, path = seen_by_wizards(state), [at]
        rings = list(ripples(1 << state.units[user.side].at, state.terrain.safe_floor))
        away = next((steps for steps, ring in enumerate(rings) if holds(ring, at)), 0)
        state.work += costs.SQUARE * len(rings)
        free = state.free
        for ring in rings[:away][::-1][: self.steps.at(user.level)]:
            path.append(first_square(neighbours(1 << path[-1]) & ring))
            if holds(seen & free, path[-1]):
                break
        while len(path) > 1 and not holds(free, path[-1]):
            path.pop()
        return path[1:]

    def footprint(self, state: State, user: Unit, at: Square) -> Mask:
        return mask_of([at, *self._path(state, user, at)])

    def apply(self, state: State, usage: Usage) -> None:
        if path := self._path(state, usage.user, usage.at):
            moved = (m.but(at=path[-1]) if m.at == usage.at else m for m in state.markers)
            state.markers = tuple(moved)
            state.emit(MarkerMoved(usage.at, tuple(path)))
            state.then(markers.LookAround())
        else:
            state.emit(Fizzled(usage.user.who, usage.name))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        later = state.copy()
        stops = self._path(state, usage.user, usage.at)[-1:]
        later.markers = tuple(Marker(0, square) for square in stops)
        found = markers.discoveries(later, markers.wizards_in_order(state))
        return [Discovery(CERTAIN, reveal.side, usage.at) for reveal in found]

    def describe(self, told: Telling) -> str:
        steps = counted(self.steps.at(told.level), "step")
        return (
            f"Draws {told.target}, up to {steps} along the paths towards your wizard. It stops, "
            "and opens, as soon as either wizard sees it."
        )


class Foresee(Effect):
    def apply(self, state: State, usage: Usage) -> None:
        if marker := state.marker_at(usage.at):
            markers.foresee(state, marker)

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        return [Advantage(CERTAIN // 4, usage.user.side, 1)]

    def describe(self, told: Telling) -> str:
        return f"Peeks into {told.target}, and shows both players what it holds."


class FindTraps(Effect):
    target: int

    def apply(self, state: State, usage: Usage) -> None:
        user = usage.user
        if not passes_skill(state, user, "search", self.target):
            return
        view, events_before = view_from(state, user.at), len(state.events)
        for enemy in state.enemies(user):
            if view >> enemy.at & 1:
                expose(state, enemy)
        for marker in state.markers:
            if view >> marker.at & 1 and markers.contents(state, marker).name == TRAP:
                markers.foresee(state, marker)
                if self._disarms(state, user, marker.at):
                    markers.remove_marker(state, marker.at)
        for patch in state.patches:
            is_found = view >> patch.at & 1 and patches.kind_of_patch(state, patch).is_trap
            if is_found and self._disarms(state, user, patch.at):
                patches.clear(state, patch.__eq__)
        if len(state.events) == events_before:
            state.emit(Fizzled(user.who, usage.name))

    def estimate(self, state: State, usage: Usage) -> list[Prospect]:
        user = usage.user
        view, finds = view_from(state, user.at), skill_chance(user.level, self.target)
        exposed = [
            Relief(finds, enemy, kind.name)
            for enemy in state.enemies(user)
            for kind in conditions_of(state, enemy)
            if kind.hides and view >> enemy.at & 1
        ]
        disarmed = [
            Covering(odds.part_of(finds, finds), patch.kind, 1 << patch.at, is_cleared=True)
            for patch in state.patches
            if view >> patch.at & 1 and patches.kind_of_patch(state, patch).is_trap
        ]
        return [*exposed, *disarmed]

    def _disarms(self, state: State, user: Unit, at: Square) -> bool:
        succeeded = passes_skill(state, user, "disarm", self.target)
        if succeeded:
            state.emit(TrapDisarmed(user.who, at))
        return succeeded

    def describe(self, told: Telling) -> str:
        skill = describe_skill(told.level, self.target)
        return (
            f"Finds every trap and invisible enemy in sight. {skill} Each trap that it finds has "
            "the same chance to be disarmed."
        )
