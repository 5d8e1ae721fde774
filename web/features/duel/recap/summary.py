"""What mattered in a turn, the most important first, as it looks from one side."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from web.text.names import either_find, marker_find, player, sentence, species, with_article
from wizardduel.base.grid import square_name
from wizardduel.base.value import Value
from wizardduel.base.wording import counted, listed
from wizardduel.model import events as ev
from wizardduel.model.state import State
from wizardduel.model.units import NOBODY, WIZARD, Who, other_side, spoken

E = TypeVar("E", bound=ev.Event)

_ROOM = 100  # characters: two lines on a phone
_MOST_NAMED = 2


class _Fact(Value):
    """Who did what. `doers` are ids, which tell one goblin from another."""

    doers: tuple[int, ...]
    subject: str
    deed: str


def summary(state: State, events: Sequence[ev.Event], reader: int) -> str:
    """As much of the `sentences` as fits, and always the most important fact."""
    facts = _Teller(state, events, reader).facts()
    count = 1
    while count < len(facts) and len(" ".join(_worded(facts[: count + 1]))) <= _ROOM:
        count += 1
    return " ".join(_worded(facts[:count]))


def sentences(state: State, events: Sequence[ev.Event], reader: int) -> list[str]:
    """`state` is any later position, and `reader` the side that is told."""
    return _worded(_Teller(state, events, reader).facts())


def _worded(facts: Sequence[_Fact]) -> list[str]:
    """A sentence for each subject, with all that it did."""
    done: dict[tuple[tuple[int, ...], str], list[str]] = {}
    for fact in facts:
        done.setdefault((fact.doers, fact.subject), []).append(fact.deed)
    told = []
    for (_, subject), deeds in done.items():
        *first, last = deeds
        is_list_of_lists = first and any(" and " in deed for deed in deeds)
        text = f"{', '.join(first)}, and {last}" if is_list_of_lists else listed(deeds)
        told.append(f"{subject} {text}.")
    return told


def _told_apart(names: Iterable[str]) -> list[str]:
    """In "your orc, your orc" or "an orc, an orc", the second becomes "another orc"."""
    names = list(names)
    return [
        re.sub("^(an?|the|your) ", "another ", name) if name in names[:place] else name
        for place, name in enumerate(names)
    ]


class _Teller:
    def __init__(self, state: State, events: Sequence[ev.Event], reader: int) -> None:
        self._state, self._events, self._reader = state, events, reader
        self._rival = player(state, other_side(reader))
        named = (getattr(event, "who", None) for event in events)
        self._cast = {unit.id: unit.who for unit in state.units.values()}
        self._cast |= {who.id: who for who in named if who}
        self._dead = {death.who.id for death in self._all(ev.Died)}

    def facts(self) -> list[_Fact]:
        return list(dict.fromkeys(self._news())) or [self._quiet_turn()]

    def _news(self) -> Iterator[_Fact]:
        def is_reader(who: Who) -> bool:
            return who.id == self._reader

        fallen = [e for e in self._all(ev.Died) if e.who.kind != WIZARD]
        hurt = {e.who.id: e.who for e in self._all(ev.Damaged) if e.who.id not in self._dead}
        spells = [e for e in self._all(ev.Afflicted) if self._still_holds(e)]

        yield from self._deaths([e for e in self._all(ev.Died) if e.who.kind == WIZARD])
        yield from (
            self._of_rival("resigned")
            for e in self._all(ev.DuelEnded)
            if e.reason == "resignation" and e.winner == self._reader
        )
        yield from (self._wounds(who) for who in hurt.values() if is_reader(who))
        yield from (self._condition(e) for e in spells if is_reader(e.who))
        yield from self._deaths([e for e in fallen if not self._is_theirs(e.who)])
        yield from self._changes_of_side_or_shape()
        yield from self._finds()
        yield from self._deaths([e for e in fallen if self._is_theirs(e.who)])
        yield from (self._condition(e) for e in spells if not self._is_theirs(e.who))
        yield from (self._wounds(who) for who in sorted(hurt.values(), key=self._gravity))
        yield from (_Fact((), "The fog", "crept inward") for _ in self._all(ev.FogClosed))
        yield from self._glimmers()
        yield from self._deeds()
        yield from self._misses()

    def _quiet_turn(self) -> _Fact:
        moves = self._all(ev.Moved)
        movers = list({e.who.id: e.who for e in moves if self._is_theirs(e.who)}.values())
        return self._of_all(movers, "moved") if movers else self._of_rival("passed")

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

    def _of_all(self, several: Sequence[Who], deed: str) -> _Fact:
        return _Fact(tuple(who.id for who in several), self._subjects(several), deed)

    def _of(self, who: Who, deed: str) -> _Fact:
        return self._of_all([who], deed)

    def _of_rival(self, deed: str) -> _Fact:
        return _Fact((other_side(self._reader),), self._rival, deed)

    def _culprit(self, harm: ev.Damaged | ev.Died) -> Who | None:
        return None if harm.by == harm.who.id else self._cast.get(harm.by or 0)

    def _deaths(self, deaths: Sequence[ev.Died]) -> Iterator[_Fact]:
        deaths = sorted(deaths, key=lambda death: self._is_theirs(death.who))
        names = _told_apart(self._name(death.who) for death in deaths)
        victims: dict[Who | None, dict[Who, str]] = {}
        for death, name in zip(deaths, names, strict=True):
            victims.setdefault(self._culprit(death), {})[death.who] = name
        for killer, named in victims.items():
            if killer is None:
                yield self._of_all(list(named), "died")
            elif len(named) <= _MOST_NAMED:
                yield self._of(killer, f"killed {listed(list(named.values()))}")
            else:
                whose = "creatures" if self._is_theirs(deaths[0].who) else "of your minions"
                yield self._of(killer, f"killed {len(named)} {whose}")

    def _wounds(self, victim: Who) -> _Fact:
        wounds = [e for e in self._all(ev.Damaged) if e.who.id == victim.id]
        total, culprits = sum(e.amount for e in wounds), [self._culprit(e) for e in wounds]
        causes = list(dict.fromkeys(spoken(e.cause) for e in wounds))
        attackers = list({who.id: who for who in culprits if who}.values())
        if not all(culprits):
            source = f" from the {causes[0]}" if len(causes) == 1 else ""
            return self._of(victim, f"took {total} damage{source}")
        means = f" with {causes[0]}" if len(causes) == 1 and causes != ["blow"] else ""
        return self._of_all(attackers, f"hit {self._name(victim)}{means} for {total}")

    def _still_holds(self, affliction: ev.Afflicted) -> bool:
        who, ended = affliction.who.id, self._all(ev.Recovered)
        later = self._events[self._events.index(affliction) :]
        is_over = any(
            e in later and (e.who.id, e.condition) == (who, affliction.condition) for e in ended
        )
        return not is_over and who not in self._dead

    def _condition(self, affliction: ev.Afflicted) -> _Fact:
        verb = "are" if affliction.who.id == self._reader else "is"
        return self._of(affliction.who, f"{verb} {spoken(affliction.condition)}")

    def _changes_of_side_or_shape(self) -> Iterator[_Fact]:
        for left in self._all(ev.Left):
            if left.cause == "charmed":
                yield self._of(left.who, "was charmed")
        for change in self._all(ev.Transformed):
            yield self._of(change.who, f"turned into {with_article(change.kind)}")

    def _finds(self) -> Iterator[_Fact]:
        found: dict[int, list[str]] = {}
        for find in self._all(ev.Revealed):
            name = marker_find(find.category, find.name)
            offered = (n for e in self._all(ev.FindsOffered) if e.at == find.at for n in e.names)
            if passed_over := [other for other in offered if other != find.name]:
                name += f" (rather than {either_find(self._state.ruleset, passed_over)})"
            found.setdefault(find.finder.id, []).append(name)
        for finder, names in found.items():
            yield self._of(self._cast[finder], f"found {listed(_told_apart(names))}")
        for e in self._all(ev.Arrived):
            if e.cause not in ("marker", "charmed"):
                master = "you" if e.who.side == self._reader else self._rival
                verb = "rose again for" if e.cause == "risen" else "joined"
                yield _Fact((e.who.id,), sentence(with_article(e.who.kind)), f"{verb} {master}")

    def _glimmers(self) -> Iterator[_Fact]:
        opened = [e.at for e in self._events if isinstance(e, (ev.Revealed, ev.FindsOffered))]
        for e in self._all(ev.MarkerAppeared):
            if e.at not in opened:
                yield _Fact((), "A marker", f"appeared at {square_name(e.at)}")
        for glimmer in self._all(ev.MarkerAnnounced):
            yield _Fact((), "A glimmer", f"showed at {square_name(glimmer.at)}")

    def _deeds(self) -> Iterator[_Fact]:
        told_by_wounds = {e.cause for e in self._all(ev.Damaged)}
        for e in self._events:
            match e:
                case ev.PowerUsed() if e.target and e.target.id in self._dead:
                    pass
                case ev.PowerUsed() if e.name not in told_by_wounds:
                    on = f" on {self._name(e.target)}" if e.target and e.target != e.who else ""
                    verb = "cast" if e.is_spell else "used"
                    yield self._of(e.who, f"{verb} {spoken(e.name)}{on}")
                case ev.Teleported():
                    yield self._of(e.who, "teleported")
                case ev.Shifted():
                    yield self._of(e.who, f"shifted block {e.letter}")
                case ev.Healed() if e.amount:
                    yield self._of(e.who, f"healed {e.amount}")
                case ev.DrawOffered():
                    yield self._of_rival("offered a draw")
                case ev.Dropped() if e.who.id not in self._dead:
                    yield self._of(e.who, f"dropped the {spoken(e.item)}")
                case ev.Took():
                    yield self._of(e.who, f"picked up the {spoken(e.item)}")
                case ev.Gave():
                    gift = f"the {spoken(e.item)} to {self._name(e.target)}"
                    yield self._of(e.who, f"gave {gift}")

    def _misses(self) -> Iterator[_Fact]:
        blows = self._all(ev.Attacked)
        landed = {(e.who.id, e.target.id) for e in blows if e.outcome in ("hit", "critical")}
        missed: dict[int, dict[int, Who]] = {}
        for e in sorted(blows, key=lambda e: e.target.id != self._reader):
            if (e.who.id, e.target.id) not in landed:
                missed.setdefault(e.target.id, {})[e.who.id] = e.who
        targets = {e.target.id: e.target for e in blows}
        for target, attackers in missed.items():
            yield self._of_all(list(attackers.values()), f"missed {self._name(targets[target])}")
