// An event's steps, taken one at a time. Each is stored before Python sees it, so neither a fast
// hand nor a reload loses one. Any tab may take the oldest, and the first to finish it records it.

import { isSame } from "../../store/merge.js";
import { newId } from "../../store/records.js";
import { call, Refusal } from "../../transport/index.js";
import { amend, isLater, textOf } from "./kept.js";

/** @import { OpenRecord } from "../../store/open-record.js" */
/** @import { Outcome, Step, WaitingStep } from "./kept.js" */

/** @typedef {{ turn: Promise<unknown>, arriving: WaitingStep[], stall: string, latest?: { text: string, section: Json } }} Line */

/** @type {WeakMap<OpenRecord, Line>} */
const lines = new WeakMap();
/** @type {Set<string>} The steps whose faults are shown in their own forms. */
export const answeredInPlace = new Set();

let notYetStored = 0;
addEventListener("beforeunload", (event) => notYetStored > 0 && event.preventDefault());

/** @param {OpenRecord} work */
export function lineOf(work) {
  const line = lines.get(work) ?? { turn: Promise.resolve(), arriving: [], stall: "" };
  lines.set(work, line);
  return line;
}

/** @type {(work: OpenRecord, stall: string) => void} */
function setStall(work, stall) {
  if (lineOf(work).stall === stall) return;
  lineOf(work).stall = stall;
  work.dispatchEvent(new Event("change"));
}

/**
 * @param {OpenRecord} work
 * @param {string} section
 * @param {Step} step
 * @returns {Promise<Outcome | undefined>} Nothing, if the step is still waiting.
 */
export async function takeStep(work, section, step, { isInPlace = false } = {}) {
  const id = newId();
  if (isInPlace) answeredInPlace.add(id);
  // Keys come faster than the store writes, so all that have come by its turn go in at once.
  const { arriving } = lineOf(work);
  arriving.push({ ...step, id, section });
  notYetStored += 1;
  await amend(work, ({ steps }) => (arriving.length > 0 ? { steps: [...steps, ...arriving.splice(0)] } : null)).finally(
    () => (notYetStored -= 1),
  );
  await workThrough(work);
  const isOwn = (/** @type {{ id: string }} */ each) => each.id === id;
  return work.fields.steps.some(isOwn) ? undefined : (work.fields.outcomes.find(isOwn) ?? { id, section });
}

/** @param {OpenRecord} work */
export function workThrough(work) {
  const line = lineOf(work);
  line.turn = line.turn.then(async () => {
    setStall(work, "");
    try {
      while (!isLater(work.fields) && work.fields.steps.length > 0) await takeOldest(work);
    } catch (error) {
      setStall(work, /** @type {Error} */ (error).message);
    }
  });
  return line.turn;
}

/** @param {OpenRecord} work */
async function takeOldest(work) {
  /** @type {WaitingStep} */
  const { id, section, step, options, seen, to } = work.fields.steps[0];
  const before = textOf(work.fields, section);
  const otherBefore = to && textOf(work.fields, to);
  const request = { event: before, step, options: { ...options, to: otherBefore }, seen };
  /** @type {Json} */
  const answer = await call("page/run/step", request).catch((error) => {
    // Anything else, such as a server that has stopped, leaves the step waiting.
    if (!(error instanceof Refusal)) throw error;
    const lost = step === "result" ? `Round ${options?.round}, board ${options?.results}` : undefined;
    return { error: { message: error.message, field: /** @type {Json} */ (error).field }, lost };
  });
  const { text = before, other_text: otherText = otherBefore, section: about, ...outcome } = answer;
  if (about) lineOf(work).latest = { text, section: about };
  await amend(work, (fields) => {
    if (fields.steps[0]?.id !== id || textOf(fields, section) !== before) return null;
    if (to && textOf(fields, to) !== otherBefore) return null;
    const texts = { [to ?? section]: otherText, [section]: text };
    /** @param {Outcome} each A pairing's warnings must outlast the results that follow it. */
    const stillMatters = (each) =>
      each.section !== section ||
      each.lost ||
      (step === "result" && each.warnings?.length && !isSame(each.warnings, outcome.warnings));
    return {
      sections: fields.sections.map((/** @type {Json} */ each) => ({ ...each, text: texts[each.id] ?? each.text })),
      steps: fields.steps.slice(1),
      outcomes: [...fields.outcomes.filter(stillMatters), { ...outcome, id, section }],
    };
  });
}

/** @type {(work: OpenRecord, list: "steps" | "outcomes" | "sections", ids: string[], done?: string) => Promise<unknown>} */
export const drop = (work, list, ids, done) =>
  amend(work, (now) => ({ [list]: now[list].filter((/** @type {Json} */ each) => !ids.includes(each.id)) }), { done });
