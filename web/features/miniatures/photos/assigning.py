"""Changes to which kind has which picture. Each gives a new index.

An index also keeps the keys of a kind's earlier names and figures, which saved duels still hold.
"""

from __future__ import annotations

from web.storage.photo_index import PhotoIndex, photo_key
from wizardduel.collection.collections import Collection
from wizardduel.collection.designs import catalogue_of
from wizardduel.collection.drawers import Miniature
from wizardduel.collection.names import folded
from wizardduel.model.ruleset import Ruleset

MAX_PHOTOS = 300
_MOST_EARLIER_KEYS = 500


def key_of(miniature: Miniature, ruleset: Ruleset) -> str:
    return photo_key(catalogue_of(ruleset).kind(miniature.name, miniature.design))


def keys_of(collection: Collection, ruleset: Ruleset) -> dict[str, str]:
    """Each kind's key, by its name."""
    return {name: key_of(each, ruleset) for name, each in collection.kinds.items()}


def with_picture(
    index: PhotoIndex, current: set[str], was: str | None, key: str, picture: str | None
) -> PhotoIndex:
    """The kind whose key `was` one thing is saved as `key`. `current` has every kind's key.

    A new picture, or none, also replaces the old one under the kind's earlier keys.
    """
    old = index.get(was or "")
    changed: dict[str, str | None] = {
        each: picture if held == old and each not in current else held
        for each, held in index.items()
    }
    return {each: held for each, held in (changed | {key: picture}).items() if held}


def within_limits(index: PhotoIndex, current: set[str]) -> PhotoIndex:
    """Without the oldest earlier keys, if there are very many. Raises `ValueError` if full."""
    earlier = [key for key in index if key not in current]
    dropped = set(earlier[:-_MOST_EARLIER_KEYS])
    kept = {key: picture for key, picture in index.items() if key not in dropped}
    if max(len(index) - len(earlier), len(set(kept.values()))) > MAX_PHOTOS:
        raise ValueError(f"this device can keep at most {MAX_PHOTOS} photos")
    return kept


def unused(index: PhotoIndex, current: set[str]) -> set[str]:
    """The pictures of kinds that are in no drawer."""
    return set(index.values()) - {index[key] for key in current & index.keys()}


def for_namesakes(
    pictures: dict[str, str], keys: dict[str, str], index: PhotoIndex
) -> dict[str, str]:
    """Of the kinds in `keys` that have no photo, those with a namesake in `pictures`.

    All three are by name.
    """
    offered = {folded(name): picture for name, picture in pictures.items()}
    return {
        name: offered[folded(name)]
        for name, key in keys.items()
        if key not in index and folded(name) in offered
    }
