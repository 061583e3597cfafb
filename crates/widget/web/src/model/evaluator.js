// The one place that decides whether a constraint holds, is broken or is still open. This takes no
// reasoning, and gives nothing away. A test holds it to the faults that Rust's verifier finds.

import { append } from "#page/lists.js";
import { unpack } from "#page/model/constraints.js";
import { rising, without } from "#page/multiset.js";

/** @import { Cardinality, Constraint, Domain, Numbers, Sum, Table, Weight } from "#page/model/constraints.js" */
/** @import { Fault, Scene } from "#page/model/scene.js" */

/** @typedef {(number | null)[]} Values Each cell's number, or null for a blank. */
/** @typedef {(bigint | null)[]} Unknowns What each unknown sum is held to, if that is known. */

/**
 * @typedef {object} Tally A sum as it stands.
 * @property {bigint} total Of the cells that are filled.
 * @property {number} blanks
 * @property {bigint | null} target
 * @property {[bigint, bigint] | null} range The least and the greatest sum, in place of a target.
 * @property {boolean} canFall Whether filling a blank can lower the total.
 * @property {bigint} excess By how much it is sure to miss; below zero if it falls short.
 * @property {"valid" | "fault" | "open"} state
 */

export class Evaluator {
  /** @type {Constraint[][]} Those that stem from each group. */
  #ofGroup;
  #numbers;
  /** @type {number[] | undefined} */
  #pool;

  /** @param {Pick<Scene, "model" | "groups" | "numbers">} scene */
  constructor({ model, groups, numbers }) {
    this.#numbers = numbers;
    this.#ofGroup = groups.map(() => []);
    this.lowest = Array.isArray(numbers) ? numbers[0] : numbers.from;
    this.highest = Array.isArray(numbers) ? numbers[numbers.length - 1] : numbers.to;
    this.unknowns = model.unknowns ?? [];
    this.constraints = unpack(model, groups);
    /** @type {Map<number, Domain>} By cell. */
    this.domains = new Map();
    for (const constraint of this.constraints) {
      if (constraint.kind === "domain") this.domains.set(constraint.cell, constraint);
      else this.#ofGroup[constraint.group].push(constraint);
    }
  }

  /** The puzzle's numbers with their repeats, in rising order. */
  get pool() {
    const [numbers, { lowest, highest }] = [this.#numbers, this];
    this.#pool ??= Array.isArray(numbers)
      ? numbers
      : Array.from({ length: highest - lowest + 1 }, (_, rank) => lowest + rank);
    return this.#pool;
  }

  /**
   * The copies that no cell has taken.
   * @param {Values} values
   */
  unused(values) {
    return without(this.pool, values);
  }

  /**
   * How often the pool lists a number.
   * @param {number} number
   */
  copiesOf(number) {
    return copies(this.#numbers, number);
  }

  /**
   * Whether a cell's domain, if it has one, lets it hold a number.
   * @type {(cell: number, number: number) => boolean}
   */
  allows(cell, number) {
    const domain = this.domains.get(cell);
    return !domain || copies(domain.numbers, number) > 0;
  }

  /**
   * A group's own sum, which is the first of its constraints.
   * @param {number} group
   */
  sumOf(group) {
    return /** @type {Sum} */ (this.#ofGroup[group][0]);
  }

  /**
   * The name of the unknown that a group adds up to, if it has one.
   * @param {number} group
   */
  sumName(group) {
    const { unknown } = this.sumOf(group);
    return unknown === null ? undefined : this.unknowns[unknown].name;
  }

  /**
   * The unknown that a group adds up to, unless the puzzle's own numbers show its value.
   * @param {number} group
   */
  openUnknown(group) {
    const { unknown } = this.sumOf(group);
    return unknown !== null && this.unknowns[unknown].value === undefined ? unknown : null;
  }

  /**
   * How often each residue must occur in a group, if that is asked.
   * @param {number} group
   */
  residuesOf(group) {
    for (const it of this.#ofGroup[group]) {
      if (it.kind === "cardinality" && it.table[0] === "residue") {
        return { modulus: it.table[1], from: it.from, to: it.to };
      }
    }
    return undefined;
  }

  /**
   * An unknown that the puzzle's own numbers leave open is held to the commonest total of its full
   * sums; of several, to the one that is seen first.
   * @param {Values} values
   * @returns {Unknowns}
   */
  unknownsIn(values) {
    /** @type {Map<bigint, number>[]} */
    const votes = this.unknowns.map(() => new Map());
    for (const sum of this.constraints) {
      if (sum.kind !== "sum" || sum.unknown === null) continue;
      const { total, blanks } = this.#addUp(sum, values);
      const [ballots, value] = [votes[sum.unknown], total - sum.from];
      if (blanks === 0) ballots.set(value, (ballots.get(value) ?? 0) + 1);
    }
    return this.unknowns.map(({ value }, unknown) => {
      if (value !== undefined) return BigInt(value);
      if (votes[unknown].size === 0) return null;
      return [...votes[unknown]].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
    });
  }

  /**
   * @param {Sum} sum
   * @param {Values} values
   * @param {Unknowns} unknowns
   * @returns {Tally}
   */
  tally(sum, values, unknowns) {
    const { from, to, unknown, isRange } = sum;
    const base = unknown === null ? 0n : unknowns[unknown];
    const target = isRange || base === null ? null : base + from;
    return judged({ ...this.#addUp(sum, values), target, range: isRange ? [from, to] : null });
  }

  /**
   * Whether the numbers break none of a group's constraints.
   * @type {(group: number, values: Values, unknowns: Unknowns) => boolean}
   */
  keeps(group, values, unknowns) {
    return this.#ofGroup[group].every((it) => this.#broken(it, values, unknowns).length === 0);
  }

  /**
   * Every way in which the numbers break the pool or a constraint.
   * @param {Values} values
   * @param {Unknowns} unknowns
   * @returns {Fault[]}
   */
  faults(values, unknowns) {
    /** @type {Map<number, number[]>} */
    const places = new Map();
    values.forEach((value, cell) => value === null || append(places, value, cell));
    /** @param {Constraint} constraint */
    const broken = (constraint) => this.#broken(constraint, values, unknowns);
    /** @type {(entry: [number, number[]]) => Fault[]} */
    const misused = ([value, cells]) => {
      const copies = this.copiesOf(value);
      if (copies === 0) return cells.map((cell) => ({ kind: "foreign", value, cells: [cell] }));
      return cells.length > copies ? [{ kind: "repeated", value, cells }] : [];
    };
    // The first is the one that a game speaks of, so those of single cells come first.
    return [
      ...[...this.domains.values()].flatMap(broken),
      ...[...places].flatMap(misused),
      ...this.#ofGroup.flat().flatMap(broken),
    ];
  }

  /**
   * @param {Constraint} constraint
   * @param {Values} values
   * @param {Unknowns} unknowns
   * @returns {Fault[]} None while it holds or is open.
   */
  #broken(constraint, values, unknowns) {
    switch (constraint.kind) {
      case "sum": {
        const { excess } = this.tally(constraint, values, unknowns);
        return excess ? [{ kind: "sum", group: constraint.group, excess: String(excess) }] : [];
      }
      case "cardinality":
        return this.#miscounts(constraint, values).map(([value, count]) =>
          miscounted(constraint, values, value, count),
        );
      case "domain": {
        const { cell } = constraint;
        const value = values[cell];
        if (value === null || this.allows(cell, value)) return [];
        return [{ kind: "disallowed", value, cells: [cell] }];
      }
    }
  }

  /**
   * @param {Sum} sum
   * @param {Values} values
   */
  #addUp({ cells, weights }, values) {
    let [total, blanks, canFall] = [0n, 0, false];
    cells.forEach((cell, at) => {
      const [number, weight] = [values[cell], weights?.[at]];
      if (number !== null) total += weighed(weight, number);
      else [blanks, canFall] = [blanks + 1, canFall || this.#canBeNegative(weight)];
    });
    return { total, blanks, canFall };
  }

  /** @param {Weight | undefined} weight */
  #canBeNegative(weight) {
    if (!weight) return this.lowest < 0;
    const { coefficient, table } = weight;
    return this.#endsOf(table).some((value) => coefficient * BigInt(value) < 0n);
  }

  /**
   * The least and the greatest of a table's values.
   * @param {Table} table
   * @returns {[number, number]}
   */
  #endsOf(table) {
    switch (table[0]) {
      case "identity":
        return [this.lowest, this.highest];
      case "residue":
        return [0, table[1] - 1];
    }
  }

  /**
   * The values of a table that a cardinality counts, in rising order.
   * @param {Table} table
   * @returns {Iterable<number>}
   */
  #valuesOf(table) {
    switch (table[0]) {
      case "identity":
        return new Set(this.pool);
      case "residue":
        return Array(table[1]).keys();
    }
  }

  /**
   * The values that occur too often or too seldom, with their counts. One is too rare only once
   * every cell is filled, and no more of those are listed than there are cells.
   * @param {Cardinality} cardinality
   * @param {Values} values
   */
  #miscounts({ cells, table, from, to }, values) {
    const numbers = cells.map((cell) => values[cell]).filter((number) => number !== null);
    /** @type {Map<number, number>} */
    const counts = new Map();
    for (const value of numbers.map((number) => valueIn(table, number)).sort(rising)) {
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    const wrong = [...counts].filter(([, count]) => count > to);
    const most = wrong.length + cells.length;
    for (const value of from > 0 && numbers.length === cells.length ? this.#valuesOf(table) : []) {
      const count = counts.get(value) ?? 0;
      if (count < from && wrong.push([value, count]) === most) break;
    }
    return wrong;
  }
}

/**
 * The tally of several sums taken as one.
 * @param {Tally[]} tallies
 */
export function combined(tallies) {
  return tallies.reduce((a, b) =>
    judged({
      total: a.total + b.total,
      blanks: a.blanks + b.blanks,
      target: a.target === null || b.target === null ? null : a.target + b.target,
      range: null,
      canFall: a.canFall || b.canFall,
    }),
  );
}

/**
 * While a sum has blanks, only too much is sure to be wrong, and only if no blank can lower it.
 * @param {Omit<Tally, "excess" | "state">} tally
 * @returns {Tally}
 */
function judged({ total, blanks, target, range, canFall }) {
  const [least, most] = range ?? [target ?? total, target ?? total];
  const over = total > most && !canFall ? total - most : 0n;
  const excess = total < least && blanks === 0 ? total - least : over;
  const state = excess ? "fault" : blanks > 0 ? "open" : "valid";
  return { total, blanks, target, range, canFall, excess, state };
}

/**
 * The remainder that is never negative.
 * @type {(number: number, modulus: number) => number}
 */
export const residueOf = (number, modulus) => ((number % modulus) + modulus) % modulus;

/** @type {(table: Table, number: number) => number} */
function valueIn(table, number) {
  switch (table[0]) {
    case "identity":
      return number;
    case "residue":
      return residueOf(number, table[1]);
  }
}

/** @type {(weight: Weight | undefined, number: number) => bigint} */
const weighed = (weight, number) =>
  weight ? weight.coefficient * BigInt(valueIn(weight.table, number)) : BigInt(number);

/** @type {(cardinality: Cardinality, values: Values, value: number, count: number) => Fault} */
function miscounted({ group, cells, table, to }, values, value, count) {
  switch (table[0]) {
    case "identity":
      if (count <= to) return { kind: "missing", value };
      return { kind: "repeated", value, cells: cells.filter((cell) => values[cell] === value) };
    case "residue":
      return { kind: "residue", group, residue: value, count };
  }
}

/** @type {(numbers: Numbers, number: number) => number} */
function copies(numbers, number) {
  if (!Array.isArray(numbers)) return Number(number >= numbers.from && number <= numbers.to);
  /** @param {number} bound */
  const below = (bound) => {
    let [low, high] = [0, numbers.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (numbers[middle] < bound) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return below(number + 1) - below(number);
}
