// The card for the selection: its sum written out, and its super-group's. With nothing selected,
// it lists the faults.

import { selectOnClick, showCell, swatch, tint } from "#page/ui/chips.js";
import { byId, element } from "#page/ui/dom.js";

/** @import { Tally } from "#page/model/board.js" */
/** @import { Viewer } from "#page/viewer.js" */

const MOST_GROUPS = 12;
const MOST_TERMS = 400;
const MOST_MEMBERS = 24;
const MOST_FAULTS = 200;

/** @param {Viewer} viewer */
export function setUpCard(viewer) {
  const { board, store, pilot, stage } = viewer;
  const body = byId("sums");
  byId("invitation").hidden = board.groups.length === 0;
  // The card's height is fixed, or each selection would move the table under the pointer.
  byId("card").dataset.sums = String(
    board.overlaps ? 3 : Math.min(3, 1 + board.scene.superGroups.length),
  );
  selectOnClick(byId("card"), viewer);
  byId("to-middle").addEventListener("click", () => pilot.turnToSelection());
  byId("clear").addEventListener("click", () => {
    pilot.selectCell(null);
    stage.element.focus({ preventScroll: true });
  });

  store.watch(
    ["cell", "groups", "language", "coloring", "modulus", "revision"],
    ({ cell, groups }) => {
      const selected = cell !== null || groups.length > 0;
      const hadFocus =
        body.contains(document.activeElement) || byId("faults").contains(document.activeElement);
      byId("selection").hidden = !selected;
      byId("welcome").hidden = selected;
      byId("selected").replaceChildren(...(selected ? heading(viewer) : []));
      body.replaceChildren(...(selected ? sums(viewer) : []));
      if (hadFocus) stage.element.focus({ preventScroll: true });
    },
  );
  store.watch(["apart"], ({ apart }) => (byId("how-apart").hidden = !apart));
  store.watch(["language", "revision"], () => byId("faults").replaceChildren(...faults(viewer)));
}

/** @param {Viewer} viewer */
function heading({ board, store, wording }) {
  const { cell, groups } = store.view;
  if (cell === null) return [element("b", {}, [wording.groupName(groups[0])])];
  const notes = [wording.kind(cell), ...wording.remarks(cell)].join(" · ");
  return [element("b", {}, [String(board.values[cell] ?? "?")]), " ", element("span", {}, [notes])];
}

/** @param {Viewer} viewer */
function sums(viewer) {
  const { board, store, wording } = viewer;
  const { groups } = store.view;
  const sections = groups.slice(0, MOST_GROUPS).map((group) => groupSum(viewer, group));
  if (groups.length > MOST_GROUPS) {
    sections.push(element("p", {}, [wording.words.andMore(groups.length - MOST_GROUPS)]));
  }
  const levels = groups.length === 1 ? [...board.scene.superGroups.keys()] : [];
  return [...sections, ...levels.map((level) => superSum(viewer, groups[0], level))];
}

/**
 * @param {Viewer} viewer
 * @param {number} group
 */
function groupSum(viewer, group) {
  const { board, composer, store, wording } = viewer;
  const colors = composer.colors();
  const cells = board.cellsOf(group);
  const terms = cells.slice(0, MOST_TERMS).flatMap((cell, at) => {
    const chip = element("button", { class: "chip", style: tint(colors.fill[cell]), tabindex: -1 });
    showCell(chip, cell, viewer);
    if (cell === store.view.cell) chip.setAttribute("aria-current", "true");
    return at === 0 ? [chip] : [element("span", { class: "sign" }, [" + "]), chip];
  });
  const rest = cells.length > MOST_TERMS ? [" + …"] : [];
  return element("section", {}, [
    element("h3", {}, [swatch(colors.ofGroup(group)), wording.groupName(group)]),
    element("p", { class: "sum" }, [...terms, ...rest, total(viewer, board.tally(group))]),
  ]);
}

/**
 * @param {Viewer} viewer
 * @param {number} group
 * @param {number} level
 */
function superSum(viewer, group, level) {
  const { board, wording } = viewer;
  const { index, groups } = board.family(group, level);
  const tallies = groups.map((member) => board.tally(member));
  const parts = tallies.map(({ total, target, blanks }) => (blanks ? (target ?? "?") : total));
  const spelt = parts.length <= MOST_MEMBERS ? parts.join(" + ") : "Σ";
  const terms = parts.every((part) => part === parts[0]) ? `${parts.length} × ${parts[0]}` : spelt;
  const members = (level === 0 && groups.length <= MOST_MEMBERS ? groups : []).map((member) => {
    const attributes = {
      "data-group": member,
      "aria-label": wording.groupName(member),
      tabindex: -1,
    };
    const current = { "aria-current": String(member === group) };
    return element("button", { ...attributes, ...current }, [String(member + 1)]);
  });
  return element("section", {}, [
    element("h3", {}, [
      wording.words.tier(level, index + 1),
      element("span", { class: "members" }, members),
    ]),
    element("p", { class: "sum" }, [terms, total(viewer, board.tallyAll(groups))]),
  ]);
}

/**
 * The right-hand side of a sum.
 * @param {Viewer} viewer
 * @param {Tally} tally
 */
function total({ wording }, tally) {
  const standing = wording.standing(tally);
  const shown = tally.blanks > 0 ? (tally.target ?? "?") : tally.total;
  const kind = tally.blanks > 0 ? "open" : standing ? "fault" : "valid";
  const remark = {
    open: standing,
    fault: `⚠ ${standing}`,
    valid: tally.target === null ? "" : "✓",
  }[kind];
  return element("span", { class: "total" }, [
    " = ",
    element("b", {}, [String(shown)]),
    " ",
    element("small", { "data-kind": kind }, [remark]),
  ]);
}

/** @param {Viewer} viewer */
function faults({ board, wording }) {
  const items = board.faults.slice(0, MOST_FAULTS).map((fault) => {
    const text = wording.fault(fault);
    if (fault.kind === "missing") return element("li", {}, [text]);
    const [name, index] = fault.kind === "sum" ? ["group", fault.group] : ["cell", fault.cells[0]];
    return element("li", {}, [element("button", { [`data-${name}`]: index }, [text])]);
  });
  const unlisted = board.faults.length - items.length;
  return unlisted ? [...items, element("li", {}, [wording.words.andMore(unlisted)])] : items;
}
