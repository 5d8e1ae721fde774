"""A duel's best minion and its totals, gathered in one pass over its events."""

from __future__ import annotations

from collections import Counter

from web.browser.markup import Markup, join, tag
from web.text.names import creature, sentence
from web.text.tokens import token
from wizardduel.base.wording import counted
from wizardduel.base.work import Work
from wizardduel.game.game import Game
from wizardduel.model import events as ev
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, WIZARD, Who

# What a minion's deeds are worth, in damage.
_KILL, _FINAL_BLOW = 5, 10


class Deeds:
    """What one creature did for one side. A charm or a change of shape begins a new record."""

    def __init__(self, who: Who) -> None:
        self.who = who
        self.damage_dealt = 0
        self.victims: list[Who] = []

    @property
    def merit(self) -> int:
        slew_a_wizard = any(victim.kind == WIZARD for victim in self.victims)
        return self.damage_dealt + _KILL * len(self.victims) + _FINAL_BLOW * slew_a_wizard


class Tally:
    """Each creature's deeds, and how many of each kind of event there were."""

    def __init__(self, opening: State) -> None:
        self.creatures = [Deeds(unit.who) for unit in opening.units.values()]
        self.counts: Counter[type] = Counter()
        # By id, in its latest shape. The dead stay, since their poison and fires outlast them.
        self._latest = {deeds.who.id: deeds for deeds in self.creatures}

    def read(self, event: ev.Event) -> None:
        self.counts[type(event)] += event.amount if isinstance(event, ev.Damaged) else 1
        match event:
            case ev.Arrived():
                self._begin(event.who)
            case ev.Transformed():
                self._begin(event.who.but(kind=event.kind, ancestry=None))
            case ev.Damaged() if culprit := self._culprit(event):
                culprit.damage_dealt += event.amount
            case ev.Died() if culprit := self._culprit(event):
                culprit.victims.append(event.who)

    def _begin(self, who: Who) -> None:
        self._latest[who.id] = Deeds(who)
        self.creatures.append(self._latest[who.id])

    def _culprit(self, harm: ev.Damaged | ev.Died) -> Deeds | None:
        culprit = self._latest.get(harm.by or 0)
        return culprit if culprit and culprit.who.side != harm.who.side else None

    @property
    def best_minion(self) -> Deeds | None:
        minions = [c for c in self.creatures if c.who.side in SIDES and c.who.kind != WIZARD]
        return max([c for c in minions if c.merit], key=lambda deeds: deeds.merit, default=None)


def tally_of(game: Game) -> Work[Tally]:
    tally = Tally(game.setup.opening())
    for played in game.history:
        for event in played.events:
            tally.read(event)
        yield
    return tally


def honours_panel(state: State, tally: Tally) -> Markup:
    totals = {
        "Rounds": state.round,
        "Markers": tally.counts[ev.Revealed],
        "Damage": tally.counts[ev.Damaged],
        "Fallen": tally.counts[ev.Died],
    }
    tiles = (tag("div", tag("dt", name), tag("dd", total)) for name, total in totals.items())
    best = tally.best_minion
    return join(_minion(state, best) if best else None, tag("dl.stats", tiles))


def _minion(state: State, best: Deeds) -> Markup:
    deeds = [f"{best.damage_dealt} damage dealt"] if best.damage_dealt else []
    deeds.append(counted(len(best.victims), "kill") if best.victims else "no kills")
    wizards = [creature(state, victim) for victim in best.victims if victim.kind == WIZARD]
    crown = f" It struck down {wizards[0]}." if wizards else ""
    title = tag("b", f"Best minion: {creature(state, best.who)}.")
    return tag(
        "div.honour",
        token(state.ruleset.kinds[best.who.kind], best.who.side),
        tag("p", title, " ", sentence(f"{' and '.join(deeds)}.{crown}")),
    )
