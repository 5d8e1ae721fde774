import os
import subprocess
import sys
import venv

from tests.cli.running import ROOT, get, serving
from wizardduel.site.wheels import CHARDET


def run_module(*arguments):
    subprocess.run([sys.executable, "-m", *arguments], cwd=ROOT, check=True)


def test_a_wheel_installed_elsewhere_serves_the_same_game(tmp_path, site):
    run_module("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    environment = tmp_path / "environment"
    venv.create(environment, symlinks=os.name != "nt")
    offered = ("--find-links", CHARDET.folder())
    run_module("pip", "--python", environment, "install", "--no-index", *offered, wheel)
    script = environment / ("Scripts" if os.name == "nt" else "bin") / "wizardduel"
    assert list(environment.glob("**/site-packages/chardet/__init__.py"))

    with serving([script], tmp_path) as (_, port):
        assert {address: get(port, f"/{address}")[2] for address in site} == site
