"""A program written against a release keeps working. Add to these lists, and never take away."""

import inspect
from pkgutil import resolve_name

import pytest

# A name ending in = has a default, and those after * are given by keyword.
RELEASED = {
    "wizardduel:Game.new": (
        "board= dice= * size= path_width= hazards= classic= wizards= house_rules= collection="
    ),
    "wizardduel:Game.from_scenario": "text",
    "wizardduel:Game.from_record": "text",
    "wizardduel:Game.legal_actions": "self",
    "wizardduel:Game.play": "self action",
    "wizardduel:Game.undo": "self",
    "wizardduel:Game.why_no_undo": "self",
    "wizardduel:Game.sees": "self a b",
    "wizardduel:Game.to_json": "self",
    "wizardduel:Game.record": "self",
    "wizardduel:Game.checksum": "self",
    "wizardduel.game.links:game_fragment": "game for_side=",
    "wizardduel.game.links:read_game_link": "fields",
    "wizardduel.game.links:compare": "known incoming",
    "wizardduel.game.fragments:read_fields": "link",
    "wizardduel.ai.players:decide": "player state rng",
    "wizardduel.ai.players:think": "player state rng",
    "wizardduel.ai.outfitting:build_wizard": "ruleset dice_seed side rival=",
    "wizardduel.base.rng:Rng.from_seed": "seed purpose",
    "wizardduel.simulation.matches:Run.checked": "a b seed= * classic= house_rules=",
    "wizardduel.simulation.matches:Match": "run number",
    "wizardduel.simulation.matches:Match.play": "self",
    "wizardduel.simulation.simulations:Simulation": "run games records=",
    "wizardduel.simulation.simulations:Simulation.play": "self jobs=",
}
RELEASED_VALUES = {
    "wizardduel.game.wizards:WizardSheet": "name scores spell= gear= more_spells= service=",
    "wizardduel.game.veterans:Service": "id= hit_dice= experience= gold= treasures= duels=",
    "wizardduel.game.links:GameLink": "game for_side",
}


@pytest.mark.parametrize(("name", "released"), RELEASED.items())
def test_a_released_call_still_fits(name, released):
    by_place, _, by_keyword = (part.split() for part in released.partition("*"))
    now = inspect.signature(resolve_name(name)).parameters.values()
    placed = [p.name for p in now if p.kind is p.POSITIONAL_OR_KEYWORD]
    assert placed[: len(by_place)] == [word.rstrip("=") for word in by_place]
    assert {p.name for p in now} >= {word.rstrip("=") for word in by_keyword}
    required = {p.name for p in now if p.default is p.empty}
    assert required <= {*by_place, *by_keyword}


@pytest.mark.parametrize(("name", "released"), RELEASED_VALUES.items())
def test_a_released_value_is_still_made_the_same_way(name, released):
    value, words = resolve_name(name), released.split()
    assert list(value.fields[: len(words)]) == [word.rstrip("=") for word in words]
    assert {field for field in value.fields if not hasattr(value, field)} <= set(words)
