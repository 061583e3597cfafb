// Decides what is hidden, dimmed and lit, from the switches and the selection.

/** @import { Board } from "#page/model/board.js" */
/** @import { View } from "#page/model/store.js" */

/** Tiers, painted in this order. With no selection, everything sound is in the lowest. */
export const [REST, NEAR, SELECTED] = [0, 1, 2];
export const HIDDEN = -1;

const FOG = 0.66;
/** How far the unselected fades. It need not go far where nothing overlaps, and a player needs it. */
const DIMMING = { space: 0.84, flat: 0.5, play: 0.3 };

export class Emphasis {
  /**
   * @param {Board} board
   * @param {View} view
   */
  constructor(board, view) {
    const { scene } = board;
    const hiddenSupers = new Set(view.hiddenSupers);
    this.flat = scene.dim === 2;
    /** How thick the fog is in this frame, from 0 to 1. */
    this.fog = 0;
    const dimming = board.values.includes(null)
      ? DIMMING.play
      : this.flat
        ? DIMMING.flat
        : DIMMING.space;
    this.dimming = view.groups.length > 0 ? dimming : 0;

    /** The tier of each group. */
    this.groups = new Int8Array(board.groups.length).fill(REST);
    if (!this.dimming) for (const group of board.faultyGroups) this.groups[group] = NEAR;
    for (const selected of board.superSize ? view.groups : []) {
      for (const group of board.family(selected).groups) this.groups[group] = NEAR;
    }
    for (const group of view.groups) this.groups[group] = SELECTED;
    this.groups.forEach((_, group) => {
      if (hiddenSupers.has(board.superOf(group))) this.groups[group] = HIDDEN;
    });

    /** The tier of each cell: its best group's, unless its kind is switched off. */
    this.cells = new Int8Array(board.size);
    /** The tier of each anchor: its best group's. */
    this.anchors = new Int8Array(scene.anchors.length / scene.dim).fill(HIDDEN);
    for (let cell = 0; cell < board.size; cell++) {
      const groups = board.groupsOf[cell];
      let tier = groups.length > 0 ? HIDDEN : REST;
      for (const group of groups) tier = Math.max(tier, this.groups[group]);
      if (tier === REST && board.isFaulty[cell]) tier = NEAR;
      if (tier !== HIDDEN && cell === view.cell) tier = SELECTED;
      const anchor = scene.cells.anchor[cell];
      this.anchors[anchor] = Math.max(this.anchors[anchor], tier);
      const layer = board.isCenter[cell] ? "centers" : "peripherals";
      this.cells[cell] = view.hiddenLayers.includes(layer) ? HIDDEN : tier;
    }
  }

  /**
   * How far something fades into the paper, from 0 to 1.
   * @param {number} tier
   * @param {number} depth
   */
  fade(tier, depth) {
    if (tier === SELECTED) return 0;
    const fog = this.fog * FOG * Math.min(1, Math.max(0, (0.35 - depth) / 1.2));
    return tier === NEAR ? fog / 3 : fog + (1 - fog) * this.dimming;
  }
}
