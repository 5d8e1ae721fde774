"""The examples in `docs/monsters.md` work in a game, and its tables name the whole vocabulary."""

import ast
import pkgutil
import re
import shutil
import subprocess
import sys
import textwrap
from importlib import import_module

import pytest

from tests.cli.running import ROOT
from tests.content.arena import with_entry
from tests.support.positions import foe, friend, only, play, position
from wizardduel import abilities
from wizardduel.base.value import Struct
from wizardduel.model.hooks import Aim, Effect, Trait

PAGE = (ROOT / "docs" / "monsters.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
MAGPIE = {block.split()[1]: block for block in BLOCKS if block.startswith("# ")}

# Every sweep has cases named for the magpie or its power. The others here are of all content.
SWEEPS = {
    "tests/content/magpie_checks.py": "test_the_magpie",
    "tests/content/test_sweep.py": "test_every_power_of_a_creature_does_something[thieving-magpie]",
    "tests/content/test_estimates.py": "does_as_it_estimates[thieving-magpie-snatch]",
    "tests/content/test_every_entry.py": "use_its_powers[thieving-magpie]",
    "tests/web/features/duel/test_odds_text.py": "really_changes[thieving-magpie-snatch]",
    "tests/web/text/test_words.py": "test_every_event_has_words",
    "tests/content/test_counts.py": "test_each_kind_has_an_icon",
}
CHOSEN = "magpie or has_words or describes_itself or can_turn_up or an_icon or has_an_estimate"


def test_a_thieving_magpie_takes_four_files_and_everything_handles_it(tmp_path):
    assert len(MAGPIE) <= 4
    for folder in ("wizardduel", "web", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("corpus"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    for name, code in MAGPIE.items():
        file = tmp_path / name
        source = file.read_text("utf-8") if file.exists() else ""
        if "\ndef " in code and "(self" in code and source:
            place = source.index("    def tell(")
            source = source[:place] + textwrap.indent(code, "    ") + source[place:]
        else:
            source += code
        file.write_text(source, "utf-8")
    command = [sys.executable, "-m", "pytest", "-v", "-k", CHOSEN, *SWEEPS]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout[-5000:] + run.stderr
    passed = [line for line in run.stdout.splitlines() if "PASSED" in line]
    assert [case for case in SWEEPS.values() if not any(case in line for line in passed)] == []


def test_the_glutton_heals_when_it_kills():
    *definitions, entry = ast.parse(next(block for block in BLOCKS if "Feasts" in block)).body
    scope = {"__name__": "manual"}
    exec(ast.unparse(definitions), scope)
    glutton = eval(ast.unparse(entry), scope)
    game = position("1go.2", g=friend("ogre", hp=3), o=foe("orc", hp=1))
    game.state.ruleset = with_entry(game.state.ruleset, "kinds", glutton)
    game.state.minions(1)[0].kind = "glutton"
    events = play(game, "attack 2,1 3,1", dice=[19])
    assert [(event["amount"], event["hp"]) for event in only(events, "healed")] == [(5, 8)]
    assert glutton.traits[0].describe(1) == "Regains 5 hit points when it kills."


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
