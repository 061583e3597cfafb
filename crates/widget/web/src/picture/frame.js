// What the parts of a picture share while it is being composed.

/** @import { Board } from "#page/model/board.js" */
/** @import { View } from "#page/model/store.js" */
/** @import { Colors, Theme } from "#page/picture/colors.js" */
/** @import { Emphasis } from "#page/picture/emphasis.js" */
/** @import { Occupancy } from "#page/picture/occupancy.js" */
/** @import { Mark, Strokes, Wash } from "#page/picture/picture.js" */
/** @import { Camera } from "#page/space/camera.js" */
/** @import { Wording } from "#page/text/wording.js" */

/**
 * @typedef {object} Frame
 * @property {Board} board
 * @property {View} view
 * @property {Wording} wording
 * @property {Camera} camera
 * @property {Theme} theme
 * @property {Colors} colors
 * @property {Emphasis} emphasis
 * @property {boolean} coarse Whether to leave out what is too small to tell apart.
 * @property {number} finest Nodes of a smaller radius are drawn without their links.
 * @property {Wash[]} washes
 * @property {Strokes} strokes
 * @property {Mark[]} marks
 * @property {Occupancy} texts Where text has been written.
 */

export {};
