"""A player's drawers, and the kinds that they have made."""

from __future__ import annotations

from wizardduel.base.value import Value
from wizardduel.model.ruleset import Ruleset


class Collection(Value):
    @classmethod
    def read(cls, text: str, ruleset: Ruleset) -> Collection:
        raise NotImplementedError

    def text(self) -> str:
        raise NotImplementedError

    def applied_to(self, ruleset: Ruleset) -> Ruleset:
        raise NotImplementedError
