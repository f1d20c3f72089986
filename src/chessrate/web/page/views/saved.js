// Everything that this browser keeps: to open, name, delete, bring back, back up and restore.
import { count } from "../format.js";
import { Panel } from "../parts/answer.js";
import { BackupNotice } from "../parts/backup-notice.js";
import { Fault } from "../parts/fields.js";
import { FileButton } from "../parts/files.js";
import { BadBackup, restore } from "../store/backup.js";
import { DAYS_KEPT, erase, watchRecords, whyNotKept } from "../store/records.js";
import { html, useEffect, useState } from "../ui.js";

/** @typedef {import("../store/records.js").Summary} Summary */
/**
 * @typedef {object} Props
 * @property {import("../store/record-store.js").RecordStore} desk
 * @property {Record<string, ViewSpec>} views
 * @property {(work: import("../store/open-record.js").OpenRecord) => void} open
 */

/** @param {Props} props */
export function Saved({ desk, views, open }) {
  const [records, setRecords] = useState(/** @type {Summary[] | null} */ (null));
  const [{ done, problem }, setOutcome] = useState(/** @type {{ done?: string, problem?: string }} */ ({}));
  const refresh = () => desk.summaries().then(setRecords);
  useEffect(() => {
    refresh();
    return watchRecords(refresh);
  }, []);

  /** @param {() => Promise<unknown>} action */
  const attempt = (action) =>
    action()
      .then((text) => setOutcome({ done: typeof text === "string" ? text : "" }))
      .catch((error) => setOutcome({ problem: error instanceof BadBackup ? error.message : whyNotKept(error) }))
      .then(refresh);
  /** @param {File[]} files */
  const take = ([file]) =>
    file && attempt(async () => `Restored ${count(await restore(await file.text()), "record")}.`);

  /** @type {(label: string, listed: Summary[]) => unknown} */
  const list = (label, listed) =>
    html`<ul class="records" aria-label=${label}>
      ${listed.map((record) => html`<${Row} key=${record.id} ...${{ record, desk, views, open, attempt }} />`)}
    </ul>`;
  const all = records ?? [];
  const own = all.filter(({ deleted, source }) => !deleted && !source);
  const others = all.filter(({ deleted, source }) => !deleted && source);
  const deleted = all.filter((record) => record.deleted);
  return html`<div class="view single">
    <${Panel} title="Kept on this device">
      ${records && own.length === 0 && html`<p>Nothing yet. What you enter in any view is kept here as you type.</p>`}
      ${list("Records", own)}
    <//>
    <${BackupNotice} store=${desk} isAlways>
      <${FileButton} label="Restore a backup" take=${take} />
      <span role="status">${done}</span>
      <${Fault} message=${problem} />
    <//>
    ${others.length > 0 && html`<${Panel} title="Links and examples">${list("Links and examples", others)}<//>`}
    ${
      deleted.length > 0 &&
      html`<${Panel} title="Deleted">
        <p class="hint">Each waits here for ${DAYS_KEPT} days, and is then erased.</p>
        ${list("Deleted", deleted)}
      <//>`
    }
  </div>`;
}

/** @param {Props & { record: Summary, attempt: (action: () => Promise<unknown>) => unknown }} props */
function Row({ record: { id, view, name, label, updated, deleted }, desk, views, open, attempt }) {
  const spec = Object.hasOwn(views, view) ? views[view] : null;
  const when = new Date(updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const title = name || label || "Draft";
  // Held here while it is typed, since the store answers a moment late.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** @param {{ target: HTMLInputElement }} event */
  function rename({ target: { value } }) {
    setTyped(value);
    if (value.trim()) attempt(async () => (await desk.exactly(id))?.rename(value.trim()));
  }
  /** @type {(text: string, action: () => Promise<unknown>) => unknown} */
  const button = (text, action) => html`<button type="button" onClick=${() => attempt(action)}>${text}</button>`;
  const reopen = () => desk.latest(id).then((work) => work && open(work));
  const eraseNow = async () => confirm(`Erase ${title} now? This cannot be undone.`) && erase(id);
  const buttons = deleted
    ? [button("Bring back", () => desk.bringBack(id)), button("Erase now", eraseNow)]
    : [button("Open", reopen), button("Delete", () => desk.delete(id))];
  return html`<li aria-label=${title}>
    <div>
      ${
        deleted
          ? html`<b>${title}</b>`
          : html`<input aria-label="Name" placeholder="Name this draft" value=${typed ?? name} disabled=${!spec} onInput=${rename} onBlur=${() => setTyped(null)} />`
      }
      <small>${[spec?.title ?? "From a newer version of the page", label, when].filter(Boolean).join(" · ")}</small>
    </div>
    <div class="buttons">${spec && buttons}</div>
  </li>`;
}
