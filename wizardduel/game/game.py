"""One duel: its position, its history and its take-backs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from wizardduel.base.grid import square_at
from wizardduel.base.value import Value
from wizardduel.content import LATEST_EDITION
from wizardduel.game.checking import flag, seed, shown, whole_number
from wizardduel.game.checksum import checksum
from wizardduel.game.notation import parse_action
from wizardduel.game.public_view import public_view
from wizardduel.game.records import read_record, write_record
from wizardduel.game.scenarios import Scenario
from wizardduel.game.seeds import fresh_board_seed, fresh_dice_seed
from wizardduel.game.setup import BoardOptions, NewDuel, Setup, own_collection
from wizardduel.game.setup import house_rules as named_rules
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.actions import Action, Choose, IllegalAction
from wizardduel.model.events import DuelEnded, Event, GoBegan, Revealed, Roll, TurnBegan
from wizardduel.model.state import State
from wizardduel.model.units import SIDES
from wizardduel.rules import core
from wizardduel.rules.vision import sees

_NOTHING_TO_UNDO = "There is nothing to take back this turn."
_WHY_FINAL: dict[type, str] = {
    DuelEnded: "The duel is over.",
    TurnBegan: "The last turn has ended, and cannot be taken back.",
    GoBegan: "The last go has ended, and cannot be taken back.",
    Revealed: "A marker has been revealed, and that cannot be taken back.",
    Roll: "Dice have been rolled, and that cannot be taken back.",
}


class Played(Value):
    """An action and what came of it. The opening of a game has no action."""

    action: Action | None
    events: tuple[Event, ...]


class Game:
    def __init__(self, setup: Setup) -> None:
        state = setup.opening()
        self._begin(setup, state, [Played(None, tuple(core.settle(state)))], ())

    def _begin(
        self, setup: Setup, state: State, history: list[Played], skipped: tuple[str, ...]
    ) -> None:
        self.setup = setup
        self.state = state
        self.history = history
        self.skipped = skipped
        self._earlier: list[State] = []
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

        A seed that is left out is made afresh. `collection` is the text of a table of miniatures.
        """
        if len(wizards) not in (0, len(SIDES)):
            raise ValueError(f"a duel needs two wizards, not {len(wizards)}")
        if not all(isinstance(sheet, WizardSheet) for sheet in wizards):
            raise ValueError(f"each wizard must be a WizardSheet, not {shown(wizards)}")
        board = fresh_board_seed() if board is None else board
        dice = fresh_dice_seed() if dice is None else seed("the dice seed", dice)
        options = BoardOptions.checked(board, size, path_width, hazards)
        classic = flag("classic", bool(classic) if classic in (0, 1) else classic)
        own = None if collection is None else own_collection(collection)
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
        for number, line in record.actions:
            try:
                game.play(line)
            except IllegalAction as refusal:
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
        game._begin(setup, state, history, tuple(skipped))
        return game

    @property
    def actions(self) -> list[Action]:
        return [*map(parse_action, self.skipped), *(p.action for p in self.history if p.action)]

    def notation(self) -> list[str]:
        return [*self.skipped, *(str(played.action) for played in self.history if played.action)]

    def legal_actions(self) -> list[Action]:
        return core.legal_actions(self.state)

    def play(self, action: Action | str) -> list[Event]:
        if isinstance(action, str):
            action = parse_action(action)
        elif not isinstance(action, Action):
            raise IllegalAction(f"{shown(action)} is neither an action nor its notation.")
        before = self.state
        self.state, events = core.apply(before, action)
        self.history.append(Played(action, tuple(events)))
        final = [event for event in events if event.is_final]
        if final or isinstance(action, Choose) or self.state.rng.position != before.rng.position:
            self._earlier.clear()
            self._final_events = final
        else:
            self._earlier.append(before)
        return events

    def why_no_undo(self) -> str | None:
        if self._earlier:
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
        self.state = self._earlier.pop()
        self.history.pop()

    def sees(self, a: Sequence[int], b: Sequence[int]) -> bool:
        """Line of sight between two squares, each given as (x, y)."""
        width, height = self.state.terrain.width, self.state.terrain.height
        here, there = (
            square_at(whole_number("x", x, 1, width), whole_number("y", y, 1, height))
            for x, y in (a, b)
        )
        return sees(self.state, here, there)

    def to_json(self) -> dict[str, Any]:
        return public_view(self.state)

    def checksum(self) -> str:
        return checksum(self.state)

    def record(self) -> str:
        return write_record(self.setup, self.notation(), self.checksum())
