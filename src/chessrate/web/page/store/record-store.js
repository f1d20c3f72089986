// The records that this tab has open, and which of them each view shows.
import { OpenRecord } from "./open-record.js";
import { erase, listAll, newId, readRecord, watchRecords } from "./records.js";
import { recall, remember, TAB } from "./tab.js";
import { undoable } from "./undo.js";

/** @param {Entries} fields */
const describeFiles = ({ files, pasted }) => files?.[0]?.name ?? (pasted ? "Pasted text" : "");

export class RecordStore {
  /** @type {Set<OpenRecord>} */
  open = new Set();
  #views;

  /** @param {Record<string, ViewSpec>} views */
  constructor(views) {
    this.#views = views;
    /** @param {string} [id] */
    const refresh = (id) => {
      for (const record of this.open) if (!id || record.saved.id === id) record.refresh().catch(() => {});
    };
    watchRecords(refresh);
    // A tab that the browser has put to sleep hears nothing.
    document.addEventListener("visibilitychange", () => document.hidden || refresh());
    addEventListener("pagehide", () => {
      const unsaved = [...this.open].filter(({ hasUnsaved }) => hasUnsaved);
      for (const record of unsaved) record.setAside();
      remember("cut off", JSON.stringify(unsaved.map(({ saved }) => saved.id)));
    });
    for (const id of JSON.parse(recall("cut off") ?? "[]")) this.exactly(id);
    // Asked once there is something to keep, since Firefox puts the question to the user.
    const stop = watchRecords(() => {
      stop();
      navigator.storage?.persist?.();
      erase().catch(() => {});
    });
  }

  /** @param {string | null | undefined} id */
  async exactly(id) {
    const known = () => [...this.open].find((record) => record.saved.id === id);
    const record = id && !known() && (await readRecord(id).catch(() => undefined));
    return known() ?? (id ? this.#resumed(id, record || undefined) : undefined);
  }

  /**
   * With the changes that a reload cut off.
   * @param {string} id
   * @param {import("./records.js").Kept | undefined} stored
   */
  #resumed(id, stored) {
    const left = JSON.parse(recall(`cut off ${id}`) || "null");
    if (left) remember(`cut off ${id}`, "");
    const kept = stored ?? (left ? { ...this.#blank(left.view), id } : undefined);
    if (!kept || !Object.hasOwn(this.#views, kept.view)) return undefined;
    const record = this.#add(kept);
    if (!left) return record;
    if (kept.tab === TAB) record.apply(left);
    else undoable("Added what this tab had not yet saved.", () => record.apply(left));
    return record;
  }

  /** @param {string} id With the latest changes of any tab. */
  async latest(id) {
    const record = await this.exactly(id);
    await record?.refresh().catch(() => {});
    return record;
  }

  /** @param {string} view What this tab last showed there, links aside, or else the user's latest from any tab. */
  async current(view) {
    const shown = await this.exactly(recall(`view ${view}`));
    return shown && !shown.deleted ? shown : this.latestOwn(view);
  }

  /** @param {string} view */
  async latestOwn(view) {
    const all = await listAll().catch(() => []);
    const own = await this.exactly(all.find((each) => each.view === view && !each.deleted && !each.source)?.id);
    if (own) return own;
    // Tabs that all start with nothing agree on an id, so they too work on one record.
    const agreed = recall(`first ${view}`, "localStorage");
    const id = agreed && !all.some((each) => each.id === agreed) ? agreed : newId();
    remember(`first ${view}`, id, "localStorage");
    return (await this.exactly(id)) ?? this.#add({ ...this.#blank(view), id, fields: this.firstFields(view) });
  }

  /**
   * A new draft, which is stored at its first change.
   * @param {string} view
   * @param {import("./records.js").Summary["source"]} [source]
   */
  start(view, fields = this.firstFields(view), source = undefined) {
    return this.#add({ ...this.#blank(view), fields, source });
  }

  /** @param {string} view */
  firstFields(view) {
    return { ...this.#views[view].fields, ...this.#views[view].ownFields?.() };
  }

  /** @param {string} view */
  #blank(view) {
    const [updated, name] = [new Date().toISOString(), this.#views[view]?.firstName ?? ""];
    return { id: newId(), view, name, label: "", updated, revision: 0, tab: TAB, fields: {} };
  }

  /** @param {OpenRecord} record */
  show(record) {
    if (record.source !== "link") remember(`view ${record.saved.view}`, record.saved.id);
  }

  /** @param {string} id It waits in Saved for a time. */
  async delete(id) {
    const record = await this.latest(id);
    if (!record || record.deleted) return;
    const title = record.name || record.saved.label || "a draft";
    await undoable(`Deleted ${title}.`, () => record.replace({ deleted: new Date().toISOString() }));
  }

  /** @param {string} id */
  async bringBack(id) {
    await (await this.latest(id))?.replace({ deleted: undefined });
  }

  /** Every record, with what could not be saved in place of what was. */
  async summaries() {
    const unsaved = [...this.open].filter(({ problem }) => problem).map(({ record }) => record);
    const stored = await listAll().catch(() => []);
    return [...unsaved, ...stored.filter(({ id }) => !unsaved.some((each) => each.id === id))];
  }

  /** @param {import("./records.js").Kept} kept */
  #add(kept) {
    const record = new OpenRecord(kept, this.#views[kept.view].describe ?? describeFiles);
    this.open.add(record);
    return record;
  }
}
