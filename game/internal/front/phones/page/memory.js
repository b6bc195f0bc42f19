// What the phone keeps over a reload. All its tabs share it, and a browser that stores nothing keeps it until then.

/**
 * @typedef {object} Memory
 * @property {string} name the last that this phone had, for next week
 * @property {{contest?: string, film: number}} favourite whom it cheers for
 * @property {{night: string, name?: string, film?: import("./types.js").Film}} replaced the pick that "Back it" replaced
 * @property {{night: string, read: string[]}} warnings those that the host has dismissed
 * @property {{night: string, throws: import("./receipt.js").OwnThrow[]}} dice
 */

/** @type {Partial<Memory>} */
const unstored = {};

/**
 * @template {keyof Memory} Key
 * @param {Key} key
 * @returns {Memory[Key] | undefined}
 */
export function recall(key) {
  try {
    return unstored[key] ?? JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Memory} Key
 * @param {Key} key
 * @param {Memory[Key]} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    delete unstored[key];
  } catch {
    unstored[key] = value;
  }
}
