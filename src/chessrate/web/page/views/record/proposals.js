// Python works out what incoming games change in a record.
import { isSame } from "../../store/merge.js";
import { newId } from "../../store/records.js";
import { undoable } from "../../store/undo.js";
import { call } from "../../transport/index.js";
import { isLater, LATER_VERSION, requestOf } from "./fields.js";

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
 * @param {{ record: OpenRecord, former?: OpenRecord, request: Json, onSaved?: (id: string) => void }} saving
 * @returns {import("../../parts/review.js").Proposer}
 */
export function eventSaver({ record, former, request, onSaved }) {
  const id = newId();
  return async (answers) => {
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
