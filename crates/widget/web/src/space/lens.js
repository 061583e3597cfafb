// Projects a point of two, three or four dimensions onto the picture's plane.

import { IDENTITY } from "#page/space/rotation.js";

/** @import { Projection } from "#page/model/scene.js" */

/** Where a perspective's eye stands, in radii of the figure. */
const EYE_3D = 3.2;
const EYE_4D = 2;
/** Nearer to the pole than this, a point has no image worth drawing. */
const POLE_GAP = 0.01;
/** How much larger the nearest point is than one at middle depth. */
const DEPTH_CUE = 0.18;

export class Lens {
  /** The last point's image. Fields, as a result object for each point would cost more. */
  x = 0;
  y = 0;
  /** From -1, far, to 1, near. */
  depth = 0;
  /** How much larger than life things at the image are drawn. */
  magnification = 1;

  /**
   * @param {2 | 3 | 4} dim
   * @param {Projection} projection
   * @param {number[]} rotation
   */
  constructor(dim, projection, rotation = IDENTITY) {
    this.dim = dim;
    this.projection = projection;
    this.rotation = Float64Array.from(rotation);
  }

  /**
   * Turns and projects the point that starts at `points[at]`. False if it lies at infinity.
   * @param {Float64Array} points Four coordinates each.
   * @param {number} at
   */
  look(points, at) {
    const x = this.#turned(0, points, at);
    const y = this.#turned(4, points, at);
    const z = this.#turned(8, points, at);
    let scale = 1;
    this.depth = z;
    if (this.dim > 2) {
      // The coordinate that the projection removes. A sphere is opened at its far side.
      const height = this.dim === 4 ? this.#turned(12, points, at) : z;
      if (this.projection === "perspective") {
        const eye = this.dim === 4 ? EYE_4D : EYE_3D;
        scale = eye / (eye - height);
      } else if (this.projection === "stereographic") {
        const gap = this.dim === 4 ? 1 - height : 1 + height;
        if (gap < POLE_GAP) return false;
        scale = 1 / gap;
      }
      // Squeezes any distance into -1..1 and keeps the order.
      if (this.dim === 4) this.depth = (z * scale) / Math.sqrt(0.5 + (z * scale) ** 2);
    }
    this.x = x * scale;
    this.y = y * scale;
    // True sizes differ tenfold, which would leave the middle unreadable.
    this.magnification = Math.sqrt(scale) * (1 + DEPTH_CUE * this.depth);
    return true;
  }

  /** The radius of the unit sphere's outline, or of its equator when it is opened flat. */
  horizon() {
    return this.projection === "perspective" ? EYE_3D / Math.sqrt(EYE_3D ** 2 - 1) : 1;
  }

  /**
   * @param {number} row
   * @param {Float64Array} points
   * @param {number} at
   */
  #turned(row, points, at) {
    const { rotation } = this;
    return (
      rotation[row] * points[at] +
      rotation[row + 1] * points[at + 1] +
      rotation[row + 2] * points[at + 2] +
      rotation[row + 3] * points[at + 3]
    );
  }
}
