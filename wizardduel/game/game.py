"""One duel: its position, its history and its take-backs."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from wizardduel.base.grid import Square, square_at, square_name
from wizardduel.base.odds import CERTAIN
from wizardduel.base.value import Value
from wizardduel.content import LATEST_EDITION
from wizardduel.game.checking import flag, seed, shown, whole_number
from wizardduel.game.checksum import CHECKSUM_DIGITS, checksum
from wizardduel.game.notation import MAX_ACTION_LENGTH, parse_action
from wizardduel.game.public_view import public_view
from wizardduel.game.records import MAX_RECORD_LENGTH, read_record, write_record
from wizardduel.game.scenarios import Scenario
from wizardduel.game.seeds import fresh_board_seed, fresh_dice_seed
from wizardduel.game.setup import BoardOptions, NewDuel, Setup, listed_collection
from wizardduel.game.setup import house_rules as named_rules
from wizardduel.game.wizards import WizardSheet
from wizardduel.model import costs
from wizardduel.model.actions import Action, Choose, IllegalAction, Resign
from wizardduel.model.events import DuelEnded, Event, GoBegan, Revealed, Roll, TurnBegan
from wizardduel.model.state import State
from wizardduel.model.units import SIDES
from wizardduel.rules import core
from wizardduel.rules.vision import sees

# Whatever is played is counted as it would be when opened, so a game that was saved will open.
# Its characters count too, so its record fits, with room for the last action and a resignation.
MAX_WORK = costs.CHARACTER * (MAX_RECORD_LENGTH - 2 * MAX_ACTION_LENGTH)

# Any earlier position can be reached by replaying fewer actions than this.
_CHECKPOINT_GAP = 64
# The starts of this turn and the last are asked for on every turn, so they are kept too.
_TURN_STARTS_KEPT = 2

_IS_FINAL = attrgetter("is_final")
_NOTHING_TO_UNDO = "There is nothing to take back this turn."
_WHY_FINAL: dict[type, str] = {
    DuelEnded: "The duel is over.",
    TurnBegan: "The last turn has ended, and cannot be taken back.",
    GoBegan: "The last go has ended, and cannot be taken back.",
    Revealed: "A marker has been revealed, and that cannot be taken back.",
    Roll: "Dice have been rolled, and that cannot be taken back.",
}


class TooMuchWork(IllegalAction):
    """The game has passed `MAX_WORK`."""

    def __init__(self) -> None:
        super().__init__(
            "This duel has reached the limit on how much can happen in one game, "
            "and only resigning is left."
        )


class Played(Value):
    """An action and what came of it. The opening of a game has no action.

    `work` is the count for the whole game so far: see `model.costs`.
    """

    action: Action | None
    events: tuple[Event, ...]
    work: int = 0


def _as_action(action: Action | str) -> Action:
    if isinstance(action, str):
        return parse_action(action)
    if not isinstance(action, Action):
        raise IllegalAction(f"{shown(action)} is neither an action nor its notation.")
    return action


class Game:
    def __init__(self, setup: Setup) -> None:
        state = setup.opening()
        events = tuple(core.settle(state))
        header = write_record(setup, (), "0" * CHECKSUM_DIGITS)
        opening = Played(None, events, state.work + costs.CHARACTER * len(header))
        self._begin(setup, state, [opening], ())

    def _begin(
        self, setup: Setup, state: State, history: list[Played], skipped: tuple[str, ...]
    ) -> None:
        self.setup = setup
        self.state = state
        self.history = history
        self.skipped = skipped
        self._checkpoints = {len(history) - 1: state}
        self._turn_starts: deque[tuple[int, State]] = deque(maxlen=_TURN_STARTS_KEPT)
        self._earlier: deque[State] = deque(maxlen=_CHECKPOINT_GAP)
        self._undoable = 0
        self._final_events: list[Event] | None = None

    @classmethod
    def new(
        cls,
        board: str | None = None,
        dice: str | None = None,
        *,
        size: str = "standard",
        path_width: int = 1,
        hazards: int = 1,
        classic: bool = False,
        wizards: Sequence[WizardSheet] = (),
        house_rules: Sequence[str] = (),
        collection: str | None = None,
    ) -> Game:
        """A quick start, or with two `wizards` a duel that opens on the roll-off's choice.

        A seed that is left out is made afresh. `collection` is the text of a list of monsters.
        """
        if len(wizards) not in (0, len(SIDES)):
            raise ValueError(f"a duel needs two wizards, not {len(wizards)}")
        if not all(isinstance(sheet, WizardSheet) for sheet in wizards):
            raise ValueError(f"each wizard must be a WizardSheet, not {shown(wizards)}")
        board = fresh_board_seed() if board is None else board
        dice = fresh_dice_seed() if dice is None else seed("the dice seed", dice)
        options = BoardOptions.checked(board, size, path_width, hazards)
        classic = flag("classic", bool(classic) if classic in (0, 1) else classic)
        own = None if collection is None else listed_collection(collection)
        duel = NewDuel(LATEST_EDITION, options, dice, classic, (), named_rules(house_rules), own)
        return cls(duel.but(wizards=tuple(sheet.checked(duel.ruleset()) for sheet in wizards)))

    @classmethod
    def from_scenario(cls, text: str) -> Game:
        return cls(Scenario.from_text(text))

    @classmethod
    def from_record(cls, text: str) -> Game:
        """Replay a record, checking each action and the position that they end in."""
        record = read_record(text)
        game = cls(record.setup)
        try:
            game.fast_forward(line for _, line in record.actions)
        except IllegalAction as refusal:
            number, line = record.actions[len(game.history) - 1]
            if isinstance(refusal, TooMuchWork):
                raise ValueError(
                    f"line {number}: the record is too much work to open: "
                    "by here, more has happened than one game may hold"
                ) from None
            raise ValueError(f"line {number} ({shown(line)}): {refusal}") from None
        if record.checksum not in (None, game.checksum()):
            raise ValueError(
                f"the checksum does not match after line {record.last_line}: "
                "the record is cut off or altered"
            )
        return game

    @classmethod
    def midway(
        cls, setup: Setup, state: State, history: list[Played], skipped: Sequence[str] = ()
    ) -> Game:
        """A game whose position is known. `skipped` is the notation of all before `history`."""
        game = cls.__new__(cls)
        game._begin(setup, state, history or [Played(None, ())], tuple(skipped))
        return game

    @property
    def actions(self) -> list[Action]:
        return [*map(parse_action, self.skipped), *(p.action for p in self.history if p.action)]

    def notation(self) -> list[str]:
        return [*self.skipped, *(str(played.action) for played in self.history if played.action)]

    @property
    def work(self) -> int:
        """How much work it takes to open this game, in the units of `model.costs`."""
        return self.history[-1].work

    def legal_actions(self) -> list[Action]:
        actions = core.legal_actions(self.state)
        return actions if self.work <= MAX_WORK else [a for a in actions if isinstance(a, Resign)]

    def play(self, action: Action | str) -> list[Event]:
        before = self.state
        events = self._play_on(before.fork(), action)
        if self._undoable:
            self._earlier.append(before)
        if self.state.turn != before.turn:
            self._turn_starts.append((len(self.history) - 1, self.state))
        return events

    def fast_forward(self, actions: Iterable[Action | str]) -> None:
        """Play many actions, without copying the position for each.

        After a refusal, `history` shows how far it got, but the game is of no further use.
        """
        self._earlier.clear()
        for count, action in enumerate(actions):
            is_kept = not count or len(self.history) - 1 in self._checkpoints
            self._play_on(self.state.fork() if is_kept else self.state, action)

    def _play_on(self, state: State, action: Action | str) -> list[Event]:
        """`state` is the present position, or a copy of it, and is changed into the next."""
        action = _as_action(action)
        history = self.history
        work = history[-1].work
        if work > MAX_WORK and state.winner is None and not isinstance(action, Resign):
            raise TooMuchWork
        if (length := len(str(action))) > MAX_ACTION_LENGTH:
            raise IllegalAction(f"An action may have at most {MAX_ACTION_LENGTH} characters.")
        dice_before = state.rng.position
        events = core.apply_in_place(state, action)
        self.state = state
        if len(history) % _CHECKPOINT_GAP == 0:
            self._checkpoints[len(history)] = state
        work += state.work + costs.CHARACTER * (length + 1)
        history.append(Played(action, tuple(events), work))
        final = list(filter(_IS_FINAL, events))
        if final or isinstance(action, Choose) or state.rng.position != dice_before:
            self._earlier.clear()
            self._undoable, self._final_events = 0, final
        else:
            self._undoable += 1
        return events

    def state_after(self, count: int) -> State:
        """The position after the first `count` actions that `history` holds."""
        if count < min(self._checkpoints):  # A game begun `midway`, with all of its history.
            self._checkpoints[0] = Game(self.setup).state
        known = self._checkpoints | dict(self._turn_starts)
        start = max(kept for kept in known if kept <= count)
        state = known[start].fork()
        for played in self.history[start + 1 : count + 1]:
            if played.action:
                core.apply_in_place(state, played.action)
        return state

    def why_no_undo(self) -> str | None:
        if self._undoable:
            return None
        if self._final_events is None:
            return _NOTHING_TO_UNDO
        kinds = set(map(type, self._final_events))
        reasons = (reason for kind, reason in _WHY_FINAL.items() if kind in kinds)
        return next(reasons, "That choice stands, and cannot be taken back.")

    def undo(self) -> None:
        """Take back the last action, but never past a roll, a reveal or the end of a turn."""
        if reason := self.why_no_undo():
            raise IllegalAction(reason)
        self.history.pop()
        self._checkpoints.pop(len(self.history), None)
        self._undoable -= 1
        count = len(self.history) - 1
        self.state = self._earlier.pop() if self._earlier else self.state_after(count)

    def sees(self, a: Sequence[int], b: Sequence[int]) -> bool:
        """Line of sight between two squares, each given as (x, y)."""
        return sees(self.state, self._square(a), self._square(b))

    def _square(self, place: Sequence[int]) -> Square:
        (x, y), terrain = place, self.state.terrain
        return square_at(
            whole_number("x", x, 1, terrain.width), whole_number("y", y, 1, terrain.height)
        )

    def danger(self, place: Sequence[int]) -> dict[str, Any]:
        """Who could attack the creature on (x, y), were its turn to end, and its chance to die."""
        from wizardduel.analysis.danger import Danger  # The first move does not need it.

        piece = self.state.unit_at(square := self._square(place))
        if piece is None:
            raise ValueError(f"there is nobody on {square_name(square)}")
        danger = Danger(self.state, piece)
        return {
            "attackers": [strike.foe for strike in danger.attackers(square)],
            "ambushers": [strike.foe for strike in danger.ambushers(square)],
            "dies": danger.dies(square) / CERTAIN,
        }

    def odds(self, action: Action | str) -> list[dict[str, Any]]:
        """For each creature that the action may hurt, its chance to die and its mean damage."""
        from wizardduel.analysis.odds import predict  # The first move does not need it.

        return [
            {"id": number, "dies": outcome.dies, "mean_damage": outcome.mean_damage}
            for number, outcome in predict(self.state, _as_action(action)).creatures.items()
            if outcome.may_be_hurt
        ]

    def win_chance(self) -> float:
        """Side 1's chance to win between equal players. A draw counts as half."""
        # The first move does not need it.
        from wizardduel.analysis.winning.chance import win_chance

        return win_chance(self.state, SIDES[0]) / CERTAIN

    def to_json(self) -> dict[str, Any]:
        return public_view(self.state)

    def checksum(self) -> str:
        return checksum(self.state)

    def record(self) -> str:
        return write_record(self.setup, self.notation(), self.checksum())
