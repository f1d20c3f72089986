// Python works out what incoming games change in a record.
import { SYSTEMS } from "../../format.js";
import { isSame } from "../../store/merge.js";
import { newId } from "../../store/records.js";
import { undoable } from "../../store/undo.js";
import { call } from "../../transport/index.js";
import { isLater, LATER_VERSION, othersOf, requestOf, systemOf } from "./fields.js";

/** @import { OpenRecord } from "../../store/open-record.js" */

/**
 * If the record changes during the wait, it is asked again.
 * @type {(route: string, work: OpenRecord, more: Json) => Promise<Json>}
 */
export async function propose(route, work, more) {
  const { fields } = work;
  if (isLater(fields)) throw new Error(LATER_VERSION);
  const answer = await call(route, { ...requestOf(fields, work.name), ...more });
  return isSame(work.fields, fields) ? answer : propose(route, work, more);
}

/**
 * Saves an event to a record, and takes it out of the `former` one, as one step of Undo.
 * @param {{ record: OpenRecord, former?: OpenRecord, system: string, request: Json, onSaved?: (id: string) => void }} saving
 * @returns {import("../../parts/review.js").Proposer}
 */
export function eventSaver({ record, former, system, request, onSaved }) {
  const id = newId();
  return async (answers) => {
    if (othersOf(record.fields).includes(system))
      throw new Error(
        `That record takes whole events only under ${SYSTEMS[systemOf(record.fields)]}. Add these games in “My record”.`,
      );
    if (systemOf(record.fields) !== system)
      throw new Error(`That is a ${SYSTEMS[systemOf(record.fields)]} record, and this event is ${SYSTEMS[system]}.`);
    const left = former && former !== record && { fields: former.fields, name: former.name };
    const review = /** @type {import("./answers.js").Saved} */ (
      await propose("page/record-event", record, { ...request, id, answers, former: left })
    );
    async function apply() {
      await undoable(`Saved an event to ${record.name}.`, () => {
        if (Object.keys(review.former_changes).length > 0) former?.change(review.former_changes);
        onSaved?.(review.saved_as);
        return record.change(review.changes);
      });
      if (record.problem) throw new Error(record.problem);
    }
    return { review, apply };
  };
}
