// The one store in the browser. Version 1 is the IndexedDB database "chessrate": `records` says what
// each record is, and `contents` holds its entries, so that a list is made without reading them.
const VERSION = 1;
const STORES = ["records", "contents"];

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} view
 * @property {string} name Empty for a draft.
 * @property {string} label What the entries are, in a few words.
 * @property {string} updated An ISO 8601 time.
 * @property {number} revision
 * @property {string} tab The tab that wrote it last.
 */
/** @typedef {Summary & { fields: Entries }} Kept */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;
const otherTabs = new BroadcastChannel("chessrate");
const changes = new EventTarget();
otherTabs.onmessage = (/** @type {MessageEvent} */ { data }) =>
  changes.dispatchEvent(new CustomEvent("change", { detail: data }));

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase() {
  const opening = indexedDB.open("chessrate", VERSION);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("records", { keyPath: "id" });
    opening.result.createObjectStore("contents");
  };
  const database = await result(opening);
  // A later version of the page, in another tab, must be able to upgrade it.
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  opened ??= openDatabase();
  const transaction = (await opened).transaction(STORES, mode);
  const [records, contents] = STORES.map((name) => transaction.objectStore(name));
  return { transaction, records, contents };
}

/**
 * @param {{ records: IDBObjectStore, contents: IDBObjectStore }} stores
 * @param {string} id
 * @returns {Promise<Kept | undefined>}
 */
async function readFrom({ records, contents }, id) {
  const [summary, fields] = await Promise.all([result(records.get(id)), result(contents.get(id))]);
  return summary && { ...summary, fields };
}

/**
 * @param {IDBTransaction} transaction
 * @param {string} id
 */
async function commit(transaction, id) {
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  otherTabs.postMessage(id);
  changes.dispatchEvent(new CustomEvent("change", { detail: id }));
}

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @returns {Promise<Summary[]>} The newest first. */
export async function listRecords() {
  const summaries = await result((await begin("readonly")).records.getAll());
  return summaries.sort((a, b) => b.updated.localeCompare(a.updated));
}

/** @param {string} id */
export async function readRecord(id) {
  return readFrom(await begin("readonly"), id);
}

/**
 * Reads and writes in one transaction, so no other tab can come between the two.
 * @param {string} id
 * @param {(stored: Kept | undefined) => Kept} decide What to write, which may have another id.
 */
export async function updateRecord(id, decide) {
  const stores = await begin("readwrite");
  const record = decide(await readFrom(stores, id));
  const { fields, ...summary } = record;
  stores.records.put(summary);
  stores.contents.put(fields, record.id);
  await commit(stores.transaction, record.id);
  return record;
}

/** @param {string} id */
export async function deleteRecord(id) {
  const { transaction, records, contents } = await begin("readwrite");
  records.delete(id);
  contents.delete(id);
  await commit(transaction, id);
}

/** @param {Summary} listed Another tab may have changed or named it since. */
export async function deleteIfUnchanged({ id, revision }) {
  const { transaction, records, contents } = await begin("readwrite");
  if ((await result(records.get(id)))?.revision !== revision) return;
  records.delete(id);
  contents.delete(id);
  await commit(transaction, id);
}

/**
 * @param {(id: string) => void} listener Told of each change, in this tab or another.
 * @returns {() => void} Stops it.
 */
export function watchRecords(listener) {
  /** @param {Event} event */
  const tell = (event) => listener(/** @type {CustomEvent} */ (event).detail);
  changes.addEventListener("change", tell);
  return () => changes.removeEventListener("change", tell);
}

/** @param {unknown} error One that a function here threw. */
export function whyNotKept(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "VersionError") return "A newer version of this page has the store. Reload to keep your entries.";
  const cause = name === "QuotaExceededError" ? "has no room left" : "does not let the page keep anything";
  return `This browser ${cause}, so your latest entries last only while this tab is open. Saved has a backup to download.`;
}
