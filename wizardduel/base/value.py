"""Small immutable records that cost almost nothing to define.

Defining the engine's classes as frozen dataclasses adds a quarter of a second to the page's
start, and named tuples of different types compare equal. Type checkers treat a `Value` as a
frozen dataclass; its busiest methods are compiled the first time that they are called.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ClassVar, Generic, Self, TypeVar, dataclass_transform

T = TypeVar("T")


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
        for name in _SOURCES:
            if hasattr(cls, name):
                setattr(cls, name, _compiled_on_first_call(cls, name))

    def field_values(self) -> tuple[Any, ...]:
        raise NotImplementedError("each subclass compiles its own")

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


def _init_source(cls: type[Struct]) -> str:
    parameters = "".join(f", {n}=cls.{n}" if hasattr(cls, n) else f", {n}" for n in cls.fields)
    body = "".join(f"self.{name} = {name}; " for name in cls.fields)
    return f"def __init__(self{parameters}): {body or 'pass'}"


def _field_values_source(cls: type[Struct]) -> str:
    return f"def field_values(self): return ({''.join(f'self.{n}, ' for n in cls.fields)})"


def _copy_source(cls: type[Struct]) -> str:
    # Copying `__dict__` is as quick, but slows every later use of the twin's fields.
    body = "".join(f"twin.{name} = self.{name}; " for name in cls.fields)
    return f"def copy(self): twin = new(cls); {body}return twin"


_SOURCES = {"__init__": _init_source, "field_values": _field_values_source, "copy": _copy_source}


def _compiled_on_first_call(cls: type[Struct], name: str) -> Callable[..., Any]:
    def stand_in(self: Struct, /, *args: object, **kwargs: object) -> Any:
        scope: dict[str, Any] = {"cls": cls, "new": object.__new__}
        exec(_SOURCES[name](cls), scope)
        setattr(cls, name, scope[name])
        return scope[name](self, *args, **kwargs)

    return stand_in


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
        raise NotImplementedError("each subclass compiles its own")


class derived(Generic[T]):  # noqa: N801 (a decorator, like `property`)
    """A property that is worked out once. `functools.cached_property` takes a lock to do that."""

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self.work_out = work_out

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value = self.work_out(instance)
        setattr(instance, self.work_out.__name__, value)
        return value
