// Every record in one JSON file. Version 1 is { format, version, records }.

import { isSame } from "./merge.js";
import { newId, readRecord, updateRecord } from "./records.js";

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

/** @param {import("./record-store.js").RecordStore} desk */
export async function backupText(desk) {
  const found = (await desk.summaries()).map((each) => ("fields" in each ? each : readRecord(each.id)));
  const records = (await Promise.all(found)).flatMap((record) => {
    if (!record) return [];
    const { revision: _revision, tab: _tab, ...kept } = record;
    return [kept];
  });
  return JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 1);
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
  let added = 0;
  for (const record of recordsIn(text)) {
    const ids = [record.id, `${record.id} of ${record.updated}`, newId()];
    const stored = await Promise.all(ids.map(readRecord));
    if (stored.some((each) => isSame(each?.fields, record.fields))) continue;
    const id = ids[stored.indexOf(undefined)];
    // A name also keeps an old draft from being cleared away again.
    const name = record.name && id === record.id ? record.name : `${record.name || record.label} (restored)`.trim();
    await updateRecord(id, (other) => other ?? { ...record, id, name, revision: 1, tab: "" });
    added += 1;
  }
  return added;
}
