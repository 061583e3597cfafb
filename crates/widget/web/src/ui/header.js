// The page's head: its summary and verdict, the search, the language and the theme.

import { byId, parseWhole, translate } from "#page/ui/dom.js";

/** @import { Viewer } from "#page/viewer.js" */

/** @param {Viewer} viewer */
export function setUpHeader(viewer) {
  const { store, wording } = viewer;
  byId("language").addEventListener("click", () => {
    store.update({ language: store.view.language === "en" ? "ko" : "en" });
  });
  byId("theme").addEventListener("click", () => {
    store.update({ theme: store.view.theme === "light" ? "dark" : "light" });
  });
  store.watch(["language"], ({ language }) => {
    document.documentElement.lang = language;
    translate(wording.words);
  });
  store.watch(["language", "revision"], () => {
    const [kind, text] = verdict(viewer);
    byId("summary").textContent = wording.summary();
    byId("verdict").dataset.kind = kind;
    byId("verdict").textContent = text;
  });
  setUpSearch(viewer);
}

/** @param {Viewer} viewer */
function verdict({ board, wording: { words } }) {
  const blanks = board.blankCount();
  if (board.faults.length > 0) {
    const faults = `⚠ ${words.faults(board.faults.length)}`;
    return ["fault", blanks > 0 ? `${faults} · ${words.blanks(blanks)}` : faults];
  }
  if (blanks > 0) return ["open", words.blanks(blanks)];
  if (board.changes.size > 0) return ["valid", `✓ ${words.changes(board.changes.size)}`];
  return ["valid", board.groups.length > 0 ? `✓ ${words.valid}` : ""];
}

/** @param {Viewer} viewer */
function setUpSearch({ board, store, pilot, wording }) {
  const query = byId("query", HTMLInputElement);
  const message = byId("search-message");
  let pause = 0;

  /** @param {number} start The first cell to try; the search wraps round. */
  const search = (start) => {
    clearTimeout(pause);
    const text = query.value.trim();
    const value = parseWhole(text) ?? NaN;
    const later = board.values.indexOf(value, start);
    const cell = later < 0 ? board.values.indexOf(value) : later;
    message.textContent = text && cell < 0 ? wording.words.notFound(text) : "";
    if (cell < 0) return false;
    pilot.selectCell(cell);
    pilot.showSelection();
    return true;
  };

  // Wait for a pause, so that "500" does not fly to 5 and 50 on its way.
  query.addEventListener("input", () => {
    clearTimeout(pause);
    message.textContent = "";
    pause = window.setTimeout(search, 450, 0);
  });
  byId("search").addEventListener("submit", (event) => {
    event.preventDefault();
    // Asking again finds the next copy of a repeated number.
    if (!search((store.view.cell ?? -1) + 1)) return;
    // A phone's keyboard would hide what was found.
    if (matchMedia("(pointer: coarse)").matches) query.blur();
    else query.select();
  });
  query.addEventListener("keydown", (event) => event.key === "Escape" && byId("stage").focus());
  store.watch(["cell", "groups", "language"], () => {
    clearTimeout(pause);
    message.textContent = "";
  });
}
