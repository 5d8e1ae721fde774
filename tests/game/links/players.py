"""Seeded games to put in links. `python -m tests.game.links.lengths` measures them."""

import json

from wizardduel import Game
from wizardduel.ai.players import random_action
from wizardduel.base.grid import coordinates, distance, ripples, squares_in
from wizardduel.base.rng import Rng
from wizardduel.game.setup import BoardOptions
from wizardduel.game.wizards import WizardSheet, attribute_dice, shop
from wizardduel.model.actions import Attack, End, Move
from wizardduel.model.units import ATTRIBUTES, SIDES
from wizardduel.rules.core import unit_actions
from wizardduel.rules.movement import route

NAMES = ("Ælfgifu the Unready", "Мерлин из Камелота 🧙")
_ARMY = ("goblin", "orc", "wolf", "ogre", "lion", "bandit", "gnoll", "fighter", "rogue")
_STURDY = 5000
_WALK = 6


def rolled_game(seed, names=NAMES, **options):
    """Two wizards as the workshop makes them, each with four things from the shop."""
    rng = Rng.from_seed(seed, "shopping")
    ruleset = Game.new("rolled", seed).state.ruleset
    cheap = [item.name for item in shop(ruleset) if item.price <= 25]
    dice = f"{rng.next32():010x}"
    sheets = [
        WizardSheet(
            name,
            tuple(sum(faces) for faces in attribute_dice(dice, side)),
            rng.pick(list(ruleset.spells_for(1))),
            tuple(rng.shuffled(cheap)[:4]),
        )
        for side, name in zip(SIDES, names, strict=True)
    ]
    return Game.new(f"crooked belfry {seed}", dice, wizards=sheets, **options)


def armies_game(seed, minions, size="standard", archers=0):
    """Rolled wizards on a generated board, with armies at close quarters that nothing can kill."""
    rng = Rng.from_seed(seed, "armies")
    rolled = rolled_game(seed).setup
    layout = BoardOptions(seed, size, hazards=0).layout()
    floor = layout.terrain.floor
    rings = ripples(1 << rng.pick(squares_in(floor)), floor)
    crowd = [square for ring in rings for square in squares_in(ring)][:60]
    places = iter(rng.shuffled(crowd))
    rows = layout.terrain.rows({next(places): str(side) for side in SIDES})
    tables = [("", {"dice": rolled.dice, "map": "\n".join(rows), "classic": True})]
    for side, sheet in zip(SIDES, rolled.wizards, strict=True):
        keys = {"name": sheet.name, "spell": sheet.spell, "gear": sheet.gear, "hp": _STURDY}
        tables.append((f"[wizard.{side}]", keys | dict(zip(ATTRIBUTES, sheet.scores, strict=True))))
        for number in range(minions):
            kind = {"kind": "bandit", "gear": ["bow"]} if number < archers else {}
            keys = {"kind": rng.pick(_ARMY), "side": side, "at": coordinates(next(places))}
            tables.append(("[[unit]]", keys | kind | {"hp": _STURDY}))
    lines = []
    for header, keys in tables:
        lines += [header, *(f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in keys.items())]
    return Game.from_scenario("\n".join(lines))


def play_randomly(game, seed, actions):
    rng = Rng.from_seed(seed, "random play")
    while len(game.actions) < actions and game.state.winner is None:
        game.play(random_action(game.legal_actions(), rng))
    return game


def play_busily(game, seed, rounds=20):
    """Every creature moves and then attacks, every turn, in no fixed order."""
    rng = Rng.from_seed(seed, "busy play")
    while game.state.winner is None and game.state.round <= rounds:
        _answer_questions(game, rng)
        for unit in rng.shuffled(game.state.side_units(game.state.turn)):
            for choose in (_move, _attack):
                if unit.id in game.state.units and (action := choose(game.state, unit.id, rng)):
                    game.play(action)
                    _answer_questions(game, rng)
        if game.state.winner is None:
            game.play(End())
    return game


def _answer_questions(game, rng):
    while game.state.question and game.state.winner is None:
        game.play(random_action(game.legal_actions(), rng))


def _options(state, unit, kind):
    return [action for action in unit_actions(state, unit) if isinstance(action, kind)]


def _move(state, unit_id, rng):
    """Walk to any square beside an enemy, or else toward one. One move in ten has a `via`."""
    unit = state.units[unit_id]
    enemies = [other.at for other in state.units.values() if other.side == 3 - unit.side]
    moves = rng.shuffled(_options(state, unit, Move))
    moves.sort(key=lambda move: min((distance(move.to, at) for at in enemies), default=0))
    for move in moves:
        if len(path := route(state, unit, move)) <= _WALK:
            return move.but(via=path[:1]) if len(path) > 1 and rng.below(10) == 0 else move
    return None


def _attack(state, unit_id, rng):
    attacks = _options(state, state.units[unit_id], Attack)
    return rng.pick(attacks) if attacks else None


def restless_actions(seed, rounds=20):
    """Notation busier than any real game: 8 creatures a side walk anywhere and hit any enemy."""
    rng = Rng.from_seed(seed, "restless")
    sides = [[(rng.die(29), rng.die(21)) for _ in range(8)] for _ in SIDES]
    steps = [(x, y) for x in range(-6, 7) for y in range(-6, 7) if 0 < abs(x) + abs(y) <= _WALK]
    actions = []
    for turn in range(2 * rounds):
        own, enemies = sides[turn % 2], sides[1 - turn % 2]
        for number in rng.shuffled(range(len(own))):
            x, y = own[number]
            reach = [(x + a, y + d) for a, d in steps if 0 < x + a <= 29 and 0 < y + d <= 21]
            own[number] = rng.pick(reach)
            here, target = ("{},{}".format(*at) for at in (own[number], rng.pick(enemies)))
            weapon = rng.pick(("", "", " with bow", " with spear"))
            actions += [f"move {x},{y} {here}", f"attack {here} {target}{weapon}"]
        actions.append("end")
    return actions
