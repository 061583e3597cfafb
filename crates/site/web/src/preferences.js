// The language and the theme: the visitor's last choice, or else the browser's.

import { labels, speaker } from "#page/text/messages.js";
import { byId, translate } from "#page/ui/dom.js";

import { keep, recall } from "./storage.js";
import { MESSAGES } from "./messages.js";

/** @import { Language } from "#page/text/messages.js" */

class Preferences {
  /** @type {Language} */
  language = /^ko/.test(String(recall("language") ?? navigator.language)) ? "ko" : "en";
  /** @type {"light" | "dark"} */
  theme = (recall("theme") ?? systemTheme()) === "dark" ? "dark" : "light";
  /** @type {(() => void)[]} */
  #listeners = [];

  constructor() {
    byId("language").addEventListener("click", () => {
      this.language = this.language === "en" ? "ko" : "en";
      this.#changed("language");
    });
    byId("theme").addEventListener("click", () => {
      this.theme = this.theme === "light" ? "dark" : "light";
      this.#changed("theme");
    });
    this.watch(() => {
      document.documentElement.lang = this.language;
      document.documentElement.dataset.theme = this.theme;
      translate(labels(MESSAGES, this.language));
    });
  }

  get say() {
    return speaker(MESSAGES, this.language);
  }

  /**
   * Calls `listener` now, and after each change.
   * @param {() => void} listener
   */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /** @param {"language" | "theme"} key */
  #changed(key) {
    keep(key, this[key]);
    for (const listener of this.#listeners) listener();
  }
}

function systemTheme() {
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

export const preferences = new Preferences();
