// Groups that are not flowers, drawn as rings, bands and hulls.

import { mix } from "#page/picture/colors.js";
import { HIDDEN, REST, SELECTED } from "#page/picture/emphasis.js";
import { orderUnder } from "#page/picture/picture.js";

/** @import { Frame } from "#page/picture/frame.js" */

/** Past this many groups, tints would only muddy one another. */
const MOST_TINTED = 400;

/** @param {Frame} frame */
export function addOutlines(frame) {
  const { board, camera, colors, emphasis, strokes, theme } = frame;
  const { x, y, radius } = camera.cells;
  const { anchor } = board.scene.cells;
  const outlined = !frame.view.hiddenLayers.includes("clusterLinks");

  board.groups.forEach((group, index) => {
    const tier = emphasis.groups[index];
    if (group.shape === "star" || tier === HIDDEN) return;
    const lit = tier === SELECTED;
    let path = group.path ?? group.cells;
    if (!lit && (!outlined || radius[path[0]] < frame.finest)) return;
    path = path.filter((cell) => radius[cell] > 0);
    if (group.shape === "hull") path = convexHull(path, x, y);
    if (path.length === 0) return;

    // A grid speaks for itself, so its lines only show when they are asked about.
    const quiet = board.scene.view.tiles && !lit;
    const own = quiet ? mix(theme.paper, theme.edge, 0.3) : colors.ofGroup(index);
    const color = board.faultyGroups.has(index) ? theme.fault : own;
    const depth = path.reduce((far, cell) => Math.min(far, camera.depth[anchor[cell]]), 1);
    const fade = emphasis.fade(tier, depth);
    const closed = group.shape !== "line";
    if (closed && (lit || board.groups.length <= MOST_TINTED)) {
      const points = path.flatMap((cell) => [x[cell], y[cell]]);
      const opacity = lit ? 0.35 : (emphasis.flat ? 0.2 : 0.06) * (1 - fade);
      frame.washes.push({ points, color, opacity });
    }

    const width =
      Math.max(1, Math.min(9, radius[path[0]] * (closed || quiet ? 0.14 : 0.3))) * (lit ? 1.8 : 1);
    const faded = mix(color, theme.paper, fade);
    // On a flat diagram a line may cross cells of other groups, and must not hide them.
    const order = emphasis.flat ? orderUnder(REST, tier / 2) : orderUnder(tier, depth);
    for (let place = closed ? 0 : 1; place < path.length; place++) {
      const [from, to] = [path[(place || path.length) - 1], path[place]];
      strokes.line(order, x[from], y[from], x[to], y[to], width, faded);
    }
  });
}

/**
 * The cells on the hull, in order, by Andrew's monotone chain.
 * @param {number[]} cells
 * @param {Float32Array} x
 * @param {Float32Array} y
 */
function convexHull(cells, x, y) {
  if (cells.length < 3) return cells;
  /** @param {number[]} sorted */
  const chain = (sorted) => {
    /** @type {number[]} */
    const kept = [];
    for (const c of sorted) {
      while (kept.length >= 2) {
        const [a, b] = kept.slice(-2);
        if ((x[b] - x[a]) * (y[c] - y[a]) > (y[b] - y[a]) * (x[c] - x[a])) break;
        kept.pop();
      }
      kept.push(c);
    }
    return kept.slice(0, -1);
  };
  const sorted = cells.toSorted((a, b) => x[a] - x[b] || y[a] - y[b]);
  return [...chain(sorted), ...chain(sorted.toReversed())];
}
