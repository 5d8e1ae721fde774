"""A short fingerprint of a position, which proves that a replay ended where it should.

The list of facts is part of the record format. A field added to the engine must not change it.
"""

from __future__ import annotations

import json
from hashlib import sha256

from wizardduel.model.state import State
from wizardduel.model.units import Unit

CHECKSUM_DIGITS = 8


def _unit_facts(unit: Unit) -> list[object]:
    return [
        [unit.id, unit.kind, unit.side, unit.at, unit.hp, unit.max_hp, unit.level, unit.scores],
        [thing.kind for thing in unit.pack],
        unit.spells,
        [[condition.name, condition.until] for condition in unit.conditions],
        [unit.steps, unit.acted, unit.finished],
    ]


def checksum(state: State) -> str:
    question, terrain = state.question, state.terrain
    facts = [
        [state.ruleset.edition, state.ruleset.classic, state.dice_seed, state.names],
        [state.clock, state.turn, state.winner, state.rng.position, state.draw_offered_on],
        question.options(state) if question else None,
        [terrain.path_width, terrain.rows({})],
        [[marker.at, marker.holds] for marker in state.markers],
        [_unit_facts(unit) for unit in state.units.values()],
        [[item.thing.kind, item.at] for item in state.items],
        [[bones.kind, bones.at, bones.rises_on] for bones in state.bones],
        [[hex(patch.squares), patch.until] for patch in state.darkness],
        [[patch.kind, patch.at, patch.until] for patch in state.patches],
        [[pin.letter, pin.until] for pin in state.pins],
    ]
    if house_rules := state.ruleset.house.names():
        facts.append([house_rules, [[go.unit, go.score, go.first_round] for go in state.order]])
    if coming := state.coming_marker:
        facts.append([coming.at, coming.side, coming.holds])
    return sha256(json.dumps(facts).encode()).hexdigest()[:CHECKSUM_DIGITS]
