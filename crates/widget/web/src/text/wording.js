// Puts a board's facts into words, in the reader's language.

import { en } from "#page/text/en.js";
import { ko } from "#page/text/ko.js";

/** @import { Board, Tally } from "#page/model/board.js" */
/** @import { Fault } from "#page/model/scene.js" */
/** @import { Store } from "#page/model/store.js" */

export class Wording {
  /**
   * @param {Board} board
   * @param {Store} store
   */
  constructor(board, store) {
    this.board = board;
    this.store = store;
  }

  get words() {
    return { en, ko }[this.store.view.language];
  }

  /** Such as "49 numbers from 1 to 49 · 7 clusters · each adds up to 175". */
  summary() {
    const { board, words } = this;
    if (board.groups.length === 0) return words.vertices(board.size);
    const { sum } = board.groups[0];
    const common = board.groups.every((group) => group.sum === sum) ? board.tally(0).target : null;
    return [
      words.numbers(board.lowest, board.highest, board.size),
      words.groups(board.groups.length, board.overlaps),
      ...(common === null ? [] : [words.eachSums(common)]),
      ...(board.superCount > 1 ? [words.supers(board.superCount)] : []),
    ].join(" · ");
  }

  groupNoun() {
    return this.board.overlaps ? this.words.group : this.words.cluster;
  }

  /** @param {number} group */
  groupName(group) {
    return this.board.groups[group].name ?? `${this.groupNoun()} ${group + 1}`;
  }

  /** @param {number} cell */
  kind(cell) {
    const { board, words } = this;
    const groups = board.groupsOf[cell];
    if (board.values[cell] === null) return words.blank;
    if (board.groups.length === 0) return words.vertex;
    if (board.isCenter[cell]) return words.center;
    if (groups.length > 1) return words.shared;
    return board.groups[groups[0]]?.center === undefined ? words.number : words.peripheral;
  }

  /**
   * How a tally stands against its target; nothing if it is met or unknown.
   * @param {Tally} tally
   */
  standing({ total, target, blanks }) {
    if (target === null) return "";
    if (blanks > 0 && (total <= target || this.board.lowest < 0)) {
      return this.words.lacks(target - total);
    }
    return total === target ? "" : this.excess(total - target);
  }

  /** @param {bigint} excess */
  excess(excess) {
    return excess > 0n ? this.words.over(excess) : this.words.under(-excess);
  }

  /** @param {Fault} fault */
  fault(fault) {
    if (fault.kind === "sum") {
      const { group, excess } = fault;
      return `${this.groupName(group)}: ${this.standing(this.board.tally(group)) || this.excess(BigInt(excess))}`;
    }
    if (fault.kind === "repeated") return this.words.repeated(fault.value, fault.cells.length);
    return this.words[fault.kind](fault.value);
  }

  /**
   * What is wrong with a cell, and what a repair did to it.
   * @param {number} cell
   */
  remarks(cell) {
    const { board } = this;
    const faults = board.faultsAt.get(cell) ?? [];
    const change = board.changes.has(cell) ? [this.words.was(board.changes.get(cell) ?? "?")] : [];
    return [...faults.map((fault) => this.fault(fault)), ...change];
  }
}
