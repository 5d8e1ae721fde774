"""Runs Node, npm and other programs, and turns their failures into one line."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
from pathlib import Path

from wizardduel.site.cache import cached
from wizardduel.site.errors import BuildError
from wizardduel.site.files import fingerprint
from wizardduel.site.sources import Sources, read_text

OLDEST_NODE = 20
TIME_LIMIT_SECONDS = 900

_ADVICE = f"install Node.js {OLDEST_NODE} or newer, with npm, from https://nodejs.org"


def npm_packages(sources: Sources) -> Path:
    """The node_modules folder for the lock file, downloaded the first time it is needed."""
    manifests = {
        name: read_text(sources.root / name) for name in ("package.json", "package-lock.json")
    }

    def install(folder: Path) -> None:
        _check_node()
        for name, text in manifests.items():
            (folder / name).write_text(text, encoding="utf-8")
        if sys.stderr.isatty():
            print("Downloading Pyodide and PyScript (first run only)...", file=sys.stderr)
        result = _run("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], folder)
        if result.returncode:
            raise BuildError(
                f"npm could not download Pyodide and PyScript ({_npm_cause(result.stderr)}); "
                "check the network and try again"
            )

    return cached("npm", fingerprint(*manifests.values()), install) / "node_modules"


def run_node(script: Path, arguments: list[str], folder: Path, failure: str) -> None:
    _check_node()
    result = _run("node", [str(script), *arguments], folder)
    if result.returncode:
        lines = result.stderr.strip().splitlines() or [f"exit status {result.returncode}"]
        raise BuildError(f"{failure}: {lines[-1][:300]}")


def _check_node() -> None:
    version = _run("node", ["--version"]).stdout.strip()
    major = re.match(r"v(\d+)\.", version)
    if not major:
        raise BuildError(f"node does not run properly; {_ADVICE}")
    if int(major[1]) < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old; {_ADVICE}")


def _run(
    name: str, arguments: list[str], folder: Path | None = None
) -> subprocess.CompletedProcess[str]:
    program = shutil.which(name)
    if program is None:
        raise BuildError(f"{name} was not found; {_ADVICE}")
    return run_program(name, [program, *arguments], folder)


def run_program(
    name: str, command: list[str | Path], folder: Path | None = None
) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIME_LIMIT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise BuildError(f"{name} did not finish in {TIME_LIMIT_SECONDS // 60} minutes") from None


def _npm_cause(output: str) -> str:
    """npm's first error line that is a sentence rather than a field."""
    lines: list[str] = re.findall(r"^npm (?:error|ERR!) +(\S.*)", output, re.MULTILINE)
    sentences = [line for line in lines if not line.startswith(("code ", "errno ", "syscall "))]
    return (sentences or lines or output.strip().splitlines() or ["it gave no reason"])[0][:200]
