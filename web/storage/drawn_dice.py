"""Dice that the page draws for one duel in a scenario whose author has not fixed any."""

from __future__ import annotations

import re

from wizardduel.game.scenarios import MAX_SCENARIO_LENGTH, Scenario
from wizardduel.game.seeds import fresh_dice_seed
from wizardduel.game.toml_tables import Table

# This comment tells dice that were drawn for one duel from dice that an author has fixed.
_DRAWN_DICE = 'dice = "{}"  # drawn for this duel\n'


def without_drawn_dice(scenario: Scenario) -> str:
    """The text as its author wrote it."""
    return re.sub("(?m)^" + _DRAWN_DICE.format(r"\w+"), "", scenario.text, count=1)


def with_fresh_dice(scenario: Scenario, seed: str = "") -> Scenario:
    """The scenario with newly drawn dice, unless its author has fixed them."""
    text = without_drawn_dice(scenario)
    dice = _DRAWN_DICE.format(seed or fresh_dice_seed())
    if "dice" in Table.parse(text).entries() or len(text + dice) > MAX_SCENARIO_LENGTH:
        return scenario
    # A board's name is a comment, which has to stay on the first line.
    place = text.index("\n") + 1 if text.startswith("#") else 0
    return scenario.but(text=text[:place] + dice + text[place:])
