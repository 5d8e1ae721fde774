"""A position as plain data: all that both players may know, and nothing else."""

from __future__ import annotations

from typing import Any

from wizardduel.base.grid import Mask, Square, coordinates, squares_in
from wizardduel.model.state import Question, State
from wizardduel.model.units import ATTRIBUTES, SIDES, Unit
from wizardduel.rules.figures import armour_class, kind_of, minion_limit
from wizardduel.rules.markers import PickClass, PickFind
from wizardduel.rules.order import living_order
from wizardduel.rules.pace import fog_in_round
from wizardduel.rules.readiness import steps_left, why_no_action


def _pair(square: Square) -> list[int]:
    return list(coordinates(square))


def _pairs(mask: Mask) -> list[list[int]]:
    return [_pair(square) for square in squares_in(mask)]


def _unit(state: State, unit: Unit) -> dict[str, Any]:
    is_character = kind_of(state, unit).vocation is not None
    is_playing = state.winner is None and state.question is None
    return {
        "id": unit.id,
        "kind": unit.kind,
        "side": unit.side,
        "at": _pair(unit.at),
        "hp": unit.hp,
        "max_hp": unit.max_hp,
        "ac": armour_class(state, unit),
        "level": kind_of(state, unit).shown_level(unit.level),
        "conditions": [condition.name for condition in unit.conditions],
        "ancestry": unit.ancestry,
        "attributes": dict(zip(ATTRIBUTES, unit.scores, strict=True)) if is_character else None,
        "gear": [thing.kind for thing in unit.pack],
        "spells": list(unit.spells),
        "steps_left": steps_left(state, unit) if is_playing else 0,
        "can_act": is_playing and not why_no_action(state, unit),
    }


def _question(state: State, question: Question) -> dict[str, Any]:
    asked: dict[str, Any] = {"type": question.tag, "options": question.options(state)}
    if isinstance(question, PickFind):
        asked["finds"] = [find.name for find in question.finds]
    if isinstance(question, PickClass) and question.spells:
        asked["spells"] = list(question.spells)
    return asked


def public_view(state: State) -> dict[str, Any]:
    question, terrain, coming = state.question, state.terrain, state.coming_marker
    return {
        "round": state.round,
        "turn": state.turn,
        "decider": state.decider,
        "winner": state.winner,
        "question": question and _question(state, question),
        "edition": state.ruleset.edition,
        "classic": state.ruleset.classic,
        "house_rules": state.ruleset.house.names(),
        "order": [{"id": go.unit, "initiative": go.score} for go, _ in living_order(state)],
        "go": going.id if (going := state.scheduler.actor(state)) else None,
        "names": list(state.names),
        "minion_limits": [minion_limit(state, side) for side in SIDES],
        "width": terrain.width,
        "height": terrain.height,
        "path_width": terrain.path_width,
        "map": terrain.rows({marker.at: "?" for marker in state.markers}),
        "units": [_unit(state, unit) for unit in state.units.values()],
        "items": [{"kind": item.thing.kind, "at": _pair(item.at)} for item in state.items],
        "bones": [{"kind": b.kind, "side": b.side, "at": _pair(b.at)} for b in state.bones],
        "patches": [{"kind": patch.kind, "at": _pair(patch.at)} for patch in state.patches],
        "pinned": [pin.letter for pin in state.pins],
        "foreseen": [{"holds": m.holds, "at": _pair(m.at)} for m in state.markers if m.is_known],
        "coming_marker": coming and {"at": _pair(coming.at), "side": coming.side},
        "darkness": _pairs(state.dark & terrain.floor),
        "fog": _pairs(fog_in_round(state, state.round) & terrain.floor),
        "next_fog": _pairs(fog_in_round(state, state.round + 1) & terrain.floor),
    }
