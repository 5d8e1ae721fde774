"""What mattered in a turn, the most important first, as it looks from one side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeVar

from web.text.names import marker_find, player, sentence, species, with_article
from wizardduel.base.wording import counted, listed
from wizardduel.model import events as ev
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, WIZARD, Who, other_side, spoken

E = TypeVar("E", bound=ev.Event)

_ROOM = 100  # characters: two lines on a phone
_MOST_NAMED = 2


def summary(state: State, events: Sequence[ev.Event], reader: int) -> str:
    """As many of the `sentences` as fit, and always the first."""
    text, *rest = sentences(state, events, reader)
    for more in rest:
        if len(text) + len(more) >= _ROOM:
            break
        text += f" {more}"
    return text


def sentences(state: State, events: Sequence[ev.Event], reader: int) -> list[str]:
    """`state` is any later position, and `reader` the side that is told."""
    teller = _Teller(state, events, reader)
    told = list(teller.news()) or [teller.quiet_turn()]
    return [f"{text}." for text in dict.fromkeys(told)]


class _Teller:
    def __init__(self, state: State, events: Sequence[ev.Event], reader: int) -> None:
        self._state, self._events, self._reader = state, events, reader
        self._rival = player(state, other_side(reader))
        named = (getattr(event, "who", None) for event in events)
        self._cast = {unit.id: unit.who for unit in state.units.values()}
        self._cast |= {who.id: who for who in named if who}
        self._dead = {death.who.id for death in self._all(ev.Died)}

    def news(self) -> Iterator[str]:
        def is_reader(who: Who) -> bool:
            return who.id == self._reader

        deaths = sorted(
            self._all(ev.Died), key=lambda e: (e.who.kind != WIZARD, self._is_theirs(e.who))
        )
        hurt = {e.who.id: e.who for e in self._all(ev.Damaged) if e.who.id not in self._dead}
        spells = [e for e in self._all(ev.Afflicted) if self._still_holds(e)]

        yield from (self._death(e) for e in deaths if e.who.kind == WIZARD)
        yield from (
            f"{self._rival} resigned"
            for e in self._all(ev.DuelEnded)
            if e.reason == "resignation" and e.winner == self._reader
        )
        yield from (self._wounds(who) for who in hurt.values() if is_reader(who))
        yield from (self._condition(e) for e in spells if is_reader(e.who))
        yield from (self._death(e) for e in deaths if not self._is_theirs(e.who))
        yield from self._changes_of_side_or_shape()
        yield from self._finds()
        yield from (self._death(e) for e in deaths)
        yield from (self._condition(e) for e in spells if not self._is_theirs(e.who))
        yield from (self._wounds(who) for who in sorted(hurt.values(), key=self._gravity))
        yield from ("The fog crept inward" for _ in self._all(ev.FogClosed))
        yield from self._deeds()
        yield from self._misses()

    def quiet_turn(self) -> str:
        moves = self._all(ev.Moved)
        movers = list({e.who.id: e.who for e in moves if self._is_theirs(e.who)}.values())
        return f"{self._subjects(movers)} moved" if movers else f"{self._rival} passed"

    def _all(self, kind: type[E]) -> list[E]:
        return [event for event in self._events if isinstance(event, kind)]

    def _is_theirs(self, who: Who) -> bool:
        return who.side != self._reader

    def _gravity(self, victim: Who) -> tuple[bool, int]:
        """The reader's own come first, and then the worst hurt."""
        wounds = (e.amount for e in self._all(ev.Damaged) if e.who.id == victim.id)
        return self._is_theirs(victim), -sum(wounds)

    def _name(self, who: Who) -> str:
        if who.kind == WIZARD:
            return "you" if who.side == self._reader else self._rival
        return f"{'the' if self._is_theirs(who) else 'your'} {species(who)}"

    def _subjects(self, several: Sequence[Who]) -> str:
        """At the start of a sentence. A player's name keeps its own spelling."""
        names = [self._name(who) for who in several]
        if len(names) > _MOST_NAMED or len(set(names)) < len(names):
            wizards = [name for name in names if name == self._rival]
            is_army = all(who.side not in (self._reader, NOBODY) for who in several)
            noun = "minion" if wizards and is_army else "creature"
            names = [*wizards, counted(len(names) - len(wizards), noun)]
        return listed(names) if names[0] == self._rival else sentence(listed(names))

    def _subject(self, who: Who) -> str:
        return self._subjects([who])

    def _culprit(self, harm: ev.Damaged | ev.Died) -> Who | None:
        return None if harm.by == harm.who.id else self._cast.get(harm.by or 0)

    def _death(self, death: ev.Died) -> str:
        if killer := self._culprit(death):
            return f"{self._subject(killer)} killed {self._name(death.who)}"
        return f"{self._subject(death.who)} died"

    def _wounds(self, victim: Who) -> str:
        wounds = [e for e in self._all(ev.Damaged) if e.who.id == victim.id]
        total, culprits = sum(e.amount for e in wounds), [self._culprit(e) for e in wounds]
        causes = list(dict.fromkeys(spoken(e.cause) for e in wounds))
        attackers = list({who.id: who for who in culprits if who}.values())
        if not all(culprits):
            source = f" from the {causes[0]}" if len(causes) == 1 else ""
            return f"{self._subject(victim)} took {total} damage{source}"
        means = f" with {causes[0]}" if len(causes) == 1 and causes != ["blow"] else ""
        return f"{self._subjects(attackers)} hit {self._name(victim)}{means} for {total}"

    def _still_holds(self, affliction: ev.Afflicted) -> bool:
        who, ended = affliction.who.id, self._all(ev.Recovered)
        later = self._events[self._events.index(affliction) :]
        is_over = any(
            e in later and (e.who.id, e.condition) == (who, affliction.condition) for e in ended
        )
        return not is_over and who not in self._dead

    def _condition(self, affliction: ev.Afflicted) -> str:
        verb = "are" if affliction.who.id == self._reader else "is"
        return f"{self._subject(affliction.who)} {verb} {spoken(affliction.condition)}"

    def _changes_of_side_or_shape(self) -> Iterator[str]:
        for left in self._all(ev.Left):
            if left.cause == "charmed":
                yield f"{self._subject(left.who)} was charmed"
        for change in self._all(ev.Transformed):
            yield f"{self._subject(change.who)} turned into {with_article(change.kind)}"

    def _finds(self) -> Iterator[str]:
        found: dict[int, list[str]] = {}
        for find in self._all(ev.Revealed):
            found.setdefault(find.finder.id, []).append(marker_find(find.category, find.name))
        for finder, names in found.items():
            yield f"{self._subject(self._cast[finder])} found {listed(names)}"
        for e in self._all(ev.Arrived):
            if e.cause not in ("marker", "charmed"):
                master = "you" if e.who.side == self._reader else self._rival
                verb = "rose again for" if e.cause == "risen" else "joined"
                yield f"{sentence(with_article(e.who.kind))} {verb} {master}"

    def _deeds(self) -> Iterator[str]:
        told_by_wounds = {e.cause for e in self._all(ev.Damaged)}
        for e in self._events:
            match e:
                case ev.PowerUsed() if e.target and e.target.id in self._dead:
                    pass
                case ev.PowerUsed() if e.name not in told_by_wounds:
                    on = f" on {self._name(e.target)}" if e.target and e.target != e.who else ""
                    verb = "cast" if e.is_spell else "used"
                    yield f"{self._subject(e.who)} {verb} {spoken(e.name)}{on}"
                case ev.Teleported():
                    yield f"{self._subject(e.who)} teleported"
                case ev.Shifted():
                    yield f"{self._subject(e.who)} shifted block {e.letter}"
                case ev.Healed() if e.amount:
                    yield f"{self._subject(e.who)} healed {e.amount}"
                case ev.DrawOffered():
                    yield f"{self._rival} offered a draw"
                case ev.Dropped() if e.who.id not in self._dead:
                    yield f"{self._subject(e.who)} dropped the {spoken(e.item)}"
                case ev.Took():
                    yield f"{self._subject(e.who)} picked up the {spoken(e.item)}"
                case ev.Gave():
                    gift = f"the {spoken(e.item)} to {self._name(e.target)}"
                    yield f"{self._subject(e.who)} gave {gift}"

    def _misses(self) -> Iterator[str]:
        blows = self._all(ev.Attacked)
        landed = {(e.who.id, e.target.id) for e in blows if e.outcome in ("hit", "critical")}
        missed: dict[int, dict[int, Who]] = {}
        for e in sorted(blows, key=lambda e: e.target.id != self._reader):
            if (e.who.id, e.target.id) not in landed:
                missed.setdefault(e.target.id, {})[e.who.id] = e.who
        targets = {e.target.id: e.target for e in blows}
        for target, attackers in missed.items():
            yield f"{self._subjects(list(attackers.values()))} missed {self._name(targets[target])}"
