// Rotations of four-dimensional space, as 4 × 4 matrices stored row by row.

export const [X, Y, Z, W] = [0, 1, 2, 3];
const AXES = [X, Y, Z, W];

/** The six planes of rotation. The first one is all of 2D's, the first three are 3D's. */
export const PLANES = [
  { name: "xy", from: X, to: Y },
  { name: "xz", from: Z, to: X },
  { name: "yz", from: Z, to: Y },
  { name: "xw", from: X, to: W },
  { name: "yw", from: Y, to: W },
  { name: "zw", from: Z, to: W },
];

export const IDENTITY = AXES.flatMap(unit);

/** @param {number} axis */
export function unit(axis) {
  return AXES.map((other) => Number(other === axis));
}

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function dot(a, b) {
  return a[X] * b[X] + a[Y] * b[Y] + a[Z] * b[Z] + a[W] * b[W];
}

/**
 * @param {number[]} rotation
 * @param {number[]} point
 */
export function apply(rotation, point) {
  return AXES.map((row) => dot(rotation.slice(4 * row, 4 * row + 4), point));
}

/**
 * `rotation`, followed by a turn that carries axis `from` towards axis `to`.
 * @param {number[]} rotation
 * @param {number} from
 * @param {number} to
 * @param {number} angle In radians.
 */
export function turn(rotation, from, to, angle) {
  return turnInPlane(rotation, unit(from), unit(to), angle);
}

/**
 * `rotation`, followed by a `fraction` of the shortest turn from direction `start` to `goal`.
 * @param {number[]} rotation
 * @param {number[]} start
 * @param {number[]} goal A unit vector.
 * @param {number} fraction
 */
export function turnTowards(rotation, start, goal, fraction) {
  const from = perpendicular(start, []);
  if (!from) return rotation;
  const angle = Math.acos(Math.max(-1, Math.min(1, dot(from, goal))));
  // Opposite directions span no plane, and any that holds them will do.
  const to = perpendicular(goal, [from]) ?? perpendicular(unit(X), [from]);
  return to ? turnInPlane(rotation, from, to, angle * fraction) : rotation;
}

/**
 * The rotation of the first `dim` axes that `matrix` approximates, if it is near one.
 * @param {number[] | undefined} matrix
 * @param {number} dim
 */
export function asRotation(matrix, dim) {
  if (!matrix) return undefined;
  /** @type {number[][]} */
  const rows = [];
  for (const row of AXES) {
    const given = AXES.map((column) => (column < dim ? matrix[4 * row + column] : 0));
    const straightened = row < dim ? perpendicular(given, rows) : unit(row);
    if (!straightened) return undefined;
    rows.push(straightened);
  }
  const rotation = rows.flat();
  return rotation.every((entry, at) => Math.abs(entry - matrix[at]) < 0.05) ? rotation : undefined;
}

/**
 * @param {number[]} rotation
 * @param {number[]} from
 * @param {number[]} to Perpendicular to `from`; both have length 1.
 * @param {number} angle
 */
function turnInPlane(rotation, from, to, angle) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = [...rotation];
  for (const column of AXES) {
    const image = AXES.map((row) => rotation[4 * row + column]);
    const [a, b] = [dot(image, from), dot(image, to)];
    for (const row of AXES) {
      turned[4 * row + column] +=
        (a * cos - b * sin - a) * from[row] + (a * sin + b * cos - b) * to[row];
    }
  }
  return turned;
}

/**
 * The unit vector along what is left of `vector` once the unit vectors `others` are taken out.
 * @param {number[]} vector
 * @param {number[][]} others
 */
function perpendicular(vector, others) {
  const rest = others.reduce((left, other) => {
    const share = dot(left, other);
    return left.map((entry, axis) => entry - share * other[axis]);
  }, vector);
  const length = Math.hypot(...rest);
  return length > 1e-6 ? rest.map((entry) => entry / length) : undefined;
}
