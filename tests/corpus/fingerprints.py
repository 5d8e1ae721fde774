"""A fingerprint for each entry of an edition's data, without its prose and icons."""

import json
from collections.abc import Mapping
from hashlib import sha256

from wizardduel.base.value import Struct
from wizardduel.collection.designs import DEFAULT_MONSTER
from wizardduel.collection.talents import talents_of

_LOOKS = ("icon", "about")


def _entries(ruleset):
    for part, value in zip(ruleset.fields, ruleset.field_values(), strict=True):
        if isinstance(value, Mapping):
            # Dice pick from some of these tables by place.
            yield f"the list of {part}", list(value)
            yield from ((f"{part}: {name}", entry) for name, entry in value.items())
        elif isinstance(value, Struct) and value.fields:
            yield from ((f"{part}: {name}", getattr(value, name)) for name in value.fields)
        else:
            yield part, value
    yield from ((f"talents: {name}", each) for name, each in talents_of(ruleset).items())
    yield "the default monster", DEFAULT_MONSTER


def _plain(value, fields):
    if isinstance(value, tuple | list):
        return [_plain(part, fields) for part in value]
    if not isinstance(value, Struct):
        return value
    known = fields.setdefault(value.tag, list(value.fields))
    facts = {
        name: _plain(part, fields)
        for name, part in zip(value.fields, value.field_values(), strict=True)
        if name not in _LOOKS and (name in known or part != getattr(type(value), name, ...))
    }
    return [value.tag, facts]


def fingerprints(ruleset, fields):
    """`fields` lists each class's fields as they were at the freeze, and gains any class it lacks.

    A field that was added since then counts only where it is not at its default.
    """
    return {
        name: sha256(json.dumps(_plain(entry, fields), sort_keys=True).encode()).hexdigest()[:12]
        for name, entry in _entries(ruleset)
    }


def frozen(ruleset):
    fields = {}
    entries = fingerprints(ruleset, fields)
    return {"entries": entries, "fields": {tag: " ".join(fields[tag]) for tag in sorted(fields)}}


def changes_since(freeze, ruleset):
    """A new entry in a table shows as a change to its list."""
    now = fingerprints(ruleset, {tag: names.split() for tag, names in freeze["fields"].items()})
    return [name for name, pinned in freeze["entries"].items() if now.get(name) != pinned]
