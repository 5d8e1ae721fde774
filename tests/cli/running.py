"""Runs the command line as a player does: in a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# -S hides every installed package: a fresh checkout has none.
COMMAND = [sys.executable, "-S", "-m", "wizardduel"]


def wizardduel(*arguments, **environment):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=False,
    )


def output(*arguments, **environment):
    result = wizardduel(*arguments, **environment)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout


def refusal(*arguments, **environment):
    """The one line of a command that must fail."""
    result = wizardduel(*arguments, **environment)
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    (line,) = result.stderr.splitlines()
    return line


@contextmanager
def serving(command=COMMAND, folder=ROOT):
    """Start the game's server, and give its process and port."""
    with subprocess.Popen(
        [*command, "--port", "0", "--no-browser"],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())
            assert address, process.stderr.read()
            yield process, int(address[1])
        finally:
            process.kill()


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()
