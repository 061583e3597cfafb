// Whatever the page says is kept in both languages, so that a switch can say it again.

import { speaker } from "#page/text/messages.js";
import MESSAGES from "../../../messages/text/site.json" with { type: "json" };

/** @import { Language, Values } from "#page/text/messages.js" */

/** @typedef {keyof typeof MESSAGES} Key */
/** @typedef {Record<Language, string>} Message As Rust writes one too. */

export { MESSAGES };

/**
 * @param {Key} key
 * @param {Values} [values]
 * @returns {Message}
 */
export function message(key, values) {
  return { en: speaker(MESSAGES, "en")(key, values), ko: speaker(MESSAGES, "ko")(key, values) };
}
