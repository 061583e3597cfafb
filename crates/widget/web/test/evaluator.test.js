// The page's evaluator agrees with Rust's verifier, whose faults each scene carries.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Evaluator } from "#page/model/evaluator.js";
import { pageOf, randomFrom, sceneOf } from "./support.js";

const CASES = Number(process.env.CASES ?? 60);
const SIZE = 6;

/** A small puzzle with every kind of condition, most of which its cells meet. */
function randomPuzzle(random) {
  const below = (bound) => Math.floor(random() * bound);
  const any = (items) => items[below(items.length)];
  const [scale, shift] = any([
    [1, 0],
    [1, -4],
    [99_999_999_999, -7],
  ]);
  const draw = () => below(9) * scale + shift;
  const numbers = Array.from({ length: SIZE + 1 }, draw);
  const cells = numbers.slice(0, SIZE);
  const groups = [0, 1, 2, 3].map((first) => {
    const members = [first, first + 1, first + 2].slice(0, 2 + below(2));
    const total = members.reduce((sum, cell) => sum + cells[cell], 0);
    const range = { from: total - scale * below(3), to: total + scale * below(3) };
    const residues = { mod: 2 + below(2), from: below(2), to: 1 + below(2) };
    const sum = any([total, total, range, range, "S", "T", null]);
    return { cells: members, sum, ...(below(4) === 0 && { residues }) };
  });
  const allowed = [[below(SIZE), [...new Set([draw(), ...cells.slice(below(4))])]]];
  for (let slips = below(3); slips > 0; slips--) cells[below(SIZE)] = draw();
  return { chilja: 2, numbers, cells, groups, allowed };
}

const faultsOf = (evaluator, values) => evaluator.faults(values, evaluator.unknownsIn(values));
const sorted = (faults) => faults.map((it) => JSON.stringify(Object.entries(it).sort())).sort();

test("on random fillings, the evaluator finds the faults that the verifier finds", () => {
  const random = randomFrom(20_240_607);
  const seen = new Set();
  for (let round = 0; round < CASES; round++) {
    const puzzle = randomPuzzle(random);
    const { cells } = puzzle;
    const some = cells.map((number) => (random() < 0.3 ? null : number));
    const [blank, partial, full] = [cells.map(() => null), some, cells].map((cells) =>
      sceneOf(pageOf({ ...puzzle, cells })),
    );
    // The blank puzzle's scene knows nothing of the filling, as when it is played.
    const evaluator = new Evaluator(blank);
    const shown = JSON.stringify([puzzle, some]);
    assert.deepEqual(sorted(faultsOf(evaluator, cells)), sorted(full.faults), shown);

    // The verifier waits until a group is full. The page may speak sooner, but never wrongly.
    const isEarly = ({ kind, group }) =>
      kind === "sum" && puzzle.groups[group].cells.some((cell) => some[cell] === null);
    const faults = faultsOf(evaluator, some);
    assert.deepEqual(sorted(faults.filter((it) => !isEarly(it))), sorted(partial.faults), shown);
    if (full.faults.length === 0) assert.deepEqual(faults, [], shown);
    for (const { kind } of full.faults.length ? full.faults : [{ kind: "none" }]) seen.add(kind);
  }
  const kinds = ["disallowed", "foreign", "none", "repeated", "residue", "sum"];
  assert.deepEqual([...seen].sort(), kinds);
});

const over = (numbers, model) => new Evaluator({ model, numbers, groups: [{ cells: [0, 1] }] });

test("a sum with blanks is broken only once no number can mend it", () => {
  const states = (least, weights) => {
    const sum = { kind: "sum", group: 0, weights, total: "5" };
    const evaluator = over({ from: least, to: 9 }, { sums: [], others: [sum] });
    const state = (values) => evaluator.tally(evaluator.sumOf(0), values, []).state;
    return [state([1, null]), state([7, null]), state([4, 1]), state([4, 3])].join(" ");
  };
  const twiceAnd = (...weight) => [["2", ["identity"]], weight];
  assert.equal(states(1), "open fault valid fault");
  assert.equal(states(-2), "open open valid fault");
  assert.equal(states(1, twiceAnd("-1", ["identity"])), "open open fault valid");
  assert.equal(states(-2, twiceAnd("1", ["residue", 3])), "open fault fault fault");
});

test("an unknown may have a constant added, and a cardinality may count the numbers themselves", () => {
  const evaluator = over([1, 1, 2, 4], {
    unknowns: [{}],
    sums: [[1, 0]],
    others: [
      { kind: "sum", group: 0, cells: [2], total: { unknown: 0, plus: "1" } },
      { kind: "cardinality", group: 0, table: ["identity"], from: 0, to: 1 },
    ],
  });
  assert.deepEqual(faultsOf(evaluator, [1, 2, 4]), []);
  assert.deepEqual(faultsOf(evaluator, [1, 1, 4]), [
    { kind: "sum", group: 0, excess: "1" },
    { kind: "repeated", value: 1, cells: [0, 1] },
  ]);
});

test("groups that share a sum cost the scene one entry", () => {
  assert.deepEqual(sceneOf(pageOf("square(5)")).model, { sums: [[12, "65"]] });
});
