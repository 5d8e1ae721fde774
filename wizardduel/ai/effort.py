"""How hard a search of whole turns works. It is counted in turns played out, never in time."""

from __future__ import annotations

from wizardduel.ai.weights import ARCHMAGE, Weights
from wizardduel.base.value import Value


class Effort(Value):
    """How many turns a search plays out, and the weights by which it proposes them."""

    weights: Weights
    ambushes: int = 3  # turns in which the wizard goes first
    endings: int = 16  # and last
    cutoff: int = 2500  # a plan that looks worse than the best by more is not followed
    trust: int = 10  # the hundredths of log-odds that 1,000 points of a plan's worth add
    answered: int = 3  # turns to which the enemy's best answer is sought
    margin: int = 30_000  # if their chance, in millionths, is so near the best
    heed: int = 50  # the share that is counted of what a plain answer shows
    wariness: int = 70  # and of what an ambush does


SEARCH = Effort(ARCHMAGE)
ANSWERS = Effort(ARCHMAGE.but(shifts_tried=3, variations=1), ambushes=1, endings=2)
# A review has every turn of a duel to get through while the player waits.
REVIEW = Effort(ARCHMAGE.but(shifts_tried=6, variations=2), ambushes=1, endings=8, heed=0)
