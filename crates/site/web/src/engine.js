// Runs requests in a worker. Stopping one ends the worker, which needs no help from the search.

import { byId } from "#page/ui/dom.js";

import { message } from "./messages.js";

/** @import { Message } from "./messages.js" */

/**
 * As `crates/site/src/request.rs` reads it.
 * @typedef {{job: string, text?: string, shown?: string, settings?: object} & Record<string, unknown>} Request
 */

/**
 * As `crates/site/src/reply.rs` writes it.
 * @typedef {object} Reply
 * @property {"yes" | "no" | "bad-input" | "unknown" | "bug"} verdict
 * @property {Message} words
 * @property {Message[]} [details]
 * @property {{start: number, end: number}} [mark] Where the text is wrong.
 * @property {string} [page] What to show.
 * @property {string} [puzzle] The file of a puzzle that is not the text's own, such as a solution.
 * @property {{names: string[], values: (number | null)[]}} [cells] Those of the page.
 * @property {string} [text] New text for the editor, a picture or a file to save.
 * @property {boolean} [isEdit] The new text is the old one with a small change.
 * @property {string} [name] The file's name.
 * @property {number} [seed] The one that gave a solution.
 * @property {number} [seconds] What the search took.
 * @property {Entry[]} [entries] The catalogue.
 */

/** @typedef {{name: string, hangul?: string, isClassic: boolean}} Entry */
/** @typedef {{steps: number, fraction?: number}} Progress */
/** @typedef {{progress: Progress} | {reply: Reply, bytes: number} | {crash: string | null}} News */

/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MOST_BYTES_KEPT = 256 * 2 ** 20;

const script = URL.createObjectURL(
  new Blob([byId("worker").textContent ?? ""], { type: "text/javascript" }),
);
const compiled = compile();

async function compile() {
  const packed = await fetch(`data:;base64,${byId("wasm").textContent}`);
  const body = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(body, { headers }));
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {((reply: Reply | null) => void) | undefined} */
  #settle;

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
    compiled.then(
      (module) => worker.postMessage({ module, request, file }),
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
