// What the dropped files would change in the club, to be confirmed.
import { count } from "../../format.js";
import { Fault, Field, MoreFields } from "../../parts/fields.js";
import { html, useLayoutEffect, useRef } from "../../ui.js";
import { namesOf, READING } from "./stored.js";

/** @typedef {import("./importing.js").Importing} Importing */

const MOST_UNFOLDED = 6;

/** @param {{ importing: Importing, members: [string, Json][], isNew: boolean }} props */
export function Summary({ importing, members, isNew }) {
  const { pending, outcome, dismiss, undo } = importing;
  if (pending) return html`<${Pending} key=${pending.stamp} ...${{ importing, pending, members, isNew }} />`;
  if (outcome.isReading) return html`<p class="empty" role="status">Reading…</p>`;
  if (outcome.isUndone) return html`<p class="hint" role="status">The import was undone.</p>`;
  return outcome.done && html`<${Done} ...${outcome.done} ...${{ dismiss, undo }} />`;
}

/** @param {Json} props */
function Done({ added, newcomers, questions, notes, dismiss, undo }) {
  const banner = useRef(/** @type {HTMLElement | null} */ (null));
  // The button that had the keyboard has gone.
  useLayoutEffect(
    () => void (document.activeElement === document.body && banner.current?.focus({ preventScroll: true })),
    [],
  );
  return html`<div class="banner imported" tabindex="-1" ref=${banner}>
    <div role="status">
      <p>Added ${count(added.count, "game")} and ${count(newcomers.length, "member")}${questions.length > 0 && ", and settled the rest as you chose"}. The club is kept on this device.</p>
      <${Cautions} notes=${notes} />
    </div>
    <p class="buttons">
      ${undo && html`<button type="button" onClick=${undo}>Undo the import</button>`}
      <button type="button" onClick=${dismiss}>Close</button>
    </p>
  </div>`;
}

/** @param {{ notes: string[] }} props */
const Cautions = ({ notes }) =>
  notes.length > 0 &&
  html`<ul class="warnings" aria-label="About the file">${notes.map((note) => html`<li>${note}</li>`)}</ul>`;

/** @param {{ importing: Importing, pending: Json, members: [string, Json][], isNew: boolean }} props */
function Pending({ importing, pending, members, isNew }) {
  const { answering, amend, confirm, dismiss, rateOnly, startAnother } = importing;
  const { answer, error, isStale } = answering;
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone it is below the form, out of sight.
  useLayoutEffect(() => panel.current?.focus(), []);
  /** @type {Json[]} */
  const files = [...(pending.files ?? []), ...(pending.initial ?? [])];
  /** @param {Entries} changes */
  const changeReading = (changes) => amend({ reading: { ...pending.reading, ...changes } });
  const reading = { fields: pending.reading, change: changeReading, error };
  const isFieldAtFault = [...READING, { name: "day" }].some(({ name }) => name === error?.field);
  const proposal = answer && !answer.cannot_keep && (!error || error.field === "day") ? answer : null;
  const hasChanges = proposal && Object.keys(proposal.changes).length > 0;

  return html`<section class="panel summary" tabindex="-1" aria-label="What the file would change" ref=${panel}>
    <h2>${files.map(({ name }) => name).join(", ")}</h2>
    ${!answer && !error && html`<p role="status">Reading…</p>`}
    <${Fault} message=${error && !isFieldAtFault && `Nothing was added. ${error.message}`} />
    ${answer?.cannot_keep && html`<p role="status">This cannot be added. ${answer.cannot_keep}</p>`}
    ${proposal && html`<${Proposal} ...${{ proposal, pending, amend, members, error }} />`}
    ${importing.isReadAsBefore && html`<p class="hint">The options below are kept from an earlier file. Clear them if this one is of another kind.</p>`}
    <${MoreFields} form=${reading} specs=${READING} title="How to read the file" />
    <div class="buttons">
      ${hasChanges && html`<button type="button" class="button main" disabled=${isStale} onClick=${confirm}>Confirm</button>`}
      <button type="button" onClick=${dismiss}>${proposal && !hasChanges ? "Close" : "Cancel"}</button>
      ${proposal && !isNew && html`<button type="button" onClick=${startAnother}>Start another club</button>`}
      ${answer && pending.files && html`<button type="button" onClick=${rateOnly}>Only rate the file</button>`}
    </div>
  </section>`;
}

/** @param {{ proposal: import("./answers.js").Review, pending: Json, amend: (changes: Json) => void, members: [string, Json][], error?: Json }} props */
function Proposal({ proposal, pending, amend, members, error }) {
  const { found, added, known, entered, corrected, deleted, newcomers, questions, names, notes } = proposal;
  /** @type {(group: string, key: string, value: string) => FormState} */
  const answerTo = (group, key, value) => ({
    fields: { choice: pending[group][key] ?? value },
    change: ({ choice }) => amend({ [group]: { ...pending[group], [key]: choice } }),
  });
  const whom = { "": "A new member", ...namesOf(members) };
  /** @param {[string, string]} entry */
  const whoIs = ([name, key]) =>
    html`<${Field} key=${name} form=${answerTo("names", name, key)} name="choice" label=${`Who is ${name}?`} options=${whom} />`;
  /** @param {import("./answers.js").Question} question */
  const ask = ({ key, text, choices, answer, games }) => html`<div class="question" key=${key}>
    <${Field} form=${answerTo("answers", key, answer)} name="choice" label=${text} options=${choices} />
    <${Listed} title="Which games" games=${games} />
  </div>`;
  const facts = [
    `${count(found, "game")} in the file`,
    known > 0 && `${known.toLocaleString("en")} known already`,
    newcomers.length > 0 && count(newcomers.length, "new member"),
    questions.length > 0 && `${questions.length} to check below`,
  ];
  return html`
    <p role="status"><b>${added.count > 0 ? count(added.count, "new game") : "No new games"}.</b> ${facts.filter(Boolean).join(", ")}.</p>
    <${Cautions} notes=${notes} />
    <div>
      <${Listed} title="New" ...${added} isOpen=${added.count <= MOST_UNFOLDED} />
      <${Listed} title="Entered here already, and not added again" ...${entered} />
      <${Listed} title="Corrected here, and left as corrected" ...${corrected} />
      <${Listed} title="Deleted here, and left out" ...${deleted} />
    </div>
    ${proposal.needs_day && html`<${Field} form=${{ fields: pending, change: amend, error }} name="day" type="date" label="The file has no dates. Its new games were played on" />`}
    ${questions.map(ask)}
    ${
      names.length > 0 &&
      html`<details open=${names.length <= 2 * MOST_UNFOLDED}>
        <summary>Names that are new to the club: ${names.length}</summary>
        <div class="names">${names.map(whoIs)}</div>
      </details>`
    }`;
}

/** @param {{ title: string, games: string[], count?: number, isOpen?: boolean }} props */
function Listed({ title, games, count: all, isOpen }) {
  if (games.length === 0) return null;
  return html`<details open=${isOpen}>
    <summary>${title}${all && `: ${all.toLocaleString("en")}`}</summary>
    <ul class="notes" aria-label=${title}>${games.map((game) => html`<li>${game}</li>`)}</ul>
    ${all && all > games.length && html`<p class="hint">These are the last ${games.length}.</p>`}
  </details>`;
}
