"""Stops Pyodide from importing, at every start, what the page can never use.

That is sockets, processes and threads for asyncio, and an installer of packages. Whatever else
imports those modules still gets them.
"""

from __future__ import annotations

from pathlib import Path
from zipfile import ZipFile

from wizardduel.site.cache import cached
from wizardduel.site.errors import BuildError
from wizardduel.site.files import fingerprint
from wizardduel.site.sources import read_text

_ASYNCIO = """\
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .locks import *
from .queues import *
from .runners import *
from .tasks import *
from .timeouts import *

from .events import BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
"""

# All that Pyodide's JavaScript asks of it while it starts.
_PACKAGE_LOADER = """\
from site import getsitepackages
from types import SimpleNamespace

from pyodide_js import loadedPackages  # A memory snapshot expects Python to hold this.

SITE_PACKAGES = SimpleNamespace(__str__=lambda: getsitepackages()[0])
DSO_DIR = SimpleNamespace(__str__=lambda: "/usr/lib")

def init_loaded_packages():
    pass
"""

_REPLACED = {"asyncio/__init__.py": _ASYNCIO, "pyodide/_package_loader.py": _PACKAGE_LOADER}

# Each constant is written out, so that its module need not be imported for it.
_EDITS = {
    "asyncio/events.py": {
        "import socket": "import _socket as socket",
        "import subprocess": "",
        "subprocess.PIPE": "-1",
    },
    "asyncio/futures.py": {
        "import concurrent.futures": "",
        "import logging": "",
        "logging.DEBUG": "10",
    },
    "asyncio/tasks.py": {
        "import concurrent.futures": "",
        "concurrent.futures.FIRST_COMPLETED": "'FIRST_COMPLETED'",
        "concurrent.futures.FIRST_EXCEPTION": "'FIRST_EXCEPTION'",
        "concurrent.futures.ALL_COMPLETED": "'ALL_COMPLETED'",
    },
    "importlib/abc.py": {
        "from .resources import abc as _resources_abc": "",
        "    if name in _resources_abc.__all__:": "    if False:",
    },
}


def trimmed_library(pyodide: Path) -> Path:
    """A zip of the sources of Pyodide's library, with these changes."""

    def fill(folder: Path) -> None:
        with (
            ZipFile(pyodide / "python_stdlib.zip") as stock,
            ZipFile(folder / "library.zip", "w") as trimmed,
        ):
            for path in stock.namelist():
                trimmed.writestr(path, _REPLACED.get(path) or _edited(path, stock.read(path)))

    key = fingerprint(repr((_REPLACED, _EDITS)), read_text(pyodide / "package.json"))
    return cached("trimmed", key, fill) / "library.zip"


def _edited(path: str, source: bytes) -> bytes:
    for old, new in _EDITS.get(path, {}).items():
        if old.encode() not in source:
            raise BuildError(f"this Pyodide's {path} has no {old!r}; bring trimming.py up to date")
        source = source.replace(old.encode(), new.encode())
    return source
