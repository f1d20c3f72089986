// An event, as it is stored. Version 1 has:
//   sections  { id, text } for each, where the text is its TRF and holds all that is known of it
//   steps     what the arbiter has asked for and Python has not yet done, oldest first
//   outcomes  what came of each section's last step, and warnings and refusals not yet dismissed
//   start     what is typed in the form that starts a section
//   typed     what is typed in each other form and not yet taken as a step
//   dbf       the details that only US Chess's report has

import { undoable } from "../../store/undo.js";

/** @import { OpenRecord } from "../../store/open-record.js" */

/**
 * @typedef {object} Step
 * @property {string} step Its name, as `chessrate tournament` has it.
 * @property {Json} [options]
 * @property {string} [to] The section that a player moves to.
 * @property {Json} [seen] What the arbiter was looking at. If that has changed, the step is refused.
 */
/** @typedef {Step & { id: string, section: string }} WaitingStep */
/**
 * @typedef {object} Outcome
 * @property {string} id The step's.
 * @property {string} section
 * @property {string} [done]
 * @property {number} [next_board] After a pairing, the first that is free.
 * @property {string[]} [warnings]
 * @property {string[]} [notes]
 * @property {{ message: string, field: string | null }} [error]
 * @property {string} [lost] The result that was refused.
 */

export const VERSION = 1;
export const FIRST_NAME = "New event";

/** @type {(fields: Entries) => boolean} */
export const isLater = (fields) => fields.version > VERSION;

/** @type {(fields: Entries, id: string) => string | undefined} */
export const textOf = (fields, id) => fields.sections.find((/** @type {Json} */ each) => each.id === id)?.text;

/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/** @param {OpenRecord} work */
async function untilSaved(work) {
  while (work.hasUnsaved && !work.problem) {
    await new Promise((resolve) => work.addEventListener("change", resolve, { once: true }));
  }
}

/**
 * Changes the event as it is stored now, with no other tab's change in between. A page that is not
 * served securely has no locks, and there a clash can be undone, as in any other view.
 * @param {OpenRecord} work
 * @param {(fields: Entries) => Entries | null} changesTo
 * @param {{ name?: string, done?: string }} [how] A new name for the record, and what Undo calls the change.
 */
export function amend(work, changesTo, { name, done } = {}) {
  async function inTurn() {
    await untilSaved(work);
    await work.refresh().catch(() => {});
    const changes = isLater(work.fields) ? null : changesTo(work.fields);
    if (!changes) return;
    const make = () => {
      if (name) work.rename(name);
      return work.change(changes);
    };
    await (done ? undoable(done, make) : make());
    await untilSaved(work);
  }
  const take = () => (navigator.locks ? navigator.locks.request(`chessrate ${work.saved.id}`, inTurn) : inTurn());
  lastTurn = lastTurn.then(take, take);
  return lastTurn;
}
