// The recorded search as data, and the board after any number of its steps.

/**
 * @typedef {{ kind: "place", cell: number, number: number }} Place
 * @typedef {{ kind: "undo", cell: number }} Undo
 * @typedef {{ cell: number, group: number, from: number, to: number, lacks: number }} Pruned
 * @typedef {Pruned & { kind: "too-small", greatest: number }} TooSmall
 * @typedef {Pruned & { kind: "too-large", least: number }} TooLarge
 * @typedef {Place | Undo | TooSmall | TooLarge} Step
 */

/**
 * @typedef {object} Recording
 * @property {{ steps: Step[], end: "solved" | "impossible" | "cut-short" }} trace
 * @property {number[]} numbers in ascending order
 * @property {(number | null)[]} givens each cell's number before the search
 * @property {{ cells: number[], sum: string | null }[]} groups
 * @property {[x: number, y: number, radius: number][]} nodes each cell's place in the diagram
 * @property {boolean} tiles whether the cells are square
 */

/**
 * @typedef {object} Moment
 * @property {Step | undefined} step the last step taken
 * @property {(number | null)[]} values
 * @property {Set<number>} used
 * @property {Map<number, "too-small" | "too-large">} pruned what the step's cell may not take
 * @property {number | null} takenBack the number that the step removed
 * @property {Record<Step["kind"], number>} counts placements, undos, and numbers cut by each bound
 */

/**
 * The search after `count` steps.
 * @param {Recording} recording
 * @param {number} count
 * @returns {Moment}
 */
export function momentAt({ trace, numbers, givens }, count) {
  const values = [...givens];
  const used = new Set(givens.filter((value) => value !== null));
  const counts = { place: 0, undo: 0, "too-small": 0, "too-large": 0 };
  /** @type {Map<number, (TooSmall | TooLarge)[]>} */
  const bounds = new Map();
  /** @type {number[]} */
  const path = [];
  let takenBack = null;

  for (const step of trace.steps.slice(0, count)) {
    // Coming back to a cell forgets the bounds of those that were tried after it.
    if (bounds.has(step.cell)) {
      for (const later of path.splice(path.lastIndexOf(step.cell) + 1)) bounds.delete(later);
    } else {
      bounds.set(step.cell, []);
      path.push(step.cell);
    }
    takenBack = step.kind === "undo" ? values[step.cell] : null;
    if (step.kind === "place") {
      values[step.cell] = step.number;
      used.add(step.number);
      counts.place += 1;
    } else if (step.kind === "undo") {
      values[step.cell] = null;
      if (takenBack !== null) used.delete(takenBack);
      counts.undo += 1;
    } else {
      bounds.get(step.cell)?.push(step);
      counts[step.kind] += freeWithin(numbers, used, step).length;
    }
  }

  const step = trace.steps[count - 1];
  const pruned = new Map();
  for (const bound of bounds.get(step?.cell) ?? []) {
    for (const number of freeWithin(numbers, used, bound)) pruned.set(number, bound.kind);
  }
  return { step, values, used, pruned, takenBack, counts };
}

/**
 * @param {number[]} numbers
 * @param {Set<number>} used
 * @param {Pruned} range
 */
function freeWithin(numbers, used, { from, to }) {
  const within = numbers.slice(rankOf(numbers, from), rankOf(numbers, to + 1));
  return within.filter((number) => !used.has(number));
}

/**
 * How many of the ascending `numbers` are less than `value`.
 * @param {number[]} numbers
 * @param {number} value
 */
export function rankOf(numbers, value) {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * The index of the group that a step is about, or −1 if its cell lies in none.
 * @param {Recording} recording
 * @param {Step} step
 */
export function groupOf({ groups }, step) {
  return "group" in step ? step.group : groups.findIndex(({ cells }) => cells.includes(step.cell));
}
