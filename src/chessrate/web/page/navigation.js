// Which view and which record the address means. Each entry of the browser's history names its
// record, so Back and Forward show a record as it is now, and never undo an edit.
import { readLink, writeLink } from "./link.js";
import { isSame } from "./store/merge.js";

/** @typedef {import("./store/open-record.js").OpenRecord} OpenRecord */
/** @typedef {{ view: string, work?: OpenRecord, isUnknown?: boolean }} Place */

export const SAVED = "saved";

/**
 * @param {ViewSpec} spec
 * @param {OpenRecord} work
 */
export function linkTo({ isLinked, linked = (fields) => fields }, work) {
  return writeLink(work.saved.view, isLinked ? linked(work.fields) : {});
}

/**
 * @param {Record<string, ViewSpec>} views
 * @param {import("./store/record-store.js").RecordStore} desk
 * @returns {Promise<Place>}
 */
export async function followAddress(views, desk) {
  const [link, entry] = [readLink(location.hash), history.state];
  if (link.view === SAVED) return { view: SAVED };
  const view = Object.hasOwn(views, link.view ?? "") ? String(link.view) : Object.keys(views)[0];
  let work = await desk.exactly(entry?.work);
  if (!work) {
    work = await desk.current(view);
    const fields = entry?.fields ?? (views[view].isLinked && view === link.view ? link.fields : {});
    if (Object.keys(fields).length > 0 && linkTo(views[view], work) !== location.hash) {
      const isBlank = [views[view].fields, desk.firstFields(view)].some((blank) => isSame(fields, blank));
      const source = entry ? entry.source : "link";
      work = desk.start(view, { ...views[view].fields, ...fields }, isBlank ? undefined : source);
      if (!isBlank) work.change({});
    }
  }
  return { view, work, isUnknown: link.isUnknown || (link.view !== undefined && link.view !== view) };
}

/**
 * @param {ViewSpec} spec
 * @param {OpenRecord} work
 * @param {"pushState" | "replaceState"} how
 */
export function writeAddress(spec, work, how = "replaceState") {
  try {
    const entry = { work: work.saved.id, source: work.source, fields: spec.isLinked ? work.fields : null };
    history[how](entry, "", linkTo(spec, work));
  } catch {
    // Safari refuses more than 100 changes in 30 seconds. The store has the entries anyway.
  }
}
