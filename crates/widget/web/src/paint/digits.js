// Spells small numbers as tiles of a sheet of digits. WebGL stamps them all in one call, where
// Canvas 2D spends most of a frame on writing them one by one.

import { CanvasPainter } from "#page/paint/canvas.js";
import { DIGIT_HEIGHT } from "#page/picture/picture.js";

/** @import { Label, Mark } from "#page/picture/picture.js" */

/** Few larger labels fit on a stage. */
const LARGEST_SIZE = 16;
/** Each digit is drawn at so many offsets within a pixel, to keep it both sharp and in place. */
const PHASES = 4;
const ZERO = "0".charCodeAt(0);

/** A row for each size, and a column for each digit and phase. */
export const COLUMNS = 10 * PHASES;

export class DigitSheet {
  canvas = document.createElement("canvas");
  #painter = new CanvasPainter(this.canvas);

  /** @param {number} density Device pixels to a CSS pixel. */
  constructor(density) {
    this.density = density;
    // In device pixels; even, so that a tile's middle lies between two.
    const tile = 2 * Math.ceil(0.4 * LARGEST_SIZE * density + 1);
    const [width, height] = [COLUMNS * tile, (LARGEST_SIZE + 1) * tile];
    /** @type {Label[]} */
    const marks = [];
    for (let row = 1; row <= LARGEST_SIZE; row++) {
      const drop = this.#drop(row);
      const y = (row + 0.5) * tile + Math.round(drop) - drop;
      for (let column = 0; column < COLUMNS; column++) {
        const x = (column + 0.5) * tile + (column % PHASES) / PHASES;
        marks.push({ x, y, text: `${Math.floor(column / PHASES)}`, size: row * density, ink: 0 });
      }
    }
    Object.assign(this.canvas, { width, height });
    this.#painter.overlay({ width, height, marks });
  }

  /**
   * @param {Mark[]} marks
   * @param {number[]} scale Device pixels to a CSS pixel, across and down.
   * @returns {{stamps: number[], rest: Mark[]}} For each digit its middle in device pixels, its
   *   tile and its ink; and the marks that are not on the sheet.
   */
  spell(marks, [across, down]) {
    const stamps = [];
    const rest = [];
    for (const mark of marks) {
      if ("fill" in mark || mark.size > LARGEST_SIZE || !/^\d+$/.test(mark.text)) {
        rest.push(mark);
        continue;
      }
      const { text, size, ink } = mark;
      const advance = this.#painter.digitWidth * size * this.density;
      const drop = this.#drop(size);
      const y = Math.round(mark.y * down + drop) - Math.round(drop);
      for (let at = 0; at < text.length; at++) {
        const phases = Math.round(
          PHASES * (mark.x * across + (at - (text.length - 1) / 2) * advance),
        );
        const x = Math.floor(phases / PHASES);
        const column = PHASES * (text.charCodeAt(at) - ZERO) + (phases - PHASES * x);
        stamps.push(x, y, size * COLUMNS + column, ink);
      }
    }
    return { stamps, rest };
  }

  /**
   * From a label's middle down to its baseline, in device pixels.
   * @param {number} size
   */
  #drop(size) {
    return (DIGIT_HEIGHT * size * this.density) / 2;
  }
}
