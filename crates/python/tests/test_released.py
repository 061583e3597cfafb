"""The Python examples of version 0.1.0's manual and notebook still run."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import chilja

MANUAL = (Path(__file__).parents[3] / "fixtures/released/manual.md").read_text(encoding="utf-8")
README, FIRST_STEPS, DASK, SLURM, SLURM_TOTAL, NOTEBOOK = re.findall(
    r"```(?:python|bash)\n(.*?)```", MANUAL, re.DOTALL
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def last_value(example, names):
    """Runs an example, and gives the value of its last line."""
    *body, last = example.splitlines()
    exec("\n".join(body), names)  # noqa: S102
    return eval(last, names)


def test_the_first_examples_and_the_notebook():
    assert last_value(README, {}) == 72
    assert len(last_value(FIRST_STEPS, {}).cells) == 833
    assert "<iframe" in last_value(NOTEBOOK, {})._repr_html_()


def test_both_recipes_for_a_cluster_give_the_whole_count():
    # Both run on a smaller tortoise, in three shares, and on this machine.
    def smaller(example):
        example = example.replace("tortoise(3)", "tortoise(2)").replace("80", "50")
        return re.sub(r"4096|1000", "3", example).replace("1001", "4")

    whole = chilja.count("tortoise(2)", sum=50).placements
    with ThreadPoolExecutor(2) as executor:
        call = smaller(DASK.splitlines()[-1]).replace("client.get_executor()", "executor")
        assert eval(call, {"chilja": chilja, "executor": executor}).placements == whole

    script = f'chilja() {{ "{sys.executable}" -m chilja "$@"; }}\n{smaller(SLURM)}'
    for task in (1, 2, 3):
        subprocess.run(["sh", "-c", f"SLURM_ARRAY_TASK_ID={task}\n{script}"], check=True)
    assert last_value(smaller(SLURM_TOTAL), {"json": json, "Path": Path}) == whole


@pytest.mark.parametrize(
    ("owner", "names"),
    [
        (lambda: chilja, "solve solutions verify count estimate sums repair generate analyze"),
        (lambda: chilja, "catalogue polytope InputError Stopped Impossible Polytope Estimate"),
        (lambda: chilja, "Answer Verification Count Sums Repair"),
        (lambda: chilja.Puzzle.load("star(6)"), "from_text from_json from_rows name cells notes"),
        (lambda: chilja.Puzzle.load("star(6)"), "cell_names numbers groups replace view"),
        (lambda: chilja.Puzzle.load("star(6)"), "to_json to_text save"),
        (lambda: chilja.solve("star(6)"), "status puzzle reason proof stats"),
        (lambda: chilja.verify("nakseo"), "valid faults"),
        (lambda: chilja.count("star(6)"), "solutions placements distinct symmetries by_sum"),
        (lambda: chilja.sums("star(6)"), "possible unknown fillings"),
        (lambda: chilja.repair("nakseo"), "changes repairs complete puzzle"),
        (lambda: chilja.polytope("cube"), "vertices edges faces cells"),
    ],
)
def test_the_names_in_the_manuals_tables_are_there(owner, names):
    assert set(names.split()) <= set(dir(owner()))
