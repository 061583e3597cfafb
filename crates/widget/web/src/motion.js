// One thing that moves by itself, a frame at a time.

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Motion {
  #request = 0;

  get running() {
    return this.#request !== 0;
  }

  /**
   * Replaces whatever was running.
   * @param {(elapsed: number) => boolean} step Is given milliseconds, and says whether to go on.
   */
  run(step) {
    const start = performance.now();
    const tick = () => {
      this.#request = step(performance.now() - start) ? requestAnimationFrame(tick) : 0;
    };
    this.stop();
    this.#request = requestAnimationFrame(tick);
  }

  /**
   * Eases from 0 to 1; for a reader who has asked for less motion, jumps.
   * @param {number} milliseconds
   * @param {(progress: number) => void} step
   */
  ease(milliseconds, step) {
    this.stop();
    if (prefersStillness()) return step(1);
    this.run((elapsed) => {
      const time = Math.min(1, elapsed / milliseconds);
      step(time * time * (3 - 2 * time));
      return time < 1;
    });
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }
}
