// What the last step did, what it warns of, and the way back.
import { count } from "../../format.js";
import { Remarks } from "../../parts/sheet-tables.js";
import { html } from "../../ui.js";
import { answeredInPlace, drop, lineOf, workThrough } from "./queue.js";

/** @import { OpenRecord } from "../../store/open-record.js" */
/** @import { Outcome } from "./kept.js" */
/** @import { Section } from "./use-sections.js" */

/** @param {{ section: Section, work: OpenRecord }} props */
export function Status({ section: { id, title, about, waiting, take }, work }) {
  /** @type {Outcome[]} */
  const outcomes = work.fields.outcomes.filter((/** @type {Outcome} */ each) => each.section === id);
  const refused = outcomes.filter((each) => each.error && !answeredInPlace.has(each.id));
  const last = outcomes.at(-1);
  const remarked = outcomes.filter(({ warnings, notes }) => warnings?.length || notes?.length);
  const done = waiting.length > 0 ? "Working…" : (last?.done ?? about.undo);
  if (!(done || remarked.length > 0 || refused.length > 0)) return null;
  /** @param {Outcome[]} group */
  const dismiss = (group) =>
    html`<button type="button" onClick=${() =>
      drop(
        work,
        "outcomes",
        group.map((each) => each.id),
      )}>Dismiss</button>`;
  /** @param {"warnings" | "notes"} kind */
  const newestFirst = (kind) => remarked.toReversed().flatMap((each) => each[kind] ?? []);
  const remarks = { warnings: newestFirst("warnings"), notes: newestFirst("notes") };
  const undo = () => waiting.length === 0 && take({ step: "undo", seen: { undo: about.undo } });
  return html`<div class="run-status" aria-busy=${waiting.length > 0}>
    ${refused.map(
      (each) => html`<div key=${each.id}>
        <p class="fault" role="alert">${each.lost && `${each.lost} was not entered. `}${each.error?.message}</p>
        ${dismiss([each])}
      </div>`,
    )}
    ${remarked.length > 0 && html`<div class="remarked"><div aria-live="polite" tabindex="0"><${Remarks} of=${remarks} /></div>${dismiss(remarked)}</div>`}
    <div>
      <p role="status">${done && work.fields.sections.length > 1 && html`<b>${title}.</b> `}${done}</p>
      ${about.undo && html`<button type="button" title="Undo: ${about.undo}" aria-disabled=${waiting.length > 0} onClick=${undo}>Undo</button>`}
    </div>
  </div>`;
}

/** @param {{ work: OpenRecord }} props */
export function Stalled({ work }) {
  const { steps } = work.fields;
  const { stall } = lineOf(work);
  if (!stall || steps.length === 0) return null;
  const giveUp = () => drop(work, "steps", [steps[0].id], "Gave up a waiting step.").then(() => workThrough(work));
  return html`<div class="banner run-stalled" role="alert">
    <p>${stall} Saved, and waiting: ${count(steps.length, "step")}.</p>
    <div class="buttons">
      <button type="button" onClick=${() => workThrough(work)}>Try again</button>
      <button type="button" onClick=${giveUp}>Give up the first</button>
    </div>
  </div>`;
}
