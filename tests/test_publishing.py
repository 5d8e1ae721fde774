"""A fork can publish whatever becomes of the runner's optional packages."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
WORKFLOWS = {path.name: path.read_text() for path in (ROOT / ".github/workflows").glob("*.yml")}


@pytest.mark.parametrize("name", WORKFLOWS)
def test_every_runner_is_pinned(name):
    runners = re.findall(r"runs-on: (.*)", WORKFLOWS[name])
    assert runners
    assert all(re.fullmatch(r"ubuntu-\d\d\.\d\d", runner) for runner in runners)


def test_the_deploy_waits_for_nothing_that_installs_or_demands_a_browser():
    called = re.findall(r"uses: \./\.github/workflows/(.*)", WORKFLOWS["pages.yml"])
    assert called == ["tests.yml"]
    for name in ("pages.yml", *called):
        assert not re.search("apt-get|install-browsers|ALL_BROWSERS", WORKFLOWS[name])
    assert "ALL_BROWSERS" not in (ROOT / ".ci/run").read_text()


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_a_browser_that_cannot_be_installed_does_not_stop_the_rest(tmp_path):
    apt = tmp_path / "apt-get"
    apt.write_text('#!/bin/sh\ncase "$*" in *firefox*|*webkit2gtk*) exit 100;; esac\necho "$*"\n')
    apt.chmod(0o755)
    script = [shutil.which("bash"), ROOT / ".ci/install-browsers"]
    run = subprocess.run(
        script, env={"PATH": str(tmp_path)}, capture_output=True, text=True, check=True
    )
    installed = [line.split()[-1] for line in run.stdout.splitlines() if "install" in line]
    assert installed == ["chromium-headless-shell", "webkitgtk-webdriver", "xvfb"]
    assert run.stderr == "Could NOT install firefox-esr.\n"
