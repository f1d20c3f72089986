// Files into a record, and its log out.
import { Downloads } from "../../parts/downloads.js";
import { Fault, Fields, requestFor, specsOf } from "../../parts/fields.js";
import { FileButton, read } from "../../parts/files.js";
import { Reviewed, useReview } from "../../parts/review.js";
import settings from "../../settings.js";
import { restoreAmong } from "../../store/backup.js";
import { newId, readAnswer, writeAnswer } from "../../store/records.js";
import { undoable } from "../../store/undo.js";
import { html, useEffect, useRef, useState } from "../../ui.js";
import { FIRST_NAME, gamesOf, numberOf, storedAs } from "./fields.js";
import { propose } from "./proposals.js";

/** @typedef {import("../../store/open-record.js").OpenRecord} OpenRecord */
/** @typedef {File | import("../../parts/files.js").GivenFile} Chosen */

const FOR_ANY_FAULT = ["date_order", "encoding", "skip_bad_rows"];
const OPTIONS = ["player", "columns", "both_sides", "repeats", "alias", ...FOR_ANY_FAULT];
/** @type {Json[]} */
const DECLARED = specsOf(settings.fields.career).filter((/** @type {Json} */ { name }) => OPTIONS.includes(name));

/** @param {OpenRecord} work */
const keyOf = (work) => `import ${work.saved.id}`;
/** @type {(work: OpenRecord, waiting: Json | null) => Promise<void>} */
const keepWaiting = (work, waiting) => writeAnswer(keyOf(work), waiting, keyOf(work)).catch(() => {});

/** @type {(work: OpenRecord, files: Chosen[], options: Entries) => import("../../parts/review.js").Proposer} */
const importer = (work, files, options) => async (answers) => {
  const given = { files: await contentsOf(files), options: requestFor(options, DECLARED) };
  const review = /** @type {import("./answers.js").Imported} */ (
    await propose("page/record-import", work, { id: newId(), ...given, answers })
  );
  async function apply() {
    // First, so that no reload finds it both imported and waiting.
    await keepWaiting(work, null);
    await undoable(`Imported ${namesOf(files)}.`, () => {
      if (review.player && work.name === FIRST_NAME) work.rename(review.player);
      work.change(review.changes);
    });
  }
  return { review, apply };
};

/** @param {Chosen[]} files */
const contentsOf = (files) => Promise.all(files.map((file) => (file instanceof File ? read(file) : file)));

/** @param {Chosen[]} files */
const namesOf = (files) => files.map(({ name }) => name).join(", ");

/** @param {{ work: OpenRecord, request: Json }} props */
export function Transfer({ work, request }) {
  const reviewing = useReview();
  const { error, isBusy } = reviewing;
  const [{ files = [], restored }, setChosen] = useState(/** @type {Json} */ ({}));
  const [options, setOptions] = useState(/** @type {Entries} */ ({}));
  /** @type {(chosen: Chosen[], given: Entries) => Promise<void>} */
  async function take(chosen, given) {
    if (chosen.length === 0) return;
    reviewing.dismiss();
    setOptions(given);
    const restored = await restoreAmong(chosen.filter((file) => file instanceof File)).catch(
      (problem) => problem.message,
    );
    setChosen({ files: chosen, restored });
    if (!restored) reviewing.start(importer(work, chosen, given));
  }
  // An import that waits to be confirmed outlasts a reload, and a look at another view.
  const isKept = useRef(false);
  /** @param {Json | undefined} waiting */
  function resume(waiting) {
    if (!waiting) return;
    isKept.current = true;
    setChosen({ files: waiting.files });
    setOptions(waiting.options);
    reviewing.resume(importer(work, waiting.files, waiting.options), waiting.answers);
  }
  useEffect(() => void readAnswer(keyOf(work)).then(resume, () => {}), []);
  const { pending, answers } = reviewing;
  useEffect(() => {
    if (isBusy || !(pending || isKept.current)) return;
    isKept.current = Boolean(pending);
    const waiting = pending ? contentsOf(files).then((all) => ({ files: all, options, answers })) : null;
    Promise.resolve(waiting)
      .then((kept) => keepWaiting(work, kept))
      .catch(() => {});
  }, [pending, answers, isBusy]);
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
      <span role="status">${isBusy ? "Reading…" : (restored ?? "A log, a PGN or a tournament's file")}</span>
    </div>
    <${Reviewed} reviewing=${reviewing} title=${namesOf(files)} />
    ${
      error &&
      html`<${Fault} message="Nothing was imported. ${fault}" />
        <div class="fields"><${Fields} form=${form} specs=${specs.map((spec) => ({ ...spec, isWide: true }))} /></div>
        <button type="button" onClick=${() => take(files, options)}>Import again</button>`
    }
    ${
      crosstables.length > 0 &&
      html`<p class="hint">A crosstable is kept for its event's exact figure. If you remove it, your games stay.</p>
        ${crosstables.map(([key, { name }]) => html`<button type="button" onClick=${() => undoable(`Removed ${name}.`, () => work.change({ [key]: null }))}>Remove ${name}</button>`)}`
    }
    ${gamesOf(work.fields).length > 0 && html`<${Downloads} name="${work.name} games" formats=${log} />`}
  </div>`;
}
