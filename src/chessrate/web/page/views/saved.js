// Everything that this browser keeps: to open, name, delete, back up and restore.
import { count } from "../format.js";
import { Panel } from "../parts/answer.js";
import { Fault } from "../parts/fields.js";
import { FileButton } from "../parts/files.js";
import { saveFile } from "../parts/save-file.js";
import { BadBackup, backupText, restore } from "../store/backup.js";
import { listRecords, watchRecords, whyNotKept } from "../store/records.js";
import { html, useEffect, useState } from "../ui.js";

/** @typedef {import("../store/records.js").Summary} Summary */
/**
 * @typedef {object} Props
 * @property {import("../store/record-store.js").RecordStore} desk
 * @property {Record<string, ViewSpec>} views
 * @property {(work: import("../store/open-record.js").OpenRecord) => void} open
 */

async function howSafe() {
  try {
    await listRecords();
  } catch (error) {
    return whyNotKept(error).replace("Saved has", "Here is");
  }
  return (await navigator.storage?.persisted?.())
    ? "This browser has agreed to keep these until you clear its data."
    : "This browser may clear these when it is short of room, after a long time away, or when a private window closes. Download a backup of what matters.";
}

/** @param {Props} props */
export function Saved({ desk, views, open }) {
  const [records, setRecords] = useState(/** @type {Summary[] | null} */ (null));
  const [safety, setSafety] = useState("");
  const [{ done, problem }, setOutcome] = useState(/** @type {{ done?: string, problem?: string }} */ ({}));
  const refresh = () => desk.summaries().then((all) => setRecords(all.filter(({ deleted }) => !deleted)));
  useEffect(() => {
    refresh();
    howSafe().then(setSafety);
    return watchRecords(refresh);
  }, []);

  /** @param {() => Promise<string | undefined>} action */
  const attempt = (action) =>
    action()
      .then((text) => setOutcome({ done: text }))
      .catch((error) => setOutcome({ problem: error instanceof BadBackup ? error.message : whyNotKept(error) }))
      .then(refresh);
  const today = new Date().toLocaleDateString("sv");
  const backUp = () => attempt(async () => void saveFile(`chessrate-backup-${today}.json`, await backupText(desk)));
  /** @param {File[]} files */
  const take = ([file]) =>
    file && attempt(async () => `Restored ${count(await restore(await file.text()), "record")}.`);

  /** @param {Summary} record */
  const row = (record) => html`<${Row} key=${record.id} ...${{ record, desk, views, open, attempt }} />`;
  const [named, drafts] = [true, false].map(
    (isNamed) => records?.filter(({ name }) => Boolean(name) === isNamed) ?? [],
  );
  return html`<div class="view single">
    <${Panel} title="Kept on this device">
      ${records?.length === 0 && html`<p>Nothing yet. What you enter in any view is kept here as you type.</p>`}
      ${drafts.length > 0 && html`<p class="hint">Each view keeps its ten latest drafts, and ten links or files that were only opened. Give one a name to keep it for good.</p>`}
      <ul class="records" aria-label="Records">${[...named, ...drafts].map(row)}</ul>
    <//>
    <${Panel} title="Backup">
      <p>${safety}</p>
      <div class="buttons">
        <button type="button" onClick=${backUp}>Download a backup</button>
        <${FileButton} label="Restore a backup" take=${take} />
        <span role="status">${done}</span>
      </div>
      <${Fault} message=${problem} />
    <//>
  </div>`;
}

/** @param {Props & { record: Summary, attempt: (action: () => Promise<undefined>) => unknown }} props */
function Row({ record, desk, views, open, attempt }) {
  const [isAsking, setAsking] = useState(false);
  const spec = Object.hasOwn(views, record.view) ? views[record.view] : null;
  const when = new Date(record.updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const title = record.name || record.label || "Draft";
  /** @param {{ target: HTMLInputElement }} event */
  const rename = ({ target: { value } }) =>
    attempt(async () => void (await (await desk.latest(record.id))?.rename(value.trim() || record.name)));
  const reopen = () => desk.latest(record.id).then((work) => work && open(work));
  return html`<li aria-label=${title}>
    <div>
      <input aria-label="Name" placeholder="Name this draft" defaultValue=${record.name} disabled=${!spec} onChange=${rename} />
      <small>${[spec?.title ?? "From a newer version of the page", record.label, when].filter(Boolean).join(" · ")}</small>
    </div>
    <div class="buttons">
      ${
        isAsking
          ? html`<button type="button" class="danger" onClick=${() => attempt(async () => void (await desk.delete(record.id)))}>Delete for good</button>
            <button type="button" onClick=${() => setAsking(false)}>Keep</button>`
          : html`${spec && html`<button type="button" onClick=${reopen}>Open</button>`}
            <button type="button" onClick=${() => setAsking(true)}>Delete</button>`
      }
    </div>
  </li>`;
}
