import os
import subprocess
import sys

import pytest

from tests.cli.running import COMMAND, ROOT, output, refusal
from wizardduel.cli.commands import COMMANDS


def test_help_lists_every_command():
    text = output("--help")
    assert all(name in text for name in [*COMMANDS, "--port", "--no-browser"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "dance"),
        (["--colour"], "--colour"),
        (["--two\nlines"], "--two lines"),
        (["build"], "DIR"),
        (["--port", "many"], "many"),
        (["--port", "70000"], "from 0 to 65535"),
        (["--port", "-1"], "from 0 to 65535"),
    ],
)
def test_bad_arguments_get_one_line(arguments, cause):
    assert cause in refusal(*arguments)


posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")

# Presses Ctrl-C as a module is looked for, from inside a finalizer, which swallows exceptions.
INTERRUPTING = """
import os, runpy, signal, sys

class Finalizer:
    def __del__(self):
        os.kill(os.getpid(), signal.SIGINT)
        for _ in range(1000):
            pass

class Finder:
    def find_spec(self, name, *_):
        if name == "wizardduel.model.state":
            Finalizer()

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Finder())
sys.argv[1:] = ["board", "oak"]
"""


@posix_only
@pytest.mark.parametrize(
    "start",
    [
        "runpy.run_module('wizardduel', run_name='__main__')",
        "from wizardduel.cli.main import main; sys.exit(main())",
    ],
    ids=["module", "script"],
)
def test_ctrl_c_during_the_imports_stops_quietly(start):
    command = [sys.executable, "-S", "-c", INTERRUPTING + start]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "")


def status_and_errors(arguments, **streams):
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONUNBUFFERED"}
    command = [*COMMAND, *arguments.split()]
    result = subprocess.run(
        command, cwd=ROOT, env=environment, stderr=subprocess.PIPE, check=False, **streams
    )
    return result.returncode, result.stderr


@posix_only
@pytest.mark.parametrize("arguments", ["--help", "board oak", "collection --standard --csv"])
def test_a_closed_standard_output_stops_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    assert status_and_errors(arguments, stdout=writer) == (141, b"")
    os.close(writer)
    assert status_and_errors(arguments, preexec_fn=lambda: os.close(1)) == (0, b"")
