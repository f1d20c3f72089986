// One record that is open in this tab. Each change is saved at once.
//
// A draft belongs to the tab that wrote it, and another tab that changes it gets a copy. A named
// record is shared: each tab follows the other's changes, and a clash gives a copy.
import { newId, readRecord, updateRecord, whyNotKept } from "./records.js";
import { remember, TAB } from "./tab.js";

/** @typedef {import("./records.js").Kept} Kept */

export const isSame = (/** @type {unknown} */ a, /** @type {unknown} */ b) => JSON.stringify(a) === JSON.stringify(b);

export class Work extends EventTarget {
  /** Why the latest changes are not kept, if they are not. */
  problem = "";
  /** @type {Entries | null} Changes that are not saved yet. */
  #unsaved = null;
  /** @type {Entries | null} Those that are being written. */
  #writing = null;
  #isSaving = false;
  #describe;

  /**
   * @param {Kept} record
   * @param {(fields: Entries) => string} describe
   */
  constructor(record, describe) {
    super();
    /** As it was last read or written. */
    this.saved = record;
    this.fields = record.fields;
    this.name = record.name;
    this.#describe = describe;
  }

  /** @returns {Kept} As it is now, saved or not. */
  get record() {
    return { ...this.saved, name: this.name, label: this.#describe(this.fields), fields: this.fields };
  }

  get hasUnsaved() {
    return this.#isSaving || this.#unsaved !== null;
  }

  /** A write takes a moment, and leaving the page cuts it off. The tab's own memory takes none. */
  setAside() {
    const { id, view, revision } = this.saved;
    const changes = revision ? { ...this.#writing, ...this.#unsaved } : this.fields;
    if (this.hasUnsaved) remember(`unsaved ${id}`, JSON.stringify({ view, revision, name: this.name, changes }));
  }

  /** @param {Entries} changes */
  change(changes) {
    this.fields = { ...this.fields, ...changes };
    this.#unsaved = { ...this.#unsaved, ...changes };
    this.#announce();
    return this.#save();
  }

  /** @param {string} name */
  rename(name) {
    this.name = name;
    return this.change({});
  }

  /** Takes up what another tab has saved in a named record, and on request in a draft. */
  async refresh({ evenDraft = false } = {}) {
    const stored = await readRecord(this.saved.id);
    if (!stored || !(stored.name || evenDraft)) return;
    if (stored.revision <= this.saved.revision || this.hasUnsaved) return;
    [this.saved, this.fields, this.name] = [stored, stored.fields, stored.name];
    this.#announce();
  }

  async #save() {
    if (this.#isSaving) return;
    this.#isSaving = true;
    while (this.#unsaved) {
      const [changes, record] = [this.#unsaved, this.record];
      [this.#writing, this.#unsaved] = [changes, null];
      try {
        this.#accept(record, await updateRecord(record.id, (stored) => this.#merged(record, changes, stored)));
      } catch (error) {
        this.#unsaved = Object.assign(changes, this.#unsaved);
        this.problem = whyNotKept(error);
        break;
      }
    }
    [this.#writing, this.#isSaving] = [null, false];
    this.#announce();
  }

  /**
   * @param {Kept} record
   * @param {Entries} changes
   * @param {Kept | undefined} stored
   */
  #merged(record, changes, stored) {
    const next = { ...record, tab: TAB, updated: new Date().toISOString(), revision: (stored?.revision ?? 0) + 1 };
    if (!stored) return next;
    const isMine = Boolean(stored.name || record.name) || stored.tab === TAB;
    if (isMine && stored.revision === record.revision) return next;
    const isApart = Object.keys(changes).every((key) => isSame(stored.fields[key], this.saved.fields[key]));
    if (stored.name && isApart) return { ...next, name: stored.name, fields: { ...stored.fields, ...changes } };
    return { ...next, id: newId(), name: record.name && `${record.name} (copy)` };
  }

  /**
   * @param {Kept} offered
   * @param {Kept} written
   */
  #accept(offered, written) {
    if (written.id !== offered.id) remember(`copy of ${offered.id}`, written.id);
    if (written.fields !== offered.fields) this.fields = { ...written.fields, ...this.#unsaved };
    if (written.name !== offered.name) this.name = written.name;
    [this.saved, this.problem] = [written, ""];
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
