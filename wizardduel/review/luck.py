"""How much better or worse the dice of one action fell than they do on average."""

from __future__ import annotations

from collections.abc import Sequence

from wizardduel.ai.imagining import rough_hp
from wizardduel.analysis.winning.chance import win_chance_in_pieces
from wizardduel.base.odds import Chance
from wizardduel.base.rng import Rng
from wizardduel.base.work import Work
from wizardduel.model.actions import Action, Choose
from wizardduel.model.events import Event, Revealed, Roll
from wizardduel.model.state import State
from wizardduel.model.units import Marker
from wizardduel.rules import core, markers

# Both are primes, so that every stride goes through all the worlds.
_WORLDS, _WORLDS_WITH_A_FIND = 11, 7
_SEEDS_FOR_A_WORLD = 8
_FINE = 1 << 16


class SpreadDice(Rng):
    """Fair dice, but such that a few worlds between them cover each die's faces evenly."""

    world: int = 0
    worlds: int = 1

    def below(self, bound: int) -> int:
        # Every world draws the same two numbers for its Nth die.
        stride = 1 + super().below(self.worlds - 1)
        place = self.world * stride * _FINE + super().below(self.worlds * _FINE)
        return bound * (place % (self.worlds * _FINE)) // (self.worlds * _FINE)


def luck_of(
    before: State, action: Action, after: State, events: Sequence[Event], side: int
) -> Work[int]:
    """A side's chance after the action, less its mean over other dice. So it averages to zero."""
    if after.rng == before.rng and not any(isinstance(e, Roll | Revealed) for e in events):
        return 0
    # Anything that differs between actions will do, so that their errors cancel.
    seed = f"luck {before.clock} {action} {[unit.at for unit in before.units.values()]}"
    seeds, dice = _marker_seeds(before, action, after, seed), Rng.from_seed(seed, "play")
    known: dict[str, Chance] = {}

    def chance(state: State) -> Work[Chance]:
        facts = repr((state.units, state.steps, state.coming_marker, state.items, state.darkness))
        if facts not in known:
            known[facts] = yield from win_chance_in_pieces(state, side)
        return known[facts]

    total = 0
    for world, marker_seed in enumerate(seeds):
        other = before.redacted(marker_seed)
        other.rng = SpreadDice(dice.position, dice.increment, world, len(seeds))
        core.apply_in_place(other, action)
        total += yield from chance(other)
        yield
    return (yield from chance(after)) - total // len(seeds)


def _marker_seeds(before: State, action: Action, after: State, seed: str) -> list[str]:
    """A dice seed for each world. If a marker was opened, its finds range from weak to strong."""
    opened = [marker for marker in before.markers if marker not in after.markers]
    if isinstance(after.question, markers.PickFind):
        opened.append(after.question.marker)
    if after.markers_made > before.markers_made:
        opened.append(Marker(before.markers_made, 0))
    if not opened or isinstance(action, Choose):
        return [f"{seed} {world}" for world in range(_WORLDS_WITH_A_FIND if opened else _WORLDS)]
    blind, marker = before.copy(), Marker(opened[0].number, 0)

    def strength(dice_seed: str) -> int:
        blind.dice_seed = dice_seed
        return rough_hp(blind.ruleset, markers.contents(blind, marker).name)

    many = [f"{seed} {number}" for number in range(_WORLDS_WITH_A_FIND * _SEEDS_FOR_A_WORLD)]
    first = Rng.from_seed(seed, "first").below(_SEEDS_FOR_A_WORLD)
    return sorted(many, key=strength)[first::_SEEDS_FOR_A_WORLD]
