"""Small immutable records that cost almost nothing to define.

Defining the engine's classes as frozen dataclasses adds a quarter of a second to the page's
start, and named tuples of different types compare equal. Type checkers treat a `Value` as a
frozen dataclass; its constructor is compiled the first time that it is called.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar, Self, dataclass_transform


def hyphenated(class_name: str) -> str:
    """Turn `TurnBegan` into `turn-began`."""
    return "".join(f"-{c.lower()}" if c.isupper() else c for c in class_name).lstrip("-")


class Struct:
    """Named fields, declared as annotations. Each subclass is registered under its `tag`."""

    fields: ClassVar[tuple[str, ...]] = ()
    tag: ClassVar[str]
    registry: ClassVar[dict[str, type[Struct]]] = {}

    def __init_subclass__(cls) -> None:
        own = (name for name, kind in cls.__annotations__.items() if "ClassVar" not in str(kind))
        cls.fields = tuple(dict.fromkeys((*cls.fields, *own)))
        cls.tag = hyphenated(cls.__name__)
        if cls.__module__.startswith("wizardduel."):
            if cls.tag in Struct.registry:
                raise TypeError(f"two engine classes are named {cls.__name__}")
            Struct.registry[cls.tag] = cls

        def compile_then_init(self: Struct, *args: object, **kwargs: object) -> None:
            init = _constructor(cls)
            cls.__init__ = init  # type: ignore[method-assign]
            init(self, *args, **kwargs)

        cls.__init__ = compile_then_init  # type: ignore[method-assign, assignment]

    def field_values(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self.fields])

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return type(self)(**dict(zip(self.fields, self.field_values(), strict=True), **changes))

    def __eq__(self, other: object) -> bool:
        if self is other:
            return True
        return type(other) is type(self) and self.field_values() == other.field_values()

    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.fields)
        return f"{type(self).__name__}({shown})"


def _constructor(cls: type[Struct]) -> Callable[..., None]:
    parameters = "".join(f", {n}=cls.{n}" if hasattr(cls, n) else f", {n}" for n in cls.fields)
    body = "".join(f"    self.{name} = {name}\n" for name in cls.fields) or "    pass"
    scope: dict[str, Any] = {"cls": cls}
    exec(f"def __init__(self{parameters}):\n{body}", scope)
    init: Callable[..., None] = scope["__init__"]
    return init


@dataclass_transform(frozen_default=True)
class Value(Struct):
    """A `Struct` that is never changed, so it can be shared and hashed."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash((self.tag, self.field_values()))


@dataclass_transform()
class Mutable(Struct):
    """A `Struct` that changes in place."""

    def copy(self) -> Self:
        """A shallow copy. `copy.copy` is several times slower."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        return twin
