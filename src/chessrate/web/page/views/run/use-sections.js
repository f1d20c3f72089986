// What Python says of each section, and the steps that can be taken in it.
import { requestFor } from "../../parts/fields.js";
import { useLastAnswer } from "../../store/answers.js";
import { isSame } from "../../store/merge.js";
import { useMemo, useRef, useState } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";
import { lineOf, takeStep } from "./queue.js";

/** @import { OpenRecord } from "../../store/open-record.js" */
/** @import { Outcome, Step, WaitingStep } from "./kept.js" */

/**
 * @typedef {object} Section
 * @property {string} id
 * @property {OpenRecord} work The event that it is in.
 * @property {string} text Its TRF.
 * @property {string} title
 * @property {Json} about Python's description.
 * @property {Json[]} players
 * @property {WaitingStep[]} waiting
 * @property {(step: Step, how?: { isInPlace: boolean }) => Promise<Outcome | undefined>} take
 */

/** @param {OpenRecord} work */
export function useSections(work) {
  /** @type {{ id: string, text: string }[]} */
  const stored = work.fields.sections;
  // The last description stays on show until the next has come.
  const known = useRef(/** @type {Record<string, { text: string, about: Json }>} */ ({})).current;
  const { latest } = lineOf(work);
  for (const { id, text } of stored) if (latest?.text === text) known[id] = { text, about: latest.section };

  const unknown = stored.filter(({ id, text }) => known[id]?.text !== text);
  const request = useMemo(
    () => (unknown.length > 0 ? Object.fromEntries(unknown.map(({ id, text }) => [id, text])) : null),
    [unknown.map(({ id, text }) => id + text).join()],
  );
  const { answer, error, isStale } = useAnswer("page/run/sections", request, null);
  if (answer && !isStale) for (const { id, text } of unknown) known[id] = { text, about: answer[id] };

  const texts = useMemo(() => stored.map(({ text }) => text), [stored]);
  const isKnown = stored.every(({ id, text }) => known[id]?.text === text);
  const confirmed = useMemo(() => (isKnown ? stored.map(({ id }) => known[id].about) : null), [stored, isKnown]);
  const last = useLastAnswer("sections", texts, confirmed);
  const abouts = stored.map(({ id }, index) => known[id]?.about ?? last?.[index]);

  // Another program gives each section a file with a name of its own.
  const hasOwnNames = new Set(abouts.map((about) => about?.name)).size === stored.length;
  /** @type {Section[]} */
  const all = stored.flatMap(({ id, text }, index) => {
    const about = abouts[index];
    if (!about) return [];
    return {
      id,
      work,
      text,
      about,
      title: about.section || (stored.length > 1 ? (hasOwnNames && about.name) || `Section ${index + 1}` : work.name),
      players: about.players,
      waiting: work.fields.steps.filter((/** @type {WaitingStep} */ each) => each.section === id),
      take: (step, how) => takeStep(work, id, step, how),
    };
  });
  return { sections: all.filter(({ about }) => !about.error), damaged: all.filter(({ about }) => about.error), error };
}

/**
 * Who the arbiter takes these numbers to be. A late entry can change that before the step's turn.
 * @type {(...players: Json[]) => Json}
 */
export const seenAs = (...players) => ({
  players: Object.fromEntries(players.map(({ number, name }) => [number, name])),
});

/** @type {(section: { work: OpenRecord, id: string }, form: string) => Entries} */
export const typedIn = ({ work, id }, form) => work.fields.typed?.[`${id} ${form}`] ?? {};

/**
 * A form whose step shows its fault at the field. What is typed is stored, and lies over `saved` until it is taken.
 * @param {{ work: OpenRecord, id: string }} section
 * @param {string} name The form's.
 * @param {Entries} saved
 */
export function useStepForm({ work, id }, name, saved = {}) {
  const typed = typedIn({ work, id }, name);
  /** @param {(before: Entries) => Entries} next */
  function setTyped(next) {
    const { [`${id} ${name}`]: before = {}, ...others } = work.fields.typed ?? {};
    const after = next(before);
    work.change({ typed: Object.keys(after).length > 0 ? { ...others, [`${id} ${name}`]: after } : others });
  }
  const [outcome, setOutcome] = useState(/** @type {Outcome | undefined} */ (undefined));
  const [isBusy, setBusy] = useState(false);
  /** @param {Entries} changes */
  function change(changes) {
    setTyped((before) => ({ ...before, ...changes }));
    setOutcome(undefined);
  }
  /** @type {(sections: Section[], step: Step) => Promise<boolean>} Whether it was done in them all. */
  async function submit(sections, step) {
    if (isBusy) return false;
    setBusy(true);
    let last;
    for (const section of sections) {
      last = await section.take(step, { isInPlace: true });
      if (last?.error) break;
    }
    setBusy(false);
    setOutcome(last);
    // Whatever was typed during the wait is the start of the next one.
    const isNew = (/** @type {[string, unknown]} */ [key, value]) => !isSame(value, typed[key]);
    if (!last?.error) setTyped((now) => Object.fromEntries(Object.entries(now).filter(isNew)));
    return !last?.error;
  }
  return { fields: { ...saved, ...typed }, change, error: outcome?.error, typed, saved, outcome, submit };
}

/**
 * The options for what was typed over saved details. Python takes "none" for one that was emptied.
 * @type {(form: { typed: Entries, saved: Entries }, specs: Json[]) => Json}
 */
export function changesIn({ typed, saved }, specs) {
  const emptied = specs.filter(({ name }) => saved[name] && typed[name]?.trim() === "");
  return { ...requestFor(typed, specs), ...Object.fromEntries(emptied.map(({ name }) => [name, "none"])) };
}

/** @type {(act: () => unknown) => (event: Event) => void} */
export const submitting = (act) => (event) => {
  event.preventDefault();
  act();
};
