"""Statistics of a duel, gathered in one pass over its events."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from web.text.names import as_subject
from wizardduel.base.value import Value
from wizardduel.game.game import Played
from wizardduel.model import events as ev
from wizardduel.model.state import State
from wizardduel.model.units import SIDES, WIZARD, Who, spoken


class CreatureStats:
    """What one creature did for one side. A charm or a change of shape begins a new record."""

    def __init__(self, who: Who, hp: int) -> None:
        self.who = who
        self.hp = self.best_hp = hp
        self.damage_dealt = 0
        self.victims: list[Who] = []

    @property
    def is_wizard(self) -> bool:
        return self.who.kind == WIZARD

    @property
    def slew_a_wizard(self) -> bool:
        return any(victim.kind == WIZARD for victim in self.victims)


class LoggedEvent(Value):
    """An event in its setting. `subject` is whom it befell, with `hp_before` hit points.

    `turn` counts both players' turns, and `culprit` is whoever brought the event about. Under
    initiative a turn runs from one wizard's go to the other's.
    """

    event: ev.Event
    round: int
    turn: int
    subject: CreatureStats | None
    hp_before: int
    culprit: Who | None


def harm_source(state: State, entry: LoggedEvent) -> str:
    """What did the harm, at the start of a sentence: a creature, a spell, or the fog."""
    cause: str = getattr(entry.event, "cause", "")
    if entry.culprit is None:
        return f"The {spoken(cause)}"
    name = as_subject(state, entry.culprit)
    is_a_wizards_spell = entry.culprit.kind == WIZARD and cause in state.ruleset.spells
    return f"{name}’s {spoken(cause)} spell" if is_a_wizards_spell else name


class DuelStats:
    """The statistics of a whole duel.

    A side's strength is the hit points of its wizard and minions, or 0 once the wizard falls.
    """

    def __init__(self, state: State, opening: State) -> None:
        self.state = state
        self.creatures = [CreatureStats(unit.who, unit.hp) for unit in opening.units.values()]
        self.actions: list[list[LoggedEvent]] = []
        # At the end of each round, after a first entry for the start of the duel.
        self.strengths: dict[int, dict[int, int]] = {}
        self.strengths_before_the_end = dict.fromkeys(SIDES, 0)
        # For each turn and side, an enemy that went for that side's wizard.
        self.attackers: dict[tuple[int, int], CreatureStats] = {}
        self.turn = 0
        self._round = 1
        self._last_wizard_to_go = 0
        self._on_table = {fighter.who.id: fighter for fighter in self.creatures}
        # By id, in its latest shape. The dead stay, since their poison and fires outlast them.
        self._known = dict(self._on_table)

    def read(self, played: Played) -> None:
        self.strengths_before_the_end = self._strengths_now()
        self.actions.append([self._log(event) for event in played.events])
        if self.strengths:
            self.strengths[self._round] = self._strengths_now()

    def _strengths_now(self) -> dict[int, int]:
        totals = dict.fromkeys(SIDES, 0)
        # A wizard's id is its side.
        led = [side for side in SIDES if side in self._on_table]
        for fighter in self._on_table.values():
            if fighter.who.side in led:
                totals[fighter.who.side] += fighter.hp
        return totals

    def _log(self, event: ev.Event) -> LoggedEvent:
        if isinstance(event, ev.TurnBegan):
            self._begin_turn(event)
        elif isinstance(event, ev.GoBegan) and event.who.id in SIDES:
            self.turn += 1
            self._last_wizard_to_go = event.who.id
        elif isinstance(event, ev.Arrived):
            self.creatures.append(CreatureStats(event.who, event.hp))
            self._on_table[event.who.id] = self._known[event.who.id] = self.creatures[-1]
        who: Who | None = getattr(event, "who", None)
        subject = self._on_table.get(who.id) if who else None
        if not (who and subject):
            return LoggedEvent(event, self._round, self.turn, None, 0, None)
        hp_before = subject.hp
        culprit = self._credit(event, who)
        self._update(event, subject)
        return LoggedEvent(event, self._round, self.turn, subject, hp_before, culprit)

    def _begin_turn(self, event: ev.TurnBegan) -> None:
        ended = self._round if self.strengths else event.round - 1
        self.strengths[ended] = self._strengths_now()
        self._round = event.round
        self.turn += not self.state.scheduler.has_goes

    def _note_attacker(self, wizard: int, attacker: CreatureStats) -> None:
        """Whatever comes between two of a wizard's goes counts as its rival's turn."""
        self.attackers[self.turn + (wizard == self._last_wizard_to_go), wizard] = attacker

    def _credit(self, event: ev.Event, who: Who) -> Who | None:
        target = event.target if isinstance(event, ev.Attacked) else None
        if target and target.kind == WIZARD and target.side != who.side:
            self._note_attacker(target.id, self._on_table[who.id])
        if not isinstance(event, (ev.Damaged, ev.Died, ev.Left, ev.Transformed)):
            return None
        culprit = self._known.get(event.by) if event.by else None
        if culprit and culprit.who.side != who.side:
            if isinstance(event, ev.Damaged):
                culprit.damage_dealt += event.amount
                if who.id in SIDES:
                    self._note_attacker(who.id, culprit)
            elif isinstance(event, ev.Died):
                culprit.victims.append(who)
        return culprit.who if culprit else None

    def _update(self, event: ev.Event, subject: CreatureStats) -> None:
        match event:
            case ev.Damaged() | ev.Healed():
                subject.hp = event.hp
                subject.best_hp = max(subject.best_hp, event.hp)
            case ev.Transformed():
                # What it does in its new shape is that shape's doing.
                self.creatures.append(
                    CreatureStats(event.who.but(kind=event.kind, ancestry=None), event.hp)
                )
                self._on_table[event.who.id] = self._known[event.who.id] = self.creatures[-1]
            case ev.Died() | ev.Left():
                del self._on_table[event.who.id]


def stats_of(
    state: State, history: Sequence[Played], opening: State
) -> Generator[None, None, DuelStats]:
    stats = DuelStats(state, opening)
    for played in history:
        stats.read(played)
        yield
    return stats
