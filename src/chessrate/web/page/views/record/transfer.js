// Files into a record, and its log out.
import { count } from "../../format.js";
import { Notes } from "../../parts/answer.js";
import { Downloads } from "../../parts/downloads.js";
import { Fault, Fields, specsOf } from "../../parts/fields.js";
import { FileButton, read } from "../../parts/files.js";
import settings from "../../settings.js";
import { newId } from "../../store/records.js";
import { isSame } from "../../store/work.js";
import { call } from "../../transport/index.js";
import { html, useState } from "../../ui.js";
import { completions, FIRST_NAME, gamesOf, isLater, keptAs, LATER_VERSION, newGameKey, systemOf } from "./kept.js";

/** @typedef {import("../../store/work.js").Work} Work */

/** @type {Json[]} */
const DECLARED = specsOf(settings.fields.career);

/** @type {(added: number, answer: Json) => string} */
export function summary(added, { found, completed }) {
  const known = found > added ? ` Already in the record: ${found - added}.` : "";
  return `Added ${count(added, "game")}.${known}${completed.length > 0 ? ` Filled in: ${completed.length}.` : ""}`;
}

/**
 * Changes the record only once everything has been read.
 * @type {(work: Work, files: Json[], options: Entries) => Promise<Json>}
 */
async function importInto(work, files, options) {
  const { fields } = work;
  const games = gamesOf(fields);
  const player = options.player?.trim() || fields.player?.trim();
  const rows = games.map(([, row]) => row);
  const answer = await call("page/record-import", {
    ...options,
    system: systemOf(fields),
    kind: fields.kind,
    player,
    name: work.name === FIRST_NAME ? undefined : work.name,
    rows,
    files,
  });
  if (isLater(work.fields)) throw new Error(LATER_VERSION);

  const changes = completions(games, answer, work.fields);
  const contents = (/** @type {Json[]} */ some) => some.map((file) => file.base64 ?? file.content);
  const known = keptAs(work.fields, "crosstable").find(([, each]) =>
    isSame(contents(each.files), contents(answer.crosstables)),
  );
  const crosstable = answer.crosstables.length > 0 && (known?.[0] ?? `crosstable ${newId()}`);
  if (crosstable) {
    const name = answer.crosstables.map((/** @type {Json} */ file) => file.name).join(", ");
    changes[crosstable] = { name, files: answer.crosstables };
  }
  for (const [, row, isFromEvent] of answer.added)
    changes[newGameKey()] = { ...row, ...(crosstable && isFromEvent && { crosstable }) };
  // An ID tells namesakes apart, so it is kept in place of the name.
  if (answer.player && !fields.player?.trim()) changes.player = /^\d+$/.test(player ?? "") ? player : answer.player;
  const before = { fields: work.fields, name: work.name };
  const isOthers = answer.player && !fields.player && ![FIRST_NAME, answer.player].includes(work.name);
  if (answer.player && work.name === FIRST_NAME) work.rename(answer.player);
  work.change(changes);
  const whose = isOthers ? ` They are the games of ${answer.player}.` : "";
  return {
    done: summary(answer.added.length, answer) + whose,
    notes: answer.notes,
    undo: undoing(work, before, changes),
  };
}

/**
 * Takes back the changes, if there were any, except for those that have been edited since.
 * @type {(work: Work, before: { fields: Entries, name: string }, changes: Entries) => (() => void) | null}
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

/** @param {{ work: Work, request: Json }} props */
export function Transfer({ work, request }) {
  const [{ files, error, done, undo, isBusy, notes = [] }, setOutcome] = useState(/** @type {Json} */ ({}));
  const [options, setOptions] = useState(/** @type {Entries} */ ({}));
  /** @type {(chosen: File[], given: Entries) => Promise<void>} */
  async function take(chosen, given) {
    if (chosen.length === 0) return;
    setOptions(given);
    setOutcome({ isBusy: true });
    try {
      setOutcome(await importInto(work, await Promise.all(chosen.map(read)), given));
    } catch (problem) {
      setOutcome({ files: chosen, error: problem });
    }
  }
  function takeBack() {
    undo();
    setOutcome({ done: "The import was undone." });
  }
  const asked = error?.field === "player" ? ["player"] : ["date_order", "encoding"];
  const specs = DECLARED.filter(({ name }) => asked.includes(name) || options[name]);
  const form = { fields: options, change: (/** @type {Entries} */ more) => setOptions({ ...options, ...more }) };
  const fault = error?.field === "games" ? `First correct game ${error.place.row}. ${error.reason}` : error?.message;
  const crosstables = keptAs(work.fields, "crosstable");
  const log = { csv: { text: "Log of games", command: "log", request } };
  return html`<div class="transfer wide" role="group" aria-label="Import and export">
    <div class="buttons">
      <${FileButton} label="Import games" take=${(/** @type {File[]} */ chosen) => take(chosen, {})} multiple disabled=${isBusy} />
      <span role="status">${isBusy ? "Reading…" : (done ?? "A log, a PGN or a tournament's file")}</span>
      ${undo && html`<button type="button" onClick=${takeBack}>Undo the import</button>`}
    </div>
    <${Notes} notes=${notes} />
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
    ${request.rows.length > 0 && html`<${Downloads} name="${work.name} games" formats=${log} />`}
  </div>`;
}
