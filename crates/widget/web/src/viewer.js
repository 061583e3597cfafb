// The parts of the page that hold state, made once and handed to every control.

import { Pilot } from "#page/input/pilot.js";
import { Board } from "#page/model/board.js";
import { syncWithHash } from "#page/model/hash.js";
import { Store, defaultView } from "#page/model/store.js";
import { Stage } from "#page/paint/stage.js";
import { Composer } from "#page/picture/compose.js";
import { Camera } from "#page/space/camera.js";
import { Wording } from "#page/text/wording.js";

/** @import { Scene } from "#page/model/scene.js" */

export class Viewer {
  /** Sends "tap" when a click or a tap has selected a cell. */
  events = new EventTarget();

  /** @param {Scene} scene */
  constructor(scene) {
    this.board = new Board(scene);
    this.store = new Store(defaultView(this.board));
    syncWithHash(this.store, this.board);
    this.store.watch(["theme"], ({ theme }) => (document.documentElement.dataset.theme = theme));
    this.wording = new Wording(this.board, this.store);
    this.camera = new Camera(this.board);
    this.composer = new Composer(this.board, this.store, this.camera, this.wording);
    this.stage = new Stage(this.store, this.composer);
    this.pilot = new Pilot(this.board, this.store, this.camera);
  }
}
