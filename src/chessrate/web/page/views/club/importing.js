// Files that are dropped on a club. Python says what they would change, and the organiser confirms it.
import { stemOf } from "../../parts/downloads.js";
import { Fault, Field, requestFor } from "../../parts/fields.js";
import { FileButton, fetchExample, read } from "../../parts/files.js";
import { restoreAmong } from "../../store/backup.js";
import { newId } from "../../store/records.js";
import { TAB } from "../../store/tab.js";
import { undoable } from "../../store/undo.js";
import { html, useLayoutEffect, useMemo, useState } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";
import { today } from "../record/fields.js";
import { useTyped } from "../record/use-typed.js";
import { asTyped, changeClub, FIRST_NAME, isEmpty, READING, settingsOf } from "./stored.js";

/** @typedef {import("../../store/open-record.js").OpenRecord} OpenRecord */
/** @typedef {ReturnType<typeof useImport>} Importing */

const PASTED = "Pasted text";
const EXAMPLE = "A made-up example";
const FROM_A_RATED_FILE = [{ name: "hide", isList: true }];

/**
 * Until it is confirmed, an import waits in the club's field `offered`, with its answers.
 * @type {(work: OpenRecord, given: Json) => Promise<void>}
 */
export const startImport = (work, given) =>
  work.change({ offered: { stamp: newId(), tab: TAB, day: today(), answers: {}, names: {}, ...given } });

/**
 * @param {DeskProps} props
 * @param {Entries} club
 */
export function useImport({ fields, work, desk, open }, club) {
  /** @type {Json | null} */
  const pending = fields.offered ?? null;
  /** @param {Json | null} next */
  function setPending(next) {
    if (next || work.fields.offered) work.change({ offered: next });
  }
  const [outcome, setOutcome] = useState(/** @type {Json} */ ({}));
  const request = useMemo(() => {
    if (!pending) return null;
    const { reading, isAmended: _isAmended, tab: _tab, ...rest } = pending;
    const options = requestFor(reading, [...READING, ...FROM_A_RATED_FILE]);
    return { ...rest, ...options, club, file_ratings: fields.file_ratings };
  }, [pending, club]);
  const answering = useAnswer("page/club-import", request);
  const proposal = pending && !answering.isStale ? answering.answer : undefined;

  /** @param {Promise<Json[]>} reading @param {string} as */
  async function accept(reading, as = "files") {
    setPending(null);
    try {
      setOutcome({ isReading: true });
      const given = await reading;
      setOutcome({});
      // The example is never mixed with the user's own games.
      if (work.name === EXAMPLE) importElsewhere({ [as]: given, reading: {} });
      else startImport(work, { [as]: given, reading: asTyped(work.fields.reading ?? {}) });
    } catch (error) {
      setOutcome({ problem: /** @type {Error} */ (error).message });
    }
  }

  function confirm() {
    if (!pending || !proposal) return;
    const file = pending.files?.[0].name;
    const reading = READING.map(({ name }) => [name, pending.reading[name]]).filter(([, text]) => text);
    const name = proposal.name ?? (file && file !== PASTED ? stemOf(file) : FIRST_NAME);
    // Another kind of file, which needs none, leaves the spreadsheet's options as they were.
    const remembered = reading.length > 0 || proposal.known > 0 ? { reading: Object.fromEntries(reading) } : {};
    const given = (pending.files ?? pending.initial).map((/** @type {Json} */ each) => each.name).join(", ");
    undoable(`Imported ${given}.`, () => changeClub(work, { ...remembered, ...proposal.changes }, name));
    if (work.name === EXAMPLE) work.replace({ source: "example" });
    setPending(null);
    setOutcome({ done: proposal, isPasted: file === PASTED });
  }

  function rateOnly() {
    if (!pending) return;
    const { files, initial, reading } = pending;
    const entries = { ...reading, files, initial: initial?.[0], cannot_keep: proposal?.cannot_keep };
    setPending(null);
    const draft = desk.start("club");
    draft.change({ ...(isEmpty(fields) && settingsOf(fields)), ...entries });
    open(draft);
  }

  /** @type {(given: Json, source?: "example") => void} */
  function importElsewhere(given, source) {
    const another = desk.start("club", undefined, source);
    startImport(another, given);
    setPending(null);
    open(another);
  }
  const startAnother = () =>
    importElsewhere({ files: pending?.files, initial: pending?.initial, reading: pending?.reading });

  // An empty club has nothing to lose, so it asks nothing, unless how to read the file is in doubt.
  useLayoutEffect(() => {
    if (!proposal || !isEmpty(fields) || pending?.tab !== TAB) return;
    if (proposal.cannot_keep) rateOnly();
    else if (proposal.may_be_misread || pending?.isAmended) return;
    else if (Object.keys(proposal.changes).length > 0) confirm();
  }, [proposal]);

  return {
    ...{ pending, outcome, answering, accept, confirm, rateOnly, startAnother },
    isReadAsBefore: !pending?.isAmended && READING.some(({ name }) => fields.reading?.[name] && pending?.reading[name]),
    /** @type {(files: File[], as?: string) => Promise<void>} */
    async take(files, as) {
      const restored = await restoreAmong(files).catch((problem) => problem.message);
      if (restored) {
        setPending(null);
        setOutcome({ restored });
      } else if (files.length > 0) accept(Promise.all(files.map(read)), as);
    },
    tryExample: () =>
      example().then(
        (files) => importElsewhere({ files, reading: {} }, "example"),
        (error) => setOutcome({ problem: error.message }),
      ),
    /** @param {Json} changes */
    amend: (changes) => setPending({ ...pending, ...changes, isAmended: true }),
    dismiss() {
      setPending(null);
      setOutcome({});
    },
  };
}

const example = async () => [{ ...(await fetchExample("club-ladder.csv")), name: `${EXAMPLE}.csv` }];

/** @param {{ importing: Importing, isNew: boolean, id: string }} props */
export function Drop({ importing: { take, accept, tryExample, outcome }, isNew, id }) {
  const [isOver, setOver] = useState(false);
  const [typed, setTyped] = useTyped(`pasted ${id}`);
  const pasted = typed?.pasted ?? "";
  /** @type {(over: boolean) => (event: DragEvent) => void} */
  const dragging = (over) => (event) => {
    event.preventDefault();
    setOver(over);
    if (event.type === "drop") take([...(event.dataTransfer?.files ?? [])]);
  };
  /** @param {string} content */
  const importText = (content) => accept(Promise.resolve([{ name: PASTED, content }]));
  /** @param {InputEvent & { target: HTMLTextAreaElement }} event */
  function onInput({ target: { value }, inputType }) {
    setTyped({ pasted: value });
    if (inputType === "insertFromPaste" && value.trim().includes("\n")) importText(value);
  }
  /** @param {HTMLDetailsElement | null} details */
  const reveal = (details) => {
    if (details && pasted) details.open = true;
  };
  useLayoutEffect(() => {
    if (outcome.isPasted) setTyped(null);
  }, [outcome]);
  const invitation = isNew
    ? "Drop your club's spreadsheet of games here, or a PGN, with last month's list if you have one. It stays on this device."
    : "Drop the spreadsheet again, or a tournament's file. Only what is new is added.";
  return html`<div class="drop wide ${isOver ? "over" : ""}" onDragOver=${dragging(true)} onDragLeave=${dragging(false)} onDrop=${dragging(false)}>
    <p>${invitation}</p>
    <div class="buttons">
      <${FileButton} label="Choose files" take=${take} multiple isMain=${isNew} />
      ${isNew && html`<button type="button" onClick=${tryExample}>Try a made-up example</button>`}
    </div>
    <details class="paste" ref=${reveal}>
      <summary>Paste text instead</summary>
      <${Field} form=${{ fields: { pasted } }} name="pasted" label=${PASTED} lines="5" wrap="off" onInput=${onInput} />
      ${pasted.trim() && html`<button type="button" onClick=${() => importText(pasted)}>Read this text</button>`}
    </details>
    <${Fault} message=${outcome.problem} />
  </div>`;
}
