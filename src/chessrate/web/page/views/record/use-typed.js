// What is typed into a form that has its own button, until that is pressed.
import { recall, remember } from "../../store/tab.js";
import { useState } from "../../ui.js";
import { today } from "./fields.js";

/** @param {string} key */
function stored(key) {
  return JSON.parse(recall(`typed ${key}`, "localStorage") || "{}");
}

/**
 * It outlasts a reload and a look at another view. Null is a form that is untouched, or closed.
 * @param {string} key Names the form and what it is about.
 * @param {string} [dayField] A field that means today unless it is set, so tomorrow it is unset again.
 * @returns {[Entries | null, (typed: Entries | null) => void, () => Entries | null]} The last reads it afresh.
 */
export function useTyped(key, dayField) {
  function read() {
    const { typed = null, on } = stored(key);
    if (typed && dayField && on !== today()) delete typed[dayField];
    return typed;
  }
  const [typed, show] = useState(read);
  /** @param {Entries | null} next */
  function setTyped(next) {
    remember(`typed ${key}`, next ? JSON.stringify({ typed: next, on: today() }) : "", "localStorage");
    show(next);
  }
  return [typed, setTyped, read];
}
