"""Counts on executors, with their journals."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
import zlib
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest
from dask.distributed import Client, LocalCluster

import chilja
from chilja import _workers

OLD = Path(__file__).parents[3] / "fixtures/counts-0.1.0"


class Recording(ThreadPoolExecutor):
    def __init__(self):
        super().__init__(2)
        self.shares = []

    def submit(self, function, task, share, of):
        self.shares.append(share)
        return super().submit(function, task, share, of)


def test_shares_add_up_in_forked_processes():
    whole = chilja.count("tortoise(2)", distinct=True)
    with ProcessPoolExecutor(2, multiprocessing.get_context("fork")) as executor:
        assert chilja.count("tortoise(2)", distinct=True, executor=executor, shards=3) == whole
    assert whole.placements == 687_851_136


def test_a_journal_is_gone_on_from(tmp_path):
    journal = tmp_path / "star.jsonl"
    chilja.count("star(7)", executor=Recording(), shards=6, journal=journal)
    lines = journal.read_bytes().splitlines(keepends=True)
    # Three shares, one of them twice, and a line that a kill cut short.
    journal.write_bytes(b"".join([*lines[:4], lines[2], lines[4][:20]]))
    for expected in (3, 0):
        executor = Recording()
        assert (
            chilja.count("star(7)", executor=executor, shards=6, journal=journal).placements == 1008
        )
        assert len(executor.shares) == expected


@pytest.mark.parametrize(
    ("change", "puzzle", "shards", "words"),
    [
        ((b"", b""), "star(6)", 4, "another puzzle"),
        ((b"", b""), "star(7)", 5, "in 4 shares"),
        ((chilja.__version__.encode(), b"0.0.1"), "star(7)", 4, "line 2"),
        ((b'"placements": "', b'"placements": "1'), "star(7)", 4, "line 2"),
        ((b"{", b"notes"), "star(7)", 4, "not the journal"),
    ],
)
def test_another_counts_journal_is_refused_and_left_alone(tmp_path, change, puzzle, shards, words):
    journal = tmp_path / "star.jsonl"
    chilja.count("star(7)", executor=Recording(), shards=4, journal=journal)
    contents = journal.read_bytes().replace(*change)
    journal.write_bytes(contents)
    with pytest.raises(chilja.InputError, match=words):
        chilja.count(puzzle, executor=Recording(), shards=shards, journal=journal)
    assert journal.read_bytes() == contents


class OtherBuild(ThreadPoolExecutor):
    def submit(self, function, *arguments):
        return super().submit(lambda: function(*arguments) | {"plan": "another"})


def test_shares_of_another_build_do_not_join_a_journal(tmp_path):
    journal = tmp_path / "star.jsonl"
    chilja.count("star(7)", executor=Recording(), shards=4, journal=journal)
    lines = journal.read_bytes().splitlines(keepends=True)
    assert all({"puzzle", "plan"} <= json.loads(line)["count"].keys() for line in lines[1:])
    contents = b"".join([*lines[:3], lines[3][:20]])
    journal.write_bytes(contents)
    with pytest.raises(chilja.InputError, match=r"another plan than line 2 of .*star\.jsonl"):
        chilja.count("star(7)", executor=OtherBuild(), shards=4, journal=journal)
    assert journal.read_bytes() == contents


def old_journal(tmp_path, name, shares):
    journal = tmp_path / name
    journal.write_bytes(b"".join((OLD / name).read_bytes().splitlines(keepends=True)[: shares + 1]))
    return journal


@pytest.mark.parametrize(
    ("name", "puzzle", "of", "saved", "counted"),
    [
        ("star.jsonl", "star(11)", 24, 24, 0),
        ("star.jsonl", "star(11)", 24, 20, 8 + 4),
        ("star.jsonl", "star(11)", 24, 0, 24),
        ("tortoise.jsonl", "tortoise(2)", 4, 4, 0),
        ("tortoise.jsonl", "tortoise(2)", 4, 3, 4),
    ],
)
def test_a_journal_of_version_0_1_is_gone_on_from(tmp_path, name, puzzle, of, saved, counted):
    journal, whole = old_journal(tmp_path, name, saved), chilja.count(puzzle)
    for expected in (counted, 0):
        executor = Recording()
        assert chilja.count(puzzle, executor=executor, shards=of, journal=journal) == whole
        assert len(executor.shares) == expected


def test_a_journal_of_version_0_1_with_another_cut_is_refused_and_left_alone(tmp_path):
    journal = old_journal(tmp_path, "star.jsonl", 2)
    heading, *entries = map(json.loads, journal.read_bytes().splitlines())
    for entry, share in zip(entries, (23, 24), strict=True):
        entry["share"], entry["count"]["shard"] = share, f"{share}/24"
        checked = json.dumps([heading, share, entry["count"]], sort_keys=True) + "\n"
        entry["check"] = zlib.crc32(checked.encode())
    contents = "".join(json.dumps(line) + "\n" for line in [heading, *entries])
    journal.write_text(contents)
    with pytest.raises(chilja.InputError, match=r"star\.jsonl is from chilja 0\.1\.0"):
        chilja.count("star(11)", executor=Recording(), shards=24, journal=journal)
    assert journal.read_text() == contents


class Stuck(Executor):
    """Five workers that never finish."""

    _max_workers = 5

    def __init__(self):
        self.futures = []

    def submit(self, *_):
        self.futures.append(Future())
        return self.futures[-1]


def interrupt(_):
    raise KeyboardInterrupt


def test_only_a_few_of_very_many_shares_are_in_flight():
    executor = Stuck()
    with pytest.raises(KeyboardInterrupt):
        chilja.count("tortoise(3)", sum=93, executor=executor, shards=4_000_000, progress=interrupt)
    assert [future.cancelled() for future in executor.futures] == [True] * 10
    with pytest.raises(chilja.Stopped, match="4096 of 4096"):
        chilja.count("star(7)", executor=executor, shards=4096, time_limit=0)
    assert len(executor.futures) == 10


def test_an_interrupt_keeps_the_shares_that_have_come_in(tmp_path, monkeypatch):
    def finish_and_interrupt(futures, *_):
        for future in futures:
            future.result()
        raise KeyboardInterrupt

    journal = tmp_path / "star.jsonl"
    monkeypatch.setattr(_workers, "wait", finish_and_interrupt)
    with pytest.raises(KeyboardInterrupt):
        chilja.count("star(7)", executor=Recording(), shards=3, journal=journal)
    assert journal.read_bytes().count(b"\n") == 1 + 3


def test_dask_does_not_repeat_an_earlier_calls_failure(monkeypatch):
    counting, held = chilja._native.count, []

    def fail(*_):
        raise OSError("the worker is ill")

    local = {"host": "127.0.0.1", "dashboard_address": None, "processes": False}
    with Client(n_workers=1, threads_per_worker=6, protocol="tcp://", **local) as client:
        # Dask remembers a task for as long as anything holds its future, as a traceback may.
        submit = client.submit
        client.submit = lambda *it, **named: held.append(submit(*it, **named)) or held[-1]
        executor = client.get_executor()
        assert _workers.headcount(executor) == 6
        monkeypatch.setattr(chilja._native, "count", fail)
        with pytest.raises(OSError, match="ill"):
            chilja.count("star(7)", executor=executor, shards=2)
        monkeypatch.setattr(chilja._native, "count", counting)
        assert chilja.count("star(7)", executor=executor, shards=2).placements == 1008


CLIENT = """
import sys, chilja
from dask.distributed import Client
with Client(sys.argv[1]) as client:
    executor = client.get_executor()
    print(chilja.count("star(11)", executor=executor, shards=96, journal=sys.argv[2]).placements)
"""


def test_a_dask_count_survives_the_death_of_a_worker_and_of_the_client(tmp_path):
    journal = tmp_path / "star.jsonl"

    def shares():
        return journal.read_bytes().count(b"\n") - 1 if journal.exists() else 0

    def wait_for(count):
        deadline = time.monotonic() + 120
        while shares() < count:
            assert time.monotonic() < deadline and client.poll() is None
            time.sleep(0.002)

    local = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        command = [sys.executable, "-c", CLIENT, cluster.scheduler_address, str(journal)]
        client = subprocess.Popen(command)
        wait_for(2)
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        wait_for(shares() + 4)
        client.kill()
        client.wait()
        assert shares() < 96
        printed = subprocess.run(command, capture_output=True, check=True, timeout=300).stdout
    # OEIS A200720 has 53,528 magic stars of eleven points, each in 22 positions.
    assert (int(printed), shares()) == (53_528 * 22, 96)
