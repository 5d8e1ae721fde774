"""How near each wizard is to death: by blows that can fall now, and for want of a way out."""

from __future__ import annotations

from wizardduel.analysis.reach import walk
from wizardduel.analysis.threat_map import Harm, ThreatMap
from wizardduel.base import odds
from wizardduel.base.grid import Mask, first_square, ripples
from wizardduel.base.odds import Spread, part_of
from wizardduel.base.value import Mutable
from wizardduel.model.state import State
from wizardduel.rules.pace import fog_in_round
from wizardduel.rules.readiness import steps_left
from wizardduel.rules.wizardry import may_shift, may_teleport

# With so many safe squares, a wizard counts as half hemmed in.
_FEW_SQUARES = 6
_FOG_WARNING = 3


class Assault(Mutable):
    """What the side to play could do to the enemy wizard before that moves, in hundredths."""

    kills: int
    takes: int  # the share of its hit points
    kills_with_wizard: int  # if its own wizard joins in
    takes_with_wizard: int


def assault_by(mover: ThreatMap) -> Assault:
    everyone = mover.strikers()
    minions = [unit for unit in everyone if not unit.is_wizard]
    by_minions, by_all = mover.joint_attack(minions), mover.joint_attack(everyone)
    hp = mover.rival.hp
    return Assault(*_toll(by_minions, hp), *_toll(by_all, hp))


def _toll(damage: Spread, hp: int) -> tuple[int, int]:
    """The chance that it kills, and the share of the hit points that it takes, in hundredths."""
    return part_of(100, odds.at_least(damage, hp)), odds.hundredths(damage, hp) // hp


class Escape(Mutable):
    """A wizard's ways out of what the enemy and the fog could do next, in hundredths."""

    loses_staying: int = 0  # the share of its hit points
    loses_running: int = 100
    dies_running: int = 100
    dies_at_best: int = 100  # by running or teleporting
    loses_at_best: int = 100
    hemmed_in: int = 0
    cornered: int = 0  # `hemmed_in`, if it may not teleport
    may_teleport: int = 0
    may_shift: int = 0
    fog_ahead: int = 0  # of the next few rounds, those whose fog covers where it stands


def escape_of(side: ThreatMap, steps: int, clock: int, *, may_act: bool) -> tuple[Escape, Mask]:
    """With so many steps on the turn at `clock`. The mask is where it could run to, unharmed."""
    state, wizard, escape = side.state, side.wizard, Escape()
    ground = side.dry_ground & ~side.foe_squares
    exits = walk(1 << wizard.at, ground, steps, side.stopping_patches) & ~side.others_than(wizard)
    escape.may_shift = int(may_act and may_shift(state, wizard, clock))
    escape.may_teleport = int(may_act and may_teleport(state, wizard, clock))
    landings = state.terrain.safe_rims & ~side.foe_squares if escape.may_teleport else 0
    round_then = state.round_at(clock)
    safe = dies_landing = loses_landing = 0
    for part, damage, _ in _with_fog(state, side.harms(wizard, exits | landings), round_then):
        dies, loses = _toll(damage, wizard.hp)
        dies_landing += dies * (part & landings).bit_count()
        loses_landing += loses * (part & landings).bit_count()
        if part & exits:
            safe |= 0 if loses else part & exits
            escape.loses_staying += loses * (part >> wizard.at & 1)
            escape.loses_running = min(escape.loses_running, loses)
            escape.dies_running = min(escape.dies_running, dies)
    escape.dies_at_best, escape.loses_at_best = escape.dies_running, escape.loses_running
    if count := landings.bit_count():
        escape.dies_at_best = min(escape.dies_running, dies_landing // count)
        escape.loses_at_best = min(escape.loses_running, loses_landing // count)
    escape.hemmed_in = 100 * _FEW_SQUARES // (_FEW_SQUARES + safe.bit_count())
    escape.cornered = 0 if landings else escape.hemmed_in
    coming = range(round_then, round_then + _FOG_WARNING + 1)
    escape.fog_ahead = sum([fog_in_round(state, then) >> wizard.at & 1 for then in coming])
    return escape, safe


def _with_fog(state: State, harms: list[Harm], round_then: int) -> list[Harm]:
    if not (fog := fog_in_round(state, round_then)):
        return harms
    bite = odds.rolled(state.ruleset.figures.fog_damage)
    inside = [(part & fog, odds.added(damage, bite), ruin) for part, damage, ruin in harms]
    return inside + [(part & ~fog, damage, ruin) for part, damage, ruin in harms]


def closed_in(mover: ThreatMap) -> State:
    """The position if each of the mover's minions spent its steps going at the enemy wizard."""
    state, rival = mover.state.copy(), mover.rival
    state.units = dict(state.units)
    rings = list(ripples(1 << rival.at, mover.dry_ground))
    ground, taken = mover.dry_ground & ~mover.foe_squares, state.occupied
    for unit in mover.friends:
        if not unit.is_wizard and (steps := steps_left(state, unit)):
            taken ^= 1 << unit.at
            stands = walk(1 << unit.at, ground, steps) & ~taken
            moved = state.units[unit.id] = unit.copy()
            moved.at = first_square(next((r & stands for r in rings if r & stands), 1 << unit.at))
            taken |= 1 << moved.at
    return state
