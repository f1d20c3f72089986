// One record that is open in this tab. Each change is saved at once, and joined with any other tab's.
import { difference, merge } from "./merge.js";
import { newId, readRecord, updateRecord, whyNotKept } from "./records.js";
import { remember, TAB } from "./tab.js";
import { keepStep, noteChange } from "./undo.js";

/** @import { Kept, State } from "./records.js" */

const CLASH = "Replaced an entry that another tab made at the same time.";

/** @type {(record: State) => State} */
const stateOf = ({ name, deleted, source, fields }) => ({ name, deleted, source, fields });

export class OpenRecord extends EventTarget {
  /** Why the latest changes are not kept, if they are not. */
  problem = "";
  #isChanged = false;
  /** @type {Promise<void> | null} */
  #saving = null;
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
    this.deleted = record.deleted;
    this.source = record.source;
    this.#describe = describe;
  }

  /** @returns {State} */
  get state() {
    return stateOf(this);
  }

  /** @returns {Kept} As it is now, saved or not. */
  get record() {
    return { ...this.saved, ...this.state, label: this.#describe(this.fields) };
  }

  get hasUnsaved() {
    return this.#isChanged || this.#saving !== null;
  }

  /** A write takes a moment, and leaving the page cuts it off. The tab's own memory takes none. */
  setAside() {
    const { id, view, revision } = this.saved;
    const base = revision ? this.saved : { name: "", fields: {} };
    remember(`cut off ${id}`, JSON.stringify({ view, ...difference(base, this.state) }));
  }

  /**
   * A deleted record that is changed is wanted after all.
   * @param {Entries} changes
   */
  change(changes) {
    return this.replace({ fields: { ...this.fields, ...changes }, deleted: undefined });
  }

  /** @param {string} name */
  rename(name) {
    return this.replace({ name });
  }

  /** @param {import("./records.js").Difference} difference Made here, whatever else has changed since. */
  apply({ before, after }) {
    return this.replace(stateOf(merge(before, after, this.state)));
  }

  /**
   * @param {Partial<State>} state
   * @returns {Promise<void>} Settles when it is saved, or `problem` says why not.
   */
  replace(state) {
    noteChange(this);
    Object.assign(this, state);
    this.#isChanged = true;
    this.#saving ??= this.#save();
    this.#announce();
    return this.#saving;
  }

  /** Takes up what another tab has saved. A save that is under way does that itself. */
  async refresh() {
    const stored = await readRecord(this.saved.id);
    if (!stored || stored.revision <= this.saved.revision || this.hasUnsaved) return;
    Object.assign(this, { saved: stored }, stateOf(stored));
    this.#announce();
  }

  async #save() {
    // Changes that are made together are written together.
    await Promise.resolve();
    try {
      while (this.#isChanged) {
        this.#isChanged = false;
        await this.#write(this.record);
      }
    } catch (error) {
      [this.#isChanged, this.problem] = [true, whyNotKept(error)];
    }
    this.#saving = null;
    this.#announce();
  }

  /** @param {Kept} offered */
  async #write(offered) {
    /** @type {Kept | undefined} */
    let overruled;
    const written = await updateRecord(offered.id, (stored) => {
      const next = { ...offered, tab: TAB, updated: new Date().toISOString(), revision: (stored?.revision ?? 0) + 1 };
      if (!stored || stored.revision === offered.revision) return next;
      const joined = merge(stateOf(this.saved), stateOf(offered), stateOf(stored), () => {
        overruled = stored;
      });
      return { ...next, ...stateOf(joined), label: this.#describe(joined.fields) };
    });
    if (overruled)
      keepStep({ id: newId(), text: CLASH, isUndone: false }, { [written.id]: difference(overruled, written) });
    if (written.revision !== offered.revision + 1)
      Object.assign(this, stateOf(merge(stateOf(offered), this.state, stateOf(written))));
    [this.saved, this.problem] = [written, ""];
  }

  #announce() {
    this.dispatchEvent(new Event("change"));
  }
}
