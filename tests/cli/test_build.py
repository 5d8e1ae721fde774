import os

import pytest

from tests.cli.running import output, refusal

NODE_20 = "echo v20.0.0"
OFFLINE_NPM = """
echo 'npm error code ENOTFOUND' >&2
echo 'npm error network request failed, reason: getaddrinfo ENOTFOUND' >&2
exit 1
"""


def test_building_twice_leaves_other_files_alone(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    for _ in range(2):
        assert str(tmp_path) in output("build", tmp_path, "--url", "https://example.org/duel")
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "Wizard Duel" in page
    assert '"https://example.org/duel/assets/link-preview-' in page
    assert (tmp_path / "CNAME").read_text() == "mine"


def test_someone_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "will not overwrite" in refusal("build", tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    folder = tmp_path / "file/site"
    assert f"cannot write the site to {folder}" in refusal("build", folder)


@pytest.mark.skipif(os.name == "nt", reason="the stand-ins for Node and npm are shell scripts")
@pytest.mark.parametrize(
    ("programs", "cause"),
    [
        ({}, "node was not found; install Node.js 20 or newer"),
        ({"node": "echo v18.19.0"}, "Node.js v18.19.0 is too old"),
        ({"node": "exit 1"}, "node does not run properly"),
        ({"node": NODE_20}, "npm was not found"),
        ({"node": NODE_20, "npm": OFFLINE_NPM}, "download Pyodide and PyScript (network request"),
    ],
)
def test_trouble_with_node_is_explained(tmp_path, programs, cause):
    for name, script in programs.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    environment = {"PATH": str(tmp_path), "WIZARDDUEL_CACHE": str(tmp_path / "cache")}
    assert cause in refusal("build", tmp_path / "site", **environment)
    assert not (tmp_path / "site").exists()
