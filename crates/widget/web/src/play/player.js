// What the player's gestures mean: where a chosen number goes, and what the game says back.

import { en } from "#page/play/en.js";
import { Explainer } from "#page/play/explain.js";
import { Game } from "#page/play/game.js";
import { nextHint } from "#page/play/hints.js";
import { ko } from "#page/play/ko.js";
import { SavedProgress } from "#page/play/storage.js";

/** @import { PlayWords } from "#page/play/en.js" */
/** @import { Hint, Hints } from "#page/play/hints.js" */
/** @import { Viewer } from "#page/viewer.js" */

/** @typedef {(words: PlayWords) => string} Message Worded late, as the language may change. */

/** Sends "change" whenever the dock has something new to show, and "win" on the winning move. */
export class Player extends EventTarget {
  pencil = false;
  /** @type {number | null} A number that was picked before its blank. */
  held = null;
  /** @type {Hint | null} The hint whose reason is on show. */
  hint = null;
  /** @type {Message | null} */
  #message = null;

  /**
   * @param {Viewer} viewer
   * @param {Hints | null} hints
   */
  constructor(viewer, hints) {
    super();
    this.viewer = viewer;
    this.hints = hints ?? { verdict: "unknown", solution: null, deductions: [] };
    this.game = new Game(viewer.board);

    const saved = new SavedProgress(this.game);
    const start = saved.load();
    const redraw = () => viewer.store.update({ revision: viewer.store.view.revision + 1 });
    if (start !== "fresh") this.#message = (words) => words[start];
    if (start === "resumed") redraw();

    this.game.onChange = () => {
      this.held = this.hint = null;
      redraw();
      this.say(saved.save() ? null : (words) => words.unavailable);
      if (!this.game.won) return;
      viewer.pilot.selectCell(null);
      this.dispatchEvent(new Event("win"));
    };
    viewer.events.addEventListener("tap", () => {
      if (this.held !== null && this.target !== null) this.enter(this.held);
    });
  }

  get words() {
    return { en, ko }[this.viewer.store.view.language];
  }

  /** The cell that a number would go into: the selected one, or a blank of the selected group. */
  get target() {
    const { board, store } = this.viewer;
    const { cell, groups } = store.view;
    if (cell !== null) return board.isOpen(cell) ? cell : null;
    if (groups.length === 0) return null;
    const blanks = board.cellsOf(groups[0]).filter((member) => board.values[member] === null);
    return blanks.length === 1 || !board.overlaps ? (blanks[0] ?? null) : null;
  }

  /** What the game has to say just now. */
  get status() {
    const { board, wording } = this.viewer;
    const { verdict } = this.hints;
    const { words } = this;
    if (this.game.won) return words.won;
    const conflict = board.faults.length > 0 && `⚠ ${wording.fault(board.faults[0])}.`;
    const news = this.#message?.(words) || conflict;
    if (verdict === "unique") return news || words.howTo;
    return news ? `${news} ${words[verdict]}` : words[verdict];
  }

  /** @param {Message | null} message */
  say(message) {
    this.#message = message;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Writes a number into a cell, in ink or in pencil. With no cell, holds it until one is tapped.
   * @param {number} number
   * @param {number | null} cell
   */
  enter(number, cell = this.target) {
    if (cell === null) {
      this.held = this.held === number ? null : number;
      this.say(this.held === null ? null : (words) => words.armed(number));
    } else if (this.pencil) {
      this.game.toggleMark(cell, number);
    } else {
      this.game.write([{ cell, value: number }]);
    }
  }

  erase() {
    if (this.target !== null) this.game.erase(this.target);
  }

  togglePencil() {
    this.pencil = !this.pencil;
    this.say(this.#message);
  }

  /** @param {1 | -1} step */
  selectNextBlank(step) {
    const { board, store, pilot } = this.viewer;
    const from = store.view.cell ?? -1;
    const blanks = this.game.openCells.filter((cell) => board.values[cell] === null);
    if (step < 0) blanks.reverse();
    pilot.selectCell(blanks.find((cell) => (cell - from) * step > 0) ?? blanks[0] ?? null);
    pilot.keepSelectionInSight();
  }

  /** The first call explains the next step, and the second takes it. */
  askForHint() {
    if (this.hint) this.#follow(this.hint);
    else this.#explain(nextHint(this.viewer.board, this.hints));
    this.viewer.pilot.keepSelectionInSight();
  }

  /** @param {Hint | null} hint */
  #explain(hint) {
    if (!hint) return;
    const { pilot, store, wording } = this.viewer;
    this.hint = hint;
    if ("wrong" in hint) pilot.selectCell(hint.wrong);
    else
      store.update({
        cell: null,
        groups: new Explainer(wording, this.words).spotlight(hint.deduction),
      });
    this.say((words) => new Explainer(wording, words).reason(hint));
  }

  /** @param {Hint} hint */
  #follow(hint) {
    const { pilot, wording } = this.viewer;
    pilot.selectCell("wrong" in hint ? hint.wrong : hint.entries[0].cell);
    if ("wrong" in hint) this.game.erase(hint.wrong);
    else this.game.write(hint.entries);
    this.say((words) => new Explainer(wording, words).answer(hint));
  }
}
