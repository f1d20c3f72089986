// What this tab remembers across a reload, and shares with no other.
import { newId } from "./records.js";

/** @type {Map<string, string>} */
const remembered = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return remembered.get(key) ?? sessionStorage.getItem(`chessrate ${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  remembered.set(key, value);
  try {
    sessionStorage.setItem(`chessrate ${key}`, value);
  } catch {
    // Where storage is blocked, the first save says so.
  }
}

export const TAB = recall("tab") ?? newId();
remember("tab", TAB);
