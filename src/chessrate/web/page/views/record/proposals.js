// Python works out what incoming games change in a record, and may have questions first.
import { count } from "../../format.js";
import { isSame } from "../../store/merge.js";
import { call } from "../../transport/index.js";
import { html } from "../../ui.js";
import { isLater, LATER_VERSION, requestOf } from "./fields.js";

/** @import { Proposal, Question } from "./answers.js" */
/** @import { OpenRecord } from "../../store/open-record.js" */

/**
 * A field that was changed during the wait is left as it is now.
 * @type {(route: string, work: OpenRecord, more: Json) => Promise<Proposal>}
 */
export async function propose(route, work, more) {
  const { fields } = work;
  const answer = /** @type {Proposal} */ (await call(route, { ...requestOf(fields, work.name), ...more }));
  if (isLater(work.fields)) throw new Error(LATER_VERSION);
  const changes = Object.entries(answer.changes).filter(([key]) => isSame(work.fields[key], fields[key]));
  return { ...answer, changes: Object.fromEntries(changes) };
}

/** @param {Proposal} proposal */
export function summary({ found, added, filled, corrected }) {
  const counts = { "Already in the record": found - added, "Filled in": filled, Corrected: corrected };
  const others = Object.entries(counts).map(([what, number]) => (number > 0 ? ` ${what}: ${number}.` : ""));
  return `Added ${count(added, "game")}.${others.join("")}`;
}

/** @param {{ questions?: Question[], onAnswer: (id: string, answer: string) => void }} props */
export function Questions({ questions = [], onAnswer }) {
  return questions.map(
    ({ id, text, choices }) => html`<div key=${id} class="transfer wide" role="group" aria-label="Question">
      <p role="alert">${text}</p>
      <div class="buttons">
        ${Object.entries(choices).map(([answer, label]) => html`<button type="button" onClick=${() => onAnswer(id, answer)}>${label}</button>`)}
      </div>
    </div>`,
  );
}
