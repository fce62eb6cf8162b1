/** What the phone remembers between visits. A browser that blocks storage remembers it until the page closes. */

/** @type {Map<string, string>} */
const inMemory = new Map();

/** @param {"code" | "secret" | "name"} key */
export function recall(key) {
  try {
    return localStorage.getItem(`ninefold-${key}`) ?? inMemory.get(key) ?? "";
  } catch {
    return inMemory.get(key) ?? "";
  }
}

/**
 * @param {"code" | "secret" | "name"} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`ninefold-${key}`, value);
  } catch {
    inMemory.set(key, value);
  }
}
