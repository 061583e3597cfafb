// A job that may take long, and what it has found so far.
//
// A worker that is searching hears nothing, and can only be ended. So beside a job that improves
// its answer as it goes, a second worker runs the same job under ever longer time limits. Its last
// answer is what Stop keeps.

import { Engine } from "./engine.js";

/** @import { Progress, Reply, Request } from "./engine.js" */

const FIRST_LIMIT_SECONDS = 0.25;

export class Search {
  #engine = new Engine();
  #scout = new Engine();
  #timer = 0;
  /** @type {Reply | undefined} */
  #found;

  get isBusy() {
    return this.#engine.isBusy;
  }

  /**
   * Runs a job in place of the last. One that is stopped gives `null`.
   * @param {Request} request
   * @param {{onProgress: (progress: Progress) => void, onFinding?: (reply: Reply) => void}} listeners
   *   With `onFinding`, the job is one that has something to show before it ends.
   */
  async ask(request, { onProgress, onFinding }) {
    this.stop();
    if (onFinding) {
      // While the page is opening, a second worker would only hold the first up.
      const scout = () => {
        if (this.#engine.hasBegun) this.#explore(request, onFinding);
        else this.#timer = window.setTimeout(scout, FIRST_LIMIT_SECONDS * 1000);
      };
      this.#timer = window.setTimeout(scout, FIRST_LIMIT_SECONDS * 1000);
    }
    const reply = await this.#engine.ask(request, { onProgress });
    if (reply) this.stop();
    return reply;
  }

  /** Ends the job, and gives the best that it had found. */
  stop() {
    const found = this.#found;
    clearTimeout(this.#timer);
    this.#engine.stop();
    this.#scout.stop();
    this.#found = undefined;
    return found;
  }

  /**
   * @param {Request} request
   * @param {(reply: Reply) => void} onFinding
   */
  async #explore(request, onFinding) {
    for (let seconds = FIRST_LIMIT_SECONDS; ; seconds *= 2) {
      const settings = { ...request.settings, seconds };
      const reply = await this.#scout.ask({ ...request, settings });
      // Running out of memory is no reason to try for longer.
      if (reply?.verdict !== "unknown" || !reply.details) return;
      if (reply.isPartial) onFinding((this.#found = reply));
    }
  }
}
