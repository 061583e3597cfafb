// The visitor's own texts. A draft is changed only in the tab that began it: an edit anywhere else,
// or after a link, a file or a gallery card, begins a new one.

import { handOver, keep, recall, takeOver } from "./storage.js";

/** @typedef {{id: string, text: string}} Draft */

export class Drafts extends EventTarget {
  /**
   * The draft in the editor, if it holds one.
   * @type {string | undefined}
   */
  current;
  /**
   * The drafts that this tab began.
   * @type {Set<string>}
   */
  #own;
  /**
   * Those that the browser would not store, which last as long as the tab.
   * @type {Draft[]}
   */
  #unkept = [];
  /** @type {string | undefined} */
  #beforeReload;

  constructor() {
    super();
    const tab = /** @type {{own: string[], current?: string} | null} */ (takeOver("tab"));
    this.#own = new Set(tab?.own);
    this.#beforeReload = tab?.current;
    addEventListener("pagehide", () =>
      handOver("tab", { own: [...this.#own], current: this.current }),
    );
    // A page that the Back button brings back has kept its drafts, and needs none handed over.
    addEventListener("pageshow", () => takeOver("tab"));
    addEventListener("storage", () => this.#changed());
  }

  /** The newest first. */
  all() {
    const isStored = (/** @type {Draft} */ { id }) => this.#unkept.every((it) => it.id !== id);
    return [...this.#unkept, ...stored().filter(isStored)];
  }

  /** The draft to go on with: this tab's, after a reload, or else the newest. */
  last() {
    const all = this.all();
    return all.find((draft) => draft.id === this.#beforeReload) ?? all.at(0);
  }

  /** @param {string | undefined} id */
  select(id) {
    this.current = id;
    this.#changed();
  }

  /**
   * Keeps the editor's text, and says whether the browser stored it.
   * @param {string} text
   */
  write(text) {
    if (this.current === undefined || !this.#own.has(this.current)) {
      this.current = Math.random().toString(36).slice(2);
      this.#own.add(this.current);
    }
    return this.put({ id: this.current, text });
  }

  /**
   * Makes the draft the newest, and says whether the browser stored it.
   * @param {Draft} draft
   */
  put(draft) {
    const isOther = (/** @type {Draft} */ { id }) => id !== draft.id;
    const newest = draft.text.trim() ? [draft] : [];
    const isKept = keep("drafts", [...newest, ...stored().filter(isOther)]);
    this.#unkept = [...(isKept ? [] : newest), ...this.#unkept.filter(isOther)];
    this.#changed();
    return isKept;
  }

  /**
   * Deletes every draft with this text. It is not announced, so that a list can stay as it is.
   * @param {string} text
   */
  forget(text) {
    const stays = (/** @type {Draft} */ draft) => draft.text !== text;
    this.#unkept = this.#unkept.filter(stays);
    keep("drafts", stored().filter(stays));
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * They are read afresh each time, as another tab may have written one.
 * @returns {Draft[]}
 */
function stored() {
  const drafts = recall("drafts");
  return Array.isArray(drafts) ? drafts.filter((draft) => typeof draft?.text === "string") : [];
}
