"""Adding another device's collection."""

from __future__ import annotations

import re
from itertools import count

from web.features.miniatures.edits import clashes, with_collection_added
from web.features.miniatures.photos.assigning import key_of
from web.storage.merging import Outcome, add_as_it_is
from web.storage.own_collection import DAMAGED, TABLE
from web.storage.photo_index import read_index, write_index
from web.storage.save_store import StorageRefused, Store
from wizardduel.collection.collections import Collection
from wizardduel.collection.designs import catalogue_of
from wizardduel.collection.drawers import Miniature
from wizardduel.collection.limits import MAX_NAME_LENGTH, MAX_POWERS
from wizardduel.collection.names import folded
from wizardduel.content import EDITIONS, LATEST_EDITION

_RULES = EDITIONS[LATEST_EDITION]
_SUFFIX = r" \(imported( \d+)?\)$"
_LONGEST_STEM = MAX_NAME_LENGTH - len(" (imported 9999)")


def kinds_listed(text: str) -> set[str]:
    return set(_read(text).kinds)


def add_collection(store: Store, _name: str, text: str) -> list[Outcome]:
    """Join it as Add does, but keep a kind whose figures differ too, under another name."""
    imported, stored = _read(text), store.read(TABLE)
    try:
        own = _read(stored or "")
    except ValueError:
        add_as_it_is(store, DAMAGED, stored or "")
        own = Collection()
    renamed = _named_apart(own, imported)
    drawers = (
        drawer.but(miniatures=tuple(renamed[m.name].but(count=m.count) for m in drawer.miniatures))
        for drawer in imported.drawers
    )
    joined = with_collection_added(own, Collection(tuple(drawers)), overwrite=False)
    if joined != own:
        try:
            _read(joined.text())
        except ValueError as error:
            raise StorageRefused(f"cannot join the two collections, since {error}") from None
        _give_photos(store, imported, renamed)
        store.write(TABLE, joined.text())
    known = {folded(name): each.design for name, each in own.kinds.items()}

    def outcome(name: str, kind: Miniature) -> Outcome:
        if folded(kind.name) not in known:
            return Outcome.ADDED if kind.name == name else Outcome.DOUBLED
        return Outcome.UPDATED if kind.design and not known[folded(kind.name)] else Outcome.PRESENT

    return [outcome(name, kind) for name, kind in renamed.items()]


def _read(text: str) -> Collection:
    return Collection.read(text, _RULES) if text else Collection()


def _named_apart(own: Collection, imported: Collection) -> dict[str, Miniature]:
    """What each imported kind becomes here. One that has been here before is known again."""
    clashing, taken = set(map(folded, clashes(own, imported))), set(map(folded, own.kinds))
    known = {_likeness(each): each for each in own.kinds.values()}
    renamed = dict(imported.kinds)
    doubtful = [n for n in renamed if folded(n) in clashing or re.search(_SUFFIX, n)]
    for name in doubtful:
        renamed[name] = known.get(_likeness(renamed[name]), renamed[name])
    taken.update(folded(each.name) for each in renamed.values())
    for name in doubtful:
        if folded(name) in clashing and renamed[name] is imported.kinds[name]:
            suffixes = (f" (imported{f' {n}' if n > 1 else ''})" for n in count(1))
            free = next(n for s in suffixes if folded(n := _stem(name) + s) not in taken)
            taken.add(folded(free))
            renamed[name] = _standing_alone(renamed[name]).but(name=free)
    return renamed


def _stem(name: str) -> str:
    return re.sub(_SUFFIX, "", name)[:_LONGEST_STEM].strip()


def _likeness(kind: Miniature) -> tuple[str, ...]:
    """The same before and after a kind is named apart."""
    design = _standing_alone(kind).design
    return folded(_stem(kind.name)), *(design.cells.values() if design else ())


def _standing_alone(kind: Miniature) -> Miniature:
    """With the powers that it has by bearing a built-in monster's name listed as its own."""
    if kind.design is None:
        return kind
    catalogue, own = catalogue_of(_RULES), kind.design.powers
    model = catalogue.model_for(kind.name)
    if not model.name:
        return kind
    inherited = [name for name, each in catalogue.talents.items() if each.given_to(model) == model]
    powers = list(dict.fromkeys([*own, *inherited]))[:MAX_POWERS]
    return kind.but(design=kind.design.but(powers=tuple(sorted(powers))))


def _give_photos(store: Store, imported: Collection, renamed: dict[str, Miniature]) -> None:
    """A photo goes by its kind's name, so it has to follow a new one."""
    index = dict(read_index(store))
    for name, kind in renamed.items():
        if kind.name != name and (picture := index.get(key_of(imported.kinds[name], _RULES))):
            index.setdefault(key_of(kind, _RULES), picture)
    if index:
        write_index(store, index)
