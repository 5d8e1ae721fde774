"""Which squares and pieces some typed words speak of."""

from __future__ import annotations

import re

from web.features.duel.controller import DuelController
from wizardduel.base.grid import Square, square_at, square_name
from wizardduel.game.checking import shown
from wizardduel.game.notation import plainly_typed
from wizardduel.model.actions import IllegalAction
from wizardduel.model.units import Unit, other_side, spoken

SQUARE = re.compile(r"([0-9]{1,3}) ?, ?([0-9]{1,3})")

_ENDINGS = "?.! \u061f\u3002"  # with the Arabic question mark and the ideographic stop
_THEIRS = "enemy their rival other opponent foe"
_NOUN = re.compile(r"\b(?:the|my|their) (?:enemy )?(\w+)")
_NO_CREATURE = {"piece", "selected", "spell", "spells", "options", "moves", "actions", "targets"}


class Phrase:
    """Typed words, with the squares and pieces that they name."""

    def __init__(self, controller: DuelController, text: str) -> None:
        self.controller, self.state = controller, controller.state
        self.side = controller.players.own_side
        self.text = plainly_typed(text).casefold().rstrip(_ENDINGS)

    def has(self, words: str) -> bool:
        """Whether it has any of them."""
        return any(map(self._mentions, words.split()))

    def _mentions(self, name: str) -> re.Match[str] | None:
        return re.search(rf"(?<!\w){re.escape(plainly_typed(name).casefold())}(?!\w)", self.text)

    def split_at(self, word: str) -> tuple[Phrase, Phrase]:
        before, _, after = re.sub(r"(?<!\w)" + word + r"(?!\w)", "\n", self.text).rpartition("\n")
        return Phrase(self.controller, before), Phrase(self.controller, after)

    @property
    def side_meant(self) -> int:
        return other_side(self.side) if self.has(_THEIRS) else self.side

    def square(self) -> Square | None:
        if not (found := SQUARE.search(self.text)):
            return None
        x, y, terrain = int(found[1]), int(found[2]), self.state.terrain
        if not (1 <= x <= terrain.width and 1 <= y <= terrain.height):
            raise IllegalAction(f"{x},{y} is off the board.")
        return square_at(x, y)

    def named(self) -> list[Unit]:
        """The pieces that it speaks of. "Bear" will do for a cave bear, and "my" picks a side."""
        state, units = self.state, self.state.units.values()
        if (square := self.square()) is not None:
            return [unit for unit in units if unit.at == square]
        owners = [side for side, name in enumerate(state.names, 1) if self._mentions(name)]
        side = owners[0] if owners else self.side_meant
        fitting = [unit for unit in units if self._mentions(spoken(unit.kind))]
        fitting = fitting or [u for u in units if self._mentions(spoken(u.kind).split()[-1])]
        if not (fitting or self._stranger()) and (owners or self.has(f"i me {_THEIRS}")):
            fitting = [unit for unit in units if unit.is_wizard]
        is_owner_given = owners or self.has(f"my {_THEIRS}")
        return [u for u in fitting if u.side == side] or ([] if is_owner_given else fitting)

    def _stranger(self) -> str | None:
        """A word that is used as if it were a creature's name."""
        nouns = (noun for noun in _NOUN.findall(self.text) if noun not in _THEIRS.split())
        return next((noun for noun in nouns if noun not in _NO_CREATURE), None)

    def subjects(self) -> list[Unit]:
        """With nobody named, it is about the selected piece."""
        if named := self.named():
            return named
        if (square := self.square()) is not None:
            raise IllegalAction(f"There is nobody on {square_name(square)}.")
        if stranger := self._stranger():
            raise IllegalAction(f"No such piece as {shown(stranger)} is on the table.")
        return [self.controller.selection.piece or next(iter(self.state.units.values()))]
