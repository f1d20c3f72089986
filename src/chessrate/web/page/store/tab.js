// Small things that outlast a reload: in this tab alone, or with "localStorage" in all of them.
import { newId } from "./records.js";

/** @typedef {"sessionStorage" | "localStorage"} Scope */

/** @type {Map<string, string>} What the browser would not store. */
const refused = new Map();

/** @type {(key: string, scope?: Scope) => string | null} */
export function recall(key, scope = "sessionStorage") {
  try {
    return refused.get(key) ?? window[scope].getItem(`chessrate ${key}`);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string, scope?: Scope) => void} */
export function remember(key, value, scope = "sessionStorage") {
  try {
    window[scope].setItem(`chessrate ${key}`, value);
    refused.delete(key);
  } catch {
    refused.set(key, value);
  }
}

export const TAB = recall("tab") ?? newId();
remember("tab", TAB);
