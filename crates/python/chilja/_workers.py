"""Hands the shares of a count to an executor, a few at a time."""

import json
import math
import time
import uuid
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from itertools import islice
from typing import TypeAlias

from . import _native, _search
from ._errors import Stopped
from ._journal import Report
from ._puzzle import Puzzle
from ._search import Search

SECONDS_BETWEEN_LOOKS = 0.1
SECONDS_BETWEEN_HEADCOUNTS = 1.0
# One share to run and one to follow it keep a worker busy, and let a cluster that adapts grow.
IN_FLIGHT_PER_WORKER = 2
FEWEST_IN_FLIGHT = 8
# Taken for an executor that does not tell.
USUAL_WORKERS = 512

# The puzzle; the call's token and the seconds that it has left; the memory, threads and SIMD.
Task: TypeAlias = tuple[str, tuple[str, float], int | None, int, bool]


def count_share(task: Task, index: int, of: int) -> Report:
    """Runs on a worker, whose build of chilja shows in the report's digests."""
    document, (_, seconds), memory, threads, simd = task
    search: _search.Native = (0, threads, simd, seconds, None)
    native = Puzzle.from_json(document)._loaded
    return dict(json.loads(_native.count(native, False, (index, of), memory, search)[0]))


def headcount(executor: Executor) -> int:
    """How many tasks can run at once. `Executor` has no public way to ask."""
    if dask := getattr(getattr(executor, "_client", None), "nthreads", None):
        return int(sum(dask().values()))
    return int(getattr(executor, "_max_workers", None) or USUAL_WORKERS)


class Workers:
    """An executor at work on one call of `count`."""

    def __init__(
        self,
        executor: Executor,
        puzzle: _native.Loaded,
        of: int,
        memory: int | None,
        watch: Search,
    ) -> None:
        self.executor, self.of, self.watch = executor, of, watch
        _, threads, simd, time_limit = watch.settings
        self.document, self.settings = Puzzle._of(puzzle).to_json(), (memory, threads or 1, simd)
        # Dask takes equal arguments for the same task, and would repeat an earlier call's failure.
        self.token = uuid.uuid4().hex
        self.started = time.monotonic()
        self.deadline = self.started + (math.inf if time_limit is None else time_limit)
        self.most_in_flight, self.next_headcount = FEWEST_IN_FLIGHT, self.started

    def seconds_left(self) -> float:
        return max(self.deadline - time.monotonic(), 0)

    def window(self) -> int:
        """Submitting and cancelling take time, so only so many shares are out at once."""
        if time.monotonic() >= self.next_headcount:
            wanted = IN_FLIGHT_PER_WORKER * headcount(self.executor)
            self.most_in_flight = max(wanted, FEWEST_IN_FLIGHT)
            self.next_headcount = time.monotonic() + SECONDS_BETWEEN_HEADCOUNTS
        return self.most_in_flight

    def count(
        self, shares: Iterable[int], wanted: int, keep: Callable[[int, Report], None]
    ) -> None:
        """Counts the `wanted` shares, and gives each to `keep` as it comes in."""
        waiting, in_flight, kept = iter(shares), dict[Future[Report], int](), 0

        def keep_finished() -> None:
            nonlocal kept
            for future in [it for it in in_flight if it.done()]:
                if not future.cancelled() and not future.exception():
                    keep(in_flight.pop(future), future.result())
                    kept += 1

        try:
            while kept < wanted:
                for index in islice(waiting, max(self.window() - len(in_flight), 0)):
                    if not (seconds := self.seconds_left()):
                        break
                    task = (self.document, (self.token, seconds), *self.settings)
                    in_flight[self.executor.submit(count_share, task, index, self.of)] = index
                patience = min(SECONDS_BETWEEN_LOOKS, self.seconds_left())
                done, _ = wait(in_flight, patience, FIRST_COMPLETED)
                # What has finished is written down before any failure is raised.
                keep_finished()
                if kept < wanted and not self.seconds_left():
                    raise Stopped(f"out of time with {wanted - kept} of {self.of} shares to go")
                for failed in done & in_flight.keys():
                    failed.result()
                self.watch.report(time.monotonic() - self.started, kept, kept / wanted)
        except KeyboardInterrupt:
            keep_finished()
            raise
        finally:
            for future in in_flight:
                future.cancel()
