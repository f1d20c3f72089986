// The records that this tab has open, and which of them each view shows.
import { deleteIfUnchanged, deleteRecord, listRecords, newId, readRecord, watchRecords } from "./records.js";
import { recall, remember, TAB } from "./tab.js";
import { Work } from "./work.js";

const DRAFTS_KEPT = 10;

/** @param {Entries} fields */
const describeFiles = ({ files, pasted }) => files?.[0]?.name ?? (pasted ? "Pasted text" : "");

export class Desk {
  /** @type {Set<Work>} */
  open = new Set();
  #views;

  /** @param {Record<string, ViewSpec>} views */
  constructor(views) {
    this.#views = views;
    watchRecords((id) => {
      for (const work of this.open) if (work.saved.id === id && !work.hasUnsaved) work.refresh().catch(() => {});
    });
    addEventListener("pagehide", () => {
      for (const work of this.open) work.setAside();
    });
    // Asked once there is something to keep, since Firefox puts the question to the user.
    const stop = watchRecords(() => {
      stop();
      navigator.storage?.persist?.();
      this.#dropOldDrafts().catch(() => {});
    });
  }

  /**
   * @param {string | null | undefined} id
   * @returns {Promise<Work | undefined>} This tab's own copy, if it has made one.
   */
  async find(id) {
    const copy = recall(`copy of ${id}`);
    return (copy ? await this.find(copy) : undefined) ?? this.exactly(id);
  }

  /** @param {string | null | undefined} id */
  async exactly(id) {
    const known = () => [...this.open].find((work) => work.saved.id === id);
    const record = id && !known() && (await readRecord(id).catch(() => undefined));
    return known() ?? (id ? this.#resumed(id, record || undefined) : undefined);
  }

  /**
   * With the changes that a reload cut off, unless the record has moved on since.
   * @param {string} id
   * @param {import("./records.js").Kept | undefined} stored
   */
  #resumed(id, stored) {
    const left = JSON.parse(recall(`unsaved ${id}`) || "null");
    if (left) remember(`unsaved ${id}`, "");
    const record = stored ?? (left?.revision === 0 ? { ...this.#blank(left.view), id } : undefined);
    if (!record || !Object.hasOwn(this.#views, record.view)) return undefined;
    const work = this.#add(record);
    const ownWrites = record.tab === TAB ? 1 : 0;
    if (left && record.revision <= left.revision + ownWrites) {
      work.name = left.name;
      work.change(left.changes);
    }
    return work;
  }

  /** @param {string} id As Saved lists it, though this tab may have opened it before another changed it. */
  async latest(id) {
    const work = await this.exactly(id);
    await work?.refresh({ evenDraft: true }).catch(() => {});
    return work;
  }

  /** @param {string} view What this tab last showed there, or else the latest from any tab. */
  async current(view) {
    const own = recall(`view ${view}`);
    const id = own ?? (await listRecords().catch(() => [])).find((each) => each.view === view)?.id;
    return (await this.find(id)) ?? this.start(view);
  }

  /**
   * A new draft, which is stored at its first change.
   * @param {string} view
   */
  start(view, fields = this.#views[view].fields) {
    return this.#add({ ...this.#blank(view), fields });
  }

  /** @param {string} view */
  #blank(view) {
    const [updated, name] = [new Date().toISOString(), this.#views[view]?.firstName ?? ""];
    return { id: newId(), view, name, label: "", updated, revision: 0, tab: TAB, fields: {} };
  }

  /** @param {Work} work */
  show(work) {
    remember(`view ${work.saved.view}`, work.saved.id);
  }

  /** @param {string} id */
  async delete(id) {
    for (const work of this.open) if (work.saved.id === id) this.open.delete(work);
    await deleteRecord(id);
  }

  /** Every record, with what could not be saved in place of what was. */
  async summaries() {
    const unsaved = [...this.open].filter((work) => work.problem).map((work) => work.record);
    const stored = await listRecords().catch(() => []);
    return [...unsaved, ...stored.filter(({ id }) => !unsaved.some((each) => each.id === id))];
  }

  /** @param {import("./records.js").Kept} record */
  #add(record) {
    const work = new Work(record, this.#views[record.view].describe ?? describeFiles);
    this.open.add(work);
    return work;
  }

  async #dropOldDrafts() {
    const drafts = (await listRecords()).filter(({ name }) => !name);
    for (const view of Object.keys(this.#views)) {
      const own = drafts.filter((each) => each.view === view);
      // A link or a file that was only opened is stored once, and must not push out what was typed.
      const groups = [own.filter(({ revision }) => revision > 1), own.filter(({ revision }) => revision <= 1)];
      for (const draft of groups.flatMap((group) => group.slice(DRAFTS_KEPT))) await deleteIfUnchanged(draft);
    }
  }
}
