// Runs requests in a worker. Stopping one ends the worker, which needs no help from the search.

import { byId } from "#page/ui/dom.js";

import { message } from "./messages.js";

/** @import { Doc } from "./doc.js" */
/** @import { Message } from "./messages.js" */

/**
 * As `crates/site/src/request.rs` reads it.
 * @typedef {{job: string, text?: string, filling?: Doc["filling"], settings?: object} & Record<string, unknown>} Request
 */

/**
 * As `crates/site/src/reply.rs` writes it.
 * @typedef {object} Reply
 * @property {"yes" | "no" | "bad-input" | "unknown" | "bug"} verdict
 * @property {Message} words
 * @property {Message[]} [details]
 * @property {{start: number, end: number}} [mark] Where the text is wrong.
 * @property {{label: Message, change?: Request, then?: Request}[]} [offers] Next steps: an edit, a job or both.
 * @property {boolean} [isPlain] The words only describe the text, and are no verdict.
 * @property {boolean} [isPartial] It is the best that was found in the time.
 * @property {string} [text] The text of a new document.
 * @property {boolean} [isEdit] That text is the old one with a small change.
 * @property {Doc["filling"]} [filling]
 * @property {number} [solution]
 * @property {number} [seed]
 * @property {boolean} [isGame]
 * @property {string} [page] The document's picture.
 * @property {boolean} [isMarked] The picture shows more than the document, such as what was repaired.
 * @property {Cells} [cells]
 * @property {Field[]} [fields]
 * @property {boolean} [isPlayable] The text leaves blanks.
 * @property {boolean} [isGradual] Solving it finds ever better solutions.
 * @property {string} [name] What to call its files. Only a text that could be read has one.
 * @property {string | number[]} [file] A file's text or bytes.
 * @property {{sheets: string[], sheet: string}} [workbook] That of which the text is one sheet.
 * @property {number} [count] How many puzzles were made for a worksheet.
 * @property {number} [seconds] What the search took.
 * @property {Entry[]} [entries] The catalogue.
 */

/**
 * The picture's cells, for the form that writes in one.
 * @typedef {object} Cells
 * @property {string[]} names
 * @property {(string | null)[]} values
 * @property {boolean[]} isGiven
 * @property {boolean} arePlain
 * @property {(Message | null)[]} remarks
 */

/**
 * One thing that the text can state. `hint` is what holds while it does not.
 * @typedef {object} Field
 * @property {string} key
 * @property {Message} label
 * @property {string} value
 * @property {string} hint
 * @property {[string, Message][]} options
 * @property {boolean} isAsked The text cannot be read until this is settled.
 */

/** @typedef {{name: string, hangul?: string, isClassic: boolean}} Entry */
/** @typedef {{steps: number, fraction?: number}} Progress */
/** @typedef {{progress: Progress} | {reply: Reply, bytes: number} | {crash: string | null}} News */

/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MOST_BYTES_KEPT = 256 * 2 ** 20;

const source = byId("worker").textContent ?? "";
const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((reply: Reply | null) => void) | undefined} */
  #settle;

  /** Whether a worker has been handed any request. */
  hasBegun = false;

  get isBusy() {
    return this.#settle !== undefined;
  }

  /**
   * Stops the request before, if it is still running. A request that is stopped gives `null`.
   * @param {Request} request
   * @param {{file?: Uint8Array, onProgress?: (progress: Progress) => void}} [options]
   * @returns {Promise<Reply | null>}
   */
  ask(request, { file = new Uint8Array(), onProgress } = {}) {
    this.stop();
    const worker = (this.#worker ??= new Worker(script));
    /** @type {(reply: Reply, keep?: boolean) => void} */
    const finish = (reply, keep = false) => {
      if (this.#worker !== worker) return;
      if (!keep) this.#retire();
      this.#answer(reply);
    };
    /** @param {MessageEvent<News>} event */
    worker.onmessage = ({ data }) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("reply" in data) finish(data.reply, data.bytes <= MOST_BYTES_KEPT);
      else finish(crashed(data.crash));
    };
    worker.onerror = ({ message }) => finish(crashed(message));
    globalThis.loader.compiled.then(
      (module) => {
        this.hasBegun = true;
        worker.postMessage({ module, request, file });
      },
      () => finish({ verdict: "bug", words: message("oldBrowser") }),
    );
    return new Promise((resolve) => (this.#settle = resolve));
  }

  stop() {
    if (!this.isBusy) return;
    this.#retire();
    this.#answer(null);
  }

  #retire() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {Reply | null} reply */
  #answer(reply) {
    this.#settle?.(reply);
    this.#settle = undefined;
  }
}

/**
 * @param {string | null} cause `null` for a want of memory.
 * @returns {Reply}
 */
function crashed(cause) {
  if (cause === null) return { verdict: "unknown", words: message("outOfMemory") };
  return { verdict: "bug", words: message("crashed", { cause }) };
}
