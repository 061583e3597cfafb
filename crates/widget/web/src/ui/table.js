// The table of clusters: selected together with the picture, and all that a screen reader needs.

import { ARROWS } from "#page/input/keyboard.js";
import { COLORS_DEPEND_ON } from "#page/picture/colors.js";
import { selectOnClick, showCell, swatch, tint } from "#page/ui/chips.js";
import { all, byId, element, numberAt } from "#page/ui/dom.js";

/** @import { Board } from "#page/model/board.js" */
/** @import { Viewer } from "#page/viewer.js" */

/** A longer table is split into pages, so that a large puzzle opens at once. */
const CELLS_PER_PAGE = 5000;
const LOOSE_CELLS_PER_ROW = 8;

/** @typedef {{group?: number, cells: number[]}} Row */

export class Table {
  #element = byId("table", HTMLTableElement);
  #page = -1;

  /** @param {Viewer} viewer */
  constructor(viewer) {
    const { board, store } = viewer;
    this.viewer = viewer;
    this.rows = rowsOf(board);
    this.columns = this.rows.reduce((most, row) => Math.max(most, row.cells.length), 1);
    this.pageSize = Math.ceil(CELLS_PER_PAGE / this.columns);

    selectOnClick(this.#element, viewer);
    this.#element.addEventListener("keydown", (event) => this.#walk(event));
    byId("previous-page").addEventListener("click", () => this.#build(this.#page - 1));
    byId("next-page").addEventListener("click", () => this.#build(this.#page + 1));
    store.watch(["language"], () => this.#build(Math.max(0, this.#page)));
    store.watch(["revision"], ({ revision }) => revision > 0 && this.#fill());
    store.watch(COLORS_DEPEND_ON, () => this.#recolor());
    store.watch(["cell", "groups"], () => this.follow());
  }

  /** Turns to the selection's row. */
  follow() {
    const { cell, groups } = this.viewer.store.view;
    const hadFocus = this.#element.contains(document.activeElement);
    const row =
      groups[0] ?? this.rows.findIndex(({ cells }) => cell !== null && cells.includes(cell));
    const page = Math.floor(row / this.pageSize);
    if (row >= 0 && page !== this.#page && !this.#selectedButton()) this.#build(page);
    this.#mark();
    const button = this.#selectedButton();
    if (!button) return;
    if (hadFocus) button.focus({ preventScroll: true });

    // Not `scrollIntoView`, which on a phone would scroll the picture away.
    const scroller = byId("table-scroller");
    const [frame, box] = [scroller.getBoundingClientRect(), button.getBoundingClientRect()];
    if (box.top < frame.top + 2 * box.height || box.bottom > frame.bottom) {
      scroller.scrollTop += box.top - frame.top - frame.height / 2;
    }
    if (box.left < frame.left || box.right > frame.right) {
      scroller.scrollLeft += box.left - frame.left - frame.width / 2;
    }
  }

  /** A shared cell stands in several rows; the one that has the focus wins. */
  #selectedButton() {
    const { cell, groups } = this.viewer.store.view;
    const selector =
      cell === null ? `[data-group="${groups[0]}"] th button` : `[data-cell="${cell}"]`;
    const buttons = all(selector, this.#element);
    return buttons.find((button) => button === document.activeElement) ?? buttons.at(0);
  }

  /** @param {number} page */
  #build(page) {
    const { board, wording } = this.viewer;
    const [start, end] = [
      page * this.pageSize,
      Math.min(this.rows.length, (page + 1) * this.pageSize),
    ];
    this.#page = page;

    const head = element("tr", {}, [
      element("th", { scope: "col" }, [wording.groupNoun()]),
      element("th", { scope: "colgroup", colspan: this.columns }, [wording.say("allNumbers")]),
      element("th", { scope: "col" }, [wording.say("sum")]),
    ]);
    if (board.groups.length === 0) head.replaceChildren(head.children[1]);
    /** @type {HTMLElement[]} */
    const bodies = [];
    this.rows.slice(start, end).forEach((row, at) => {
      const index = board.superOf(row.group);
      if (at === 0 || index !== board.superOf(this.rows[start + at - 1].group)) {
        bodies.push(element("tbody", {}, index < 0 ? [] : [this.#superRow(index)]));
      }
      bodies.at(-1)?.append(this.#row(row));
    });
    this.#element.replaceChildren(element("thead", {}, [head]), ...bodies);

    byId("pages").hidden = this.rows.length <= this.pageSize;
    byId("page-range").textContent = `${start + 1}–${end} / ${this.rows.length}`;
    byId("previous-page", HTMLButtonElement).disabled = start === 0;
    byId("next-page", HTMLButtonElement).disabled = end === this.rows.length;
    this.#fill();
    this.#mark();
  }

  /** @param {number} index */
  #superRow(index) {
    const title = this.viewer.wording.superName(index);
    return element("tr", { class: "super" }, [
      element("th", { scope: "rowgroup", colspan: this.columns + 1 }, [title]),
      element("td", { "data-super-sum": index }),
    ]);
  }

  /** @param {Row} row */
  #row({ group, cells }) {
    const { board, composer, wording } = this.viewer;
    const numbers = cells.map((cell) =>
      element("td", {}, [element("button", { "data-cell": cell, tabindex: -1 })]),
    );
    const padding =
      cells.length < this.columns ? [element("td", { colspan: this.columns - cells.length })] : [];
    if (group === undefined) {
      if (board.groups.length === 0) return element("tr", {}, [...numbers, ...padding]);
      const title = element("th", { scope: "row" }, [wording.say("others")]);
      return element("tr", {}, [title, ...numbers, ...padding, element("td")]);
    }
    const name = element("button", { tabindex: -1, "aria-label": wording.groupName(group) }, [
      swatch(composer.colors().ofGroup(group)),
      board.scene.families.length > 1 || board.groups[group].name
        ? wording.groupName(group)
        : String(group + 1),
    ]);
    return element("tr", { "data-group": group }, [
      element("th", { scope: "row" }, [name]),
      ...numbers,
      ...padding,
      element("td", { "data-sum": group }),
    ]);
  }

  #recolor() {
    const colors = this.viewer.composer.colors();
    for (const dot of all(".swatch", this.#element)) {
      dot.setAttribute("style", tint(colors.ofGroup(numberAt(dot, "group") ?? 0)));
    }
  }

  /** Writes the numbers and sums into the rows that are there, so the focus stays where it is. */
  #fill() {
    const { board, wording } = this.viewer;
    for (const button of all("[data-cell]", this.#element)) {
      showCell(button, Number(button.dataset.cell), this.viewer);
    }
    for (const holder of all("[data-sum], [data-super-sum]", this.#element)) {
      const { sum, superSum } = holder.dataset;
      const groups = sum
        ? [Number(sum)]
        : board.superGroup(Number(superSum) * board.superSize).groups;
      const tally = board.tallyAll(groups);
      const standing = sum ? wording.groupStanding(groups[0]) : wording.standing(tally);
      const faulty = sum ? board.faultsOf.has(groups[0]) : tally.state === "fault";
      const remark = standing ? [element("small", {}, [faulty ? `⚠ ${standing}` : standing])] : [];
      holder.replaceChildren(
        wording.total(tally, sum && board.evaluator.sumName(groups[0])),
        " ",
        ...remark,
      );
      holder.dataset.kind = faulty ? "fault" : tally.blanks ? "open" : "valid";
    }
  }

  /** Marks the selection, and makes it the table's one stop for the Tab key. */
  #mark() {
    const { cell, groups } = this.viewer.store.view;
    const table = this.#element;
    for (const marked of all("[aria-current]", table)) marked.removeAttribute("aria-current");
    for (const stop of all('[tabindex="0"]', table)) stop.tabIndex = -1;
    const selectors = [
      `[data-cell="${cell}"]`,
      ...groups.map((group) => `[data-group="${group}"]`),
    ];
    for (const chosen of all(selectors.join(), table)) chosen.setAttribute("aria-current", "true");
    const stop = this.#selectedButton() ?? table.querySelector("button");
    if (stop) stop.tabIndex = 0;
  }

  /**
   * Arrow keys move the focus, and the selection with it.
   * @param {KeyboardEvent} event
   */
  #walk(event) {
    const { pilot } = this.viewer;
    const arrow = ARROWS[event.key];
    if (!arrow || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const rows = all("tbody tr:not(.super)", this.#element).map((row) => all("button", row));
    const from = event.target;
    const at = rows.findIndex((buttons) => buttons.includes(from));
    const row = rows[at + arrow[1]];
    const to = row?.[Math.min(row.length - 1, rows[at].indexOf(from) + arrow[0])];
    if (!to) return;
    to.focus({ preventScroll: true });
    const cell = numberAt(to, "cell");
    if (cell === null) pilot.selectGroup(numberAt(to, "group") ?? 0);
    else pilot.selectCell(cell);
    pilot.keepSelectionInSight();
  }
}

/**
 * A row for each group, and then the cells that are in none.
 * @param {Board} board
 * @returns {Row[]}
 */
function rowsOf(board) {
  const loose = [...board.values.keys()].filter((cell) => board.groupsOf[cell].length === 0);
  const length = Math.ceil(loose.length / LOOSE_CELLS_PER_ROW);
  return [
    ...board.groups.map((_, group) => ({ group, cells: board.cellsOf(group) })),
    ...Array.from({ length }, (_, row) => ({
      cells: loose.slice(row * LOOSE_CELLS_PER_ROW, (row + 1) * LOOSE_CELLS_PER_ROW),
    })),
  ];
}
