"""Which kinds have a photo on this device. The pictures themselves are in `picture_store`."""

from __future__ import annotations

import re
from collections.abc import Mapping
from hashlib import sha256
from typing import TypeAlias

from web.storage.save_store import Store
from wizardduel.base.caching import by_identity
from wizardduel.model.hooks import Trait
from wizardduel.model.ruleset import Kind

PHOTOS = "photos"
DIGEST = "[0-9a-f]{16}"

# From a kind's key to its picture's id, the oldest first.
PhotoIndex: TypeAlias = Mapping[str, str]


@by_identity(most=4096)
def photo_key(kind: Kind) -> str:
    """It stands for a name and its figures together, so a friend's namesake has another key.

    Files of photos hold these keys, so what goes into one must never change.
    """
    facts = (
        *(kind.name, kind.icon, kind.hit_dice, kind.hit_die, kind.hp_bonus, kind.ac, kind.to_hit),
        *(f"{blow.name} {blow.times}x{blow.damage}" for blow in kind.attacks),
        *sorted(map(_trait_name, kind.traits)),
        *sorted(power.name for power in kind.powers),
        *sorted(kind.tags),
    )
    return digest_of("\n".join(map(str, facts)).encode())


def _trait_name(trait: Trait) -> str:
    effect = getattr(trait, "effect", None)
    details = (getattr(effect, field, "") for field in ("tag", "condition", "cause"))
    return " ".join((trait.tag, *details, *getattr(trait, "causes", ())))


def digest_of(data: bytes) -> str:
    """A picture's id is the digest of its bytes."""
    return sha256(data).hexdigest()[:16]


def read_index(store: Store) -> PhotoIndex:
    return dict(re.findall(f"({DIGEST}) ({DIGEST})", store.read(PHOTOS) or ""))


def write_index(store: Store, index: PhotoIndex) -> None:
    if not index:
        store.remove(PHOTOS)
    elif index != read_index(store):
        store.write(PHOTOS, "\n".join(f"{key} {picture}" for key, picture in index.items()))
