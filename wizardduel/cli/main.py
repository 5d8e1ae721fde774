"""Runs a command, and turns whatever goes wrong into one line and exit status 2.

Ctrl-C is not caught until `main` begins, so only what Python has already loaded is imported here.
"""

import io
import os
import sys

from wizardduel.cli.statuses import FAILED, INTERRUPTED, PIPE_CLOSED


def main(argv: list[str] | None = None) -> int:
    try:
        _prepare_streams()
        try:
            return _load_and_run(argv)
        finally:
            _flush_output()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return PIPE_CLOSED
    except (ValueError, OSError) as error:
        print("wizardduel:", *_cause(error).splitlines(), file=sys.stderr)
        return FAILED


def _load_and_run(argv: list[str] | None) -> int:
    import signal

    # An import may swallow a KeyboardInterrupt, or turn it into another error.
    usual = signal.getsignal(signal.SIGINT)
    if usual is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    from wizardduel.cli import commands

    signal.signal(signal.SIGINT, usual)
    return commands.run(argv)


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        # It was closed before Python started, as by `>&-`.
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_WRONLY), "w"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Seeds and names are any text, and a terminal's encoding may not be.
        sys.stdout.reconfigure(errors="backslashreplace")


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
