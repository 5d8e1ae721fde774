"""Spreads tasks over processes.

Unlike the standard pools, this passes on each result of a task as it comes, stops at once when it
is interrupted, and notices a worker that has been killed.
"""

from __future__ import annotations

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from multiprocessing import Pipe, Process
from multiprocessing.connection import Connection, wait
from typing import TypeVar, cast

from wizardduel.simulation.interrupts import STOP_SIGNALS, uninterrupted

Task = TypeVar("Task")
Result = TypeVar("Result")

# Windows cannot wait on more pipes than this.
MAX_JOBS = 60 if sys.platform == "win32" else 256


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return min(MAX_JOBS, len(os.sched_getaffinity(0)))
    return min(MAX_JOBS, os.cpu_count() or 1)


def peak_memory_mb() -> float | None:
    """The most that this process or any finished worker has held, where the platform tells."""
    if sys.platform == "win32":
        return None
    import resource

    whose = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    peak = max(resource.getrusage(who).ru_maxrss for who in whose)
    return round(peak * (1 if sys.platform == "darwin" else 1024) / 1e6, 1)


def spread(
    work: Callable[[Task], Iterator[Result]],
    tasks: Iterable[Task],
    jobs: int,
    receive: Callable[[Result], None],
) -> None:
    """Give `receive` all that `work` yields, in any order. One job needs no other process."""
    waiting = iter(tasks)
    if jobs == 1:
        for result in chain.from_iterable(map(work, waiting)):
            receive(result)
        return
    workers: list[Process] = []
    busy: list[Connection] = []
    try:
        for task in islice(waiting, jobs):
            ours, theirs = Pipe()
            worker = Process(target=_serve, args=(work, theirs, ours), daemon=True)
            with uninterrupted():
                worker.start()
                workers.append(worker)
            theirs.close()
            ours.send(task)
            busy.append(ours)
        while busy:
            for pipe in cast("list[Connection]", wait(busy)):
                if (message := _message(pipe)) is not None:
                    receive(cast("Result", message))
                elif (following := next(waiting, None)) is not None:
                    pipe.send(following)
                else:
                    busy.remove(pipe)
    except (EOFError, ConnectionError):
        raise ChildProcessError("a worker process was stopped from outside") from None
    finally:
        for worker in workers:
            worker.kill()
        for worker in workers:
            worker.join()


def _message(pipe: Connection) -> object:
    """A result, or None at the end of a task."""
    message = pipe.recv()
    if isinstance(message, Exception):
        raise message
    return message


def _serve(work: Callable[[Task], Iterator[object]], pipe: Connection, far_end: Connection) -> None:
    # Only the parent heeds these, so that it can report the games that have finished.
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    # With this copy closed, the pipe breaks if the parent dies, and no worker is left behind.
    far_end.close()
    with suppress(EOFError, ConnectionError):
        while True:
            task = pipe.recv()
            try:
                for result in work(task):
                    pipe.send(result)
                pipe.send(None)
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                pipe.send(error)
