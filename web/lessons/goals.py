"""What a puzzle asks for, judged on the first turn of side 1."""

from __future__ import annotations

from collections.abc import Iterator

from wizardduel.base.grid import (
    Mask,
    Square,
    around,
    holds,
    neighbours,
    square_name,
    squares_in,
)
from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.model.actions import Shift
from wizardduel.model.events import Attacked, Event, Revealed, Teleported
from wizardduel.model.state import State
from wizardduel.model.terrain import Terrain
from wizardduel.model.units import Unit, spoken
from wizardduel.rules.paths import passable, reach
from wizardduel.rules.vision import view_from
from wizardduel.rules.wizardry import clutter_of, sweeps

PLAYER, RIVAL = 1, 2


class Goal(Value):
    def verdict(self, game: Game) -> bool | None:
        """True once solved, False once the turn or the duel is over without that, else None."""
        state = game.state
        if state.winner is not None:
            return state.winner == PLAYER
        if self._is_met(game):
            return True
        return None if state.clock == 1 else False

    def why_failed(self, game: Game) -> str:
        if game.state.winner is not None:
            return "The duel ended before the puzzle was solved."
        return self._shortfall(game)

    def _is_met(self, game: Game) -> bool:
        raise NotImplementedError

    def _shortfall(self, game: Game) -> str:
        raise NotImplementedError


class WinTheDuel(Goal):
    """`sure_blow` names the puzzle's way to do damage that cannot miss."""

    sure_blow: str

    def _is_met(self, game: Game) -> bool:
        return game.state.winner == PLAYER

    def _shortfall(self, game: Game) -> str:
        rival = game.state.names[RIVAL - 1]
        if any(isinstance(e, Attacked) and e.target.id == RIVAL for e in _events(game)):
            return f"An ordinary attack leaves it to the dice, but {self.sure_blow} never misses."
        return f"{rival} is still standing, because {self.sure_blow} never got there."


class OpenEveryMarker(Goal):
    def _is_met(self, game: Game) -> bool:
        return not game.state.markers and not self._lost(game)

    def _lost(self, game: Game) -> list[Square]:
        return [e.at for e in _events(game) if isinstance(e, Revealed) and e.finder.side != PLAYER]

    def _shortfall(self, game: Game) -> str:
        player, rival = game.state.names
        if lost := self._lost(game):
            return f"The marker on {square_name(lost[0])} opened for {rival}, not for {player}."
        shut = [square_name(marker.at) for marker in game.state.markers]
        markers = "marker" if len(shut) == 1 else "markers"
        return f"{player} never saw the {markers} on {' and '.join(shut)}."


class EndOutOfReach(Goal):
    """Judged once the turn has ended. See `threat_to_player` for the positions that it suits."""

    def _is_met(self, game: Game) -> bool:
        return game.state.clock > 1 and threat_to_player(game.state) is None

    def _shortfall(self, game: Game) -> str:
        player, rival = game.state.names
        threat = threat_to_player(game.state)
        if threat is None:
            return f"{player} is out of reach, but the turn has not ended."
        enemy = rival
        if not threat.enemy.is_wizard:
            enemy = f"the {spoken(threat.enemy.kind)} on {square_name(threat.enemy.at)}"
        strike = f"{enemy} can strike {player} from {square_name(threat.origin)}."
        if shift := threat.after:
            return f"If {rival} shifts block {shift.letter} {shift.direction}, {strike}"
        if any(isinstance(event, Teleported) for event in _events(game)):
            return f"A teleport is a gamble, and now {strike}"
        return strike[0].upper() + strike[1:]


def _events(game: Game) -> Iterator[Event]:
    return (event for played in game.history for event in played.events)


class Threat(Value):
    """`enemy` can strike from `origin`, if need be `after` a shift by its wizard."""

    enemy: Unit
    origin: Square
    after: Shift | None = None


def threat_to_player(state: State) -> Threat | None:
    """One way in which the rival's next turn could bring a blow on the player's wizard.

    Playing out every such turn is too slow for the page. This short cut is for a lone wizard on
    plain floor, whose enemies fight only hand to hand. The tests hold it to the real rules.
    """
    wizard, walk = state.units[PLAYER], state.ruleset.figures.walk
    beside = _beside(state.terrain, wizard.at)
    for enemy in state.side_units(RIVAL):
        if origins := _stops(state, enemy, walk) & beside:
            return Threat(enemy, enemy.at if holds(origins, enemy.at) else squares_in(origins)[0])
    for shift, terrain in _rival_shifts(state):
        beside = _beside(terrain, wizard.at)
        for minion in state.minions(RIVAL):
            if origins := _reach_across_shift(state, minion, terrain) & beside:
                return Threat(minion, squares_in(origins)[0], shift)
    return None


def _beside(terrain: Terrain, square: Square) -> Mask:
    near = squares_in(around(square) & terrain.floor)
    return sum(1 << other for other in near if terrain.are_beside(square, other))


def _stops(state: State, unit: Unit, steps: int) -> Mask:
    return reach(state, unit, steps) | 1 << unit.at


def _rival_shifts(state: State) -> Iterator[tuple[Shift, Terrain]]:
    """Each shift that the rival could make after a walk, once its own side has stood clear."""
    terrain, rival = state.terrain, state.units[RIVAL]
    own_side = sum(1 << unit.at for unit in state.side_units(RIVAL))
    littered = sum({1 << item.at for item in state.items})
    obstacles = clutter_of(state) & ~own_side | littered | terrain.solid
    stands = squares_in(_stops(state, rival, state.ruleset.figures.walk))
    for block in terrain.blocks:
        lookouts = sum(1 << stand for stand in stands if view_from(state, stand) & block.rim)
        for direction, swept in sweeps(block.squares, terrain.table, terrain.path_width).items():
            if lookouts & ~swept and not swept & obstacles:
                offset = terrain.slide_offset(direction)
                yield Shift(block.letter, direction), terrain.with_block_moved(block, offset)


def _reach_across_shift(state: State, minion: Unit, shifted: Terrain) -> Mask:
    """A minion may take some of its steps before the block slides, and the rest afterwards."""
    old_ground = passable(state, minion.side)
    new_ground = shifted.floor & ~(state.terrain.floor & ~old_ground)
    before = 1 << minion.at
    after = before & new_ground
    for _ in range(state.ruleset.figures.walk):
        before |= neighbours(before) & old_ground
        after |= (neighbours(after) | before) & new_ground
    return after
