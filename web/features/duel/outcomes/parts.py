"""Looking inside an effect or a trait for the effects that it wraps."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeVar

from wizardduel.model.hooks import Effect, Trait

Sought = TypeVar("Sought", bound=Effect)


def find_effect(sort: type[Sought], parts: Iterable[object]) -> Sought | None:
    for part in parts:
        if isinstance(part, sort):
            return part
        if isinstance(part, (Effect, Trait)) and (found := find_effect(sort, part.field_values())):
            return found
    return None
