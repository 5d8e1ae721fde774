"""The examples in `docs/monsters.md` work in a game, and its tables name the whole vocabulary."""

import ast
import pkgutil
import re
from importlib import import_module

import pytest

from tests.cli.running import ROOT
from tests.support.positions import at, foe, friend, listed, next_round, only, play, position, units
from wizardduel import abilities
from wizardduel.base.value import Struct
from wizardduel.content import EDITION_1, EDITIONS
from wizardduel.content.drawers import drawer
from wizardduel.game.setup import ruleset_for
from wizardduel.model.hooks import Aim, Effect, Trait
from wizardduel.model.ruleset import Drawer, Kind, by_name

PAGE = (ROOT / "docs" / "monsters.md").read_text(encoding="utf-8")


def entries_on_the_page():
    """Run the examples in order. An entry is an expression that stands alone."""
    scope = {"__name__": "manual", "drawer": drawer}
    for code in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        for statement in ast.parse(code).body:
            if isinstance(statement, ast.Expr):
                yield eval(ast.unparse(statement), scope)
            else:
                exec(ast.unparse(statement), scope)


@pytest.fixture
def ruleset(monkeypatch):
    """The game's own ruleset, for the length of a test, with the page's entries added."""
    entries = list(entries_on_the_page())
    kinds = [entry for entry in entries if isinstance(entry, Kind)]
    drawers = [entry for entry in entries if isinstance(entry, Drawer)]
    extended = EDITION_1.but(
        kinds=by_name([*EDITION_1.kinds.values(), *kinds]),
        drawers=tuple((by_name(EDITION_1.drawers) | by_name(drawers)).values()),
    )
    monkeypatch.setitem(EDITIONS, 1, extended)
    ruleset_for.cache_clear()
    yield extended
    ruleset_for.cache_clear()


def test_the_example_only_adds_to_a_real_drawer(ruleset):
    pairs = zip(EDITION_1.drawers, ruleset.drawers, strict=True)
    changes = [set(old.kinds) ^ set(new.kinds) for old, new in pairs if old != new]
    assert changes == [{"dream-moth"}]


@pytest.mark.usefixtures("ruleset")
def test_the_moth_comes_out_of_a_marker_and_puts_an_orc_to_sleep():
    games = (position("1?.o.2", o=foe("orc"), dice=str(seed)) for seed in range(2000))
    game = next(game for game in games if units(game, "dream-moth", side=1))
    next_round(game)
    assert listed(game, "use 2,1 wing-dust") == ["use 2,1 wing-dust 4,1"]
    play(game, "use 2,1 wing-dust 4,1", dice=[1])
    assert at(game, "4,1")["conditions"] == ["asleep"]


def test_the_glutton_heals_when_it_kills(ruleset):
    game = position("1go.2", g=friend("glutton", hp=3), o=foe("orc", hp=1))
    events = play(game, "attack 2,1 3,1", dice=[19])
    assert [(event["amount"], event["hp"]) for event in only(events, "healed")] == [(5, 8)]
    assert ruleset.kinds["glutton"].traits[0].describe(1) == "Regains 5 hit points when it kills."


@pytest.mark.parametrize(
    ("heading", "base"), [("Aims", Aim), ("Effects", Effect), ("Traits", Trait)]
)
def test_the_tables_name_the_whole_vocabulary(heading, base):
    for module in pkgutil.walk_packages(abilities.__path__, f"{abilities.__name__}."):
        import_module(module.name)
    family = [kind for kind in Struct.registry.values() if issubclass(kind, base)]
    # A class that is only there to be built on need not be named.
    usable = {kind.__name__ for kind in family if not set(kind.__subclasses__()) & set(family)}
    rows = PAGE.split(f"| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    named = {name for row in rows for name in re.findall("`(.+?)`", row.split("|")[1])}
    assert usable <= named <= {kind.__name__ for kind in family}
