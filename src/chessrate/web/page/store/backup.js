// Every record in one JSON file. Version 1 is { format, version, records }.

import { saveFile } from "../parts/save-file.js";
import { difference, isSame } from "./merge.js";
import { newId, readRecord, updateRecord } from "./records.js";
import { recall, remember } from "./tab.js";
import { keepStep } from "./undo.js";

const FORMAT = "chessrate backup";
const VERSION = 1;
const TEXTS = ["id", "view", "name", "label", "updated"];

export class BadBackup extends Error {}

/**
 * For a view that takes other files.
 * @param {File[]} files
 * @returns {Promise<string | undefined>} What was done, if one of them is a backup.
 */
export async function restoreAmong(files) {
  for (const file of files) {
    if (!(await file.slice(0, 100).text()).includes(`"${FORMAT}"`)) continue;
    const total = await restore(await file.text());
    const done = total > 0 ? "What it holds is restored, and is in Saved." : "All that it holds is in Saved already.";
    return `${file.name} is a backup. ${done}${files.length > 1 ? " Choose the other files again without it." : ""}`;
  }
}

/** @typedef {import("./record-store.js").RecordStore} RecordStore */

/** When, as an ISO 8601 time. */
export const lastBackup = () => recall("last backup", "localStorage");

/** @param {RecordStore} store */
export async function downloadBackup(store) {
  const summaries = (await store.summaries()).filter(({ deleted }) => !deleted);
  const found = summaries.map((each) => ("fields" in each ? each : readRecord(each.id)));
  const records = (await Promise.all(found)).flatMap((record) => {
    if (!record) return [];
    const { revision: _revision, tab: _tab, ...kept } = record;
    return [kept];
  });
  const now = new Date();
  const text = JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 1);
  saveFile(`chessrate-backup-${now.toLocaleDateString("sv")}.json`, text);
  remember("last backup", now.toISOString(), "localStorage");
}

/**
 * @param {string} text
 * @returns {import("./records.js").Kept[]}
 */
function recordsIn(text) {
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new BadBackup(text.includes(FORMAT) ? "This backup is cut off or damaged." : "This is not a backup.");
  }
  if (backup?.format !== FORMAT || !Array.isArray(backup.records)) throw new BadBackup("This is not a backup.");
  if (backup.version !== VERSION) throw new BadBackup("This backup comes from a newer version of the page.");
  /** @param {Json} record */
  const isBroken = (record) =>
    TEXTS.some((key) => typeof record?.[key] !== "string") || record.fields?.constructor !== Object;
  const broken = backup.records.findIndex(isBroken);
  if (broken >= 0) throw new BadBackup(`Record ${broken + 1} of this backup is damaged, so nothing was restored.`);
  return backup.records;
}

/**
 * Nothing is overwritten: a record that has changed since the backup is restored beside it.
 * @param {string} text
 * @returns {Promise<number>} How many records were added.
 */
export async function restore(text) {
  /** @type {Record<string, import("./records.js").Difference>} */
  const added = {};
  for (const record of recordsIn(text)) {
    const ids = [record.id, `${record.id} of ${record.updated}`, newId()];
    const stored = await Promise.all(ids.map(readRecord));
    const twin = stored.find((each) => isSame(each?.fields, record.fields));
    if (twin && !twin.deleted) continue;
    const id = twin?.id ?? ids[stored.indexOf(undefined)];
    const name = id === record.id ? record.name : `${record.name || record.label} (restored)`.trim();
    const written = await updateRecord(id, (other) => ({
      ...(other ?? { ...record, id, name, tab: "" }),
      deleted: undefined,
      revision: (other?.revision ?? 0) + 1,
    }));
    added[id] = difference({ ...written, deleted: new Date().toISOString() }, written);
  }
  const total = Object.keys(added).length;
  if (total > 0) keepStep({ id: newId(), text: "Brought in a backup.", isUndone: false }, added);
  return total;
}
