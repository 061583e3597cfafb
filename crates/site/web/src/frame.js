// Shows the pages that the WebAssembly writes: the viewer, the game, a worksheet.
//
// Each page loads in a hidden frame of its own and then takes the last one's place, so that the
// picture never blinks while the visitor types.

import { byId, element } from "#page/ui/dom.js";

import { preferences } from "./preferences.js";

/** @import { Viewer } from "#page/viewer.js" */

const PHONE = matchMedia("(max-width: 860px)");

/** Hands the frame's viewer to this page. */
const GREETING = `import { viewer } from "#page/main.js";
frameElement?.dispatchEvent(new CustomEvent("viewer", { detail: viewer }));`;

export class Frame {
  /** @type {Viewer | undefined} */
  viewer;
  /** @type {HTMLIFrameElement | undefined} */
  #shown;
  /** @type {(() => void) | undefined} */
  #abandon;
  #holder = byId("frames");
  #showsTable = innerWidth >= 1600;

  constructor() {
    const toggle = byId("show-table");
    const dress = () => {
      toggle.setAttribute("aria-pressed", String(this.#showsTable));
      if (this.#shown) this.#dress(this.#shown, this.viewer);
    };
    toggle.addEventListener("click", () => {
      this.#showsTable = !this.#showsTable;
      dress();
    });
    preferences.watch(dress);
    PHONE.addEventListener("change", dress);
  }

  /**
   * Resolves when the page is shown, or when a later one has taken its turn.
   * @param {string | undefined} page Nothing empties the frame.
   * @param {{isViewer?: boolean}} [options]
   * @returns {Promise<Viewer | undefined>}
   */
  show(page, { isViewer = true } = {}) {
    this.#abandon?.();
    if (page === undefined) return Promise.resolve(this.#swap(undefined, undefined));
    const frame = element("iframe", { class: "loading", inert: "" });
    frame.srcdoc = page;
    return new Promise((resolve) => {
      this.#abandon = () => {
        frame.remove();
        resolve(undefined);
      };
      /** @param {Viewer} [viewer] */
      const reveal = (viewer) => {
        this.#dress(frame, viewer);
        resolve(this.#swap(frame, viewer));
      };
      frame.addEventListener("viewer", (event) =>
        reveal(/** @type {CustomEvent} */ (event).detail),
      );
      frame.addEventListener("load", () => (isViewer ? this.#greet(frame) : reveal()), {
        once: true,
      });
      this.#holder.append(frame);
    });
  }

  /**
   * Dims a picture that no longer matches the text.
   * @param {boolean} isStale
   */
  dim(isStale) {
    this.#holder.classList.toggle("stale", isStale);
  }

  print() {
    this.#shown?.contentWindow?.print();
  }

  /** Has the viewer save what is on the screen, and says whether there is one. */
  savePng() {
    const button = this.#shown?.contentDocument?.getElementById("save-png");
    button?.click();
    return Boolean(button);
  }

  /** @param {HTMLIFrameElement} frame */
  #greet({ contentDocument: inner }) {
    if (!inner) return;
    const script = Object.assign(inner.createElement("script"), { type: "module", text: GREETING });
    const style = inner.createElement("style");
    style.textContent = byId("frame-styles").textContent;
    inner.head.append(style, script);
    // A file that is dragged over the picture is this page's to take.
    inner.addEventListener("dragenter", ({ dataTransfer }) => {
      document.dispatchEvent(new DragEvent("dragenter", { dataTransfer }));
    });
    // On a phone the frame is as tall as its page, so that only the outer one scrolls.
    const fit = () => this.#holder.style.setProperty("--page", `${inner.body.offsetHeight}px`);
    new ResizeObserver(() => inner.body.offsetHeight && requestAnimationFrame(fit)).observe(
      inner.body,
    );
  }

  /**
   * @param {HTMLIFrameElement} frame
   * @param {Viewer | undefined} viewer
   */
  #dress(frame, viewer) {
    const { language, theme, say } = preferences;
    frame.title = say("picture");
    viewer?.store.update({ language, theme });
    const root = frame.contentDocument?.documentElement;
    root?.classList.toggle("no-table", !this.#showsTable);
    root?.classList.toggle("flowing", PHONE.matches);
  }

  /**
   * @param {HTMLIFrameElement | undefined} frame
   * @param {Viewer | undefined} viewer
   */
  #swap(frame, viewer) {
    this.#shown?.remove();
    frame?.classList.remove("loading");
    frame?.removeAttribute("inert");
    [this.#shown, this.viewer, this.#abandon] = [frame, viewer, undefined];
    this.#holder.classList.toggle("paper", frame !== undefined && !viewer);
    this.dim(false);
    return viewer;
  }
}
