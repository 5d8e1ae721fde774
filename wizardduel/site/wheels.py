"""Fetches pure-Python wheels, for the site and for a checkout with nothing installed."""

from __future__ import annotations

import subprocess
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from wizardduel.site.cache import cached
from wizardduel.site.errors import BuildError
from wizardduel.site.files import fingerprint
from wizardduel.site.node import run_program

_PURE_WHEEL = ("--only-binary=:all:", "--platform=any", "--implementation=py", "--abi=none")


@dataclass(frozen=True)
class Wheel:
    name: str
    version: str
    sha256: str

    def folder(self) -> Path:
        """A folder with the wheel and its contents, downloaded the first time it is needed."""
        return cached(self.name, fingerprint(self.sha256), partial(_download, self))

    def licence(self) -> Path:
        return self.folder() / f"{self.name}-{self.version}.dist-info/licenses/LICENSE"


CHARDET = Wheel(
    "chardet", "7.8.0", "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11"
)
TOMLKIT = Wheel(
    "tomlkit", "0.15.3", "a83ce6de3b648e68dd9b50aabadad749ba823eb58b1d026f3c0a283c4767a9c1"
)
WHEELS = (CHARDET, TOMLKIT)


def _download(wheel: Wheel, folder: Path) -> None:
    if sys.stderr.isatty():
        print(f"Downloading {wheel.name} (first run only)...", file=sys.stderr)
    with TemporaryDirectory() as scratch:
        requirement = Path(scratch, "requirements.txt")
        pin = f"{wheel.name}=={wheel.version} --hash=sha256:{wheel.sha256}\n"
        requirement.write_text(pin, encoding="ascii")
        python = _python_with_pip(Path(scratch, "venv"))
        result = _run(python, "pip", "download", *_PURE_WHEEL, "-r", requirement, "-d", folder)
    if result.returncode:
        lines = result.stderr.splitlines()
        cause = next((line[7:] for line in lines if line.startswith("ERROR: ")), "no reason given")
        raise BuildError(
            f"pip could not download {wheel.name} ({cause[:200]}); check the network and try again"
        )
    (file,) = folder.glob("*.whl")
    with ZipFile(file) as archive:
        archive.extractall(folder)


def _python_with_pip(scratch: Path) -> Path:
    """This Python or, if it has no pip, that of a new virtual environment."""
    python = Path(sys.executable)
    if not _run(python, "pip", "--version").returncode:
        return python
    if _run(python, "venv", scratch).returncode:
        raise BuildError(
            "pip is needed to download libraries; on Debian or Ubuntu, install python3-venv"
        )
    return scratch / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _run(python: Path, module: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return run_program(module, [python, "-m", module, *arguments])
