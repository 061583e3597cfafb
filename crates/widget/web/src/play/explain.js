// Puts a hint into words: first its reason, and only then its answer.

import { append } from "#page/lists.js";

/** @import { Case, Deduction, Hint, Placement } from "#page/play/hints.js" */
/** @import { PlayWords } from "#page/play/en.js" */
/** @import { Wording } from "#page/text/wording.js" */

export class Explainer {
  /**
   * @param {Wording} wording
   * @param {PlayWords} words
   */
  constructor(wording, words) {
    this.board = wording.board;
    this.wording = wording;
    this.words = words;
  }

  /** @param {Hint} hint */
  reason(hint) {
    const { board, words } = this;
    if ("wrong" in hint)
      return words.wrong(board.values[hint.wrong] ?? "", this.#place(hint.wrong));
    const { deduction, entries } = hint;
    const place = this.#place(entries[0].cell);
    switch (deduction.rule) {
      case "claim": {
        const claims = (deduction.claims ?? []).map(({ kind, groups, numbers }) =>
          words[kind](this.#names(groups), words.list(numbers)),
        );
        return [words.claim, ...claims, this.#simpleReason(deduction, deduction.then, true)].join(
          " ",
        );
      }
      case "contradiction": {
        const cases = (deduction.cases ?? []).map((each) => this.#refutation(each));
        return [words.contradiction, ...cases, words.onlyWayLeft].join(" ");
      }
      case "search":
        return words.search(place);
      default:
        return this.#simpleReason(deduction, deduction.rule, false);
    }
  }

  /**
   * The groups to light while the reason is shown: those it speaks of, never the answer.
   * @param {Deduction} deduction
   */
  spotlight({ rule, then, groups, claims = [] }) {
    const secret = (then ?? rule) === "only-group";
    return [...new Set([...(secret ? [] : groups), ...claims.flatMap((claim) => claim.groups)])];
  }

  /** @param {Hint} hint */
  answer(hint) {
    if ("wrong" in hint) return this.words.removed;
    const placements = hint.entries.map(({ cell, value }) => ({ number: value, cells: [cell] }));
    return this.words.answer(this.#placements(placements));
  }

  /**
   * @param {Deduction} deduction
   * @param {Deduction["then"]} rule
   * @param {boolean} afterClaims
   */
  #simpleReason({ groups: [group], placements }, rule, afterClaims) {
    const { board, wording, words } = this;
    if (rule === "only-group") {
      const reason = words.fitsOnce(placements[0].number, board.overlaps);
      return afterClaims ? reason : `${words.onlyPlace} ${reason}`;
    }
    const { total, target, blanks } = board.tally(group);
    const [name, lacks] = [wording.groupName(group), target === null ? "?" : target - total];
    if (blanks === 1) return words.lastBlank(name);
    const reason = words.oneSetFits(name, lacks, blanks);
    return afterClaims ? reason : `${words.onlySet} ${reason}`;
  }

  /** @param {Case} alternative */
  #refutation({ suppose, forces, deadEnd }) {
    const { wording, words } = this;
    const end = wording.groupName(deadEnd.group);
    return words.refutation(this.#placements(suppose), this.#placements(forces), end);
  }

  /**
   * Such as "4 and 9 in Cluster 3".
   * @param {Placement[]} placements
   */
  #placements(placements) {
    /** @type {Map<string, number[]>} */
    const byPlace = new Map();
    for (const { number, cells } of placements) append(byPlace, this.#place(cells[0]), number);
    const { words } = this;
    return [...byPlace]
      .map(([place, numbers]) => words.inPlace(words.list(numbers), place))
      .join(", ");
  }

  /** @param {number} cell */
  #place(cell) {
    const groups = this.board.groupsOf[cell];
    if (groups.length === 0) return this.words.noGroup;
    return groups.length === 1 ? this.#names(groups) : this.words.crossing(this.#names(groups));
  }

  /** @param {number[]} groups */
  #names(groups) {
    return this.words.list(groups.map((group) => this.wording.groupName(group)));
  }
}
