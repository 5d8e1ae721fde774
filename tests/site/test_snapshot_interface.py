import json
import re

from wizardduel.site.sources import Sources, read_text

SNAPSHOT = Sources.find().shell / "python/snapshot.js"


def test_the_private_interface_was_checked_against_the_pinned_pyodide():
    """If this fails, go through snapshot.js with the new Pyodide's source, then change its line."""
    manifest = json.loads(read_text(Sources.find().root / "package.json"))
    (checked,) = re.findall(r"Checked against Pyodide (\d[\d.]*\d)", read_text(SNAPSHOT))
    assert checked == manifest["dependencies"]["pyodide"]


def test_no_other_module_uses_the_private_interface():
    private = re.compile(r"_(make|load)Snapshot|makeMemorySnapshot|\._api\b|\._module\b")
    scripts = Sources.find().web.rglob("*.js")
    assert [file for file in scripts if private.search(read_text(file))] == [SNAPSHOT]
