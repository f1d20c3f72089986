// The events that were run on this device, whose games a club can take.
import { Field } from "../../parts/fields.js";
import { readRecord } from "../../store/records.js";
import { html } from "../../ui.js";
import { useRecords } from "./use-records.js";

/** @type {(id: string) => Promise<Json[]>} Each section's TRF. */
async function filesOf(id) {
  const event = await readRecord(id);
  /** @type {Json[]} */
  const sections = event?.fields.sections ?? [];
  if (!event || sections.length === 0) throw new Error("That event has no games yet.");
  const suffix = (/** @type {number} */ index) => (sections.length > 1 ? `, section ${index + 1}` : "");
  return sections.map(({ text }, index) => ({ name: event.name + suffix(index), content: text }));
}

/** @param {{ accept: (reading: Promise<Json[]>) => void }} props */
export function Events({ accept }) {
  const events = useRecords("run");
  if (events.length === 0) return null;
  const options = { "": "Choose…", ...Object.fromEntries(events.map(({ id, name }) => [id, name])) };
  const form = { fields: {}, change: (/** @type {Entries} */ { event }) => event && accept(filesOf(event)) };
  return html`<${Field} form=${form} name="event" label="Add an event from “Run a tournament”" options=${options} isWide />`;
}
