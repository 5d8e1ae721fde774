"""Pieces of wording that the parts of a tale share."""

from __future__ import annotations

from web.tale.chronicle import Beat
from web.words.names import creature, sentence
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, Who, spoken


def opener(state: State, who: Who) -> str:
    """A creature at the start of a sentence. A player's name keeps its own spelling."""
    name = creature(state, who)
    return sentence(name) if who.side == NOBODY else name


def harmer(state: State, beat: Beat) -> str:
    """What did the harm, at the start of a sentence: a creature, a spell, or the fog."""
    cause: str = getattr(beat.event, "cause", "")
    if beat.culprit is None:
        return f"The {spoken(cause)}"
    name = opener(state, beat.culprit)
    is_a_wizards_spell = beat.culprit.id == beat.culprit.side and cause in state.ruleset.spells
    return f"{name}’s {spoken(cause)} spell" if is_a_wizards_spell else name
