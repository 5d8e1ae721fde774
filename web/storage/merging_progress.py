"""Adding another device's results, invitations, lessons and miniatures met."""

from __future__ import annotations

from web.storage.invitations import invitation_in
from web.storage.merging import Outcome, add_as_it_is, digest, outcomes_of_union
from web.storage.met import Met, read_met_entry
from web.storage.preferences import is_list_of_names
from web.storage.results import Result
from web.storage.save_store import Store


def add_duel_result(store: Store, name: str, text: str) -> list[Outcome]:
    """A duel counts once. If it has ended otherwise here, the other ending is only set aside."""
    imported = Result.from_text(text)
    try:
        own = Result.from_text(store.read(name) or "")
    except ValueError:
        is_taken = store.read(name) is not None
        return add_as_it_is(store, f"{name}-{digest(text)}" if is_taken else name, text)
    if own.but(ended_at=imported.ended_at) == imported:
        return [Outcome.PRESENT]
    return add_as_it_is(store, name, text)


def add_invitation(store: Store, name: str, text: str) -> list[Outcome]:
    """Its name comes from the duel that it offers, so two of one name are the same."""
    if not invitation_in(name, text):
        raise ValueError("the invitation is cut off or altered")
    if invitation_in(name, store.read(name) or ""):
        return [Outcome.PRESENT]
    return add_as_it_is(store, name, text)


def add_names(store: Store, name: str, text: str) -> list[Outcome]:
    """Join two lists of lessons or tips. What can be read of a damaged one still counts."""
    own = store.read(name) or ""
    known, imported = set(own.split()), names_in(text)
    if new := sorted(imported - known):
        store.write(name, " ".join(filter(None, (own, *new))))
    if not is_list_of_names(text):
        raise ValueError("part of the list cannot be read")
    return outcomes_of_union(known, imported)


def names_in(text: str) -> set[str]:
    return set(filter(is_list_of_names, text.split()))


def add_met(store: Store, _name: str, text: str) -> list[Outcome]:
    met, imported = Met(store), kinds_met(text)
    met.add(imported)
    return outcomes_of_union(met.kinds, imported)


def kinds_met(text: str) -> set[str]:
    return read_met_entry(text)[0]
