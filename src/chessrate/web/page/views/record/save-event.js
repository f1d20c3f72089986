// Saving the Event view's games into a player's record.
import { SYSTEMS } from "../../format.js";
import { Fault, Field } from "../../parts/fields.js";
import settings from "../../settings.js";
import { recall } from "../../store/tab.js";
import { html, useState } from "../../ui.js";
import { FIRST_NAME, isLater, LATER_VERSION, systemOf, today, VERSION } from "./fields.js";
import { usePlayers } from "./player.js";
import { propose, Questions, summary } from "./proposals.js";

/** @typedef {import("../../parts/game-list.js").Row} EventRow */
/** @typedef {import("../../store/open-record.js").OpenRecord} OpenRecord */

/** @type {(work: OpenRecord, fields: Entries, about: Entries, answers: Entries) => Promise<Json>} */
async function saveInto(work, fields, about, answers) {
  const { system } = fields;
  if (isLater(work.fields)) throw new Error(LATER_VERSION);
  if (systemOf(work.fields) !== system) {
    throw new Error(`That is a ${SYSTEMS[systemOf(work.fields)]} record, and this event is ${SYSTEMS[system]}.`);
  }
  const list = settings.systems[system].usesFideIds ? fields.list_month : undefined;
  const proposal = await propose("page/record-event", work, { event: { ...fields, ...about, list }, answers });
  if (proposal.questions.length > 0) return { questions: proposal.questions, answers };
  await work.change(proposal.changes);
  if (work.problem) throw new Error(work.problem);
  return { done: summary(proposal) };
}

/** @param {Omit<DeskProps, "work"> & { rows: EventRow[] | null }} props `rows` is null while they are at fault. */
export function SaveEvent(props) {
  const [isOpen, setOpen] = useState(false);
  return html`<div class="transfer wide">
    <button type="button" aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>Save to a record</button>
    ${isOpen && html`<${Details} ...${props} />`}
  </div>`;
}

/** @param {Parameters<typeof SaveEvent>[0]} props */
function Details({ fields, change, desk, open, rows }) {
  const players = usePlayers();
  const [typed, setTyped] = useState(/** @type {Entries} */ (fields.savedAs ?? {}));
  const [{ error, done, work, isBusy, questions, answers }, setOutcome] = useState(/** @type {Json} */ ({}));
  const options = { ...players, "": "A new record" };
  /** @type {Entries} */
  const about = {
    event: "",
    start: fields.date || today(),
    end: fields.end_date || today(),
    owner: FIRST_NAME,
    ...typed,
  };
  const likely = [about.record, recall("view record"), ...Object.keys(options)];
  about.record = likely.find((id) => Object.hasOwn(options, id));
  const form = { fields: about, error, change: (/** @type {Entries} */ more) => setTyped({ ...typed, ...more }) };

  async function save(answered = {}) {
    const [event, { start, end }] = [about.event.trim(), about];
    if (!event) return setOutcome({ error: { field: "event", message: "Give the event's name." } });
    if (!start || end < start)
      return setOutcome({ error: { field: "end", message: "Give the first day and the last, in that order." } });
    setOutcome({ isBusy: true });
    try {
      const chosen = await desk.exactly(about.record);
      const record = chosen ?? desk.start("record", { version: VERSION, system: fields.system });
      if (!chosen) record.name = about.owner.trim() || FIRST_NAME;
      const outcome = await saveInto(record, fields, { event, start, end, rows }, answered);
      const savedAs = { event, start, end, record: record.saved.id };
      change({ savedAs });
      setTyped(savedAs);
      setOutcome({ ...outcome, work: record });
    } catch (problem) {
      setOutcome({ error: { message: /** @type {Error} */ (problem).message } });
    }
  }
  return html`<div class="fields dated" role="group" aria-label="Save to a record">
    <${Field} form=${form} name="record" label="Record" options=${options} isWide />
    ${!about.record && html`<${Field} form=${form} name="owner" label="Player's name" autocapitalize="words" isWide />`}
    <${Field} form=${form} name="event" label="Event's name" autocapitalize="words" isWide />
    <${Field} form=${form} name="start" label="Its first day" type="date" />
    <${Field} form=${form} name="end" label="Its last day" type="date" />
    <div class="buttons wide">
      <button type="button" disabled=${isBusy || !rows} onClick=${() => save()}>Save the games</button>
      ${work && html`<button type="button" onClick=${() => open(work)}>Open the record</button>`}
      <span role="status">${done}</span>
    </div>
    <${Questions} questions=${questions} onAnswer=${(/** @type {string} */ id, /** @type {string} */ answer) => save({ ...answers, [id]: answer })} />
    <${Fault} message=${!error?.field && error?.message} />
  </div>`;
}
