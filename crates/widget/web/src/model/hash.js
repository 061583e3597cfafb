// Keeps the view in the URL's hash, so that a link or a reload shows the same picture.

import { prefersStillness } from "#page/motion.js";
import { LAYERS, MAX_MODULUS, MAX_ZOOM, MIN_ZOOM } from "#page/model/store.js";
import { PLANES, asRotation } from "#page/space/rotation.js";

/** @import { Board } from "#page/model/board.js" */
/** @import { Store, View } from "#page/model/store.js" */

/** Browsers limit how often a page may rewrite its address. */
const WRITE_DELAY_MS = 150;

/**
 * How to read each key of the hash. A reader gives `undefined` for text that makes no sense.
 * @param {Board} board
 * @returns {{[Key in keyof View]?: (text: string) => View[Key] | undefined}}
 */
function readers(board) {
  const { dim } = board.scene;
  return {
    rotation: (text) => asRotation(numbers(text, 16), dim),
    angles: (text) => numbers(text, PLANES.length),
    zoom: (text) => numbers(text, 1)?.find((zoom) => zoom >= MIN_ZOOM && zoom <= MAX_ZOOM),
    pan: (text) => numbers(text, 2),
    projection: oneOf("stereographic", "perspective", "orthographic"),
    drag: dim === 4 ? oneOf("3d", "4d") : oneOf("3d"),
    spin: (text) => text === "true" && dim > 2,
    apart: (text) => text === "true" && board.canPart,
    coloring: oneOf("super-group", "cluster", "value", "residue"),
    modulus: (text) => indices(text, MAX_MODULUS + 1).find((modulus) => modulus >= 2),
    hiddenLayers: (text) => LAYERS.filter((layer) => text.split(",").includes(layer)).sort(),
    hiddenSupers: (text) => indices(text, board.superCount),
    cell: (text) => indices(text, board.size)[0],
    groups: (text) => indices(text, board.groups.length),
    language: oneOf("en", "ko"),
    theme: oneOf("light", "dark"),
    renderer: oneOf("webgl2", "canvas"),
  };
}

/**
 * Applies the hash to the store, then keeps the two in step. Only what differs from the store's
 * present view is written.
 * @param {Store} store
 * @param {Board} board
 */
export function syncWithHash(store, board) {
  const defaults = store.view;
  const fields = Object.entries(readers(board));

  const read = () => {
    const given = new URLSearchParams(location.hash.slice(1));
    const entries = fields
      .map(([key, reader]) => [key, given.has(key) ? reader(given.get(key) ?? "") : undefined])
      .filter(([, value]) => value !== undefined);
    /** @type {View} */
    const view = { ...defaults, ...Object.fromEntries(entries), revision: store.view.revision };
    if (view.cell !== null && view.groups.length === 0) view.groups = board.groupsOf[view.cell];
    if (prefersStillness()) view.spin = false;
    // A link that names a turn, but not the poster, means the turn to be seen.
    if (view.spin || (view.rotation !== defaults.rotation && !given.has("apart")))
      view.apart = false;
    store.update({ ...view, parting: Number(view.apart) });
  };

  /** @param {keyof View} key */
  const differs = (key) => format(store.view[key]) !== format(defaults[key]);

  const write = () => {
    const hash = fields
      .map(([key]) => /** @type {keyof View} */ (key))
      .filter((key) => differs(key) || (key === "apart" && differs("rotation")))
      .map((key) => `${key}=${format(store.view[key])}`)
      .join("&");
    if (hash === location.hash.slice(1)) return;
    history.replaceState(null, "", location.href.split("#")[0] + (hash && `#${hash}`));
  };

  let timer = 0;
  let spinning = false;
  read();
  addEventListener("hashchange", read);
  store.watchAll(({ spin }) => {
    // A spin never rests, so it must not keep putting the write off.
    if (spin && spinning && timer) return;
    spinning = spin;
    clearTimeout(timer);
    timer = window.setTimeout(
      () => {
        timer = 0;
        write();
      },
      spin ? 4 * WRITE_DELAY_MS : WRITE_DELAY_MS,
    );
  });
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function format(value) {
  if (Array.isArray(value)) return value.map(format).join(",");
  return String(typeof value === "number" ? Number(value.toFixed(5)) : value);
}

/**
 * @param {string} text
 * @param {number} count
 */
function numbers(text, count) {
  const values = text.split(",").map(Number);
  return values.length === count && values.every(Number.isFinite) ? values : undefined;
}

/**
 * @param {string} text
 * @param {number} limit
 */
function indices(text, limit) {
  const values = text.split(",").filter((part) => /^\d+$/.test(part));
  return [...new Set(values.map(Number))].filter((index) => index < limit);
}

/**
 * @template {string} T
 * @param {T[]} choices
 * @returns {(text: string) => T | undefined}
 */
function oneOf(...choices) {
  return (text) => choices.find((choice) => choice === text);
}
