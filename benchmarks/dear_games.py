"""Games that are cheap to write and dear to open, one for each rule that can be made to labour."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from itertools import cycle, islice

from wizardduel.content import EDITIONS
from wizardduel.game.records import MAX_RECORD_LENGTH

_SIDE = 60
_UNDYING = "hp=99999"
LIMP = f'{_UNDYING},conditions=["paralysed"]'
_ITEMS = [*EDITIONS[1].items]


def _map(rows: Iterable[str]) -> str:
    return 'map="""\n' + "\n".join(rows) + '\n"""\n'


def _open_floor(side: int = _SIDE) -> str:
    return _map(["." * side] * (side - 1) + ["1" + "." * (side - 2) + "2"])


def crowd(
    count: int, powers: str, more: str = _UNDYING, *, initiative: bool = False, side: int = _SIDE
) -> str:
    """A scenario with creatures of one home-made kind, packed in a chequer of the two sides."""
    table = json.dumps(f"drawer,name,damage,powers\nd,x,20x100d100,{powers}")
    spots = ((n % 15 + 1, n // 15 + 1) for n in range(count))
    units = (f'{{kind="x",side={(x + y) % 2 + 1},at=[{x},{y}],{more}}}' for x, y in spots)
    house = 'house_rules=["initiative"]\n' * initiative
    return f"classic=true\n{house}collection={table}\n{_open_floor(side)}unit=[{','.join(units)}]\n"


def record(scenario: str, actions: Iterable[str]) -> str:
    """With as many of the actions as a record has room for."""
    header = f"wizard-duel record 1\nedition: 1\nscenario: {json.dumps(scenario)}\nactions:\n"
    text = header + "\n".join(islice(actions, MAX_RECORD_LENGTH // 4))
    return text[:MAX_RECORD_LENGTH].rpartition("\n")[0]


def _pacing(a: str, b: str, steps: int = 12) -> list[str]:
    return [f"move {a} {b}", f"move {b} {a}"] * (steps // 2) + ["end", "end"]


def _wizard(**keys: object) -> str:
    return "".join(f"wizard.1.{key}={json.dumps(value)}\n" for key, value in keys.items())


def _casters(spell: str, count: int = 40) -> str:
    """A scenario with undying mages along the top row, and more spells than they can cast."""
    spells = json.dumps([spell] * 200, separators=(",", ":"))
    units = (
        f'{{kind="mage",level=30,side=1,at=[{x},1],{_UNDYING},spells={spells}}}'
        for x in range(1, count + 1)
    )
    return f"classic=true\n{_open_floor()}unit=[{','.join(units)}]\n"


def _carpet(spell: str, casters: int) -> Iterator[str]:
    spots = cycle((x, y) for y in range(8, 55, 3) for x in range(2, _SIDE, 3))
    for _ in range(200):
        for caster, (x, y) in zip(range(1, casters + 1), spots, strict=False):
            yield f"cast {caster},1 {spell} {x},{y}"
        yield from ("end", "end")


def _dropping(count: int, things: int) -> Iterator[str]:
    for n in range(count):
        if (n % 15 + n // 15) % 2 == 0:
            yield from [f"drop {n % 15 + 1},{n // 15 + 1} bow"] * things
    yield from cycle(_pacing("1,60", "2,60"))


def records() -> Iterator[tuple[str, str]]:
    """Each record, under a name."""
    ends, auras, bare = cycle(["end"]), "stench;fiery-aura", "classic=true\n"
    laden = f"{_UNDYING},gear={json.dumps([name for name in _ITEMS if 'fire' not in name])}"
    yield "passing", record(bare + _open_floor(3), ends)
    yield "pacing", record(bare + _open_floor(9), cycle(_pacing("1,9", "2,9")))
    detour = ["move 1,9 2,9 via" + " 1,9" * 44, "move 2,9 1,9", "end", "end"]
    yield "detours", record(bare + _open_floor(9), cycle(detour))
    yield "pacing by a crowd", record(crowd(200, "tough"), cycle(_pacing("1,60", "2,60")))
    yield "auras", record(crowd(200, auras), ends)
    yield "auras, 20 lost goes", record(crowd(20, auras, LIMP, initiative=True), ends)
    yield "auras, 200 lost goes", record(crowd(200, auras, LIMP, initiative=True), ends)
    yield "200 lost goes", record(crowd(200, "tough", LIMP, initiative=True), ends)
    yield "200 goes", record(crowd(200, "tough", initiative=True), ends)
    yield "auras and full packs", record(crowd(70, "stench;hands", laden), ends)
    yield "ambushers", record(crowd(200, "ambushes"), ends)
    yield "invisible ambushers", record(crowd(200, "fades;ambushes;regenerates"), ends)
    tied = f'{_UNDYING},conditions=["tied-up","poisoned","diseased"]'
    yield "sufferers", record(crowd(200, "regenerates", tied), ends)
    spears = f'{_UNDYING},gear=["spear"]'
    jabs = ["attack 1,1 2,1 with spear blunt", "attack 3,1 2,1 with spear blunt", "end", "end"]
    yield "blunt ends", record(crowd(200, "hands;hunts-in-packs", spears), cycle(jabs))
    bows = f"{_UNDYING},gear={json.dumps(['bow'] * 190, separators=(',', ':'))}"
    yield "litter", record(crowd(70, "hands", bows), _dropping(70, 190))
    walled = ["1" + "." * 58 + "2", "A" * _SIDE, *["?" * _SIDE] * 58]
    yield "markers", record(bare + _map(walled), cycle(_pacing("1,1", "2,1")))
    hall = ["1" + "." * 59, "..A" + "." * 57, *["." * _SIDE] * 57, "." * 59 + "2"]
    shifts = [a for way in ("east", "west") for a in (f"shift A {way}", *["end"] * 4)]
    yield "shifts in a hall", record(bare + _map(hall), cycle(shifts))
    yield "teleports", record(bare + _map(hall), cycle(["teleport", *["end"] * 4]))
    lake = ["1" + "~" * 59, *["~" * _SIDE] * 58, "~" * 59 + "2"]
    wading = ["move 1,1 4,4", "end", "end", "move 4,4 1,1", "end", "end"]
    yield "wading", record(bare + _map(lake) + _wizard(hp=99999), cycle(wading))
    for spell, casters in (("web", 60), ("foul-fumes", 30), ("fireball", 40)):
        yield f"casting {spell}", record(_casters(spell, casters), _carpet(spell, casters))
    yield "comments", record(crowd(200, "tough") + "#=\n" * 28_000, ends)
    kinds = (f"d{n % 400},k{n},{n % 9 + 1}d6,flies;tough;poison;grips;heal" for n in range(2000))
    table = json.dumps("\n".join(["drawer,name,damage,powers", *kinds]))
    duel = record("", ends).replace(
        'scenario: ""',
        'board: "b"\nsize: "large"\npath-width: 1\nhazards: 2\ndice: "1"\nclassic: true\n'
        f"collection: {table}",
    )
    yield "2,000 kinds", duel[:MAX_RECORD_LENGTH].rpartition("\n")[0]
