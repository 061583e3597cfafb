// Colours, as 0xRRGGBB numbers so that a frame can mix thousands of them cheaply.

/** @import { Board } from "#page/model/board.js" */
/** @import { View } from "#page/model/store.js" */

export const WHITE = 0xffffff;
export const BLACK = 0x1b1d24;

/** @param {string} text Such as "#12ab34". */
export const parseColor = (text) => parseInt(text.trim().slice(1), 16);

/** @param {number} color */
export const cssColor = (color) => `#${color.toString(16).padStart(6, "0")}`;

/**
 * @param {number} from
 * @param {number} to
 * @param {number} share How much of `to`, from 0 to 1. Rounded, so that mixes can be cached.
 */
export function mix(from, to, share) {
  const weight = Math.round(share * 32);
  const redBlue = ((from & 0xff00ff) * (32 - weight) + (to & 0xff00ff) * weight) >>> 5;
  const green = ((from & 0x00ff00) * (32 - weight) + (to & 0x00ff00) * weight) >>> 5;
  return (redBlue & 0xff00ff) | (green & 0x00ff00);
}

/**
 * Black or white, whichever reads better on `fill`.
 * @param {number} fill
 */
export function inkOn(fill) {
  const luminance =
    0.2126 * (fill >> 16) ** 2 + 0.7152 * ((fill >> 8) & 0xff) ** 2 + 0.0722 * (fill & 0xff) ** 2;
  return luminance > 0.24 * 255 ** 2 ? BLACK : WHITE;
}

/** The style sheet's colours for the present theme. */
export function readTheme() {
  const style = getComputedStyle(document.documentElement);
  /** @param {string} name */
  const color = (name) => parseColor(style.getPropertyValue(`--${name}`));
  return {
    paper: color("paper"),
    ink: color("ink"),
    clusterLink: color("cluster-link"),
    superLink: color("super-link"),
    edge: color("edge"),
    star: color("star"),
    fault: color("fault"),
    accent: color("accent"),
  };
}

/** @typedef {ReturnType<typeof readTheme>} Theme */

/**
 * The remainder that is never negative.
 * @param {number} value
 * @param {number} modulus
 */
const residue = (value, modulus) => ((value % modulus) + modulus) % modulus;

/** The fill of each cell under one way of colouring. */
export class Colors {
  /**
   * @param {Board} board
   * @param {View} view
   */
  constructor(board, { coloring, modulus }) {
    const { palette, ramp, cells, view: defaults } = board.scene;
    this.board = board;
    this.palette = palette.map(([fill]) => parseColor(fill));
    const steps = ramp.map(([fill]) => parseColor(fill));
    const span = board.highest - board.lowest || 1;

    /** @param {number} cell */
    const fillOf = (cell) => {
      const value = board.values[cell];
      if (coloring === "value" || coloring === "residue") {
        if (value === null) return WHITE;
        if (coloring === "residue") return this.at(residue(value, modulus));
        const step = Math.floor(((value - board.lowest) / span) * steps.length);
        return steps[Math.max(0, Math.min(steps.length - 1, step))];
      }
      if (coloring === defaults.coloring) {
        return cells.color[cell] < 0 ? WHITE : this.at(cells.color[cell]);
      }
      const groups = board.groupsOf[cell];
      if (groups.length !== 1 || board.isCenter[cell]) return WHITE;
      return this.at(coloring === "cluster" ? groups[0] : Math.max(0, board.superOf(groups[0])));
    };

    this.fill = Uint32Array.from(board.values, (_, cell) => fillOf(cell));
  }

  /**
   * The colour at a place in the palette.
   * @param {number} index
   */
  at(index) {
    return this.palette[index % this.palette.length];
  }

  /** @param {number} group */
  ofGroup(group) {
    return this.at(this.board.groups[group].color);
  }
}
