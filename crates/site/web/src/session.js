// One visit: the text, the picture that follows it, and the work that is asked of it.

import { prefersStillness } from "#page/motion.js";

import { CellForm } from "./cell.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { Frame } from "./frame.js";
import { showInAddressBar } from "./link.js";
import { settings } from "./settings.js";
import { Status } from "./status.js";
import { message } from "./messages.js";

/** @import { Reply, Request } from "./engine.js" */
/** @import { Offer } from "./status.js" */

const TYPING_PAUSE_MS = 220;
/** Reading that takes longer shows its progress, and is given up at the limit. */
const READING_MS = { patience: 400, limit: 20_000 };

export class Session {
  editor = new Editor({ onEdit: () => this.#edited(), onSubmit: () => this.run("solve") });
  drafts = new Drafts();
  frame = new Frame();
  status = new Status();
  searcher = new Engine();
  /**
   * The job whose answer is in the frame, unless the frame shows the text itself.
   * @type {{job: string, reply: Reply} | undefined}
   */
  shown;
  #reader = new Engine();
  #cell = new CellForm((cell, value) => this.#rewrite({ job: "give", cell, value }));
  /** The text of which the frame shows something. */
  #drawn = "";
  #pause = 0;
  /** Counts the readings, so that a slow one knows when it has been overtaken. */
  #readings = 0;

  /**
   * What every request says of the puzzle.
   * @param {string} job
   * @returns {Request}
   */
  request(job) {
    const shown = this.shown?.reply.puzzle;
    const filling = this.shown?.job === "repair" ? this.frame.viewer?.board.values : undefined;
    return { job, text: this.editor.text, shown, filling, settings: settings.read() };
  }

  /**
   * Puts another puzzle in the editor.
   * @param {string} text
   * @param {string} [draft] Which of the visitor's own it is.
   */
  replace(text, draft) {
    this.searcher.stop();
    this.editor.text = text;
    this.shown = undefined;
    this.drafts.select(draft);
    settings.forgetThePuzzle();
    settings.seed = 0;
  }

  /** Keeps the text as the visitor's own. */
  keep() {
    showInAddressBar();
    if (!this.drafts.write(this.editor.text)) this.status.notice(message("notKept"));
  }

  /** Reads the text and draws it. Says whether it is a puzzle, and still the one in the editor. */
  async follow() {
    clearTimeout(this.#pause);
    const [reading, { text }] = [++this.#readings, this.editor];
    const isCurrent = () => reading === this.#readings && text === this.editor.text;
    const reply = text.trim() ? await this.#read() : null;
    if (!isCurrent()) return false;
    this.editor.mark(reply ?? undefined);
    // A search keeps the status and the picture until it ends.
    if (this.searcher.isBusy) return false;
    if (!text.trim()) this.status.say({ words: message("empty") });
    if (reply?.verdict !== "yes") {
      if (reply) this.status.say(reply);
      this.shown = undefined;
      this.frame.dim(true);
      this.#cell.follow(undefined, undefined);
      return false;
    }
    const hasBlanks =
      reply.cells?.values.includes(null) && reply.cells.values.some(Number.isFinite);
    /** @type {Offer} */
    const play = { label: "play", run: () => this.run("play") };
    this.status.say({ ...reply, verdict: undefined }, hasBlanks ? [play] : []);
    await this.#show(undefined, reply);
    return isCurrent() && !this.searcher.isBusy;
  }

  /**
   * Does a job, in place of any that is running.
   * @param {string} job
   * @param {Record<string, unknown>} [more] Further fields of the request.
   */
  async run(job, more = {}) {
    const { text } = this.editor;
    if (!text.trim()) return this.status.say({ words: message("empty") });
    this.#stopReading();
    this.frame.viewer?.store.update({ spin: false });
    this.status.begin(message("working"));
    const reply = await this.searcher.ask(
      { ...this.request(job), ...more },
      { onProgress: (progress) => (this.status.progress = progress) },
    );
    if (!reply) return;

    const isCurrent = text === this.editor.text;
    const { seed, seconds } = reply;
    const details = [...(reply.details ?? [])];
    if (seed !== undefined) settings.seed = seed;
    if (seed !== undefined && seconds !== undefined) {
      details.push(
        seconds < 1
          ? message("foundInMilliseconds", { seed, milliseconds: Math.ceil(seconds * 1000) })
          : message("foundInSeconds", { seed, seconds: seconds.toFixed(1) }),
      );
    }
    if (isCurrent) this.editor.mark(reply);
    else details.push(message("earlierText"));
    this.#stopReading();
    this.status.say({ ...reply, details }, this.#offers(job, reply));
    if (reply.page || reply.puzzle) await this.#show(job, reply);
    else if (this.#drawn !== this.editor.text) await this.#catchUp();
  }

  stop() {
    if (!this.searcher.isBusy && !this.#reader.isBusy) return;
    const wasSearching = this.searcher.isBusy;
    this.searcher.stop();
    this.#stopReading();
    this.status.say({ verdict: "unknown", words: message("stopped") });
    if (wasSearching && this.#drawn !== this.editor.text) this.#catchUp();
  }

  /** Sets the picture turning, if it can turn and the visitor does not mind motion. */
  spin() {
    const { viewer } = this.frame;
    if (!viewer || viewer.board.scene.dim < 3 || prefersStillness()) return;
    viewer.store.update({ spin: true, apart: false, parting: 0 });
  }

  #edited() {
    this.shown = undefined;
    this.keep();
    clearTimeout(this.#pause);
    this.#pause = window.setTimeout(() => this.follow(), TYPING_PAUSE_MS);
  }

  #stopReading() {
    clearTimeout(this.#pause);
    this.#readings += 1;
    this.#reader.stop();
  }

  /** @returns {Promise<Reply | null>} */
  async #read(quietly = false) {
    const showProgress = () => {
      if (!quietly && !this.searcher.isBusy) this.status.begin(message("reading"));
    };
    let isTooSlow = false;
    const giveUp = () => {
      isTooSlow = true;
      this.#reader.stop();
    };
    const timers = [
      setTimeout(showProgress, READING_MS.patience),
      setTimeout(giveUp, READING_MS.limit),
    ];
    const reply = await this.#reader.ask(this.request("read"));
    timers.forEach(clearTimeout);
    return isTooSlow ? { verdict: "unknown", words: message("tooSlow") } : reply;
  }

  /** Brings the picture up to the text, and leaves the outcome standing. */
  async #catchUp() {
    const reply = await this.#read(true);
    if (reply?.verdict === "yes") await this.#show(undefined, reply);
    else if (reply) this.frame.dim(true);
  }

  /**
   * @param {string | undefined} job
   * @param {Reply} reply
   */
  async #show(job, reply) {
    this.shown = job ? { job, reply } : undefined;
    this.#drawn = this.editor.text;
    const viewer = await this.frame.show(reply.page, { isViewer: job !== "worksheet" });
    this.#cell.follow(viewer, reply.cells);
  }

  /**
   * @param {string} job
   * @param {Reply} reply
   */
  #offers(job, { page, puzzle }) {
    /** @type {Offer[]} */
    const offers = [];
    if (job === "worksheet" && page) {
      offers.push({ label: "print", run: () => this.frame.print() });
    } else if (puzzle) {
      offers.push({
        label: "edit",
        run: () => this.#rewrite({ job: "write" }),
      });
    }
    return offers;
  }

  /**
   * Has the WebAssembly edit the text. One that it writes anew begins a new draft.
   * @param {Request} change
   */
  async #rewrite(change) {
    this.#stopReading();
    const { text } = this.editor;
    const reply = await this.#reader.ask({ ...this.request(change.job), ...change });
    if (!reply || text !== this.editor.text) return;
    if (reply.text === undefined) return this.status.notice(reply.words);
    if (reply.isEdit) {
      this.searcher.stop();
      this.editor.edit(reply.text);
    } else {
      this.replace(reply.text);
      this.keep();
    }
    await this.follow();
  }
}
