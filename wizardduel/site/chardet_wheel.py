"""Fetches chardet's pure-Python wheel, for the site and for a checkout with nothing installed."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from wizardduel.site.cache import cached
from wizardduel.site.errors import BuildError
from wizardduel.site.files import fingerprint
from wizardduel.site.node import TIME_LIMIT_SECONDS

VERSION = "7.8.0"
_SHA256 = "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11"
_PURE_WHEEL = ("--only-binary=:all:", "--platform=any", "--implementation=py", "--abi=none")


def chardet_folder() -> Path:
    """A folder with the wheel and its contents, downloaded the first time it is needed."""
    return cached("chardet", fingerprint(_SHA256), _download)


def _download(folder: Path) -> None:
    if sys.stderr.isatty():
        print("Downloading chardet (first run only)...", file=sys.stderr)
    with TemporaryDirectory() as scratch:
        requirement = Path(scratch, "requirements.txt")
        requirement.write_text(f"chardet=={VERSION} --hash=sha256:{_SHA256}\n", encoding="ascii")
        python = _python_with_pip(Path(scratch, "venv"))
        result = _run(python, "pip", "download", *_PURE_WHEEL, "-r", requirement, "-d", folder)
    if result.returncode:
        lines = result.stderr.splitlines()
        cause = next((line[7:] for line in lines if line.startswith("ERROR: ")), "no reason given")
        raise BuildError(
            f"pip could not download chardet ({cause[:200]}); check the network and try again"
        )
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        archive.extractall(folder)


def _python_with_pip(scratch: Path) -> Path:
    """This Python or, if it has no pip, that of a new virtual environment."""
    python = Path(sys.executable)
    if not _run(python, "pip", "--version").returncode:
        return python
    if _run(python, "venv", scratch).returncode:
        raise BuildError(
            "pip is needed to download chardet; on Debian or Ubuntu, install python3-venv"
        )
    return scratch / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def _run(python: Path, module: str, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            [python, "-m", module, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIME_LIMIT_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise BuildError(f"{module} did not finish in {TIME_LIMIT_SECONDS // 60} minutes") from None
