"""A floor's duel, written as a scenario. Its record then needs nothing of the Tower to replay."""

from __future__ import annotations

from wizardduel.base.grid import Square, coordinates
from wizardduel.base.rng import Rng
from wizardduel.content import EDITIONS
from wizardduel.game.scenario_map import DrawnMap
from wizardduel.game.scenario_writing import Keys, attribute_keys, scenario_text
from wizardduel.game.wizards import WizardSheet
from wizardduel.model.ruleset import Ruleset
from wizardduel.model.units import SIDES
from wizardduel.tower.boards import free_squares_near, laid_out, middle
from wizardduel.tower.companions import Companion
from wizardduel.tower.floors import FOG_FROM, Floor
from wizardduel.tower.rivals.parts import Rival

_GUARDS_HIT_DICE = 4


def duel_scenario(
    edition: int,
    dice: str,
    wizard: WizardSheet,
    companions: tuple[Companion, ...],
    rival: Rival,
    floor: Floor,
) -> str:
    """The climber is side 1, and moves first."""
    ruleset, quirk, rng = EDITIONS[edition], rival.quirk, Rng.from_seed(dice, "tower board")
    board = laid_out(rival, rng)
    top = {
        "edition": edition,
        "dice": dice,
        "fog_from": quirk.fog_from or FOG_FROM,
        "house_rules": quirk.house_rules,
        "path_width": quirk.path_width,
        "collection": rival.drawers.text(),
    }
    climber = {
        "name": wizard.name,
        "level": wizard.level,
        "max_hp": wizard.hit_points(ruleset),
        **attribute_keys(wizard.scores),
        "spells": wizard.spells,
        "gear": wizard.gear,
    }
    bands = [each.scenario_keys(ruleset) for each in companions], _band(ruleset, rival, floor, rng)
    units = [
        {"side": side, **keys}
        for side, start, band in zip(SIDES, board.starts, bands, strict=True)
        for keys in _placed(board, start, band)
    ]
    items = _placed(board, middle(board), [{"kind": name} for name in quirk.litter])
    symbols = dict.fromkeys(board.markers, "?") | dict(zip(board.starts, "12", strict=True))
    wizards = [climber, _rival_keys(rival, floor)]
    return scenario_text(top, board.terrain.rows(symbols), wizards, unit=units, item=items)


def _rival_keys(rival: Rival, floor: Floor) -> Keys:
    return {
        "name": rival.name,
        "level": floor.level,
        "max_hp": floor.hp,
        "spells": (rival.spell,) * floor.castings + rival.quirk.spells,
        "gear": ("dagger", *rival.quirk.gear),
    }


def _band(ruleset: Ruleset, rival: Rival, floor: Floor, rng: Rng) -> list[Keys]:
    kinds = [ruleset.kinds[name] for name in rival.drawers.kinds]
    monsters = [k.name for k in kinds if not k.vocation and k.hit_dice <= _GUARDS_HIT_DICE]
    guards = [rng.pick(monsters) for _ in range(floor.guards)]
    awake = [{"kind": kind} for kind in (*rival.quirk.minions, *guards)]
    return [*awake, *({"kind": kind, "conditions": ["asleep"]} for kind in rival.quirk.sleepers)]


def _placed(board: DrawnMap, centre: Square, pieces: list[Keys]) -> list[Keys]:
    squares = free_squares_near(board, centre)
    return [{**keys, "at": coordinates(next(squares))} for keys in pieces]
