"""How wizards on two devices meet: one sends a duel with a seat left open for the other."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from web.browser.share_link import ShareLink
from web.storage.save_store import SaveEntry, SaveStore
from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.game.links import game_fragment, read_game_link
from wizardduel.game.records import read_record
from wizardduel.game.roll_offs import settled
from wizardduel.game.seeds import fresh_dice_seed, is_fresh_dice_seed
from wizardduel.game.setup import NewDuel, Setup
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.units import SIDES, other_side


def is_between_veterans(duel: NewDuel) -> bool:
    """One that two computers began has the house rule, but no veterans."""
    return duel.house.veterans and bool(duel.wizards)


class Challenge(Value):
    """A duel that waits for its second wizard.

    In `duel`, the wizard of the `open_side` only holds the place for the friend's own.

    Only a rematch has a `duel_id`. Any other challenge may be taken up by many friends.
    """

    duel: NewDuel
    open_side: int
    duel_id: str = ""

    @classmethod
    def from_fields(cls, fields: dict[str, str]) -> Challenge:
        link = read_game_link({"turn": fields["challenge"]})
        duel = link.game.setup
        if isinstance(duel, NewDuel) and duel.wizards:
            return cls(duel, link.for_side, link.duel_id)
        raise ValueError("this link is no challenge. Ask for it again")

    def fragment(self) -> str:
        """A turn link before the first action, under a key of its own."""
        turn = game_fragment(Game(self.duel), self.open_side, self.duel_id)
        return "challenge" + turn.removeprefix("turn")

    @property
    def challenger(self) -> WizardSheet:
        return self.duel.wizards[other_side(self.open_side) - 1]

    def share(self) -> ShareLink:
        choice = "brings a veteran" if self.duel.house.veterans else "picks a name and a spell"
        about = (
            f"{self.challenger.name} challenges your friend, who {choice} of their own. "
            "The duel begins here when you open the link that they send back."
        )
        return ShareLink("Invitation", about, self.fragment)

    def accepted(self, wizards: Sequence[WizardSheet]) -> NewDuel:
        """A duel with dice of its own, unless the sender fixed them, so no two friends share one.

        The roll-off keeps its winner, since a rematch gives it to whoever lost the last.
        """
        duel = self.duel.but(wizards=tuple(wizards))
        if not is_fresh_dice_seed(duel.dice):
            return duel
        winner = Game(duel).state.decider
        while True:
            answer = duel.but(dice=f"{duel.dice}-{fresh_dice_seed()}")
            if Game(answer).state.decider == winner:
                return answer

    def begun(self, wizards: Sequence[WizardSheet]) -> Game:
        """The friend moves first, so that no link is spent on a roll-off. Veterans play theirs."""
        duel = self.accepted(wizards)
        return Game(duel) if duel.house.veterans else settled(duel, first=self.open_side)

    def saved_answer(self, saves: SaveStore) -> SaveEntry | None:
        """The duel that has already come of it, on either player's device."""
        if self.duel_id and (begun := saves.playing_by_link(self.duel_id, self.open_side)):
            return begun
        for entry in saves.entries():
            with suppress(ValueError):
                if entry.save and self._is_answered_by(read_record(entry.save.record).setup):
                    return entry
        return None

    def overruled_by(self, saves: SaveStore) -> SaveEntry | None:
        """The duel from which this device has asked for the same rematch, if its challenge wins.

        When both players ask, side 1's is the one to answer.
        """
        if not (self.duel_id and self.open_side == 1):
            return None
        wanted = (self.duel_id, self.open_side)
        asked = (
            s for s in saves.entries() if s.save and (s.save.rematch_id, s.save.seat) == wanted
        )
        return next(asked, None)

    def _is_answered_by(self, setup: Setup) -> bool:
        if not (isinstance(setup, NewDuel) and setup.wizards):
            return False
        answer = setup.wizards[self.open_side - 1]
        wizards = tuple(answer if side == self.open_side else self.challenger for side in SIDES)
        has_its_dice = self.duel.dice in (setup.dice, setup.dice.rpartition("-")[0])
        return has_its_dice and setup == self.duel.but(wizards=wizards, dice=setup.dice)
