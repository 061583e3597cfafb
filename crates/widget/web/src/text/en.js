// The page's words in English.

/** @typedef {string | number | bigint} Part */

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Words that the template asks for by `data-text` or `data-label`. */
const labels = {
  find: "Find a number",
  findButton: "Find",
  otherLanguage: "한국어",
  theme: "Light or dark",
  picture: "The picture. Arrow keys turn it; the table holds the same numbers.",
  dragMode: "What a drag turns",
  drag3d: "Drag turns in 3D",
  drag4d: "Drag turns through the fourth dimension",
  spin: "Keep turning",
  apart: "Lay the clusters side by side",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  reset: "Reset the view",
  legend: "Legend",
  centers: "Centres",
  peripherals: "Peripherals",
  allNumbers: "Numbers",
  clusterLinks: "Cluster links",
  outlines: "Outlines",
  superLinks: "Super-group links",
  edges: "Edges",
  origin: "Origin",
  superGroups: "Super-groups",
  more: "More",
  table: "Table",
  view: "View",
  help: "Help",
  previous: "Previous",
  next: "Next",
  colorBy: "Colour by",
  superGroup: "Super-group",
  cluster: "Cluster",
  group: "Group",
  value: "Value",
  residue: "Residue",
  modulus: "Modulus",
  projection: "Projection",
  stereographic: "Stereographic",
  perspective: "Perspective",
  orthographic: "Orthographic",
  rotation: "Turn in a plane",
  savePng: "Save the picture as PNG",
  saveSvg: "Save the picture as SVG",
  clear: "Clear the selection",
  toMiddle: "Turn to the middle",
  sum: "Sum",
  center: "Centre",
  peripheral: "Peripheral number",
  shared: "Shared number",
  number: "Number",
  vertex: "Vertex",
  blank: "Blank",
  others: "Others",
  valid: "Every sum holds",
  originNote: "A vertex that holds no number",
  originAtRim: "At infinity in this view; a 4D turn brings it in",
  invitation: "Pick a number to see its sum.",
  howApart: "The clusters lie side by side. Drag to turn them in their true space.",
  howFlat: "Drag to move, scroll or pinch to zoom.",
  howRound: "Drag to turn, scroll or pinch to zoom. Double-click a cluster to bring it close.",
  how4d: "Choose 4D, or hold Shift, to turn through the fourth dimension.",
  keyArrows: "Turn or move; with Shift, turn in 4D",
  keyZoom: "Zoom",
  keyGroups: "Previous or next cluster",
  keyCells: "Previous or next number",
  keyPan: "Move the picture (or use two fingers)",
  rightDrag: "Right-drag",
  credit: "After Choi Seok-jeong's Gusuryak (about 1700), and gg582's sphere and 4D puzzles.",
};

export const en = {
  ...labels,
  /** @type {(low: number, high: number, count: number) => string} */
  numbers: (low, high, count) => `${counted(count, "number")} from ${low} to ${high}`,
  /** @type {(count: number, overlap: boolean) => string} */
  groups: (count, overlap) => counted(count, overlap ? "group" : "cluster"),
  /** @type {(count: number) => string} */
  supers: (count) => counted(count, "super-group"),
  /** @type {(sum: Part) => string} */
  eachSums: (sum) => `each adds up to ${sum}`,
  /** @type {(count: number) => string} */
  vertices: (count) => `${count} vertices`,
  /** @type {(level: number, index: number) => string} */
  tier: (level, index) => (level ? `Level ${level + 1} group ${index}` : `Super-group ${index}`),
  /** @type {(count: number) => string} */
  faults: (count) => counted(count, "fault"),
  /** @type {(count: number) => string} */
  blanks: (count) => counted(count, "blank"),
  /** @type {(count: number) => string} */
  changes: (count) => `${counted(count, "cell")} changed`,
  /** @type {(old: Part) => string} */
  was: (old) => `was ${old}`,
  /** @type {(amount: Part) => string} */
  lacks: (amount) => `lacks ${amount}`,
  /** @type {(amount: Part) => string} */
  over: (amount) => `${amount} too much`,
  /** @type {(amount: Part) => string} */
  under: (amount) => `${amount} too little`,
  /** @type {(value: Part, count: number) => string} */
  repeated: (value, count) => `${value} appears ${count} times`,
  /** @type {(value: Part) => string} */
  foreign: (value) => `${value} is not one of the puzzle's numbers`,
  /** @type {(value: Part) => string} */
  given: (value) => `The given number ${value} was changed`,
  /** @type {(value: Part) => string} */
  missing: (value) => `${value} is missing`,
  /** @type {(count: number) => string} */
  andMore: (count) => `and ${count} more`,
  /** @type {(query: string) => string} */
  notFound: (query) => `${query} is not in the picture`,
};
