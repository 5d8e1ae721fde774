import re

import pytest

from wizardduel.site.errors import BuildError
from wizardduel.site.sources import Sources
from wizardduel.site.split import ENGINE_WAITS, Bundle, bundle_table, split

TABLE = {
    "chess": Bundle("Chess", ["web.chess"]),
    "draughts": Bundle("Draughts", ["web.draughts"]),
}
PAGE = {
    "web/__init__.py": "",
    "web/main.py": "import web.menu",
    "web/menu.py": '@opens("chess")\ndef chess():\n import web.chess.view, web.clock',
    "web/chess/__init__.py": "",
    "web/chess/view.py": "from web import menu, squares",
    "web/draughts.py": "def later():\n import web.squares",
    "web/clock.py": "",
    "web/squares.py": "",
    "web/unused.py": "",
}


def split_with(**changes):
    changed = {f"web/{name}.py": source for name, source in changes.items()}
    return split(PAGE | changed, TABLE, ["web.main"])


def test_a_module_travels_with_the_earliest_bundle_that_may_import_it():
    parts = split_with()
    assert parts.homes == {
        **dict.fromkeys(["web", "web.main", "web.menu"], "game"),
        **dict.fromkeys(["web.chess", "web.chess.view", "web.clock", "web.squares"], "chess"),
        "web.draughts": "draughts",
    }
    assert parts.requires == {"chess": ["chess"], "draughts": ["draughts", "chess"]}


def test_waiting_for_one_bundle_brings_whatever_else_is_imported_then():
    parts = split_with(main='@needs("chess")\ndef play():\n import web.draughts')
    assert parts.homes["web.draughts"] == "chess"


@pytest.mark.parametrize(
    "source",
    [
        "import web.draughts",
        "from web import draughts",
        "from . import draughts",
        "def later():\n from web.draughts import Man",
        "import_module('web.draughts')",
        "if TYPE_CHECKING:\n pass\nelse:\n import web.draughts",
        '@opens("draughts")\ndef waits():\n helps()\ndef helps():\n import web.draughts',
    ],
)
def test_an_import_that_does_not_wait_stops_the_build(source):
    cause = "web.main imports web.menu imports web.draughts, which is in the bundle 'draughts'"
    with pytest.raises(BuildError, match=cause):
        split_with(menu=source)


@pytest.mark.parametrize(
    "source",
    [
        "if TYPE_CHECKING:\n import web.draughts",
        'class A:\n @bundles.needs("draughts")\n def f(self):\n  def g():\n   import web.draughts',
    ],
)
def test_these_imports_leave_a_bundle_late(source):
    assert split_with(menu=source).homes["web.draughts"] == "draughts"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('@opens("go")\ndef go(): ...', r"web/menu\.py waits for 'go'"),
        ("@opens(NAME)\ndef go(): ...", r"web/menu\.py, line 1: name the bundle in quotes"),
    ],
)
def test_a_wait_for_no_known_bundle_stops_the_build(source, cause):
    with pytest.raises(BuildError, match=cause):
        split_with(menu=source)


def test_a_mistake_in_the_table_is_named(sources):
    with pytest.raises(BuildError, match=r"'go' holds web\.go, which does not exist"):
        split(PAGE, TABLE | {"go": Bundle("Go", ["web.go"])}, ["web.main"])
    (sources.web / "bundles.toml").write_text("go = { holds = [] }")
    with pytest.raises(BuildError, match=r"bundles\.toml: .*title"):
        bundle_table(sources)


def test_the_page_reaches_the_engines_late_imports_only_after_waiting():
    def users_of(pattern):
        return {path for path, source in python.items() if re.search(pattern, source)}

    python = Sources.find().python_modules()
    assert list(ENGINE_WAITS.values()) == ["chardet", "miniatures", "computer"]
    assert not {path for path in users_of(r"\.win_chance\(\)") if path.startswith("web/")}
    assert users_of(r"\b(decoded|encoding_of)\(") == {
        "wizardduel/game/decoding.py",
        "web/browser/file_picker.py",
        "web/features/miniatures/import_draft.py",  # Its bytes come from the file picker.
    }
    assert users_of(r"\blisted_collection\(|\bGame\.new\(") == {
        "wizardduel/game/setup.py",
        "wizardduel/game/game.py",
    }
