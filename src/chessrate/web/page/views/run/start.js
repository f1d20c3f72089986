// Starting an event or another section: afresh, or from a TRF.
import { Field, Fields, MoreFields, OtherFault, requestFor } from "../../parts/fields.js";
import { FileButton, read } from "../../parts/files.js";
import { NewDraft } from "../../parts/new-draft.js";
import { newId } from "../../store/records.js";
import { call } from "../../transport/index.js";
import { html, useContext, useState } from "../../ui.js";
import { EntriesSource, entriesIn } from "./entering.js";
import { amend, FIRST_NAME } from "./kept.js";
import { fieldsOf, OF_THE_EVENT } from "./setup.js";
import { submitting } from "./use-sections.js";

/** @type {Json[]} */
const DECLARED = fieldsOf("tournament/new");
// Each but the first is a switch of `new`, and no two go together.
const PAIRINGS = {
  "": "Swiss",
  accelerate: "Swiss with Baku acceleration",
  round_robin: "Round robin",
  double_round_robin: "Double round robin",
  quads: "Quads",
};
const EXAMPLE = {
  name: "Club Open (made up)",
  rounds: "3",
  pasted: `Alder, Ada 2312
Birch, Bruno 2188
Cedar, Chandra 2105
Dogwood, Dmitri 2047
Elm, Élise 1968
Fir, Farid 1903
Ginkgo, Grace 1841`,
};

/** @type {(names: string[]) => Json[]} */
const specsNamed = (names) => names.flatMap((name) => DECLARED.filter((spec) => spec.name === name));

/** @param {DeskProps & { like?: Json }} props `like` is a section that the event has already. */
export function Start({ fields, change, work, like }) {
  const [{ error, isBusy }, setOutcome] = useState(/** @type {Json} */ ({}));
  const startDraft = useContext(NewDraft);
  const isFirst = fields.sections.length === 0;
  const shared = Object.fromEntries(OF_THE_EVENT.map((name) => [name, like?.details[name]]));
  const typed = { ...shared, system: like?.system, ...fields.start };
  /** @param {Entries} changes */
  function changeTyped(changes) {
    change({ start: { ...work.fields.start, ...changes } });
    if (error) setOutcome({});
  }
  const form = { fields: typed, change: changeTyped, error };
  const isSwiss = !typed.pairing || typed.pairing === "accelerate";
  const [naming, ...usual] = specsNamed([isFirst ? "name" : "section", ...(isSwiss ? ["rounds"] : []), "system"]);
  const placed = [...Object.keys(PAIRINGS), "rounds", "system", naming.name];
  const others = DECLARED.filter(({ name }) => !placed.includes(name));
  // Another program's event may have a detail, such as a time control in words, that a new section cannot take.
  const isOwn = (/** @type {string} */ name) => error?.field === name || name in (fields.start ?? {});
  const rare = others.filter(({ name }) => isFirst || !OF_THE_EVENT.includes(name) || isOwn(name));

  /** @type {(route: string, request: Json | Promise<Json>, done?: string) => Promise<void>} */
  async function add(route, request, done) {
    if (isBusy) return;
    setOutcome({ isBusy: true });
    try {
      const { name, texts, remarks } = await call(route, await request);
      const added = texts.map((/** @type {string} */ text) => ({ id: newId(), text }));
      const outcomes = remarks.map((/** @type {Json} */ each, /** @type {number} */ at) => ({
        ...each,
        id: newId(),
        section: added[at].id,
      }));
      /** @param {Entries} now */
      const changes = (now) => ({
        sections: [...now.sections, ...added],
        outcomes: [...now.outcomes, ...outcomes],
        start: {},
      });
      await amend(work, changes, { name: work.name === FIRST_NAME ? name : undefined, done });
      setOutcome({});
    } catch (fault) {
      setOutcome({ error: fault });
    }
  }
  function start() {
    const pairing = typed.pairing ? { [typed.pairing]: true } : {};
    const given = requestFor(typed, [naming, ...usual, ...others]);
    add("page/run/start", { ...given, ...pairing, entries: entriesIn(typed) });
  }
  /** @param {File[]} chosen */
  function open(chosen) {
    const reading = () => Promise.all(chosen.map(read)).then((files) => ({ files, encoding: typed.encoding }));
    if (chosen.length > 0) add("page/run/open", reading(), `Opened ${chosen.map(({ name }) => name).join(", ")}.`);
  }

  const body = html`<form class="fields" onSubmit=${submitting(start)}>
    <${Field} form=${form} ...${naming} hint=${null} autocapitalize="words" isWide />
    <${Field} form=${form} name="pairing" label="Pairing" options=${PAIRINGS} isWide />
    <${Fields} form=${form} specs=${usual.map((spec) => ({ ...spec, placeholder: undefined }))} />
    <${EntriesSource} form=${form} hint="Optional: players can be added later. A table with a section column gives a section for each." />
    <${MoreFields} form=${form} specs=${rare} title="Tie-breaks, dates and other details" />
    <${OtherFault} error=${error} shown=${["entries", ...[naming, ...usual, ...rare].map(({ name }) => name)]} />
    <div class="buttons wide">
      <button class="button main">${isFirst ? "Start the event" : "Add the section"}</button>
      <${FileButton} label="Open a TRF" take=${open} multiple />
      ${isFirst && !typed.name && !entriesIn(typed) && html`<button type="button" onClick=${() => startDraft({ start: EXAMPLE }, "example")}>Try a made-up example</button>`}
      <span role="status">${isBusy ? "Working…" : "A TRF may be another program's, in mid-event."}</span>
    </div>
  </form>`;
  if (isFirst) return html`<section class="panel"><h2>Run a tournament</h2>${body}</section>`;
  return html`<details class="panel more"><summary>Add a section</summary>${body}</details>`;
}
