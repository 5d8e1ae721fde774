"""Positions drawn as little maps, loaded dice, and short ways to ask what happened.

A map is a scenario's map in which a lower-case letter stands for the piece passed under that name:

    position("1o.g2", o=friend("orc"), g=foe("goblin", hp=1), one={"spell": "sleep"})
"""

import json

import pytest

from wizardduel import Game, IllegalAction
from wizardduel.base.grid import square_at
from wizardduel.base.rng import Rng
from wizardduel.content import EDITIONS, LATEST_EDITION
from wizardduel.game.notation import parse_action
from wizardduel.model.units import Patch
from wizardduel.rules.attack_plans import plan_action

# Tests follow the latest edition. The corpus holds the earlier ones to what they were.
RULES = EDITIONS[LATEST_EDITION]


def friend(kind, **keys):
    """A minion of wizard 1."""
    return "unit", {"kind": kind, "side": 1, **keys}


def foe(kind, **keys):
    """A minion of wizard 2."""
    return "unit", {"kind": kind, "side": 2, **keys}


def marker(holds):
    return "marker", {"holds": holds}


def glimmer(side, **keys):
    """The place of a marker that will appear as this side ends its turn."""
    return "coming_marker", {"side": side, **keys}


def lying(kind, **keys):
    return "item", {"kind": kind, **keys}


def position(drawing, *placed, one=None, two=None, **keys):
    """`one` and `two` hold the wizards' keys. A piece in `placed` has an `at` of its own."""
    keys.setdefault("edition", LATEST_EDITION)
    legend = {name: keys.pop(name) for name in list(keys) if len(name) == 1}
    pieces, rows = list(placed), drawing.split()
    for y, row in enumerate(rows, 1):
        for x, symbol in enumerate(row, 1):
            if symbol.islower():
                table, values = legend[symbol]
                pieces.append((table, {**values, "at": [x, y]}))
    plain = "\n".join(rows)
    for symbol, (table, _) in legend.items():
        plain = plain.replace(symbol, "?" if table == "marker" else ".")
    tables = [("", {"map": plain, **keys}), ("[wizard.1]", one or {}), ("[wizard.2]", two or {})]
    for table, values in pieces:
        tables.append((f"[{table}]" if table == "coming_marker" else f"[[{table}]]", values))
    lines = []
    for header, values in tables:
        lines += [header, *(f"{key} = {json.dumps(value)}" for key, value in values.items())]
    return Game.from_scenario("\n".join(lines))


class LoadedDice(Rng):
    faces: tuple[int, ...]

    def die(self, sides):
        fair = super().die(sides)
        if not self.faces:
            return fair
        face, self.faces = self.faces[0], self.faces[1:]
        assert 1 <= face <= sides, f"a d{sides} was rolled where the test expected a {face}"
        return face


def play(game, *actions, dice=()):
    """Play, and return the events as JSON. The first rolls show `dice`, and all must be used."""
    rng = game.state.rng
    game.state.rng = LoadedDice(rng.position, rng.increment, tuple(dice))
    events = [event.to_json() for action in actions for event in game.play(action)]
    assert not game.state.rng.faces, "fewer dice were rolled than the test expected"
    return events


def next_round(game, rounds=1):
    return play(game, *["end"] * (2 * rounds))


def to_round(game, number):
    return next_round(game, number - game.to_json()["round"])


def refusal(game, action):
    """Why the action is refused. It must not be listed, and must change nothing."""
    before = game.to_json(), game.record()
    assert str(action) not in listed(game)
    with pytest.raises(IllegalAction) as caught:
        game.play(action)
    assert (game.to_json(), game.record()) == before
    return str(caught.value)


def listed(game, prefix=""):
    return [text for text in map(str, game.legal_actions()) if text.startswith(prefix)]


def _name(at):
    return "{},{}".format(*at)


def at(game, square):
    """The creature on a square such as "4,1", or None."""
    return next((u for u in game.to_json()["units"] if _name(u["at"]) == square), None)


def units(game, kind, side=None):
    found = [unit for unit in game.to_json()["units"] if unit["kind"] == kind]
    return [unit for unit in found if side in (None, unit["side"])]


def wizard(game, side=1):
    (unit,) = units(game, "wizard", side)
    return unit


def places(game, kind, side=None):
    return [_name(unit["at"]) for unit in units(game, kind, side)]


def floor_items(game):
    return [(item["kind"], _name(item["at"])) for item in game.to_json()["items"]]


def only(events, kind):
    return [event for event in events if event["type"] == kind]


def rolls(events, purpose):
    return [event for event in only(events, "roll") if event["purpose"] == purpose]


def outcomes(events):
    return [event["outcome"] for event in only(events, "attacked")]


def path(events):
    return [_name(square) for event in only(events, "moved") for square in event["path"]]


def plan(game, attack):
    action = parse_action(attack)
    return plan_action(game.state, game.state.unit_at(action.origin), action)


def modifiers(game, attack):
    return {part.name: part.amount for part in plan(game, attack).modifiers}


def change_kind(game, name, **changes):
    """Give this game a ruleset of its own, in which one kind differs."""
    ruleset = game.state.ruleset
    kinds = {**ruleset.kinds, name: ruleset.kinds[name].but(**changes)}
    game.state.ruleset = ruleset.but(kinds=kinds)


def cover(game, kind, *squares):
    """Lay a lasting patch of wizard 2's, which a scenario has no way to say."""
    for name in squares:
        game.state.patches += (Patch(kind, square_at(*map(int, name.split(","))), 2),)


def covered(game, kind):
    return [_name(patch["at"]) for patch in game.to_json()["patches"] if patch["kind"] == kind]


def hurt(events):
    """Who took damage and how much, in order."""
    return [(event["who"]["kind"], event["amount"]) for event in only(events, "damaged")]
