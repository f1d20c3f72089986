// The one store in the browser: the IndexedDB database "chessrate". `records` says what each record
// is, and `contents` holds its entries, so that a list is made without reading them. Version 2 adds
// `steps`, which can be undone and also keep their bulk in `contents`, and each view's last `answers`.
const VERSION = 2;
const STORES = ["records", "contents", "steps", "answers"];
export const DAYS_KEPT = 30;
const DAY_MS = 86_400_000;
const MOST_ANSWERS = 500;

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} view
 * @property {string} name Empty for a draft.
 * @property {string} label What the entries are, in a few words.
 * @property {string} updated An ISO 8601 time.
 * @property {number} revision
 * @property {string} tab The tab that wrote it last.
 * @property {string} [deleted] When, as an ISO 8601 time.
 * @property {"link" | "example"} [source] Where it came from, if it is not the user's own.
 */
/** @typedef {Summary & { fields: Entries }} Kept */
/** @typedef {Pick<Kept, "name" | "deleted" | "source" | "fields">} State What the user can change. */
/** @typedef {{ before: State, after: State }} Difference */
/** @typedef {{ id: string, text: string, at: number, records: string[], isUndone: boolean }} Step */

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
    const missing = STORES.filter((name) => !opening.result.objectStoreNames.contains(name));
    for (const name of missing) opening.result.createObjectStore(name, name === "contents" ? {} : { keyPath: "id" });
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
async function begin(mode, names = STORES) {
  opened ??= openDatabase();
  const transaction = (await opened).transaction(names, mode);
  const { records, contents, steps, answers } = Object.fromEntries(
    names.map((name) => [name, transaction.objectStore(name)]),
  );
  return { transaction, records, contents, steps, answers };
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

/** @returns {Promise<Summary[]>} The newest first, without the deleted. */
export const listRecords = async () => (await listAll()).filter(({ deleted }) => !deleted);

/** @returns {Promise<Summary[]>} */
export async function listAll() {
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
 * @param {(stored: Kept | undefined) => Kept} decide What to write.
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

/** @returns {Promise<Step[]>} The newest first. */
export async function listSteps() {
  return (await result((await begin("readonly")).steps.getAll())).sort((a, b) => b.at - a.at);
}

/** @type {(id: string) => Promise<Step & { changes: Record<string, Difference> }>} */
export async function readStep(id) {
  const { steps, contents } = await begin("readonly");
  const [step, changes] = await Promise.all([result(steps.get(id)), result(contents.get(id))]);
  return { ...step, changes };
}

/** @type {(step: Step, changes: Record<string, Difference>) => Promise<void>} */
export async function writeStep(step, changes) {
  const { transaction, steps, contents } = await begin("readwrite");
  steps.put(step);
  contents.put(changes, step.id);
  await commit(transaction, step.id);
}

/** @type {(id: string) => Promise<Json | undefined>} */
export const readAnswer = async (id) => (await result((await begin("readonly", ["answers"])).answers.get(id)))?.answer;

/** @type {(id: string, answer: Json | null, replaced: string) => Promise<void>} */
export async function writeAnswer(id, answer, replaced) {
  const { answers } = await begin("readwrite", ["answers"]);
  // They can all be worked out again.
  if ((await result(answers.count())) > MOST_ANSWERS) answers.clear();
  answers.delete(replaced);
  answers.put({ id, answer });
}

/**
 * Erases what was deleted or done more than `DAYS_KEPT` days ago.
 * @param {string} [id] A deleted record to erase now, with the steps that hold parts of it.
 */
export async function erase(id) {
  const { transaction, records, contents, steps, answers } = await begin("readwrite");
  const limit = Date.now() - DAYS_KEPT * DAY_MS;
  const [summaries, done] = await Promise.all([result(records.getAll()), result(steps.getAll())]);
  const gone = summaries.filter((each) => each.deleted && (each.id === id || Date.parse(each.deleted) < limit));
  const stale = done.filter((step) => step.at < limit || gone.some((each) => step.records.includes(each.id)));
  if (gone.length + stale.length === 0) return;
  for (const each of [...gone, ...stale]) for (const store of [records, contents, steps]) store.delete(each.id);
  if (gone.length > 0) answers.clear();
  await commit(transaction, id ?? "");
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
  return `This browser ${cause}, so your latest entries last only while this tab is open. Download a backup from Saved.`;
}
