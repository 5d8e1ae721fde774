"""Writing a scenario from its keys."""

from __future__ import annotations

import json
from typing import Any, TypeAlias

from wizardduel.model.units import ATTRIBUTES, AVERAGE_SCORES

Keys: TypeAlias = dict[str, Any]


def scenario_text(top: Keys, rows: list[str], wizards: list[Keys], **lists: list[Keys]) -> str:
    """`lists` are the tables that come many to a name, such as `unit`. Empty keys are left out."""
    lines = [*_pairs(top), 'map = """', *rows, '"""']
    tables = [(f"[wizard.{side}]", keys) for side, keys in enumerate(wizards, 1)]
    tables += [(f"[[{name}]]", keys) for name, each in lists.items() for keys in each]
    for heading, keys in tables:
        lines += ["", heading, *_pairs(keys)]
    return "\n".join([*lines, ""])


def attribute_keys(scores: tuple[int, ...]) -> Keys:
    """Those that are not the default."""
    triples = zip(ATTRIBUTES, scores, AVERAGE_SCORES, strict=True)
    return {name: score for name, score, usual in triples if score != usual}


def _pairs(keys: Keys) -> list[str]:
    # Text, numbers and lists of them are spelled alike in JSON and TOML.
    return [f"{key} = {json.dumps(each, ensure_ascii=False)}" for key, each in keys.items() if each]
