// What the player's gestures mean: where a chosen number goes, and what the game says back.

import { Game } from "#page/play/game.js";
import { Explanation } from "#page/play/hints/explain.js";
import { Tutor } from "#page/play/hints/next.js";
import { SavedProgress } from "#page/play/storage.js";

/** @import { Position } from "#page/play/hints/position.js" */
/** @import { Hint, Hints } from "#page/play/hints/types.js" */
/** @import { Viewer } from "#page/viewer.js" */

/** @typedef {() => string | string[]} Message Worded late, as the language may change. */
/** @typedef {{position: Position, hint: Hint}} Lesson */

/** Sends "change" whenever the dock has something new to show, and "win" on the winning move. */
export class Player extends EventTarget {
  pencil = false;
  /** @type {number | null} A number that was picked before its blank. */
  held = null;
  /** Whether the player has just picked the selection, and not merely left it behind. */
  #awaitsNumber = false;
  /** @type {Lesson | null} The hint whose reason is on show. */
  #lesson = null;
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
    this.#keepProgress();

    viewer.store.watch(["cell", "groups"], () => (this.#awaitsNumber = true));
    this.#awaitsNumber = false;
    viewer.events.addEventListener("tap", () => this.#picked());
  }

  /** Resumes the saved game, saves each move, and follows the moves of other tabs. */
  #keepProgress() {
    const { game, viewer } = this;
    const saved = new SavedProgress(game);
    const start = saved.load();
    if (typeof start === "object") {
      game.resume(start);
      this.#redraw();
    }
    if (start !== "unchanged")
      this.#message = () => this.say(typeof start === "object" ? "resumed" : start);

    game.onChange = () => {
      this.held = this.#lesson = null;
      this.#awaitsNumber = false;
      this.#redraw();
      this.tell(saved.save() ? null : () => this.say("unavailable"));
      if (!game.won) return;
      viewer.pilot.selectCell(null);
      this.dispatchEvent(new Event("win"));
    };
    game.catchUp = () => {
      const news = saved.load();
      if (typeof news !== "object") return;
      game.resume(news);
      this.tell(() => this.say("caughtUp"));
    };
    // A tab that was asleep hears of no change in the storage.
    for (const type of ["storage", "focus", "pageshow"]) addEventListener(type, game.catchUp);
  }

  get hint() {
    return this.#lesson?.hint ?? null;
  }

  get say() {
    return this.viewer.wording.speaker("play");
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

  /** What the game has to say just now, in paragraphs. */
  get status() {
    const { board, wording } = this.viewer;
    const { verdict } = this.hints;
    const { game, say } = this;
    if (game.won) return [say("won")];
    const conflict = board.faults.length > 0 && `⚠ ${wording.fault(board.faults[0])}.`;
    const news = [this.#message?.() || conflict || []].flat();
    const spares = game.offered.length > game.openCells.length ? ` ${say("spares")}` : "";
    if (verdict !== "unique") return [...news, say(verdict) + spares];
    return news.length > 0 ? news : [say("howTo") + spares];
  }

  /** @param {Message | null} message */
  tell(message) {
    this.#message = message;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * A number from the tray: it goes into the cell just picked, or else waits for one.
   * @param {number} number
   */
  choose(number) {
    this.enter(number, this.#awaitsNumber && this.held === null ? this.target : null);
  }

  /**
   * Writes a number into a cell, in ink or in pencil. With no cell, holds it until one is tapped.
   * @param {number} number
   * @param {number | null} cell
   */
  enter(number, cell) {
    if (cell === null) {
      this.held = this.held === number ? null : number;
      // The reason of a hint stays on show while the player acts on it.
      if (this.#lesson) this.tell(this.#message);
      else this.tell(this.held === null ? null : () => this.say("armed", { number }));
    } else if (this.pencil) {
      const wasHeld = this.held !== null;
      this.game.toggleMark(cell, number);
      this.#awaitsNumber = !wasHeld;
    } else {
      this.game.write([{ cell, value: number }]);
      this.#awaitsNumber = false;
    }
  }

  erase() {
    if (this.target === null) return;
    this.game.erase(this.target);
    this.#awaitsNumber = true;
  }

  togglePencil() {
    this.pencil = !this.pencil;
    this.tell(this.#message);
  }

  /**
   * Selects a cell from the keyboard.
   * @param {number | null} cell
   */
  pick(cell) {
    this.viewer.pilot.selectCell(cell);
    this.viewer.pilot.keepSelectionInSight();
    this.#awaitsNumber = true;
  }

  /** @param {1 | -1} step */
  selectNextBlank(step) {
    const { board, store } = this.viewer;
    const from = store.view.cell ?? -1;
    const blanks = this.game.openCells.filter((cell) => board.values[cell] === null);
    if (step < 0) blanks.reverse();
    this.pick(blanks.find((cell) => (cell - from) * step > 0) ?? blanks[0] ?? null);
  }

  /** The first call explains the next step, and the second takes it. */
  askForHint() {
    if (this.hints.verdict !== "unique") return;
    this.game.catchUp();
    if (this.#lesson) this.#follow(this.#lesson);
    else this.#explain(new Tutor(this.viewer.board, this.hints).next());
    this.viewer.pilot.keepSelectionInSight();
    this.#awaitsNumber = false;
  }

  #picked() {
    this.#awaitsNumber = true;
    if (this.held !== null && this.target !== null) this.enter(this.held, this.target);
  }

  /** @param {Lesson | null} lesson */
  #explain(lesson) {
    if (!lesson) return;
    const { pilot, store, wording } = this.viewer;
    const { groups, labels } = new Explanation(lesson, wording);
    this.#lesson = lesson;
    if (lesson.hint.rule === "wrong") pilot.selectCell(lesson.hint.entries[0].cell);
    else store.update({ cell: null, groups });
    this.#redraw(labels);
    this.tell(() => new Explanation(lesson, wording).reason);
  }

  /** @param {Lesson} lesson */
  #follow(lesson) {
    const { pilot, wording } = this.viewer;
    const { rule, entries } = lesson.hint;
    pilot.selectCell(entries[0].cell);
    if (rule === "wrong") this.game.erase(entries[0].cell);
    else this.game.write(entries);
    this.tell(() => new Explanation(lesson, wording).answer);
  }

  /** @param {Map<number, string>} labels To write in blanks. */
  #redraw(labels = new Map()) {
    const { board, store } = this.viewer;
    board.labels = labels;
    store.update({ revision: store.view.revision + 1 });
  }
}
