// The small form that gives a number to the cell that is picked in the picture.

import { byId, parseWhole } from "#page/ui/dom.js";

import { preferences } from "./preferences.js";

/** @import { Viewer } from "#page/viewer.js" */
/** @import { Reply } from "./engine.js" */

export class CellForm {
  #form = byId("cell");
  #field = byId("cell-number", HTMLInputElement);
  #name = "";
  /** @type {Viewer | undefined} */
  #viewer;

  /** @param {(cell: number, value: number | null) => void} give */
  constructor(give) {
    /** @param {number | null} value */
    const settle = (value) => {
      const cell = this.#viewer?.store.view.cell ?? null;
      if (cell !== null) give(cell, value);
    };
    const close = () => {
      this.#viewer?.store.update({ cell: null, groups: [] });
      byId("solve").focus({ preventScroll: true });
    };
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      const value = parseWhole(this.#field.value);
      if (!this.#field.value.trim()) return settle(null);
      if (Number.isSafeInteger(value)) return settle(value);
      this.#field.setCustomValidity(preferences.say("notWhole"));
      this.#field.reportValidity();
    });
    this.#field.addEventListener("input", () => this.#field.setCustomValidity(""));
    this.#form.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      close();
    });
    byId("cell-erase").addEventListener("click", () => settle(null));
    byId("cell-close").addEventListener("click", close);
    preferences.watch(() => this.#label());
  }

  /**
   * Follows the selection in a new picture. Without `cells` it is not one to write in.
   * @param {Viewer | undefined} viewer
   * @param {Reply["cells"]} cells
   */
  follow(viewer, cells) {
    if (this.#form.contains(document.activeElement)) byId("solve").focus({ preventScroll: true });
    this.#form.hidden = true;
    this.#viewer = viewer;
    if (!viewer || !cells) return;
    viewer.store.watch(["cell"], ({ cell }) => {
      this.#form.hidden = cell === null;
      if (cell === null) return;
      this.#name = cells.names[cell];
      this.#field.value = String(cells.values[cell] ?? "");
      this.#field.setCustomValidity("");
      this.#label();
    });
    // A phone's keyboard would hide the picture from someone who is only looking.
    viewer.events.addEventListener("tap", () => {
      if (this.#form.hidden || matchMedia("(pointer: coarse)").matches) return;
      this.#field.focus();
      this.#field.select();
    });
  }

  #label() {
    byId("cell-name").textContent = preferences.say("cell", { name: this.#name });
  }
}
