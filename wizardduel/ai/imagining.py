"""Playing on from a position without its dice or its secrets. The rules do the playing."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from wizardduel.ai.answers import answer
from wizardduel.ai.outlook import Outlook
from wizardduel.ai.weights import ARCHMAGE
from wizardduel.base.caching import by_identity
from wizardduel.base.grid import Square
from wizardduel.base.rng import Rng
from wizardduel.base.work import finish
from wizardduel.model.actions import Action, IllegalAction
from wizardduel.model.ruleset import ADVENTURER, Kind, Ruleset
from wizardduel.model.state import State, Step
from wizardduel.rules import core, markers
from wizardduel.rules.creatures import average_creature, average_monster_hp
from wizardduel.rules.minions import recruit

_ADVENTURERS_HP = 15


class EvenDice(Rng):
    """World `position` of `increment`. Over all the worlds, each die falls evenly."""

    rolls: int = 0

    def below(self, bound: int) -> int:
        worlds = self.increment
        # Each die goes through the worlds in an order of its own.
        place = self.position * (1 + 6 * self.rolls) % worlds
        self.rolls += 1
        return bound * (2 * place + 1) // (2 * worlds)


class Imagined(State):
    """A position in which every unknown marker holds a middling monster."""

    def then(self, *steps: Step) -> None:
        for step in steps[::-1]:
            if isinstance(step, markers.Reveal):
                self.steps.append(_StandIn(step.at, step.side))
            else:
                self.steps.append(step)


def imagined(state: State) -> State:
    """A copy with no secret left in it."""
    twin = Imagined(*state.redacted("imagined").field_values())
    twin.rng = EvenDice(0, 1)
    return twin


def play(state: State, action: Action) -> bool:
    """Play an action in place, if it is legal, and answer what it asks. Say whether it was."""
    with suppress(IllegalAction):
        core.apply_in_place(state, action)
        _answer_questions(state)
        return True
    return False


def _answer_questions(state: State) -> None:
    while question := state.question:
        outlook = Outlook(state, question.side, ARCHMAGE)
        core.apply_in_place(state, finish(answer(outlook, question)))


class _StandIn(Step):
    at: Square
    side: int

    def run(self, state: State) -> None:
        marker = state.marker_at(self.at)
        if marker and marker.is_known:
            markers.Reveal(self.at, self.side).run(state)
        elif marker:
            markers.remove_marker(state, self.at)
            kind = _middling_kinds(state.ruleset)[markers.picks_a_find(state, self.side)]
            recruit(state, average_creature(state, kind, self.side, self.at), "marker")


@by_identity(most=2)
def _middling_kinds(ruleset: Ruleset) -> tuple[Kind, Kind]:
    """Plain monsters with the hit points of an average find, and of the better of two."""
    rows = markers.marker_table(ruleset)
    means = [sum([rough_hp(ruleset, n) for n in row.names]) // len(row.names) for row in rows]
    one = sum(means) // len(means)
    two = sum([max(a, b) for a in means for b in means]) // len(means) ** 2
    monsters = [kind for kind in ruleset.kinds.values() if kind.vocation is None]

    def oddness(kind: Kind, hp: int) -> int:
        return abs(rough_hp(ruleset, kind.name) - hp) + 2 * len(kind.traits + kind.powers)

    first, second = (min(monsters, key=partial(oddness, hp=hp)) for hp in (one, two))
    return first, second


def rough_hp(ruleset: Ruleset, find: str) -> int:
    """About how many hit points a find adds to a side."""
    kind = ruleset.kinds.get(find)
    if kind is None:
        return _ADVENTURERS_HP * (ruleset.category_of(find) == ADVENTURER)
    if kind.vocation:
        return 2 * _ADVENTURERS_HP
    return average_monster_hp(kind, kind.hit_dice)
