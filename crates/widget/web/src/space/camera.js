// Says where each anchor and cell falls on the stage, in CSS pixels.

import { Lens } from "#page/space/lens.js";
import { IDENTITY } from "#page/space/rotation.js";

/** @import { Board } from "#page/model/board.js" */
/** @import { Projection } from "#page/model/scene.js" */
/** @import { View } from "#page/model/store.js" */

const MARGIN = 14;
/** A stereographic picture is endless; the home view shows this much of it. */
const WIDEST_VIEW = 3.4;
/** Pixels of radius that a node needs for each digit of a comfortable label. */
const RADIUS_PER_DIGIT = 3.6;

/** Positions and sizes on the stage. A radius of 0 means out of sight. */
class Spots {
  /** @param {number} count */
  constructor(count) {
    this.x = new Float32Array(count);
    this.y = new Float32Array(count);
    this.radius = new Float32Array(count);
  }
}

export class Camera {
  width = 1;
  height = 1;
  /** Pixels to one unit of the picture's plane. */
  scale = 1;
  /** Where the origin of the picture's plane falls. */
  x = 0;
  y = 0;
  /** @type {Map<Projection, {width: number, height: number}>} */
  #extents = new Map();

  /** @param {Board} board */
  constructor(board) {
    const { scene } = board;
    const count = scene.anchors.length / scene.dim;
    this.board = board;
    this.lens = new Lens(scene.dim, scene.view.projection);
    this.anchors = new Spots(count);
    this.depth = new Float32Array(count);
    this.cells = new Spots(board.size);

    /** Every anchor with four coordinates. */
    this.points = new Float64Array(4 * count);
    const middle = scene.dim === 2 ? boxMiddle(scene.anchors) : [0, 0, 0, 0];
    scene.anchors.forEach((coordinate, at) => {
      const axis = at % scene.dim;
      this.points[4 * Math.floor(at / scene.dim) + axis] = coordinate - middle[axis];
    });

    /** How far each anchor's flower reaches, in node radii. */
    this.reach = new Float32Array(count).fill(1);
    const { anchor, offset } = scene.cells;
    anchor.forEach((at, cell) => {
      const reach = 1 + Math.hypot(offset[2 * cell], offset[2 * cell + 1]);
      this.reach[at] = Math.max(this.reach[at], reach);
    });

    const digits = Math.max(String(board.lowest).length, String(board.highest).length);
    this.readableRadius = Math.max(13, RADIUS_PER_DIGIT * digits + 3);
  }

  /** @param {number} anchor */
  point(anchor) {
    return [...this.points.subarray(4 * anchor, 4 * anchor + 4)];
  }

  /**
   * Pixels to a unit at which the home view fills the stage.
   * @param {Projection} projection
   */
  homeScale(projection) {
    const extent = this.#extents.get(projection) ?? this.#measure(projection);
    this.#extents.set(projection, extent);
    const [width, height] = [this.width, this.height].map((side) => Math.max(1, side - 2 * MARGIN));
    return Math.min(width / extent.width, height / extent.height);
  }

  /**
   * Places everything for one frame.
   * @param {View} view
   */
  aim(view) {
    const { scene } = this.board;
    const { anchors, cells, points } = this;
    const lens = (this.lens = new Lens(scene.dim, view.projection, view.rotation));
    const homeScale = this.homeScale(view.projection);
    this.scale = homeScale * view.zoom;
    this.x = this.width / 2 - view.pan[0] * this.scale;
    this.y = this.height / 2 - view.pan[1] * this.scale;

    // Nodes stop growing once they can be read, so zooming on draws apart those that overlap.
    const largest =
      scene.dim === 2
        ? Infinity
        : Math.max(1.4 * this.readableRadius, 1.5 * scene.radius * homeScale);
    for (let anchor = 0; anchor < this.depth.length; anchor++) {
      const seen = lens.look(points, 4 * anchor);
      const radius = Math.min(largest, scene.radius * lens.magnification * this.scale);
      anchors.x[anchor] = this.x + lens.x * this.scale;
      anchors.y[anchor] = this.y + lens.y * this.scale;
      anchors.radius[anchor] = seen ? radius : 0;
      this.depth[anchor] = lens.depth;
    }
    this.#enlargeSelection(view);

    const { anchor, offset } = scene.cells;
    for (let cell = 0; cell < anchor.length; cell++) {
      const radius = anchors.radius[anchor[cell]];
      cells.x[cell] = anchors.x[anchor[cell]] + offset[2 * cell] * radius;
      cells.y[cell] = anchors.y[anchor[cell]] + offset[2 * cell + 1] * radius;
      cells.radius[cell] = radius;
    }
  }

  /**
   * Whether all of a group hangs on one anchor.
   * @param {number} group
   */
  isFlower(group) {
    const { anchor } = this.board.scene.cells;
    const { cells } = this.board.groups[group];
    return cells.every((cell) => anchor[cell] === anchor[cells[0]]);
  }

  /**
   * What is selected can be read at any zoom.
   * @param {View} view
   */
  #enlargeSelection(view) {
    const cell = view.cell ?? this.board.groups[view.groups[0]]?.cells[0];
    if (cell === undefined) return;
    const anchor = this.board.scene.cells.anchor[cell];
    const { radius } = this.anchors;
    if (radius[anchor] === 0 || (view.cell === null && !this.isFlower(view.groups[0]))) return;
    const room = Math.min(this.width, this.height) / 2 / this.reach[anchor];
    radius[anchor] = Math.max(radius[anchor], Math.min(1.2 * this.readableRadius, room));
  }

  /**
   * The size of the home view, in the picture's units.
   * @param {Projection} projection
   */
  #measure(projection) {
    const { dim, radius } = this.board.scene;
    const lens = new Lens(dim, projection, IDENTITY);
    let [across, down, widestFlower] = [radius, radius, 0];
    for (let anchor = 0; anchor < this.depth.length; anchor++) {
      if (!lens.look(this.points, 4 * anchor)) continue;
      const flower = radius * this.reach[anchor];
      // In space, leave room for the flower wherever a turn may take it.
      const [x, y] = dim === 2 ? [lens.x, lens.y] : Array(2).fill(Math.hypot(lens.x, lens.y));
      across = Math.max(across, Math.abs(x) + flower * lens.magnification);
      down = Math.max(down, Math.abs(y) + flower * lens.magnification);
      widestFlower = Math.max(widestFlower, flower);
    }
    if (dim === 2) return { width: 2 * (across + radius), height: 2 * (down + radius) };
    const side = 2 * Math.min(WIDEST_VIEW, Math.max(across, 1 + widestFlower));
    return { width: side, height: side };
  }
}

/** @param {number[]} points Two coordinates each. */
function boxMiddle(points) {
  return [0, 1].map((axis) => {
    const values = points.filter((_, at) => at % 2 === axis);
    return (values.reduce((a, b) => Math.min(a, b)) + values.reduce((a, b) => Math.max(a, b))) / 2;
  });
}
