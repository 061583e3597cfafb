// Every way to move the camera or the selection, whichever device asks for it.

import { HOME, MAX_ZOOM, MIN_ZOOM } from "#page/model/store.js";
import { Lens } from "#page/space/lens.js";
import { PLANES, W, X, Y, Z, apply, turn, turnTowards, unit } from "#page/space/rotation.js";

/** @import { Board } from "#page/model/board.js" */
/** @import { Store } from "#page/model/store.js" */
/** @import { Stage } from "#page/paint/stage.js" */
/** @import { Camera } from "#page/space/camera.js" */

const FLIGHT_MS = 650;
/** Radians a second in the two planes of the spin; unequal, so that it does not repeat. */
const SPIN = [0.16, 0.099];

export class Pilot {
  #request = 0;

  /**
   * @param {Board} board
   * @param {Store} store
   * @param {Camera} camera
   * @param {Stage} stage
   */
  constructor(board, store, camera, stage) {
    this.board = board;
    this.store = store;
    this.camera = camera;
    this.stage = stage;
    this.dim = board.scene.dim;
    store.watch(["spin"], ({ spin }) => (spin ? this.#spin() : this.#land()));
  }

  /** Whether a flight or the spin is under way. */
  get moving() {
    return this.#request !== 0;
  }

  /**
   * Turns the figure as if its surface were pulled by so many pixels. A flat one slides instead.
   * @param {number} across
   * @param {number} down
   * @param {boolean} swapped Whether to use the planes that the 3D/4D switch does not.
   */
  drag(across, down, swapped) {
    if (this.dim === 2) return this.slide(across, down);
    this.#interrupt();
    const { rotation, drag, zoom } = this.store.view;
    const inward = this.dim === 4 && (drag === "4d") !== swapped;
    const leverage =
      0.35 * Math.min(this.camera.width, this.camera.height) * Math.max(1, zoom ** 0.8);
    // The middle of a 4D picture is at -w, so it follows the pointer when w is turned away.
    const [axis, sign] = inward ? [W, -1] : [Z, 1];
    const halfway = turn(rotation, axis, X, (sign * across) / leverage);
    this.store.update({ rotation: turn(halfway, axis, Y, (sign * down) / leverage) });
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  slide(across, down) {
    this.#interrupt();
    const { pan, projection, zoom } = this.store.view;
    const scale = this.camera.homeScale(projection) * zoom;
    this.store.update({ pan: [pan[0] - across / scale, pan[1] - down / scale] });
  }

  /**
   * Zooms, keeping still what lies at a point of the stage.
   * @param {number} factor
   * @param {{x: number, y: number}} [at] By default, the middle.
   */
  zoom(factor, at) {
    this.#interrupt();
    const { camera, store } = this;
    const { pan, projection, zoom: before } = store.view;
    const zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, before * factor));
    const shift = (1 / before - 1 / zoom) / camera.homeScale(projection);
    const [x, y] = at ? [at.x - camera.width / 2, at.y - camera.height / 2] : [0, 0];
    store.update({ zoom, pan: [pan[0] + x * shift, pan[1] + y * shift] });
  }

  /**
   * Moves the slider of one of `PLANES`, and the figure with it.
   * @param {number} plane
   * @param {number} degrees
   */
  setAngle(plane, degrees) {
    this.#interrupt();
    const { rotation, angles } = this.store.view;
    const { from, to } = PLANES[plane];
    this.store.update({
      rotation: turn(rotation, from, to, ((degrees - angles[plane]) * Math.PI) / 180),
      angles: angles.with(plane, degrees),
    });
  }

  reset() {
    this.#interrupt();
    this.store.update({ ...HOME, spin: false, cell: null, groups: [] });
  }

  /** @param {number | null} cell */
  selectCell(cell) {
    this.store.update({ cell, groups: cell === null ? [] : this.board.groupsOf[cell] });
  }

  /** @param {number} group */
  selectGroup(group) {
    this.store.update({ cell: null, groups: [group] });
  }

  /** Brings the selection to the middle, large enough to read, and switches it on if it is off. */
  showSelection() {
    const { board, camera, store } = this;
    const { groups, hiddenSupers, hiddenLayers } = store.view;
    const cell = store.view.cell ?? board.groups[groups[0]]?.cells[0];
    if (cell === undefined) return;
    const layer = board.isCenter[cell] ? "centers" : "peripherals";
    store.update({
      spin: false,
      hiddenSupers: hiddenSupers.filter((index) => index !== board.superOf(groups[0])),
      hiddenLayers: hiddenLayers.filter((other) => other !== layer),
    });

    const { rotation, pan, zoom, projection } = store.view;
    const point = camera.point(board.scene.cells.anchor[cell]);
    const middle = this.dim === 4 ? unit(W).map((entry) => -entry) : unit(Z);
    /** @param {number} progress */
    const turned = (progress) =>
      this.dim === 2 ? rotation : turnTowards(rotation, apply(rotation, point), middle, progress);

    const lens = new Lens(this.dim, projection, turned(1));
    const lastZoom = this.#zoomFor(lens, point, groups);
    lens.look(Float64Array.from(point), 0);
    const lastPan = lastZoom > 1 ? [lens.x, lens.y] : HOME.pan;
    this.#fly((progress) => {
      const now = zoom * (lastZoom / zoom) ** progress;
      // The goal glides evenly across the screen, however the zoom changes.
      const left = ((1 - progress) * zoom) / now;
      store.update({
        rotation: turned(progress),
        zoom: now,
        pan: lastPan.map((end, axis) => end + (pan[axis] - end) * left),
      });
    });
  }

  /** Like `showSelection`, but leaves alone a picture in which the selection can be seen. */
  keepSelectionInSight() {
    const { board, camera, store } = this;
    const cell = store.view.cell ?? board.groups[store.view.groups[0]]?.cells[0];
    if (cell === undefined) return;
    camera.aim(store.view);
    const anchor = board.scene.cells.anchor[cell];
    const { x, y, radius } = camera.anchors;
    const reach = radius[anchor] * camera.reach[anchor];
    const room = Math.min(
      x[anchor],
      camera.width - x[anchor],
      y[anchor],
      camera.height - y[anchor],
    );
    const behind = this.dim === 3 && camera.depth[anchor] < 0;
    if (reach === 0 || room < reach || behind || (this.moving && !store.view.spin)) {
      this.showSelection();
    }
  }

  /**
   * The zoom at which `point` can be read through `lens`, or less if its super-group needs the room.
   * @param {Lens} lens
   * @param {number[]} point
   * @param {number[]} groups
   */
  #zoomFor(lens, point, groups) {
    const { board, camera } = this;
    const { radius, cells } = board.scene;
    const scale = camera.homeScale(lens.projection);
    lens.look(Float64Array.from(point), 0);
    const { x, y } = lens;
    const readable = (1.2 * camera.readableRadius) / (radius * lens.magnification * scale);

    let spread = 0;
    const kin = board.superSize && groups.length === 1 ? board.family(groups[0]).groups : groups;
    for (const cell of kin.flatMap((group) => board.groups[group].cells)) {
      const anchor = cells.anchor[cell];
      if (!lens.look(camera.points, 4 * anchor)) continue;
      const flower = radius * lens.magnification * camera.reach[anchor];
      spread = Math.max(spread, Math.hypot(lens.x - x, lens.y - y) + flower);
    }
    const fitting = (0.46 * Math.min(camera.width, camera.height)) / (spread * scale);
    return Math.max(1, Math.min(readable, fitting, MAX_ZOOM));
  }

  /** @param {(progress: number) => void} step */
  #fly(step) {
    this.#land();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return step(1);
    this.#animate((elapsed) => {
      const time = Math.min(1, elapsed / FLIGHT_MS);
      step(time * time * (3 - 2 * time));
      return time < 1;
    });
  }

  #spin() {
    let before = 0;
    this.#land();
    this.#animate((elapsed) => {
      // A long gap means the tab was hidden; do not leap.
      const seconds = Math.min(0.1, (elapsed - before) / 1000);
      before = elapsed;
      let rotation = turn(this.store.view.rotation, Z, X, SPIN[0] * seconds);
      if (this.dim === 4) rotation = turn(rotation, Y, W, SPIN[1] * seconds);
      this.store.update({ rotation });
      return true;
    });
  }

  /** @param {(elapsed: number) => boolean} step Says whether to go on. */
  #animate(step) {
    const start = performance.now();
    const tick = () => {
      const goOn = step(performance.now() - start);
      this.stage.draw();
      this.#request = goOn ? requestAnimationFrame(tick) : 0;
    };
    this.#request = requestAnimationFrame(tick);
  }

  #land() {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
  }

  /** A hand on the controls ends a flight, but the spin goes on under it. */
  #interrupt() {
    if (!this.store.view.spin) this.#land();
  }
}
