"""Two creatures side by side in the arena, for trying an attack or a power."""

from tests.content.arena import Arena, Figure, square
from tests.support.positions import RULES
from wizardduel.base.rng import Rng
from wizardduel.model.actions import Attack
from wizardduel.model.units import Patch

HERE, THERE = square("4,3"), square("5,3")


def figure(kind, hp=20, **details):
    return Figure(kind, hp=hp, **{"level": max(1, RULES.kinds[kind].hit_dice), **details})


def scene(attacker, target, others=(), floor=(), origin="4,3"):
    arena = Arena(RULES, 0)
    arena.add(attacker, 1, origin)
    arena.add(target, 2, "5,3")
    for other, side, place in others:
        arena.add(other, side, place)
    state = arena.state
    state.patches = tuple(Patch(kind, square(place), 2) for kind, place in floor)
    state.rng = Rng.from_seed(f"{attacker.kind} {target.kind}", "outcomes")
    return state


def planned(attacker, target, weapon=None, *, blunt=False):
    return scene(attacker, target), Attack(HERE, THERE, weapon, blunt)
