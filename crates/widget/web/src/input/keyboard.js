// The keys that move the picture and the selection.

import { byId, isTyping } from "#page/ui/dom.js";

/** @import { Viewer } from "#page/viewer.js" */

const ARROW_PIXELS = 28;
export const ZOOM_STEP = 1.4;

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @param {Viewer} viewer */
export function listenToKeys({ board, store, stage, pilot }) {
  /**
   * @param {number[]} items
   * @param {number | null | undefined} current
   * @param {1 | -1} step
   */
  const neighbour = (items, current, step) => {
    const at = items.indexOf(current ?? -1);
    return items.at(at < 0 ? Math.min(0, step) : (at + step) % items.length);
  };
  /** @param {1 | -1} step */
  const stepGroup = (step) => {
    const group = neighbour([...board.groups.keys()], store.view.groups[0], step);
    if (group !== undefined) pilot.selectGroup(group);
    pilot.keepSelectionInSight();
  };
  /** @param {1 | -1} step */
  const stepCell = (step) => {
    const { cell, groups } = store.view;
    const start = cell === null && groups.length > 0 ? board.cellsOf(groups[0])[0] : undefined;
    pilot.selectCell(start ?? neighbour([...board.values.keys()], cell, step) ?? null);
    pilot.keepSelectionInSight();
  };

  /** @type {Record<string, (() => void) | undefined>} Keys that work wherever the focus is. */
  const anywhere = {
    "+": () => pilot.zoom(ZOOM_STEP),
    "=": () => pilot.zoom(ZOOM_STEP),
    "-": () => pilot.zoom(1 / ZOOM_STEP),
    "[": () => stepGroup(-1),
    "]": () => stepGroup(1),
    ",": () => stepCell(-1),
    ".": () => stepCell(1),
    "/": () => byId("query", HTMLInputElement).select(),
    r: () => pilot.reset(),
    s: () => pilot.toggleApart(),
    Escape: () => pilot.selectCell(null),
  };
  /** @type {Record<string, (() => void) | undefined>} Keys that other controls need for themselves. */
  const onPicture = {
    Enter: () => pilot.turnToSelection(),
    Home: () => pilot.reset(),
    " ": () => pilot.toggleSpin(),
  };

  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || isTyping(event)) return;
    const inPicture = event.target === stage.element || event.target === document.body;
    const arrow = inPicture ? ARROWS[event.key] : undefined;
    const action = anywhere[letterOf(event)] ?? (inPicture ? onPicture[event.key] : undefined);
    if (arrow) {
      const [across, down] = arrow.map((sign) => sign * ARROW_PIXELS);
      if (event.altKey) pilot.slide(across, down);
      else pilot.drag(across, down, event.shiftKey);
    } else if (action) {
      action();
    } else {
      // A digit begins a search: moving the focus now sends this very key there.
      if (/^\d$/.test(event.key)) anywhere["/"]?.();
      return;
    }
    event.preventDefault();
  });
}

/**
 * The event's key, with letters in lower case and Latin, also on a Korean keyboard.
 * @param {KeyboardEvent} event
 */
export function letterOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return code.startsWith("Key") && !/^[ -~]$/.test(key) ? code.slice(3).toLowerCase() : key;
}
