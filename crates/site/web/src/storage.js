// The browser's storage, which a private window or a full disk may refuse.

/**
 * @param {string} key
 * @returns {unknown}
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`chilja-site-${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether the value was kept.
 * @param {string} key
 * @param {unknown} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`chilja-site-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Leaves a value for the next page in this tab, as on a reload.
 * @param {string} key
 * @param {unknown} value
 */
export function handOver(key, value) {
  try {
    sessionStorage.setItem(`chilja-site-${key}`, JSON.stringify(value));
  } catch {
    // The next page then starts as in a new tab.
  }
}

/**
 * Takes what the last page left. It is removed, or else a duplicate of this tab would get it too.
 * @param {string} key
 * @returns {unknown}
 */
export function takeOver(key) {
  try {
    const value = sessionStorage.getItem(`chilja-site-${key}`);
    sessionStorage.removeItem(`chilja-site-${key}`);
    return JSON.parse(value ?? "null");
  } catch {
    return null;
  }
}
