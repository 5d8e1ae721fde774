"""Each date's duel. Every table here is frozen, since a change would alter days already played."""

from __future__ import annotations

from datetime import date

from wizardduel.base.rng import Rng
from wizardduel.base.value import Value
from wizardduel.content import EDITIONS
from wizardduel.game.board_links import daily_board
from wizardduel.game.game import Game
from wizardduel.game.roll_offs import settled
from wizardduel.game.setup import NewDuel
from wizardduel.game.wizards import WizardSheet
from wizardduel.tower.rivals import RIVALS
from wizardduel.tower.rivals.parts import Rival

_EDITION = 2
# From Monday to Sunday.
_LEVELS = ("novice", "apprentice", "apprentice", "adept", "adept", "archmage", "apprentice")
# They take turns. Their number shares no factor with seven, so each plays at every level.
_RIVALS = (
    *("rat-catcher", "necromancer", "dragon-keeper", "bog-witch", "wall-mover"),
    *("pyromancer", "goblin-king", "beast-tamer", "sculptor", "sleepwalker"),
    *("clockmaker", "count", "pedlar", "spider-queen", "fog-caller"),
)
# These are of use against any drawers, unlike sleep or charm, and on any board.
_SPELLS = ("magic-missile", "flame-fan", "call-wolf", "web", "stoneskin")
# In any order, these give no penalty.
_SCORES = (15, 14, 13, 12, 11, 10)


class DailyDuel(Value):
    """The player is side 1, and the computer plays the `rival` at this `level`."""

    setup: NewDuel
    rival: Rival
    level: str

    def game(self) -> Game:
        """The player moves first, and the rival has the better start."""
        return settled(self.setup, first=1)


def daily_duel(day: date) -> DailyDuel:
    """The two wizards differ only in name. The markers draw on the rival's drawers."""
    ruleset, rival = EDITIONS[_EDITION], RIVALS[_RIVALS[day.toordinal() % len(_RIVALS)]]
    board = daily_board(day.year, day.month, day.day).board
    rng = Rng.from_seed(board.seed, "daily wizard")
    scores = tuple(rng.shuffled(_SCORES))
    twin = WizardSheet(rival.name, scores, rng.pick(_SPELLS), rng.pick(ruleset.quick_packs))
    own = twin.but(name=rng.pick([name for name in ruleset.wizard_names if name != rival.name]))
    setup = NewDuel(_EDITION, board, board.seed, wizards=(own, twin), collection=rival.drawers)
    return DailyDuel(setup, rival, _LEVELS[day.weekday()])
