"""What a puzzle asks for, judged on the first turn of side 1."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from web.text.directions import seen
from web.text.names import sentence
from wizardduel.base.grid import Square, square_name
from wizardduel.base.value import Value
from wizardduel.base.wording import listed
from wizardduel.game.game import Game
from wizardduel.model.events import Attacked, Event, Revealed, Teleported
from wizardduel.model.state import State
from wizardduel.model.units import PLAYER, RIVAL, spoken

if TYPE_CHECKING:
    from wizardduel.analysis.threats import Strike


class Goal(Value):
    """A condition that solves a puzzle."""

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
    """The goal of winning this turn.

    `sure_blow` names the puzzle's way to do damage that cannot miss.
    """

    sure_blow: str

    def _is_met(self, game: Game) -> bool:
        return game.state.winner == PLAYER

    def _shortfall(self, game: Game) -> str:
        rival = game.state.names[RIVAL - 1]
        if any(isinstance(e, Attacked) and e.target.id == RIVAL for e in _events(game)):
            return f"An ordinary attack leaves it to the dice, but {self.sure_blow} never misses."
        return f"{rival} is still standing, because {self.sure_blow} never got there."


class OpenEveryMarker(Goal):
    """The goal of leaving no marker closed."""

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
        return f"{player} never saw the {markers} on {listed(shut)}."


class EndOutOfReach(Goal):
    """The goal of ending the turn where no enemy can strike the wizard."""

    def _is_met(self, game: Game) -> bool:
        return game.state.clock > 1 and self._threat(game.state) is None

    def _threat(self, state: State) -> Strike | None:
        from wizardduel.analysis.danger import danger_to  # Most lessons never ask.

        wizard = state.units[PLAYER]
        danger = danger_to(state, wizard)
        return next(iter(danger.attackers(wizard.at) or danger.ambushers(wizard.at)), None)

    def _shortfall(self, game: Game) -> str:
        player, rival = game.state.names
        threat = self._threat(game.state)
        if threat is None:
            return f"{player} is out of reach, but the turn has not ended."
        foe = game.state.units[threat.foe]
        enemy = rival if foe.is_wizard else f"the {spoken(foe.kind)} on {square_name(foe.at)}"
        strike = f"{enemy} can strike {player}."
        if shift := threat.shift:
            return f"If {rival} shifts block {shift.letter} {seen(shift.direction)}, {strike}"
        if any(isinstance(event, Teleported) for event in _events(game)):
            return f"A teleport is a gamble, and now {strike}"
        return sentence(strike)


def _events(game: Game) -> Iterator[Event]:
    return (event for played in game.history for event in played.events)
