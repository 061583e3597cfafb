// The lowered model: the compact form that Rust's `scene/constraints.rs` writes, and the
// constraints that it stands for. Totals and coefficients come in decimal, as they may pass 2^53.

/** @typedef {{from: number, to: number} | number[]} Numbers A list is in rising order. */
/** @typedef {["identity"] | ["residue", number]} Table A value for each number. */
/** @typedef {{coefficient: bigint, table: Table}} Weight */

/**
 * @typedef {object} Sum `from ≤ terms − unknown ≤ to`.
 * @property {"sum"} kind
 * @property {number} group
 * @property {number[]} cells
 * @property {Weight[] | undefined} weights One for each cell, unless the numbers count as they are.
 * @property {number | null} unknown
 * @property {bigint} from
 * @property {bigint} to
 * @property {boolean} isRange
 */

/**
 * Each of the table's values is that of `from` to `to` of the cells.
 * @typedef {{kind: "cardinality", group: number, cells: number[], table: Table, from: number,
 *   to: number}} Cardinality
 */

/** @typedef {{kind: "domain", cell: number, numbers: Numbers, words: string}} Domain */
/** @typedef {Sum | Cardinality | Domain} Constraint */

/**
 * An exact sum, a range, the index of an unknown, or an unknown plus a constant.
 * @typedef {string | [string, string] | number | {unknown: number, plus: string}} Total
 */

/**
 * Without `cells`, a constraint has those of its group.
 * @typedef {{kind: "sum", group: number, cells?: number[], weights?: [string, Table][], total: Total}
 *   | Omit<Cardinality, "cells"> & {cells?: number[]}
 *   | Domain} Packed
 */

/**
 * @typedef {object} Model
 * @property {{name?: string, value?: string}[]} [unknowns] With a value where the puzzle's own
 *   numbers show one.
 * @property {[groups: number, total: Total][]} sums The unit sums of the first groups, in runs.
 * @property {Packed[]} [others]
 */

/**
 * @param {Model} model
 * @param {{cells: number[]}[]} groups
 * @returns {Constraint[]}
 */
export function unpack({ sums, others = [] }, groups) {
  const totals = sums.flatMap(([count, total]) => Array.from({ length: count }, () => total));
  /** @type {Packed[]} */
  const own = totals.map((total, group) => ({ kind: "sum", group, total }));
  return [...own, ...others].map((packed) => {
    switch (packed.kind) {
      case "sum": {
        const { kind, group, cells = groups[group].cells, total } = packed;
        const weights = packed.weights?.map(([by, table]) => ({ coefficient: BigInt(by), table }));
        return { kind, group, cells, weights, ...bounds(total) };
      }
      case "cardinality":
        return { cells: groups[packed.group].cells, ...packed };
      case "domain":
        return packed;
    }
  });
}

/** @param {Total} total */
function bounds(total) {
  /** @type {(unknown: number | null, from: string, to?: string) => Pick<Sum, "unknown" | "from" | "to" | "isRange">} */
  const of = (unknown, from, to) => ({
    unknown,
    from: BigInt(from),
    to: BigInt(to ?? from),
    isRange: to !== undefined,
  });
  if (typeof total === "string") return of(null, total);
  if (typeof total === "number") return of(total, "0");
  return Array.isArray(total) ? of(null, ...total) : of(total.unknown, total.plus);
}
