"""Reading actions from text. `str(action)` writes them."""

from __future__ import annotations

from collections.abc import Callable
from unicodedata import decimal, decomposition, normalize

from wizardduel.base.grid import DIRECTIONS, MAX_SIDE, Square, square_at, square_name
from wizardduel.game.checking import shown
from wizardduel.model import actions
from wizardduel.model.actions import Action, IllegalAction

MAX_ACTION_LENGTH = 200

EXAMPLES = {
    "move": "move 1,1 4,1",
    "attack": "attack 4,1 9,1 with spear",
    "cast": "cast 4,1 magic-missile 9,1",
    "use": "use 4,1 heal 5,1",
    "take": "take 4,1 5,1",
    "give": "give 4,1 dagger 5,1",
    "drop": "drop 4,1 dagger",
    "shift": "shift B north",
    "teleport": "teleport",
    "choose": "choose fighter",
    "end": "end",
    "resign": "resign",
    "offer-draw": "offer-draw",
}

# The commas of Arabic, Chinese and Japanese keyboards, and what keyboards give for a hyphen.
_SIGNS = dict.fromkeys("\u060c\u066b\u066c\u3001\ufe50\ufe51\uff64", ",")
_SIGNS |= dict.fromkeys("\u2010\u2011\u2013\u2212\u30fc\uff70", "-")


def plainly_typed(text: str) -> str:
    """In lower case with single spaces, and with any keyboard's digits and commas as in ASCII."""
    if not text.isascii():
        text = "".join(map(_plain_character, text))
    return " ".join(text.lower().split())


def _plain_character(character: str) -> str:
    if character.isdecimal():
        return str(decimal(character))
    if decomposition(character).startswith("<wide>"):
        return normalize("NFKC", character)
    return _SIGNS.get(character, character)


class _Words:
    """The words after the verb, read from left to right."""

    def __init__(self, verb: str, words: list[str]) -> None:
        self.verb = verb
        self.left = words

    def complaint(self, problem: str) -> IllegalAction:
        return IllegalAction(f'{problem} Write it like "{EXAMPLES[self.verb]}".')

    def word(self, what: str) -> str:
        if not self.left:
            raise self.complaint(f'"{self.verb}" needs {what}.')
        return self.left.pop(0)

    def skips(self, keyword: str) -> bool:
        found = self.left[:1] == [keyword]
        del self.left[:found]
        return found

    def square(self) -> Square:
        word = self.word("a square")
        x, _, y = word.partition(",")
        if not (word.isascii() and x.isdigit() and y.isdigit()):
            raise self.complaint(f"{shown(word)} is not a square.")
        if not (1 <= int(x) <= MAX_SIDE and 1 <= int(y) <= MAX_SIDE):
            raise IllegalAction(f"{word} is off the board. Squares count from 1,1 at the top left.")
        return square_at(int(x), int(y))

    def optional_square(self) -> Square | None:
        return self.square() if self.left else None

    def name(self, what: str) -> str:
        """A name, typed with hyphens or with spaces."""
        parts = [self.word(what)]
        if parts[0][0].isdigit():
            raise self.complaint(f'"{self.verb}" needs {what} before {parts[0]}.')
        while self.left and not self.left[0][0].isdigit() and self.left[0] != "blunt":
            parts.append(self.left.pop(0))
        return "-".join(parts)


def _move(words: _Words) -> Action:
    origin, to = words.square(), words.square()
    via = [words.square()] if words.skips("via") else []
    while via and words.left:
        words.skips("via")
        via.append(words.square())
    return actions.Move(origin, to, tuple(via))


def _attack(words: _Words) -> Action:
    origin, to = words.square(), words.square()
    weapon = words.name("a weapon") if words.skips("with") else None
    return actions.Attack(origin, to, weapon, words.skips("blunt"))


def _shift(words: _Words) -> Action:
    letter, word = words.word("a block's letter").upper(), words.word("a direction")
    direction = next((name for name in DIRECTIONS if word in (name, name[0])), None)
    if direction is None:
        raise words.complaint(f"{shown(word)} is not north, east, south or west.")
    return actions.Shift(letter, direction)


def _choose(words: _Words) -> Action:
    option, square = words.name("an option"), words.optional_square()
    return actions.Choose(option if square is None else f"{option} {square_name(square)}")


_READERS: dict[str, Callable[[_Words], Action]] = {
    "move": _move,
    "attack": _attack,
    "cast": lambda w: actions.Cast(w.square(), w.name("a spell"), w.optional_square()),
    "use": lambda w: actions.Use(w.square(), w.name("a power or item"), w.optional_square()),
    "take": lambda w: actions.Take(w.square(), w.square(), w.name("an item") if w.left else None),
    "give": lambda w: actions.Give(w.square(), w.name("an item"), w.square()),
    "drop": lambda w: actions.Drop(w.square(), w.name("an item")),
    "shift": _shift,
    "teleport": lambda w: actions.Teleport(),
    "choose": _choose,
    "end": lambda w: actions.End(),
    "resign": lambda w: actions.Resign(),
    "offer-draw": lambda w: actions.OfferDraw(),
}
_SPOKEN_FORMS = {"end turn": "end", "offer draw": "offer-draw"}


def parse_square(text: str) -> Square:
    """Such as "4,1"."""
    return _Words("move", [text.replace(" ", "")]).square()


def parse_action(text: str) -> Action:
    """Letter case, extra spaces and the keyboard's own forms of characters do not matter."""
    if len(text) > MAX_ACTION_LENGTH:
        raise IllegalAction(f"An action may have at most {MAX_ACTION_LENGTH} characters.")
    tidy = plainly_typed(text).replace(" ,", ",").replace(", ", ",")
    if hidden := next((character for character in tidy if not character.isprintable()), None):
        raise IllegalAction(f"The hidden character {shown(hidden)} does not belong in an action.")
    verb, *rest = _SPOKEN_FORMS.get(tidy, tidy).split(" ")
    if verb not in _READERS:
        raise IllegalAction(f"{shown(verb)} is not an action. Try: {', '.join(_READERS)}.")
    words = _Words(verb, rest)
    action = _READERS[verb](words)
    if words.left:
        raise words.complaint(f"{shown(words.left[0])} does not belong there.")
    return action
