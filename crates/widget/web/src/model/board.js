// The puzzle as it stands now: its numbers, its sums and its faults.

import { append } from "#page/lists.js";

/** @import { Fault, Scene } from "#page/model/scene.js" */

/**
 * @typedef {object} Tally
 * @property {bigint} total Of the cells that are filled.
 * @property {bigint | null} target
 * @property {number} blanks
 */

/** The most clusters that can be laid side by side. */
const MOST_PARTED = 2500;

export class Board {
  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.groups = scene.groups;
    this.size = scene.cells.value.length;
    /** The scene's numbers, and the player's. */
    this.values = [...scene.cells.value];
    /** @type {Map<number, number[]>} Pencil marks, by cell. */
    this.pencil = new Map();
    /** What a repair replaced, by cell. */
    this.changes = new Map(scene.changes.map(({ cell, old }) => [cell, old]));

    /** @type {number[][]} The groups that hold each cell. */
    this.groupsOf = this.values.map(() => []);
    this.isCenter = new Uint8Array(this.size);
    this.groups.forEach((group, index) => {
      for (const cell of group.cells) this.groupsOf[cell].push(index);
      if (group.center !== undefined) this.isCenter[group.center] = 1;
    });
    this.overlaps = this.groupsOf.some((groups) => groups.length > 1);
    this.superSize = scene.superGroups[0] ?? 0;
    this.superCount = this.superSize && Math.ceil(this.groups.length / this.superSize);

    const { anchor } = scene.cells;
    /** For each group, the anchor on which all of it hangs, or -1. */
    this.flowers = this.groups.map(({ cells }) =>
      cells.every((cell) => anchor[cell] === anchor[cells[0]]) ? anchor[cells[0]] : -1,
    );
    /** How many clusters share an island when they are laid side by side. */
    this.islandSize = this.superCount > 1 ? this.superSize : 1;
    this.canPart =
      scene.dim > 2 &&
      this.groups.length > 1 &&
      this.groups.length <= MOST_PARTED &&
      !this.flowers.includes(-1) &&
      this.groupsOf.every((groups) => groups.length === 1);
    this.opensApart =
      this.canPart &&
      (scene.view.apart ?? (scene.dim === 4 && this.superCount > 1 && scene.rings.length === 0));

    const { numbers } = scene;
    this.lowest = Array.isArray(numbers) ? numbers.reduce((a, b) => Math.min(a, b)) : numbers.from;
    this.highest = Array.isArray(numbers) ? numbers.reduce((a, b) => Math.max(a, b)) : numbers.to;

    /** @type {Fault[]} */
    this.faults = [];
    /** @type {Map<number, Fault[]>} The faults that point at each cell. */
    this.faultsAt = new Map();
    this.isFaulty = new Uint8Array(this.size);
    /** @type {Set<number>} */
    this.faultyGroups = new Set();
    /** @type {bigint | null} The sum that groups with none of their own seem to share. */
    this.commonSum = null;
    this.findCommonSum();
    this.setFaults(scene.faults);
  }

  /** @param {Fault[]} faults */
  setFaults(faults) {
    this.faults = faults;
    this.faultsAt.clear();
    this.isFaulty.fill(0);
    this.faultyGroups.clear();
    for (const fault of faults) {
      if (fault.kind === "sum") this.faultyGroups.add(fault.group);
      for (const cell of "cells" in fault ? fault.cells : []) {
        this.isFaulty[cell] = 1;
        append(this.faultsAt, cell, fault);
      }
    }
  }

  /** Takes the most frequent total of the full groups that state no sum. */
  findCommonSum() {
    /** @type {Map<bigint, number>} */
    const votes = new Map();
    let most = 0;
    this.commonSum = null;
    this.groups.forEach((group, index) => {
      if (group.sum !== undefined) return;
      const { total, blanks } = this.tally(index);
      if (blanks > 0) return;
      const count = (votes.get(total) ?? 0) + 1;
      votes.set(total, count);
      if (count > most) [most, this.commonSum] = [count, total];
    });
  }

  /**
   * Whether the puzzle left this cell to the player.
   * @param {number} cell
   */
  isOpen(cell) {
    return this.scene.cells.value[cell] === null;
  }

  blankCount() {
    return this.values.filter((value) => value === null).length;
  }

  /**
   * The super-group of a group, or -1.
   * @param {number | undefined} group
   */
  superOf(group) {
    return this.superSize && group !== undefined ? Math.floor(group / this.superSize) : -1;
  }

  /**
   * The groups that share a super-group with `group`, at `level` of the tower.
   * @param {number} group
   */
  family(group, level = 0) {
    const size = this.scene.superGroups.slice(0, level + 1).reduce((a, b) => a * b, 1);
    const index = Math.floor(group / size);
    const length = Math.min(size, this.groups.length - index * size);
    return { index, groups: Array.from({ length }, (_, member) => index * size + member) };
  }

  /**
   * The cells of a group in reading order: centre first.
   * @param {number} group
   */
  cellsOf(group) {
    const { cells, center } = this.groups[group];
    return center === undefined ? cells : [center, ...cells.filter((cell) => cell !== center)];
  }

  /**
   * @param {number} group
   * @returns {Tally}
   */
  tally(group) {
    const { cells, sum } = this.groups[group];
    let total = 0n;
    let blanks = 0;
    for (const cell of cells) {
      const value = this.values[cell];
      if (value === null) blanks += 1;
      else total += BigInt(value);
    }
    return { total, blanks, target: sum === undefined ? this.commonSum : BigInt(sum) };
  }

  /**
   * @param {number[]} groups
   * @returns {Tally}
   */
  tallyAll(groups) {
    return groups
      .map((group) => this.tally(group))
      .reduce((a, b) => ({
        total: a.total + b.total,
        blanks: a.blanks + b.blanks,
        target: a.target === null || b.target === null ? null : a.target + b.target,
      }));
  }
}
