"""TOML tables that know their place in the text, so that a complaint can name its line."""

from __future__ import annotations

from collections.abc import Callable, Collection
from itertools import pairwise
from typing import Any, TypeVar

from wizardduel.base.caching import by_identity
from wizardduel.game.checking import shown

T = TypeVar("T")

MAX_ENTRIES = 200
MAX_DOTS_IN_A_KEY = 40
MAX_LONE_DOTS = 3000

_AS_TYPED = str.maketrans("\u201c\u201d\u201e\u00a0", '""" ')


class Table:
    def __init__(self, values: dict[str, Any], lines: list[str], name: str, start: int) -> None:
        self._values = {key.lower().replace("-", "_"): value for key, value in values.items()}
        self._lines = lines
        self._name = name
        self._start = start
        if len(self._values) < len(values):
            raise self.error("a key is given twice, in two spellings")

    @classmethod
    def parse(cls, text: str) -> Table:
        _refuse_broken_characters(text)
        _refuse_long_keys(text)
        try:
            values = _loaded(text)
        except RecursionError:
            line = _line_with_most(text, lambda character: character in "[{")
            raise ValueError(f"line {line}: the scenario nests its brackets too deeply") from None
        except ValueError as error:
            raise ValueError(f"the scenario is not valid TOML: {_fault(error, text)}") from None
        return cls(values, text.split("\n"), "", 0)

    def _find(self, matches: Callable[[str], bool]) -> list[int]:
        return [n for n, line in _squeezed(self._lines) if n >= self._start and matches(line)]

    def line_of(self, key: str) -> int:
        starts = (f"{key}=", f"[{key}]", f"[[{key}]]", f"[{key}.", f"[{self._name}.{key}]")
        found = self._find(lambda line: line.replace("-", "_").startswith(starts))
        # A dotted key is the last resort, since a map's row can look like one.
        found = found or self._find(lambda line: line.startswith(f"{key}."))
        return (found[0] if found else self._start) + 1

    def line_of_row(self, key: str, row: int) -> int:
        """The line of the Nth row that is not blank in a string of several lines."""
        first = self.line_of(key)
        opening = self._lines[first - 1].partition("=")[2].strip()
        if not opening.startswith(('"""', "'''")):
            return first
        lines = [opening[3:], *self._lines[first:]]
        rows = [first + n for n, line in enumerate(lines) if line.strip()]
        return rows[min(row, len(rows)) - 1]

    def error(self, problem: str, key: str | None = None) -> ValueError:
        line = self.line_of(key) if key else self._start + 1
        name = shown(key) if key and not key.isprintable() else key
        place = ".".join(filter(None, (self._name, name)))
        return ValueError(f"line {line}{f' ({place})' if place else ''}: {problem}")

    def entries(self) -> dict[str, Any]:
        """Unchecked, with each key in its usual spelling."""
        return dict(self._values)

    def allow_only(self, keys: Collection[str]) -> None:
        for key in self._values:
            if key not in keys:
                raise self.error(f"unknown key; the keys here are {', '.join(keys)}", key[:40])

    def optional(self, key: str, check: Callable[[Any], T], default: T) -> T:
        return self.required(key, check) if key in self._values else default

    def required(self, key: str, check: Callable[[Any], T]) -> T:
        if key not in self._values:
            raise self.error(f"the key {key} is missing")
        try:
            return check(self._values[key])
        except ValueError as error:
            raise self.error(str(error), key) from None

    def each(self, key: str, check: Callable[[Any], T]) -> tuple[T, ...]:
        return self.optional(key, lambda values: tuple(map(check, _array(values))), ())

    def table(self, key: str) -> Table:
        name = ".".join(filter(None, (self._name, key)))
        headers = self._find(lambda line: line.startswith(f"[{name}]"))
        start = headers[0] if headers else self.line_of(key) - 1
        return Table(self.optional(key, _table, {}), self._lines, name, start)

    def tables(self, key: str) -> list[Table]:
        headers = self._find(lambda line: line.startswith(f"[[{key}]]"))
        if isinstance(self._values.get(key), dict):
            raise self.error(f"write [[{key}]], with two pairs of brackets", key)
        inline = self.line_of(key) - 1
        return [
            Table(values, self._lines, key, headers[n] if headers[n:] else inline)
            for n, values in enumerate(self.each(key, _table))
        ]


@by_identity(most=1)
def _squeezed(lines: list[str]) -> list[tuple[int, str]]:
    """Each line that could hold a key, with its index, and without its spaces or quotes."""
    return [
        (n, "".join(line.lower().split()).replace('"', ""))
        for n, line in enumerate(lines)
        if "=" in line or "[" in line or "." in line
    ]


def _loaded(text: str) -> dict[str, Any]:
    # Only scenarios need TOML, and the page starts sooner without it.
    import tomllib

    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Mail and word processors curl quotation marks and harden spaces.
        return tomllib.loads(text.translate(_AS_TYPED))


def _fault(error: ValueError, text: str) -> str:
    if type(error) is not ValueError:
        return str(error).replace("end of document", f"line {text.count(chr(10)) + 1}")
    # Python itself refuses thousands of digits, in words that are meant for programmers.
    return f"line {_line_with_most(text, str.isdigit)} has too long a number"


def _line_with_most(text: str, counts: Callable[[str], bool]) -> int:
    tallies = [sum(map(counts, line)) for line in text.split("\n")]
    return tallies.index(max(tallies)) + 1


def _refuse_broken_characters(text: str) -> None:
    """Half a surrogate pair can arrive in JSON, but could never be written to a file or a link."""
    try:
        text.encode()
    except UnicodeEncodeError as error:
        line = text.count("\n", 0, error.start) + 1
        raise ValueError(f"line {line}: a character here is broken in half") from None


def _refuse_long_keys(text: str) -> None:
    """TOML's parser needs gigabytes for a key like `a.a.a…`. Only lone dots can join a key."""
    total = 0
    for number, line in enumerate(text.split("\n"), 1):
        pieces = line.split(".")
        lone = sum(bool(before and after) for before, after in pairwise(pieces))
        total += lone
        key, _, value = line.partition("=")
        is_text = line.lstrip().startswith("#") or (
            "." not in key and value.lstrip()[:1] in ("'", '"')
        )
        if total > MAX_LONE_DOTS or (lone > MAX_DOTS_IN_A_KEY and not is_text):
            raise ValueError(f"line {number}: there are too many dots here for a scenario")


def _array(value: object) -> list[object]:
    if not isinstance(value, list):
        raise ValueError(f"expected a list in square brackets, not {shown(value)}")
    if len(value) > MAX_ENTRIES:
        raise ValueError(f"at most {MAX_ENTRIES} entries are allowed")
    return value


def _table(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"expected a table, not {shown(value)}")
    return value
