// Remembers which parts of the stage are taken, in a grid so that each question costs O(1).

const BUCKET = 40;
const FIELDS = 5;

export class Occupancy {
  /** @type {number[]} Rounded boxes: x, y, half width, half height, corner radius. */
  #boxes = [];
  /** @type {(number[] | undefined)[]} For each bucket, where its boxes start. */
  #buckets;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.columns = Math.ceil(width / BUCKET);
    this.rows = Math.ceil(height / BUCKET);
    this.#buckets = Array(this.columns * this.rows).fill(undefined);
  }

  /**
   * Takes a box grown by `radius`; with no width or height, that is a disc.
   * @type {(x: number, y: number, halfWidth: number, halfHeight: number, radius: number) => void}
   */
  take(x, y, halfWidth, halfHeight, radius) {
    const start = this.#boxes.push(x, y, halfWidth, halfHeight, radius) - FIELDS;
    const left = this.#column(x - halfWidth - radius);
    const right = this.#column(x + halfWidth + radius);
    const bottom = this.#row(y + halfHeight + radius);
    for (let row = this.#row(y - halfHeight - radius); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        (this.#buckets[row * this.columns + column] ??= []).push(start);
      }
    }
  }

  /** @type {(x: number, y: number, halfWidth: number, halfHeight: number) => boolean} */
  isFree(x, y, halfWidth, halfHeight) {
    const boxes = this.#boxes;
    const left = this.#column(x - halfWidth);
    const right = this.#column(x + halfWidth);
    const bottom = this.#row(y + halfHeight);
    for (let row = this.#row(y - halfHeight); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (const at of this.#buckets[row * this.columns + column] ?? []) {
          const across = Math.max(0, Math.abs(x - boxes[at]) - halfWidth - boxes[at + 2]);
          const down = Math.max(0, Math.abs(y - boxes[at + 1]) - halfHeight - boxes[at + 3]);
          if (across ** 2 + down ** 2 <= boxes[at + 4] ** 2) return false;
        }
      }
    }
    return true;
  }

  /** @param {number} x */
  #column(x) {
    return Math.max(0, Math.min(this.columns - 1, Math.floor(x / BUCKET)));
  }

  /** @param {number} y */
  #row(y) {
    return Math.max(0, Math.min(this.rows - 1, Math.floor(y / BUCKET)));
  }
}
