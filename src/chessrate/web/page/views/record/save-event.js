// Saving the Event view's games into a player's record. `fields.savedAs` says which event they are there.
import { Fault, Field } from "../../parts/fields.js";
import { Reviewed, useReview } from "../../parts/review.js";
import settings from "../../settings.js";
import { recall } from "../../store/tab.js";
import { html, useEffect, useState } from "../../ui.js";
import { FIRST_NAME, today, VERSION } from "./fields.js";
import { usePlayers } from "./player.js";
import { eventSaver } from "./proposals.js";

/** @typedef {Omit<DeskProps, "work"> & { rows: import("../../parts/game-list.js").Row[] | null }} Props `rows` is null while they are at fault. */

/** @type {(savedAs: Entries) => string} The first version knew an event by its name and first day. */
const idOf = ({ id, event, start }) => id ?? (event ? `event of ${JSON.stringify([event.toLowerCase(), start])}` : "");

/** @param {Props} props */
export function SaveEvent(props) {
  const { fields, desk, open } = props;
  const [isOpen, setOpen] = useState(Boolean(fields.saving || fields.savedAs));
  function startNext() {
    const { system, born, rating, kind, time_control: clock, savedAs } = fields;
    // A rating on another list would be taken for the usual one's.
    const isUsualList = !clock && (!kind || kind === settings.systems[system].kinds[0]);
    const next = desk.start("event");
    next.change({ system, born, rating: isUsualList ? rating : "", saving: savedAs && { record: savedAs.record } });
    open(next);
  }
  return html`<div class="transfer wide">
    <button type="button" aria-expanded=${isOpen} onClick=${() => setOpen(!isOpen)}>Save to a record</button>
    ${isOpen && html`<${Details} ...${props} />`}
    <button type="button" onClick=${startNext}>Start the next tournament</button>
  </div>`;
}

/**
 * The record that has the event now. It may have been moved there from the record view.
 * @type {(desk: Props["desk"], ids: string[], savedAs: Entries) => Promise<DeskProps["work"] | undefined>}
 */
async function holderOf(desk, ids, savedAs) {
  const records = idOf(savedAs) ? await Promise.all(ids.map((id) => desk.latest(id))) : [];
  const first = savedAs.id ? undefined : records.find((each) => each?.saved.id === savedAs.record);
  return records.find((each) => each?.fields[idOf(savedAs)]) ?? first;
}

/** @param {Props} props */
function Details({ fields, change, desk, open, rows }) {
  const players = usePlayers();
  const reviewing = useReview();
  const { system, savedAs = {}, saving } = fields;
  const [holder, setHolder] = useState(/** @type {DeskProps["work"] | undefined} */ (undefined));
  useEffect(
    () => void holderOf(desk, Object.keys(players), savedAs).then(setHolder),
    [JSON.stringify([players, savedAs])],
  );
  const options = { ...players, "": "A new record" };
  /** @type {Entries} */
  const about = {
    event: "",
    start: fields.date || today(),
    end: fields.end_date || today(),
    owner: FIRST_NAME,
    ...savedAs,
    ...saving,
  };
  const likely = [saving?.record, holder?.saved.id, savedAs.record, recall("view record")];
  about.record = [...likely, ...Object.keys(options)].find((id) => Object.hasOwn(options, id));
  // What is under review is the event as it was.
  useEffect(() => void (reviewing.pending && reviewing.dismiss()), [JSON.stringify([fields, rows])]);
  const { error, isBusy } = reviewing;
  const form = {
    fields: about,
    error,
    change: (/** @type {Entries} */ more) => change({ saving: { ...saving, ...more } }),
  };

  function save() {
    const { event, start, end } = about;
    const list = settings.systems[system].usesFideIds ? fields.list_month : undefined;
    const request = { saved_as: idOf(savedAs), event: { ...fields, system, event, start, end, rows, list } };
    /** @type {DeskProps["work"] | undefined} */
    let made;
    reviewing.start(async (answers) => {
      const chosen = await desk.latest(about.record);
      const record = chosen ?? made ?? desk.start("record", { version: VERSION, system });
      if (!chosen) [made, record.name] = [record, about.owner.trim() || FIRST_NAME];
      const former = await holderOf(desk, Object.keys(players), savedAs);
      /** @param {string} id */
      const onSaved = (id) => change({ savedAs: { id, event, start, end, record: record.saved.id }, saving: null });
      return eventSaver({ record, former, request, onSaved })(answers);
    });
  }
  const isMove = holder && holder.saved.id !== about.record;
  return html`<div class="fields dated" role="group" aria-label="Save to a record">
    <${Field} form=${form} name="record" label="Record" options=${options} isWide hint=${isMove && `Saving here moves the event out of ${holder.name}.`} />
    ${!about.record && html`<${Field} form=${form} name="owner" label="Player's name" autocapitalize="words" isWide />`}
    <${Field} form=${form} name="event" label="Event's name" autocapitalize="words" isWide />
    <${Field} form=${form} name="start" label="Its first day" type="date" />
    <${Field} form=${form} name="end" label="Its last day" type="date" />
    <div class="buttons wide">
      <button type="button" disabled=${isBusy || !rows} onClick=${save}>Save the games</button>
      ${holder && !isMove && html`<button type="button" disabled=${isBusy} onClick=${() => open(holder)}>Open the record</button>`}
    </div>
    <${Reviewed} reviewing=${reviewing} title="Before this is saved" />
    <${Fault} message=${!["event", "end"].includes(error?.field) && error?.message} />
  </div>`;
}
