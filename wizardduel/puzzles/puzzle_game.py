"""One turn in which no dice are rolled, judged by the odds of its actions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from wizardduel.analysis.attacks import AttackView
from wizardduel.analysis.diceless import UNROLLED, DicelessState, Weighed
from wizardduel.analysis.enumeration import TooManyOutcomes
from wizardduel.analysis.line_odds import Fall, LineOdds
from wizardduel.analysis.listings import try_out
from wizardduel.game.game import Game, Played
from wizardduel.game.notation import parse_action
from wizardduel.game.scenarios import Scenario
from wizardduel.model.actions import Action, Attack, End, IllegalAction, Resign
from wizardduel.model.events import Attacked, Died, DuelEnded, Event, Left
from wizardduel.model.state import DRAW, State
from wizardduel.model.units import PLAYER, RIVAL
from wizardduel.puzzles.spent_turns import may_still_strike

# A line that fails is then always shown with a lower whole percentage than the best.
TOLERANCE = 0.01

_TOO_MANY = (
    "Too many things could follow from that to work out its odds, so it has not been played. "
    "Try another way."
)


class PuzzleGame(Game):
    """Side 1 is to match the `best` chance to win this turn.

    An action that would roll is final, and leads to the likeliest position in which the duel goes
    on. Once the chance is matched the rival falls, and once nothing could add to it the turn ends.
    `on_final` hears of each action that cannot be taken back.
    """

    def __init__(
        self, scenario: str, best: float, on_final: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(Scenario.from_text(scenario))
        self.best = best
        self._on_final = on_final
        self._states: list[DicelessState] = []
        self._arrive(self.state, LineOdds.start(self.state))

    @property
    def line(self) -> LineOdds:
        return self._states[-1].line_after()

    @property
    def verdict(self) -> bool | None:
        """True once solved, and False once the turn or the duel is over without that."""
        if self.state.winner is not None:
            return self.state.winner == PLAYER
        return None if self.state.clock == self._states[0].clock else False

    def play(self, action: Action | str) -> list[Event]:
        action = parse_action(action) if isinstance(action, str) else action
        if self.verdict is not None:
            raise IllegalAction("The puzzle is over.")
        trial = try_out(self.state, action)
        try:
            line = self._states[-1].line_after(action)
        except TooManyOutcomes:
            raise IllegalAction(_TOO_MANY) from None
        if trial.can_be_undone and not trial.after.question and line.chance == self.line.chance:
            events = super().play(action)
            self._arrive(self.state, line)
            return events
        events = self._weigh(action, line)
        self._on_final()
        if self.verdict is None and not may_still_strike(self.state):
            with suppress(IllegalAction):  # Ending a turn can have too many outcomes too.
                events += self.play(End())
        return events

    def _weigh(self, action: Action, line: LineOdds) -> list[Event]:
        before, earlier = self.state, self.line
        fall = self._fall_to_show(line)
        damage = (_mean_damage(line) - _mean_damage(earlier)) / (1 - earlier.chance)
        weighed = Weighed(before.units[RIVAL].who, damage, earlier.chance, line.chance)
        is_a_pass = isinstance(action, End | Resign) and line.chance == earlier.chance
        events = [*fall.events] if is_a_pass else _told(before, action, fall, weighed)
        self.history.append(Played(action, tuple(events), self.work))
        self._earlier.clear()
        self._undoable, self._final_events = 0, []
        self._arrive(fall.state, line)
        return events

    def _fall_to_show(self, line: LineOdds) -> Fall:
        if line.chance >= self.best - TOLERANCE:
            # Where an earlier blow has won, the pieces never made the later moves.
            latest = {each: odds for each, odds in line.positions.items() if each.events}
            if victory := line._replace(positions=latest).likeliest(PLAYER):
                return victory
        return next(filter(None, map(line.likeliest, (None, RIVAL, DRAW))))

    def _arrive(self, state: State, line: LineOdds) -> None:
        self._states.append(DicelessState.of(state, line))
        self.state = self._states[-1]

    def state_after(self, count: int) -> State:
        return self._states[count]

    def why_no_undo(self) -> str | None:
        if self._undoable or self._final_events is None:
            return super().why_no_undo()
        return "That would have rolled dice, so it stands, as it would in a duel."

    def undo(self) -> None:
        super().undo()
        self._states.pop()
        self.state = self._states[-1]

    def record(self) -> str:
        """Of the start alone, since a record is replayed with dice."""
        return Game(self.setup).record()


def played_out(scenario: str, best: float, line: Sequence[str]) -> PuzzleGame:
    """The game after a line, or after as much of it as comes before the verdict."""
    game = PuzzleGame(scenario, best)
    for action in line:
        if game.verdict is None:
            game.play(action)
    return game


def _mean_damage(line: LineOdds) -> float:
    return sum(total * chance for odds in line.positions.values() for total, chance in odds.items())


def _told(before: State, action: Action, fall: Fall, weighed: Weighed) -> list[Event]:
    """The deed, then its odds, and then the deaths."""
    events = list(fall.events)
    if isinstance(action, Attack):
        plan = AttackView(before, action).plan
        means = plan.blows[0].name, plan.style, plan.blunt
        events.insert(0, Attacked(plan.attacker.who, plan.target.who, *means, UNROLLED))
    # Two blows together may make a death likely that neither did alone.
    told_of = {event.who.id for event in events if isinstance(event, Died | Left)}
    gone = before.units.keys() - fall.state.units.keys() - told_of
    events += [weighed, *(Died(before.units[number].who, "blow") for number in sorted(gone))]
    return sorted(events, key=lambda event: (isinstance(event, DuelEnded), isinstance(event, Died)))
