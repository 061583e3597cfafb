#!/usr/bin/env python3
"""Repair a puzzle file with OR-Tools CP-SAT (pip install ortools) and print one JSON line.

usage: peer_repair.py PUZZLE.json int|bool SECONDS [WORKERS]

It does what `chilja repair` does: prove the fewest changed cells, then list the ties, up to 100.
`int` is one variable a cell under AllDifferent. `bool` is one Boolean for each cell and number.
`seconds` covers the two searches alone, without start-up or model building.
"""

import json
import sys

from ortools.sat.python import cp_model

from judge import numbers

LIMIT = 100


def build(puzzle: dict, style: str) -> tuple[cp_model.CpModel, cp_model.LinearExprT]:
    """The model, and the number of cells that it changes."""
    pool = list(numbers(puzzle))
    model = cp_model.CpModel()
    values, kept = [], []
    if style == "int":
        for written in puzzle["cells"]:
            values.append(model.new_int_var_from_domain(cp_model.Domain.from_values(pool), ""))
            if written in pool:
                kept.append(model.new_bool_var(""))
                model.add(values[-1] == written).only_enforce_if(kept[-1])
                model.add(values[-1] != written).only_enforce_if(~kept[-1])
        model.add_all_different(values)
    else:
        holds = [[model.new_bool_var("") for _ in pool] for _ in pool]
        for written, row in zip(puzzle["cells"], holds, strict=True):
            model.add_exactly_one(row)
            values.append(cp_model.LinearExpr.weighted_sum(row, pool))
            if written in pool:
                kept.append(row[pool.index(written)])
        for column in zip(*holds, strict=True):
            model.add_exactly_one(column)
    for group in puzzle["groups"]:
        model.add(sum(values[cell] for cell in group["cells"]) == group["sum"])
    return model, len(pool) - sum(kept)


class Counter(cp_model.CpSolverSolutionCallback):
    """Counts solutions, and stops one past the limit."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0

    def on_solution_callback(self) -> None:
        self.count += 1
        if self.count > LIMIT:
            self.stop_search()


def run(puzzle: dict, style: str, seconds: float, workers: int = 2) -> dict:
    model, changes = build(puzzle, style)
    model.minimize(changes)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = workers
    if solver.solve(model) != cp_model.OPTIMAL:
        return {"changes": None, "ties": None, "seconds": seconds}
    fewest, spent = round(solver.objective_value), solver.wall_time

    model.clear_objective()
    model.add(changes == fewest)
    # CP-SAT lists each solution exactly once only with a single worker.
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.max_time_in_seconds = max(seconds - spent, 0.001)
    ties = Counter()
    if solver.solve(model, ties) != cp_model.OPTIMAL and ties.count <= LIMIT:
        return {"changes": fewest, "ties": None, "seconds": seconds}
    return {"changes": fewest, "ties": ties.count, "seconds": round(spent + solver.wall_time, 4)}


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    with open(sys.argv[1]) as file:
        puzzle = json.load(file)
    print(json.dumps(run(puzzle, sys.argv[2], float(sys.argv[3]), *map(int, sys.argv[4:]))))
