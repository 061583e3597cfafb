// Picks the next hint from the deductions that Rust worked out. No reasoning happens here.

/** @import { Board } from "#page/model/board.js" */

/** @typedef {{number: number, cells: number[]}} Placement Any of `cells` may take the number. */
/** @typedef {{kind: "every-set" | "together", groups: number[], numbers: number[]}} Claim */

/**
 * One alternative to a deduction, and where it fails.
 * @typedef {object} Case
 * @property {Placement[]} suppose
 * @property {Placement[]} forces
 * @property {{group: number}} deadEnd A group that no set of numbers would complete.
 */

/**
 * @typedef {object} Deduction
 * @property {"only-set" | "only-group" | "claim" | "contradiction" | "search"} rule
 * @property {number[]} groups
 * @property {Placement[]} placements
 * @property {Claim[]} [claims]
 * @property {"only-set" | "only-group"} [then] The rule that the claims open the way for.
 * @property {Case[]} [cases]
 */

/**
 * @typedef {object} Hints
 * @property {"unique" | "several" | "none" | "unknown"} verdict
 * @property {number[] | null} solution
 * @property {Deduction[]} deductions
 */

/**
 * @typedef {{wrong: number} | {deduction: Deduction, entries: {cell: number, value: number}[]}} Hint
 *   A cell to clear, or a deduction with the entries that it still calls for.
 */

/**
 * The first wrong entry; if there is none, the first deduction not yet made.
 * @param {Board} board
 * @param {Hints} hints
 * @returns {Hint | null}
 */
export function nextHint(board, { solution, deductions }) {
  if (!solution) return null;
  const homes = new Map(solution.map((number, cell) => [number, cell]));

  /** @type {Set<number>} */
  const placed = new Set();
  for (const [cell, value] of board.values.entries()) {
    if (value === null || !board.isOpen(cell)) continue;
    const home = homes.get(value) ?? cell;
    // Cells in exactly the same groups are twins, and their order is free.
    const belongs =
      board.isOpen(home) && board.groupsOf[home].join() === board.groupsOf[cell].join();
    if (!belongs || placed.has(value)) return { wrong: cell };
    placed.add(value);
  }

  const deduction = deductions.find(({ placements }) =>
    placements.some(({ number }) => !placed.has(number)),
  );
  if (!deduction) return null;
  const taken = new Set();
  const entries = deduction.placements
    .filter(({ number }) => !placed.has(number))
    .map(({ number, cells }) => {
      const cell =
        cells.find((twin) => board.values[twin] === null && !taken.has(twin)) ?? cells[0];
      taken.add(cell);
      return { cell, value: number };
    });
  return { deduction, entries };
}
