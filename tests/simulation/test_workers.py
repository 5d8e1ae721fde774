"""The work comes from the standard library, which a worker can import however it is started."""

import multiprocessing
import os
from functools import partial

import pytest

from wizardduel.simulation.workers import spread


@pytest.mark.parametrize("jobs", [1, 2, 9])
def test_every_result_of_every_task_arrives_once(jobs):
    results = []
    spread(iter, ["ab", "", "c", "def", "g"], jobs, results.append)
    assert sorted(results) == list("abcdefg")
    assert not multiprocessing.active_children()


def test_a_workers_error_reaches_the_caller_after_its_earlier_results():
    results = []
    with pytest.raises(ValueError, match="'x'") as raised:
        spread(partial(map, int), ["0x"], 2, results.append)
    assert results == [0]
    assert "In a worker" in raised.value.__notes__[0]
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_an_error_and_not_a_wait_without_end():
    with pytest.raises(ChildProcessError, match="stopped from outside"):
        spread(os._exit, [1], 2, print)
