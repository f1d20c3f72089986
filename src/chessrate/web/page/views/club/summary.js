// What the dropped files would change in the club, to be confirmed.
import { count } from "../../format.js";
import { Fault, Field, MoreFields } from "../../parts/fields.js";
import { Outcome, Proposal, ReviewPanel } from "../../parts/review.js";
import { html } from "../../ui.js";
import { namesOf, READING } from "./stored.js";

/** @typedef {import("./importing.js").Importing} Importing */

const MOST_UNFOLDED = 12;

/** @param {{ importing: Importing, members: [string, Json][], isNew: boolean }} props */
export function Summary({ importing, members, isNew }) {
  const { pending, outcome, dismiss } = importing;
  if (pending) return html`<${Pending} key=${pending.stamp} ...${{ importing, pending, members, isNew }} />`;
  if (outcome.isReading) return html`<p class="empty" role="status">Reading…</p>`;
  if (outcome.restored) return html`<p class="banner" role="status">${outcome.restored}</p>`;
  return outcome.done && html`<${Outcome} review=${outcome.done} dismiss=${dismiss} />`;
}

/** @param {{ importing: Importing, pending: Json, members: [string, Json][], isNew: boolean }} props */
function Pending({ importing, pending, members, isNew }) {
  const { answering, amend, confirm, dismiss, rateOnly, startAnother } = importing;
  const { answer, error, isStale } = answering;
  /** @type {Json[]} */
  const files = [...(pending.files ?? []), ...(pending.initial ?? [])];
  /** @param {Entries} changes */
  const changeReading = (changes) => amend({ reading: { ...pending.reading, ...changes } });
  const reading = { fields: pending.reading, change: changeReading, error };
  const isFieldAtFault = [...READING, { name: "day" }].some(({ name }) => name === error?.field);
  const proposal = answer && !answer.cannot_keep && (!error || error.field === "day") ? answer : null;
  const hasChanges = proposal && Object.keys(proposal.changes).length > 0;

  return html`<${ReviewPanel} title=${files.map(({ name }) => name).join(", ")} label="What the file would change">
    ${!answer && !error && html`<p role="status">Reading…</p>`}
    <${Fault} message=${error && !isFieldAtFault && `Nothing was added. ${error.message}`} />
    ${answer?.cannot_keep && html`<p role="status">This cannot be added. ${answer.cannot_keep}</p>`}
    ${proposal && html`<${ClubProposal} ...${{ proposal, pending, amend, members, error }} />`}
    ${importing.isReadAsBefore && html`<p class="hint">The options below are kept from an earlier file. Clear them if this one is of another kind.</p>`}
    <${MoreFields} form=${reading} specs=${READING} title="How to read the file" />
    <div class="buttons">
      ${hasChanges && html`<button type="button" class="button main" disabled=${isStale} onClick=${confirm}>Confirm</button>`}
      <button type="button" onClick=${dismiss}>${proposal && !hasChanges ? "Close" : "Cancel"}</button>
      ${proposal && !isNew && html`<button type="button" onClick=${startAnother}>Start another club</button>`}
      ${answer && pending.files && html`<button type="button" onClick=${rateOnly}>Only rate the file</button>`}
    </div>
  <//>`;
}

/** @param {{ proposal: import("./answers.js").Review, pending: Json, amend: (changes: Json) => void, members: [string, Json][], error?: Json }} props */
function ClubProposal({ proposal, pending, amend, members, error }) {
  const { newcomers, names } = proposal;
  /** @type {(name: string, key: string) => FormState} */
  const answerTo = (name, key) => ({
    fields: { choice: pending.names[name] ?? key },
    change: ({ choice }) => amend({ names: { ...pending.names, [name]: choice } }),
  });
  const whom = { "": "A new member", ...namesOf(members) };
  /** @param {[string, string]} entry */
  const whoIs = ([name, key]) =>
    html`<${Field} key=${name} form=${answerTo(name, key)} name="choice" label=${`Who is ${name}?`} options=${whom} />`;
  const fact = newcomers.length > 0 && count(newcomers.length, "new member");
  return html`
    <${Proposal} review=${proposal} fact=${fact} answers=${pending.answers} onAnswers=${(/** @type {Entries} */ answers) => amend({ answers })} />
    ${proposal.needs_day && html`<${Field} form=${{ fields: pending, change: amend, error }} name="day" type="date" label="The file has no dates. Its new games were played on" />`}
    ${
      names.length > 0 &&
      html`<details open=${names.length <= MOST_UNFOLDED}>
        <summary>Names that are new to the club: ${names.length}</summary>
        <div class="names">${names.map(whoIs)}</div>
      </details>`
    }`;
}
