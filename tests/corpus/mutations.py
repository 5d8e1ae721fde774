"""Small random changes to text, bytes and JSON, mostly of sorts that get past a first check."""

import json
import re

# fmt: off
_PIECES = [
    *" \n\t\r,.:=#&%\"'\\[]{}-+?~012A²٣ßİ\0\x1b\u00a0\u2028\ufeff\ud800🐉“",
    "", "", "\\ud800", "\\u0000", "%ff", "%25", "'''", '"""', "```", "[" * 2000, "9" * 5000,
]
_VALUES = [
    None, True, False, -1, 0, 1, 2, 3, 18, 61, 10**30, -(10**400), 1.5, float("nan"), "", " ", "1",
    "wizard", "troll", "web", "\ud800", "x" * 2000, [], [[]], [1, 1], ["sleep"], [None], {},
    {"id": 1},
]
# fmt: on
_WORD = re.compile(r"\d+,\d+|[\w-]+")
_VALUE = re.compile(r'"[^"\n]*"|\[[^][\n]*\]|\b(?:\d+|true|false)\b')


def _spliced(rng, text):
    start = rng.randrange(len(text) + 1)
    return text[:start] + rng.choice(_PIECES) + text[start + rng.choice((0, 1, 1, 2, 9)) :]


def _replaced(rng, text, pattern, new):
    found = list(pattern.finditer(text))
    if not found:
        return text
    old = rng.choice(found)
    return text[: old.start()] + (new or rng.choice(found)[0]) + text[old.end() :]


def _with_a_word_swapped(rng, text):
    return _replaced(rng, text, _WORD, None)


def _with_another_value(rng, text):
    return _replaced(rng, text, _VALUE, rng.choice((None, json.dumps(rng.choice(_VALUES)))))


def _with_a_line_moved(rng, text):
    lines = text.split("\n")
    line = rng.choice(lines) if rng.randrange(2) else lines.pop(rng.randrange(len(lines)))
    lines.insert(rng.randrange(len(lines) + 1), rng.choice((line, "")))
    return "\n".join(lines)


def mutated_text(rng, text):
    changes = (_spliced, _with_a_word_swapped, _with_another_value, _with_a_line_moved)
    for _ in range(rng.choice((1, 1, 2, 3))):
        text = rng.choice(changes)(rng, text)
    return text


def mutated_bytes(rng, data):
    start = rng.randrange(len(data) + 1)
    filling = rng.choice((b"", b"\0", b"\xff", rng.randbytes(1), rng.randbytes(3)))
    return data[:start] + filling + data[start + rng.randrange(3) :]


def mutated_json(rng, value):
    if isinstance(value, str) and rng.randrange(2):
        return mutated_text(rng, value)
    if not (isinstance(value, dict | list) and value and rng.randrange(12)):
        return rng.choice(_VALUES)
    key, value = (
        rng.choice(list(value) if isinstance(value, dict) else range(len(value))),
        value.copy(),
    )
    if rng.randrange(8):
        value[key] = mutated_json(rng, value[key])
    else:
        del value[key]
    return value
