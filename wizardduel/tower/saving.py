"""A climb as JSON. `docs/formats.md` describes it.

It is checked against its edition's rules, and never against today's floors or rivals' figures, so
it still opens once those have been retuned.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from wizardduel.ai.levels import LEVELS
from wizardduel.base.value import Value
from wizardduel.content import EDITIONS
from wizardduel.game.checking import flag, known_name, one_of, plain_text, shown, whole_number
from wizardduel.game.game import Game
from wizardduel.game.records import MAX_RECORD_LENGTH
from wizardduel.game.scenarios import MAX_HP, MAX_LEVEL
from wizardduel.game.setup import known_edition
from wizardduel.game.wizards import WizardSheet, wizard_name
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import ATTRIBUTES, WIZARD
from wizardduel.rules.figures import HIGHEST_SCORE, LOWEST_SCORE
from wizardduel.tower.climbs import (
    ITEM,
    MINION,
    OVER,
    SORTS,
    SPELL,
    Climb,
    FloorResult,
    Offer,
    Reward,
    climb_seed,
)
from wizardduel.tower.companions import Companion
from wizardduel.tower.floors import FLOORS, MAX_DIFFICULTY
from wizardduel.tower.rivals import RIVALS

T = TypeVar("T")
V = TypeVar("V", bound=Value)

MAX_LIST_LENGTH = 50
_MAX_COUNT = 1_000_000
_MAX_CAUSE_LENGTH = 60


def climb_to_json(value: object) -> Any:
    """Each part of a climb is an object with the fields of its class."""
    if isinstance(value, WizardSheet):
        return value.to_json()
    if isinstance(value, Value):
        return dict(zip(value.fields, map(climb_to_json, value.field_values()), strict=True))
    return [climb_to_json(part) for part in value] if isinstance(value, tuple) else value


def climb_from_json(value: object) -> Climb:
    """A `ValueError` names the field at fault. Only `check_duels` looks inside the record."""
    if not (isinstance(value, dict) and "edition" in value):
        raise ValueError("the climb names no edition")
    rules = EDITIONS[known_edition(value["edition"])]
    climb = _read(
        Climb,
        value,
        seed=climb_seed,
        difficulty=_number(1, MAX_DIFFICULTY),
        edition=known_edition,
        wizard=partial(_wizard, rules),
        companions=_list_of(partial(_companion, rules)),
        results=_list_of(partial(_result, rules)),
        offers=_list_of(partial(_offer, rules)),
        chosen=_optional(partial(_offer, rules)),
        rewards=_list_of(partial(_reward, rules)),
        record=_record,
        player=lambda name: one_of("it", name, ("", *LEVELS)),
    )
    if reason := _why_impossible(climb):
        raise ValueError(f"the climb {reason}")
    return climb


def check_duels(climb: Climb) -> None:
    """Replay its duel, and lay out those on offer. That is too slow for a list of climbs."""
    try:
        is_unfinished = bool(climb.record) and Game.from_record(climb.record).state.winner is None
        for offer in climb.offers:
            climb.after_choosing(offer)
    except ValueError as error:
        raise ValueError(f"the climb's duel cannot be played: {error}") from None
    if climb.chosen and not is_unfinished:
        raise ValueError("the climb is in the middle of a duel that is over")


def _why_impossible(climb: Climb) -> str | None:
    results = climb.results
    is_paid = all(result.reward for result in results)
    if len(results) > len(FLOORS):
        return f"has more than {len(FLOORS)} floors"
    if not all(result.is_won for result in results[:-1] + results[-1:] * (climb.stage != OVER)):
        return "goes on after a duel that was lost"
    if sum(map(bool, (climb.offers, climb.chosen, climb.rewards))) > 1:
        return "waits for more than one thing at once"
    if climb.has_reached_the_top and climb.stage != OVER:
        return "goes on past the top"
    if climb.rewards and is_paid:
        return "offers a reward that is not due"
    needs_record = climb.stage != OVER and (climb.chosen or results)
    if (needs_record and not climb.record) or (climb.record and not climb.player):
        return "has lost its duel's record or player"
    return None


def _read(kind: type[V], value: object, /, **readers: Callable[[Any], object]) -> V:
    if not isinstance(value, dict):
        raise ValueError(f"it must be an object, not {shown(value)}")
    if unknown := sorted(value.keys() - readers.keys()):
        raise ValueError(f"the {kind.tag} has an unknown field, {shown(unknown[0])}")
    if missing := sorted(readers.keys() - value.keys()):
        raise ValueError(f"the {kind.tag} has no {missing[0]}")
    fields = {}
    for name, read in readers.items():
        try:
            fields[name] = read(value[name])
        except ValueError as error:
            raise ValueError(f"in the {kind.tag}'s {name}, {error}") from None
    return kind(**fields)


def _list_of(read: Callable[[Any], T]) -> Callable[[object], tuple[T, ...]]:
    def read_all(value: object) -> tuple[T, ...]:
        if not isinstance(value, (list, tuple)) or len(value) > MAX_LIST_LENGTH:
            raise ValueError(f"it must be a list of at most {MAX_LIST_LENGTH}, not {shown(value)}")
        return tuple(map(read, value))

    return read_all


def _optional(read: Callable[[Any], T]) -> Callable[[object], T | None]:
    return lambda value: None if value is None else read(value)


def _number(lowest: int, highest: int) -> Callable[[object], int]:
    return partial(whole_number, "it", lowest=lowest, highest=highest)


def _name(rules: Ruleset, sort: str) -> Callable[[object], str]:
    minions = [kind for kind in rules.kinds if kind != WIZARD]
    names = rules.spells if sort == SPELL else rules.items if sort == ITEM else minions
    return partial(known_name, sort, names=names)


def _rival(key: object) -> str:
    if not (isinstance(key, str) and key in RIVALS):
        raise ValueError(f"there is no rival called {shown(key)}; it may need a newer release")
    return key


def _scores(value: object) -> tuple[int, ...]:
    scores = _list_of(lambda n: whole_number("an attribute", n, LOWEST_SCORE, HIGHEST_SCORE))(value)
    if len(scores) != len(ATTRIBUTES):
        raise ValueError(f"there must be {len(ATTRIBUTES)} attributes, not {len(scores)}")
    return scores


def _record(text: object) -> str:
    return plain_text("record", text, MAX_RECORD_LENGTH).encode(errors="replace").decode()


def _cause(text: object) -> str:
    if not (isinstance(text, str) and text.isprintable() and len(text) <= _MAX_CAUSE_LENGTH):
        raise ValueError(f"it must be a few words, not {shown(text)}")
    return text


def _wizard(rules: Ruleset, value: object) -> WizardSheet:
    """A climber wins spells and things that `WizardSheet.checked` would refuse."""
    sheet = WizardSheet.from_json(value)
    if sheet.service is None:
        raise ValueError("it has no level or experience")
    return WizardSheet(
        wizard_name(sheet.name),
        _scores(sheet.scores),
        _name(rules, SPELL)(sheet.spell),
        _list_of(_name(rules, ITEM))(sheet.gear),
        _list_of(_name(rules, SPELL))(sheet.more_spells),
        sheet.service.checked(rules),
    )


def _companion(rules: Ruleset, value: object) -> Companion:
    return _read(
        Companion,
        value,
        kind=_name(rules, MINION),
        level=_number(0, MAX_LEVEL),
        hp=_number(1, MAX_HP),
        ancestry=_optional(partial(known_name, "ancestry", names=rules.ancestries)),
        scores=_scores,
        spells=_list_of(_name(rules, SPELL)),
    )


def _offer(rules: Ruleset, value: object) -> Offer:
    return _read(Offer, value, rival=_rival, spell=_name(rules, SPELL), item=_name(rules, ITEM))


def _reward(rules: Ruleset, value: object) -> Reward:
    reward = _read(
        Reward,
        value,
        sort=lambda sort: one_of("it", sort, SORTS),
        name=lambda name: name,
        companion=_optional(partial(_companion, rules)),
    )
    name, companion = _name(rules, reward.sort)(reward.name), reward.companion
    if (companion and companion.kind) != (name if reward.sort == MINION else None):
        raise ValueError("a reward has a companion of its own name if it is a minion, or else none")
    return reward.but(name=name)


def _result(rules: Ruleset, value: object) -> FloorResult:
    return _read(
        FloorResult,
        value,
        rival=_rival,
        is_won=partial(flag, "it"),
        rounds=_number(0, _MAX_COUNT),
        health=_number(0, MAX_HP),
        fell_to=_cause,
        reward=_optional(partial(_reward, rules)),
    )
