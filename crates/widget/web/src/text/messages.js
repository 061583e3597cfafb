// Fills in the messages of `crates/messages/text/`, by the rules that that crate describes.

/** @typedef {"en" | "ko"} Language */
/** @typedef {Record<string, string[]>} Area Each key's English, then its Korean. */
/** @typedef {Record<string, string | number | bigint>} Values */
/**
 * @template {Area} Messages
 * @typedef {(key: keyof Messages & string, values?: Values) => string} Say
 */

/**
 * What says an area's messages in a language.
 * @template {Area} Messages
 * @param {Messages} area
 * @param {Language} language
 * @returns {Say<Messages>}
 */
export function speaker(area, language) {
  const isKorean = language === "ko";
  return (key, values = {}) =>
    area[key][Number(isKorean)].replace(PLACEHOLDER, (_, name, first, second) => {
      if (!(name in values)) throw new Error(`the message ${key} needs ${name}`);
      const value = String(values[name]);
      if (first === undefined) return value;
      return (isKorean ? takesLongForm(value, first) : value === "1") ? first : second;
    });
}

const PLACEHOLDER = /\{([a-z]\w*)(?:\|([^|}]*)\|([^}]*))?\}/g;

/**
 * Whether a word takes the particle that follows a consonant. Digits and letters count as they are
 * read aloud, and after ㄹ, 으로 is shortened as it is after a vowel.
 * @param {string} word
 * @param {string} particle
 */
function takesLongForm(word, particle) {
  const last = word.match(/[\p{L}\p{N}]/gu)?.at(-1) ?? "";
  // Syllables come in runs of 28, one for each final consonant and the first for none.
  const final = /[가-힣]/.test(last) ? (last.charCodeAt(0) - "가".charCodeAt(0)) % 28 : 0;
  if (final === 8 || /[178lr]/i.test(last)) return !particle.startsWith("으");
  return final > 0 || /[036mn]/i.test(last);
}

/**
 * An area's texts in a language, for a template's `data-text` and `data-label`.
 * @param {Area} area
 * @param {Language} language
 */
export function labels(area, language) {
  const side = Number(language === "ko");
  return Object.fromEntries(Object.entries(area).map(([key, pair]) => [key, pair[side]]));
}
