// Small helpers for the document. Text only ever goes in as text.

/**
 * The template's element `id`.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} [children]
 */
export function element(tag, attributes = {}, children = []) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  for (const child of children) made.append(child);
  return made;
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * The number in the attribute `data-NAME` of `target` or of its nearest ancestor that has one.
 * @param {EventTarget | null} target
 * @param {string} name
 */
export function numberAt(target, name) {
  const holder = target instanceof Element ? target.closest(`[data-${name}]`) : null;
  return holder ? Number(holder.getAttribute(`data-${name}`)) : null;
}

/**
 * Whether a key belongs to a field in which the reader is writing.
 * @param {KeyboardEvent} event
 */
export function isTyping({ target }) {
  return target instanceof HTMLInputElement && ["text", "search", "number"].includes(target.type);
}

/**
 * Shows each element's `data-text` and `data-label` in the given words.
 * @param {Record<string, unknown>} words
 */
export function translate(words) {
  for (const holder of all("[data-text]")) {
    const text = words[holder.dataset.text ?? ""];
    if (typeof text === "string") holder.textContent = text;
  }
  for (const holder of all("[data-label]")) {
    const label = words[holder.dataset.label ?? ""];
    if (typeof label !== "string") continue;
    holder.setAttribute("aria-label", label);
    if (holder instanceof HTMLButtonElement) holder.title = label;
    if (holder instanceof HTMLInputElement && holder.type === "search") holder.placeholder = label;
  }
}
