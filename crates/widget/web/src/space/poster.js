// Lays every cluster out side by side, each super-group on an island of its own.
//
// In a true projection the patches of a sphere lie one behind another. Here the islands take the
// places of a honeycomb, and the clusters those of a rosette, each as near as it can to where the
// projection put it. So little has to move when the picture changes from the one to the other.

/** @typedef {{x: number, y: number}} Point */

const ROW_HEIGHT = Math.sqrt(3) / 2;
/** Gaps, as a share of what they part. */
const SHORE = 1.025;
const CHANNEL = 1.025;

/**
 * @typedef {object} Poster In pixels at the home zoom, from the middle of the stage.
 * @property {Point[]} clusters
 * @property {number} clusterRadius
 * @property {Point[]} islands
 * @property {number} islandRadius
 */

/**
 * @param {Point[]} images Where the projection puts each cluster.
 * @param {number} size How many consecutive clusters share an island.
 * @param {number} width
 * @param {number} height
 * @returns {Poster}
 */
export function layPoster(images, size, width, height) {
  const families = Array.from({ length: Math.ceil(images.length / size) }, (_, index) =>
    images.slice(index * size, (index + 1) * size),
  );
  const { places, pitch } = honeycomb(families.length, width, height);
  const islands = match(families.map(centroid), places).map((place) => scaled(place, pitch));
  const islandRadius = pitch / 2 / CHANNEL;

  const petals = rosette(size);
  const reach = 0.5 + Math.max(...petals.map(({ x, y }) => Math.hypot(x, y)));
  const step = islandRadius / SHORE / reach;
  const clusters = families.flatMap((members, index) =>
    match(members, petals.slice(0, members.length)).map(({ x, y }) => ({
      x: islands[index].x + x * step,
      y: islands[index].y + y * step,
    })),
  );
  return { clusters, clusterRadius: step / 2 / SHORE ** 2, islands, islandRadius };
}

/**
 * `count` places one unit apart, in the staggered rows that can be drawn largest in a box.
 * @type {(count: number, width: number, height: number) => {places: Point[], pitch: number}}
 */
function honeycomb(count, width, height) {
  /** @type {{places: Point[], pitch: number}} */
  let best = { places: [], pitch: 0 };
  for (let rows = 1; rows <= count && height / (1 + (rows - 1) * ROW_HEIGHT) > best.pitch; rows++) {
    for (const stagger of [0, 1]) {
      const columns = Math.ceil(count / rows);
      /** @type {Point[]} */
      const grid = [];
      for (let row = 0; row < rows; row++) {
        for (let column = -columns; column <= columns; column++) {
          grid.push({
            x: column + ((row + stagger) % 2) / 2,
            y: (row - (rows - 1) / 2) * ROW_HEIGHT,
          });
        }
      }
      grid.sort((a, b) => Math.abs(a.x) - Math.abs(b.x) || Math.abs(a.y) - Math.abs(b.y));
      const places = grid.slice(0, count);
      const across = places.map(({ x }) => x);
      const [left, right] = [Math.min(...across), Math.max(...across)];
      const pitch = Math.min(width / (right - left + 1), height / (1 + (rows - 1) * ROW_HEIGHT));
      if (pitch <= best.pitch) continue;
      best = { pitch, places: places.map(({ x, y }) => ({ x: x - (left + right) / 2, y })) };
    }
  }
  return best;
}

/**
 * `count` places at least one unit apart, in rings round the origin.
 * @param {number} count
 */
function rosette(count) {
  /** @type {(length: number, least: number) => Point[]} */
  const ring = (length, least) => {
    const radius = length > 1 ? Math.max(least, 0.5 / Math.sin(Math.PI / length)) : least;
    return Array.from({ length }, (_, at) => {
      const angle = (2 * Math.PI * at) / length;
      return { x: radius * Math.cos(angle), y: radius * Math.sin(angle) };
    });
  };
  if (count <= 6) return ring(count, 0);
  const places = [{ x: 0, y: 0 }];
  if (count <= 10) return [...places, ...ring(count - 1, 1)];
  for (let level = 1; places.length < count; level++) {
    places.push(...ring(Math.min(6 * level, count - places.length), level));
  }
  return places;
}

/**
 * A place for each point, by swapping pairs for as long as that shortens the squared distances.
 * @param {Point[]} points
 * @param {Point[]} places
 */
function match(points, places) {
  const chosen = [...places];
  for (let round = 0, swapped = true; swapped && round < 8; round++) {
    swapped = false;
    for (let a = 0; a < points.length; a++) {
      for (let b = 0; b < a; b++) {
        const agreement =
          (points[a].x - points[b].x) * (chosen[a].x - chosen[b].x) +
          (points[a].y - points[b].y) * (chosen[a].y - chosen[b].y);
        if (agreement > -1e-9) continue;
        [chosen[a], chosen[b]] = [chosen[b], chosen[a]];
        swapped = true;
      }
    }
  }
  return chosen;
}

/** @param {Point[]} points */
function centroid(points) {
  const sum = points.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y }));
  return scaled(sum, 1 / points.length);
}

/** @type {(point: Point, factor: number) => Point} */
function scaled({ x, y }, factor) {
  return { x: x * factor, y: y * factor };
}
