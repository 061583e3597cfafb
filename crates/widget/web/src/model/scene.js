// The shape of the data that Rust's `Scene` writes into the page.

/**
 * Anchors are the points that live in two, three or four dimensions. A cell hangs on one anchor
 * at a flat offset, so a cluster is a flower that always faces the reader.
 * @typedef {object} Scene
 * @property {string} name
 * @property {string[]} [titles]
 * @property {string} [note]
 * @property {2 | 3 | 4} dim
 * @property {boolean} round Anchors lie on the unit sphere, and edges are arcs.
 * @property {number[]} anchors `dim` coordinates each: x right, y down, z to the reader.
 * @property {number} radius Of a node, in the anchors' units.
 * @property {number[]} origins Anchors that hold no cell.
 * @property {number[]} edges Pairs of anchors.
 * @property {number[][]} rings For each super-group, a closed path of anchors.
 * @property {Cells} cells
 * @property {Group[]} groups
 * @property {number[]} superGroups How many of the level below make one, lowest level first.
 * @property {{cluster: number[], super: number[]}} links Pairs of cells, and pairs of anchors.
 * @property {{from: number, to: number} | number[]} numbers
 * @property {Fault[]} faults
 * @property {{cell: number, old: number | null}[]} changes What a repair changed.
 * @property {[string, string][]} palette Fill and ink.
 * @property {[string, string][]} ramp Fill and ink, from low to high.
 * @property {Defaults} view
 */

/**
 * @typedef {object} Cells
 * @property {(number | null)[]} value
 * @property {number[]} anchor
 * @property {number[]} offset Two for each cell, in node radii.
 * @property {number[]} color A place in the palette, or -1 for white.
 */

/**
 * @typedef {object} Group
 * @property {number[]} cells
 * @property {string} [sum] In decimal, as it may pass 2^53.
 * @property {number} [center]
 * @property {string} [name]
 * @property {number} color
 * @property {"star" | "ring" | "line" | "hull"} shape
 * @property {number[]} [path] The cells in drawing order.
 */

/**
 * @typedef {{kind: "sum", group: number, excess: string}
 *   | {kind: "repeated" | "foreign" | "given", value: number, cells: number[]}
 *   | {kind: "missing", value: number}} Fault
 */

/** @typedef {"stereographic" | "perspective" | "orthographic"} Projection */
/** @typedef {"super-group" | "cluster" | "value" | "residue"} Coloring */

/**
 * @typedef {object} Defaults
 * @property {Projection} projection
 * @property {boolean} edges
 * @property {boolean} superLinks
 * @property {Coloring} coloring
 * @property {number} [modulus]
 * @property {boolean} tiles The groups are the rows, columns and diagonals of a grid.
 * @property {boolean} [apart] Whether the clusters are first shown side by side.
 */

/**
 * The JSON held by the script element `id`.
 * @param {string} id
 * @returns {any}
 */
export function embeddedData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}
