// The events that were saved to a record, each to be moved or deleted whole.
import { count } from "../../format.js";
import { Panel } from "../../parts/answer.js";
import { Fault, Field } from "../../parts/fields.js";
import { Reviewed, useReview } from "../../parts/review.js";
import { undoable } from "../../store/undo.js";
import { html, useState } from "../../ui.js";
import { usePlayers } from "./player.js";
import { eventSaver, propose } from "./proposals.js";

/** @import { SavedEvent } from "./answers.js" */

/** @param {Pick<DeskProps, "work" | "desk"> & { events: SavedEvent[] }} props */
export function Events({ work, desk, events }) {
  const { [work.saved.id]: _own, ...others } = usePlayers();
  const reviewing = useReview();
  const [problem, setProblem] = useState("");
  const [openId, setOpenId] = useState("");
  if (events.length === 0 && !reviewing.done) return null;

  /** @type {(event: SavedEvent, id: string) => Promise<void>} */
  async function move(event, id) {
    const record = await desk.latest(id);
    if (record) reviewing.start(eventSaver({ record, former: work, request: { saved_as: event.id } }));
  }
  /** @param {SavedEvent} event */
  const remove = ({ id, event }) =>
    propose("page/record-event-deleted", work, { saved_as: id }).then(
      ({ changes }) => undoable(`Deleted ${event} and its games.`, () => work.change(changes)),
      (error) => setProblem(error.message),
    );
  /** @param {SavedEvent} each */
  function row(each) {
    const { id, event, start, end, kind, games } = each;
    const moving = { fields: {}, change: (/** @type {Entries} */ { to }) => move(each, to) };
    const about = [count(games, "game"), [...new Set([start, end])].join(" to "), kind];
    return html`<li key=${id} aria-label=${event}>
      <div><b>${event}</b><small>${about.filter(Boolean).join(" · ")}</small></div>
      <button type="button" aria-label="Edit ${event}" aria-expanded=${id === openId} onClick=${() => setOpenId(id === openId ? "" : id)}>Edit</button>
      ${
        id === openId &&
        html`<div class="fields wide">
          ${Object.keys(others).length > 0 && html`<${Field} form=${moving} name="to" label="Move to" options=${{ "": "Choose…", ...others }} isWide />`}
          <div class="buttons wide"><button type="button" class="danger" onClick=${() => remove(each)}>Delete the event</button></div>
        </div>`
      }
    </li>`;
  }
  return html`<${Panel} title="Saved events">
    <${Reviewed} reviewing=${reviewing} title="Before this is moved" />
    <${Fault} message=${reviewing.error?.message ?? problem} />
    <ul class="logged" aria-label="Saved events">${events.toSorted((a, b) => b.start.localeCompare(a.start)).map(row)}</ul>
  <//>`;
}
