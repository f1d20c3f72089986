// Saving the Event view's games into a player's record.
import { SYSTEMS } from "../../format.js";
import { Notes } from "../../parts/answer.js";
import { Fault, Field } from "../../parts/fields.js";
import { hasOpponent } from "../../parts/game-list.js";
import settings from "../../settings.js";
import { recall } from "../../store/tab.js";
import { call } from "../../transport/index.js";
import { html, useState } from "../../ui.js";
import { completions, FIRST_NAME, gamesOf, isLater, LATER_VERSION, systemOf, today, VERSION } from "./kept.js";
import { usePlayers } from "./player.js";
import { summary } from "./transfer.js";

/** @typedef {import("../../parts/game-list.js").Row} EventRow */
/** @typedef {import("../../store/work.js").Work} Work */

/** @type {Record<string, string>} */
const WORDS = { W: "win", D: "draw", L: "loss" };

/**
 * A record with no games and no rating starts where the event did.
 * @type {(record: Entries, event: Entries, start: Entries) => Entries}
 */
function firstFields(record, { system, kind, born, prior_games, peak, floor }, start) {
  if (gamesOf(record).length > 0 || record.rating?.trim()) return {};
  const list = settings.systems[system].lists.includes(kind) ? kind : "";
  const given = Object.entries({ kind: list, born, prior_games, peak, floor, ...start });
  return Object.fromEntries(given.filter(([key, text]) => text && !record[key]));
}

/** @type {(work: Work, fields: Entries, rows: EventRow[], about: Entries) => Promise<Json>} */
async function saveInto(work, fields, rows, { event, start, end }) {
  const { system, rating, kind, time_control, k } = fields;
  if (isLater(work.fields)) throw new Error(LATER_VERSION);
  if (systemOf(work.fields) !== system) {
    throw new Error(`That is a ${SYSTEMS[systemOf(work.fields)]} record, and this event is ${SYSTEMS[system]}.`);
  }
  // The keys come from the event, so saving it again replaces its games, corrected ones included.
  const prefix = `game of ${JSON.stringify([event.toLowerCase(), start])} `;
  const all = gamesOf(work.fields);
  const others = all.filter(([key]) => !key.startsWith(prefix));
  const list = settings.systems[system].usesFideIds ? fields.list_month : undefined;
  const shared = { event, start, end, kind, time_control, k, list };
  const games = rows
    .filter(hasOpponent)
    .map((row) => ({ ...shared, opponent_rating: row.opponent, opponent: row.name, result: WORDS[row.result] }));
  const answer = await call("page/record-import", { system, rating, rows: others.map(([, row]) => row), event: games });

  const earlier = all.filter(([key]) => key.startsWith(prefix));
  const changes = {
    ...firstFields(work.fields, fields, answer.start),
    ...Object.fromEntries(earlier.map(([key]) => [key, null])),
    ...completions(others, answer, work.fields),
  };
  for (const [number, row] of answer.added) {
    // What was added to a game in the record, such as its colour or its result, stays.
    const old = work.fields[prefix + number];
    const isSameGame = old && old.opponent_rating === row.opponent_rating && old.opponent_id === row.opponent_id;
    changes[prefix + number] = { ...(isSameGame && old), ...row };
  }
  await work.change(changes);
  if (work.problem) throw new Error(work.problem);
  return { done: summary(Math.max(0, answer.added.length - earlier.length), answer), notes: answer.notes };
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
  const [{ error, done, work, isBusy, notes = [] }, setOutcome] = useState(/** @type {Json} */ ({}));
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

  async function save() {
    const [event, { start, end }] = [about.event.trim(), about];
    if (!event) return setOutcome({ error: { field: "event", message: "Give the event's name." } });
    if (!start || end < start)
      return setOutcome({ error: { field: "end", message: "Give the first day and the last, in that order." } });
    setOutcome({ isBusy: true });
    try {
      const chosen = await desk.exactly(about.record);
      const record = chosen ?? desk.start("record", { version: VERSION, system: fields.system });
      if (!chosen) record.name = about.owner.trim() || FIRST_NAME;
      const outcome = await saveInto(record, fields, rows ?? [], { event, start, end });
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
      <button type="button" disabled=${isBusy || !rows} onClick=${save}>Save the games</button>
      ${work && html`<button type="button" onClick=${() => open(work)}>Open the record</button>`}
      <span role="status">${done}</span>
    </div>
    ${notes.length > 0 && html`<div class="wide"><${Notes} notes=${notes} /></div>`}
    <${Fault} message=${!error?.field && error?.message} />
  </div>`;
}
