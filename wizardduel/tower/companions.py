"""Minions that follow the climber from floor to floor."""

from __future__ import annotations

from wizardduel.analysis.combat_profiles import combat_profile
from wizardduel.base.value import Value
from wizardduel.game.game import Game
from wizardduel.game.scenario_writing import Keys, attribute_keys
from wizardduel.model.events import PowerUsed
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import AVERAGE_SCORES, PLAYER, Unit


class Companion(Value):
    """A minion as it begins each duel: unhurt, with all of its spells and its own kit."""

    kind: str
    level: int
    hp: int
    ancestry: str | None = None
    scores: tuple[int, ...] = AVERAGE_SCORES
    spells: tuple[str, ...] = ()

    def scenario_keys(self, ruleset: Ruleset) -> Keys:
        vocation = ruleset.kinds[self.kind].vocation
        return {
            "kind": self.kind,
            "level": self.level,
            "max_hp": self.hp,
            "ancestry": self.ancestry,
            **attribute_keys(self.scores),
            "spells": self.spells,
            "gear": vocation and vocation.kit,
        }


def survivors(game: Game, companions: tuple[Companion, ...]) -> tuple[Companion, ...]:
    """Those of the companions that began this duel who are still on the climber's side."""
    left = {unit.id for unit in game.state.minions(PLAYER)}
    pairs = zip(_first_minions(game), companions, strict=False)
    return tuple(companion for number, companion in pairs if number in left)


def best_recruit(game: Game) -> Companion | None:
    """The mightiest minion that joined the climber in this duel, and lived."""
    state, known = game.state, _first_minions(game)
    recruits = [_rested(game, unit) for unit in state.minions(PLAYER) if unit.id not in known]
    best = max(recruits, key=lambda unit: combat_profile(state, unit).worth(unit.hp), default=None)
    if best is None:
        return None
    return Companion(best.kind, best.level, best.hp, best.ancestry, best.scores, best.spells)


def _first_minions(game: Game) -> list[int]:
    return [unit.id for unit in game.setup.opening().minions(PLAYER)]


def _rested(game: Game, unit: Unit) -> Unit:
    cast = [
        event.name
        for played in game.history
        for event in played.events
        if isinstance(event, PowerUsed) and event.is_spell
        if (event.who.id, event.who.kind) == (unit.id, unit.kind)
    ]
    return unit.but(hp=unit.max_hp, spells=(*cast, *unit.spells), conditions=())
