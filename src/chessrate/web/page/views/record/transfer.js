// Files into a record, and its log out.
import { Notes } from "../../parts/answer.js";
import { Downloads } from "../../parts/downloads.js";
import { Fault, Fields, requestFor, specsOf } from "../../parts/fields.js";
import { FileButton, read } from "../../parts/files.js";
import settings from "../../settings.js";
import { isSame } from "../../store/merge.js";
import { newId } from "../../store/records.js";
import { html, useState } from "../../ui.js";
import { FIRST_NAME, gamesOf, numberOf, storedAs } from "./fields.js";
import { propose, Questions, summary } from "./proposals.js";

/** @typedef {import("../../store/open-record.js").OpenRecord} OpenRecord */

const FOR_ANY_FAULT = ["date_order", "encoding", "skip_bad_rows"];
const OPTIONS = ["player", "columns", "both_sides", "repeats", "alias", ...FOR_ANY_FAULT];
/** @type {Json[]} */
const DECLARED = specsOf(settings.fields.career).filter((/** @type {Json} */ { name }) => OPTIONS.includes(name));

/**
 * Changes the record only once everything has been read, and every question answered.
 * @type {(work: OpenRecord, files: Json[], options: Entries, answers: Entries) => Promise<Json>}
 */
async function importInto(work, files, options, answers) {
  const request = { id: newId(), files, options: requestFor(options, DECLARED), answers };
  const proposal = await propose("page/record-import", work, request);
  const { changes, player, questions, notes } = proposal;
  if (questions.length > 0) return { questions, done: "Nothing is imported until you answer." };
  const before = { fields: work.fields, name: work.name };
  const isOthers = changes.player && ![FIRST_NAME, player].includes(work.name);
  if (player && work.name === FIRST_NAME) work.rename(player);
  work.change(changes);
  const whose = isOthers ? ` They are the games of ${player}.` : "";
  return { done: summary(proposal) + whose, notes, undo: undoing(work, before, changes) };
}

/**
 * Takes back the changes, if there were any, except for those that have been edited since.
 * @type {(work: OpenRecord, before: { fields: Entries, name: string }, changes: Entries) => (() => void) | null}
 */
function undoing(work, before, changes) {
  const { name } = work;
  const keys = Object.keys(changes).filter((key) => !isSame(before.fields[key], changes[key]));
  if (keys.length === 0) return null;
  return () => {
    const untouched = keys.filter((key) => isSame(work.fields[key], changes[key]));
    if (work.name === name && name !== before.name) work.rename(before.name);
    work.change(Object.fromEntries(untouched.map((key) => [key, before.fields[key] ?? null])));
  };
}

/** @param {{ work: OpenRecord, request: Json }} props */
export function Transfer({ work, request }) {
  const [{ files, answers, questions, error, done, undo, isBusy, notes = [] }, setOutcome] = useState(
    /** @type {Json} */ ({}),
  );
  const [options, setOptions] = useState(/** @type {Entries} */ ({}));
  /** @type {(chosen: File[], given: Entries, answered?: Entries) => Promise<void>} */
  async function take(chosen, given, answered = {}) {
    if (chosen.length === 0) return;
    setOptions(given);
    setOutcome({ isBusy: true });
    try {
      const outcome = await importInto(work, await Promise.all(chosen.map(read)), given, answered);
      setOutcome({ ...outcome, files: chosen, answers: answered });
    } catch (problem) {
      setOutcome({ files: chosen, error: problem });
    }
  }
  function takeBack() {
    undo();
    setOutcome({ done: "The import was undone." });
  }
  const asked = OPTIONS.includes(error?.field) ? [error.field] : FOR_ANY_FAULT;
  const specs = DECLARED.filter(({ name }) => asked.includes(name) || options[name]);
  const form = { fields: options, change: (/** @type {Entries} */ more) => setOptions({ ...options, ...more }) };
  const fault =
    error?.field === "games"
      ? `First correct game ${numberOf(work.fields, error.place.part)}. ${error.reason}`
      : error?.message;
  const crosstables = storedAs(work.fields, "crosstable");
  const log = { csv: { text: "Log of games", command: "log", request } };
  return html`<div class="transfer wide" role="group" aria-label="Import and export">
    <div class="buttons">
      <${FileButton} label="Import games" take=${(/** @type {File[]} */ chosen) => take(chosen, {})} multiple disabled=${isBusy} />
      <span role="status">${isBusy ? "Reading…" : (done ?? "A log, a PGN or a tournament's file")}</span>
      ${undo && html`<button type="button" onClick=${takeBack}>Undo the import</button>`}
    </div>
    <${Notes} notes=${notes} />
    <${Questions} questions=${questions} onAnswer=${(/** @type {string} */ id, /** @type {string} */ answer) => take(files, options, { ...answers, [id]: answer })} />
    ${
      error &&
      html`<${Fault} message="Nothing was imported. ${fault}" />
        <div class="fields"><${Fields} form=${form} specs=${specs.map((spec) => ({ ...spec, isWide: true }))} /></div>
        <button type="button" onClick=${() => take(files, options)}>Import again</button>`
    }
    ${
      crosstables.length > 0 &&
      html`<p class="hint">A crosstable is kept for its event's exact figure. If you remove it, your games stay.</p>
        ${crosstables.map(([key, { name }]) => html`<button type="button" onClick=${() => work.change({ [key]: null })}>Remove ${name}</button>`)}`
    }
    ${gamesOf(work.fields).length > 0 && html`<${Downloads} name="${work.name} games" formats=${log} />`}
  </div>`;
}
