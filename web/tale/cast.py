"""The creatures of a duel, and those among them that were on the table when it began."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from wizardduel.base.dice import Dice
from wizardduel.game.game import Played
from wizardduel.model import events as ev
from wizardduel.model.state import State
from wizardduel.model.units import WIZARD, Who


class Career:
    """One creature's service with one side. A charm begins another."""

    def __init__(self, who: Who, hp: int) -> None:
        self.who = who
        self.at = who.at
        self.hp = self.best_hp = hp
        self.damage_dealt = 0
        self.victims: list[Who] = []

    @property
    def is_wizard(self) -> bool:
        return self.who.kind == WIZARD

    @property
    def slew_a_wizard(self) -> bool:
        return any(victim.kind == WIZARD for victim in self.victims)


def opening_cast(
    state: State, history: Sequence[Played], opening: State | None
) -> Generator[None, None, list[Career]]:
    """No event announces these. Without `opening`, their health is read back from its changes."""
    newcomers: set[int] = set()
    starters: dict[int, Who] = {}
    first_hp = {unit.id: unit.hp for unit in opening.units.values()} if opening else {}
    for played in history:
        for event in played.events:
            who: Who | None = getattr(event, "who", None)
            if who is None or isinstance(event, ev.Roll):
                continue
            is_new = isinstance(event, ev.Arrived) or getattr(event, "cause", "") == "released"
            if is_new and who.id not in starters:
                newcomers.add(who.id)
            elif who.id not in newcomers:
                starters.setdefault(who.id, who)
                if who.id not in first_hp and (hp := _hp_before(state, event)):
                    first_hp[who.id] = hp
        yield
    for unit in state.units.values():
        if unit.id not in newcomers:
            starters.setdefault(unit.id, unit.who)
            first_hp.setdefault(unit.id, unit.hp)
    return [Career(who, first_hp.get(who.id) or _usual_hp(state, who)) for who in starters.values()]


def _hp_before(state: State, event: ev.Event) -> int | None:
    match event:
        case ev.Damaged(hp=0):
            # A killing blow may have been more than enough.
            return min(event.amount, _usual_hp(state, event.who))
        case ev.Damaged():
            return event.hp + event.amount
        case ev.Healed():
            return event.hp - event.amount
        case ev.Transformed():
            return _usual_hp(state, event.who)
        case ev.Arrived():
            return event.hp
    return None


def _usual_hp(state: State, who: Who) -> int:
    kind = state.ruleset.kinds[who.kind]
    if kind.name == WIZARD or kind.vocation:
        return state.ruleset.figures.wizard_hp
    return kind.fixed_hp or Dice(kind.hit_dice, kind.hit_die, kind.hp_bonus).doubled_mean // 2
