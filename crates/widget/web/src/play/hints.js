// Picks the next hint from the deductions that Rust worked out. No reasoning happens here.

import { append } from "#page/lists.js";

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
  const standIn = matchExchangeableGroups(board, homes);
  /** @param {number} cell */
  const moved = (cell) => {
    const [group] = board.groupsOf[cell];
    const other = standIn.get(group);
    if (other === undefined) return cell;
    return board.groups[other].cells[board.groups[group].cells.indexOf(cell)];
  };

  /** @type {Set<number>} */
  const placed = new Set();
  for (const [cell, value] of board.values.entries()) {
    if (value === null || !board.isOpen(cell)) continue;
    const home = moved(homes.get(value) ?? cell);
    // Cells in exactly the same groups are twins, and their order is free.
    const belongs =
      board.isOpen(home) && board.groupsOf[home].join() === board.groupsOf[cell].join();
    if (!belongs || placed.has(value)) return { wrong: cell };
    placed.add(value);
  }

  const next = deductions.find(({ placements }) =>
    placements.some(({ number }) => !placed.has(number)),
  );
  if (!next) return null;
  const deduction = renamed(next, moved, (group) => standIn.get(group) ?? group);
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

/**
 * Wholly blank, separate groups of one size and sum may trade their numbers. This says which
 * group the player is using for each such group of the solution.
 * @param {Board} board
 * @param {Map<number, number>} homes Each number's cell in the solution.
 */
function matchExchangeableGroups(board, homes) {
  /** @type {Map<string, number[]>} */
  const kinds = new Map();
  board.groups.forEach(({ cells, sum }, group) => {
    if (!cells.every((cell) => board.isOpen(cell) && board.groupsOf[cell].length === 1)) return;
    append(kinds, `${cells.length} ${sum}`, group);
  });

  /** @type {Map<number, number>} */
  const standIn = new Map();
  for (const alike of kinds.values()) {
    const unused = alike.filter((group) => {
      const value = board.groups[group].cells
        .map((cell) => board.values[cell])
        .find((entry) => entry !== null);
      const source = value === undefined ? -1 : board.groupsOf[homes.get(value) ?? 0][0];
      const matches = alike.includes(source) && !standIn.has(source);
      if (matches) standIn.set(source, group);
      return !matches;
    });
    alike
      .filter((group) => !standIn.has(group))
      .forEach((group, at) => standIn.set(group, unused[at]));
  }
  return standIn;
}

/**
 * @param {Deduction} deduction
 * @param {(cell: number) => number} cell
 * @param {(group: number) => number} group
 * @returns {Deduction}
 */
function renamed(deduction, cell, group) {
  /** @param {Placement[]} placements */
  const move = (placements) => placements.map((each) => ({ ...each, cells: each.cells.map(cell) }));
  return {
    ...deduction,
    groups: deduction.groups.map(group),
    placements: move(deduction.placements),
    claims: deduction.claims?.map((claim) => ({ ...claim, groups: claim.groups.map(group) })),
    cases: deduction.cases?.map(({ suppose, forces, deadEnd }) => ({
      suppose: move(suppose),
      forces: move(forces),
      deadEnd: { group: group(deadEnd.group) },
    })),
  };
}
