// Files that are offered to a club. Python says what they would change, and the organiser confirms it.
import { stemOf } from "../../parts/downloads.js";
import { Fault, Field, requestFor } from "../../parts/fields.js";
import { FileButton, fetchExample, read } from "../../parts/files.js";
import { newId } from "../../store/records.js";
import { html, useLayoutEffect, useMemo, useState } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";
import { today } from "../record/kept.js";
import { clubOf, FIRST_NAME, isEmpty, keep, READING, settingsOf } from "./kept.js";

/** @typedef {import("../../store/work.js").Work} Work */
/** @typedef {ReturnType<typeof useOffer>} Offering */

const PASTED = "Pasted text";
const EXAMPLE = "A made-up example";
const FROM_A_RATED_FILE = ["alias", "hide"].map((name) => ({ name, isList: true }));
/** @type {WeakMap<Work, Json | null>} Each club's open offer, which outlasts a look at another view. */
const offers = new WeakMap();

/** @type {(offer: Json) => Json} */
const begun = (offer) => ({ stamp: newId(), day: today(), answers: {}, names: {}, ...offer });

/** @type {(work: Work, offer: Json | null) => void} */
function hold(work, offer) {
  offers.set(work, offer);
  // A new club is nothing but its offer until Python has read it, so that is stored too.
  const stored = isEmpty(work.fields) ? offer : null;
  if (stored || work.fields.offered) work.change({ offered: stored });
}

/** @type {(work: Work, offer: Json) => void} */
export const offerTo = (work, offer) => hold(work, begun(offer));

/**
 * @param {DeskProps} props
 * @param {Entries} club
 */
export function useOffer({ fields, work, desk, open }, club) {
  const [offer, show] = useState(/** @returns {Json | null} */ () => offers.get(work) ?? fields.offered ?? null);
  /** @param {Json | null} next */
  function setOffer(next) {
    hold(work, next);
    show(next);
  }
  const [outcome, setOutcome] = useState(/** @type {Json} */ ({}));
  const request = useMemo(() => {
    if (!offer) return null;
    const { reading, isAmended: _isAmended, ...rest } = offer;
    const options = requestFor(reading, [...READING, ...FROM_A_RATED_FILE]);
    return { ...rest, ...options, club, file_ratings: fields.file_ratings };
  }, [offer, club]);
  const answering = useAnswer("page/club-import", request);
  const proposal = offer && !answering.isStale ? answering.answer : undefined;

  /** @param {Promise<Json[]>} reading @param {string} as */
  async function accept(reading, as = "files") {
    setOffer(null);
    try {
      setOutcome({ isReading: true });
      const given = await reading;
      setOutcome({});
      // The example is never mixed with the user's own games.
      if (work.name === EXAMPLE) offerElsewhere({ [as]: given, reading: {} });
      else setOffer(begun({ [as]: given, reading: work.fields.reading ?? {} }));
    } catch (error) {
      setOutcome({ problem: /** @type {Error} */ (error).message });
    }
  }

  function confirm() {
    if (!offer || !proposal) return;
    const file = offer.files?.[0].name;
    const reading = READING.map(({ name }) => [name, offer.reading[name]]).filter(([, text]) => text);
    const name = proposal.name ?? (file && file !== PASTED ? stemOf(file) : FIRST_NAME);
    // Another kind of file, which needs none, leaves the spreadsheet's options as they were.
    const remembered = reading.length > 0 || proposal.known > 0 ? { reading: Object.fromEntries(reading) } : {};
    const changes = { ...proposal.changes, ...remembered };
    const before = Object.fromEntries(Object.keys(changes).map((key) => [key, fields[key] ?? null]));
    keep(work, changes, name);
    setOffer(null);
    setOutcome({ done: proposal, before: !isEmpty(fields) && before, after: JSON.stringify(clubOf(work.fields)) });
  }

  // A later change may depend on a member who came with the import.
  const canUndo = useMemo(() => outcome.before && outcome.after === JSON.stringify(club), [outcome, club]);
  function undo() {
    keep(work, outcome.before);
    setOutcome({ isUndone: true });
  }

  function rateOnly() {
    if (!offer) return;
    const { files, initial, reading } = offer;
    const entries = { ...reading, files, initial: initial?.[0], cannot_keep: proposal?.cannot_keep };
    setOffer(null);
    const draft = desk.start("club");
    draft.change({ ...(isEmpty(fields) && settingsOf(fields)), ...entries });
    open(draft);
  }

  /** @param {Json} given */
  function offerElsewhere(given) {
    const another = desk.start("club");
    offerTo(another, given);
    setOffer(null);
    open(another);
  }
  const startAnother = () => offerElsewhere({ files: offer?.files, initial: offer?.initial, reading: offer?.reading });

  // An empty club has nothing to lose, so it asks nothing, unless how to read the file is in doubt.
  useLayoutEffect(() => {
    if (!proposal || !isEmpty(fields)) return;
    if (proposal.cannot_keep) rateOnly();
    else if (proposal.may_be_misread || offer?.isAmended) return;
    else if (Object.keys(proposal.changes).length > 0) confirm();
  }, [proposal]);

  return {
    ...{ offer, outcome, answering, accept, confirm, rateOnly, startAnother },
    undo: canUndo ? undo : null,
    isReadAsBefore: offer?.reading === fields.reading && READING.some(({ name }) => fields.reading?.[name]),
    /** @type {(files: File[], as?: string) => void} */
    take: (files, as) => void (files.length > 0 && accept(Promise.all(files.map(read)), as)),
    /** @param {Json} changes */
    amend: (changes) => setOffer({ ...offer, ...changes, isAmended: true }),
    dismiss() {
      setOffer(null);
      setOutcome({});
    },
  };
}

const example = async () => [{ ...(await fetchExample("club-ladder.csv")), name: `${EXAMPLE}.csv` }];

/** @param {{ offering: Offering, isNew: boolean }} props */
export function Drop({ offering: { take, accept, outcome }, isNew }) {
  const [isOver, setOver] = useState(false);
  const [pasted, setPasted] = useState("");
  /** @type {(over: boolean) => (event: DragEvent) => void} */
  const dragging = (over) => (event) => {
    event.preventDefault();
    setOver(over);
    if (event.type === "drop") take([...(event.dataTransfer?.files ?? [])]);
  };
  /** @param {string} content */
  const offerText = (content) => accept(Promise.resolve([{ name: PASTED, content }]));
  /** @param {InputEvent & { target: HTMLTextAreaElement }} event */
  function onInput({ target: { value }, inputType }) {
    setPasted(value);
    if (inputType === "insertFromPaste" && value.trim().includes("\n")) offerText(value);
  }
  const invitation = isNew
    ? "Drop your club's spreadsheet of games here, or a PGN, with last month's list if you have one. It stays on this device."
    : "Drop the spreadsheet again, or a tournament's file. Only what is new is added.";
  return html`<div class="drop wide ${isOver ? "over" : ""}" onDragOver=${dragging(true)} onDragLeave=${dragging(false)} onDrop=${dragging(false)}>
    <p>${invitation}</p>
    <div class="buttons">
      <${FileButton} label="Choose files" take=${take} multiple isMain=${isNew} />
      ${isNew && html`<button type="button" onClick=${() => accept(example())}>Try a made-up example</button>`}
    </div>
    <details class="paste">
      <summary>Paste text instead</summary>
      <${Field} form=${{ fields: { pasted } }} name="pasted" label=${PASTED} lines="5" wrap="off" onInput=${onInput} />
      ${pasted.trim() && html`<button type="button" onClick=${() => offerText(pasted)}>Read this text</button>`}
    </details>
    <${Fault} message=${outcome.problem} />
  </div>`;
}
