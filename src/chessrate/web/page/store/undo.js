// The one way to take a change back, in any view and after a reload. A step holds what it changed
// in each record, so undoing it leaves alone whatever else has been entered since.
import { difference, isSame } from "./merge.js";
import { newId, readStep, writeStep } from "./records.js";

/** @import { OpenRecord } from "./open-record.js" */
/** @import { Difference, State, Step } from "./records.js" */

/** @type {Map<OpenRecord, State> | null} The records that the step under way has changed, as they were. */
let touched = null;

/** @param {OpenRecord} record One that is about to change. */
export function noteChange(record) {
  if (touched && !touched.has(record)) touched.set(record, record.state);
}

/**
 * Makes one step of all that `action` changes before it returns, in any number of records.
 * @template T
 * @param {string} text What was done, as a sentence: "Deleted game 3."
 * @param {() => T} action
 * @returns {T}
 */
export const undoable = (text, action) => asStep({ id: newId(), text, isUndone: false }, action);

/**
 * @template T
 * @param {Pick<Step, "id" | "text" | "isUndone">} step
 * @param {() => T} action
 */
function asStep(step, action) {
  if (touched) return action();
  const records = new Map();
  touched = records;
  try {
    return action();
  } finally {
    touched = null;
    const changes = [...records].map(([record, before]) => [record.saved.id, difference(before, record.state)]);
    const made = changes.filter(([, { before, after }]) => !isSame(before, after));
    if (made.length > 0 || step.isUndone) keepStep(step, Object.fromEntries(made));
  }
}

/** @type {(step: Pick<Step, "id" | "text" | "isUndone">, changes: Record<string, Difference>) => void} */
export function keepStep(step, changes) {
  // If the store fails, the record itself says so.
  writeStep({ ...step, at: performance.timeOrigin + performance.now(), records: Object.keys(changes) }, changes).catch(
    () => {},
  );
}

/**
 * Undoes a step, or redoes one that was undone. The step then holds what this replaced.
 * @param {import("./record-store.js").RecordStore} store
 * @param {Step} step
 */
export async function reverse(store, step) {
  const records = await Promise.all(step.records.map((id) => store.latest(id)));
  const { isUndone, changes } = await readStep(step.id);
  if (isUndone !== step.isUndone) return;
  asStep({ ...step, isUndone: !isUndone }, () => {
    for (const record of records) {
      if (!record) continue;
      const { before, after } = changes[record.saved.id];
      record.apply({ before: after, after: before });
    }
  });
}
