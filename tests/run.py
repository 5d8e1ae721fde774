"""Sets up everything that the tests need, then runs them.

python3 tests/run.py                  all the tests, on every core
python3 tests/run.py tests/cli -x     any arguments go to pytest
python3 tests/run.py --setup-only     only make .venv and find a browser
python3 tests/run.py --packages-only  only make .venv
"""

import os
import subprocess
import sys
from pathlib import Path

from chromium import installed_chromium

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def stop(message):
    print(f"tests/run.py: {message}", file=sys.stderr)
    sys.exit(2)


def run_or_stop(command, message):
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        stop(message)


def install_packages():
    import tomllib  # New in Python 3.11, so only after the version check.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = project["dependencies"] + project["optional-dependencies"]["dev"]
    receipt, wanted = VENV / "installed.txt", "\n".join(requirements)
    if PYTHON.exists() and receipt.exists() and receipt.read_text() == wanted:
        return
    print("Installing the test tools into .venv ...", flush=True)
    run_or_stop(
        [sys.executable, "-m", "venv", VENV],
        "could not make .venv; on Debian or Ubuntu, install the package python3-venv",
    )
    run_or_stop(
        [PYTHON, "-m", "pip", "install", "--quiet", *requirements],
        "pip could not install the test tools; check the network and try again",
    )
    receipt.write_text(wanted)


def install_browser():
    if installed_chromium() is None:
        run_or_stop(
            [PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"],
            "Chromium is not on PATH and Playwright could not download it; install it (on Debian: "
            "apt-get install chromium) or set WIZARDDUEL_CHROMIUM to the path of Chrome",
        )


def main(arguments):
    if sys.version_info < OLDEST_PYTHON:
        stop("Python 3.11 or newer is needed")
    install_packages()
    if arguments == ["--packages-only"]:
        return 0
    install_browser()
    if arguments == ["--setup-only"]:
        return 0
    # Many tests start a Python of their own, and each would compile the engine again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # One clear line if Node is missing or a download fails, rather than a failure in every test.
    run_or_stop([PYTHON, "-m", "wizardduel", "build", VENV / "site"], "the site does not build")
    # Dealt out in order, the slow browser tests would all fall to one worker.
    everything = ["--numprocesses=auto", "--dist=worksteal"]
    pytest = [PYTHON, "-m", "pytest", *(arguments or everything)]
    return subprocess.run(pytest, cwd=ROOT, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
