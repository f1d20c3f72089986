// The details of an event that has started. Those of the whole event are written into each section.
import { count, SYSTEMS } from "../../format.js";
import { Fault, Field, Fields, OtherFault, specNamed, specsOf } from "../../parts/fields.js";
import { FileButton, read } from "../../parts/files.js";
import settings from "../../settings.js";
import { html, useState } from "../../ui.js";
import { amend } from "./kept.js";
import { drop } from "./queue.js";
import { changesIn, submitting, typedIn, useStepForm } from "./use-sections.js";

/** @import { OpenRecord } from "../../store/open-record.js" */
/** @import { Section } from "./use-sections.js" */

export const OF_THE_EVENT = ["name", "city", "federation", "arbiter", "date", "end_date", "time_control"];

/** @param {Json} spec A default that is also one of the choices is offered once, first. */
function withDefaultOnce(spec) {
  const { "": usual, ...choices } = spec.options ?? {};
  const twin = Object.keys(choices).find((key) => choices[key] === usual);
  return twin ? { ...spec, options: { [twin]: usual, ...choices } } : spec;
}

/** @type {(command: string) => Json[]} */
export const fieldsOf = (command) =>
  specsOf(settings.fields[command])
    .filter((/** @type {Json} */ spec) => !spec.isFile)
    .map(withDefaultOnce);

const DECLARED = fieldsOf("tournament/set").filter(({ name }) => name !== "encoding");
const EVENT_SPECS = DECLARED.filter(({ name }) => OF_THE_EVENT.includes(name)).map((spec) => ({ ...spec, hint: null }));
const ONLY_IN_A_SWISS = ["rounds", "clubs_apart", "bye_points"];
const ONLY_BEFORE_PAIRING = ["system", "pairing"];
/** @type {Record<string, string>} */
const PAIRINGS = specNamed(DECLARED, "pairing").options;

/** @type {(specs: Json[]) => string[]} */
export const namesOf = (specs) => specs.map(({ name }) => name);
/** @type {(about: Json) => boolean} */
export const isSwiss = (about) => about.pairing.endsWith("swiss");

/** @param {ReturnType<typeof useStepForm>} form */
function stateOf({ typed, saved, outcome }) {
  if (differs(typed, saved)) return "Not saved yet.";
  return outcome?.done ? "Saved." : "";
}

/** @type {(typed: Entries, saved: Entries) => boolean} */
const differs = (typed, saved) => Object.entries(typed).some(([name, value]) => value !== (saved[name] ?? ""));

/** @param {Section[]} sections */
export const hasUnsavedSetup = (sections) =>
  sections.some((section) =>
    [section, { ...section, id: "event" }].some((each) => differs(typedIn(each, "setup"), section.about.details)),
  );

/** @param {{ sections: Section[], work: OpenRecord }} props */
export function EventSetup({ sections, work }) {
  const form = useStepForm({ work, id: "event" }, "setup", sections[0].about.details);
  async function save() {
    const options = changesIn(form, EVENT_SPECS);
    if (Object.keys(options).length === 0) return;
    const name = form.typed.name?.trim();
    if ((await form.submit(sections, { step: "set", options })) && name) amend(work, () => ({}), { name });
  }
  return html`<section class="panel" aria-label="The event">
    <h2>The event</h2>
    <form class="fields" onSubmit=${submitting(save)}>
      <${Fields} form=${form} specs=${EVENT_SPECS} />
      <${OtherFault} error=${form.error} shown=${OF_THE_EVENT} />
      <div class="buttons wide">
        <button class="button main">Save the details</button>
        <span role="status">${stateOf(form) || (sections.length > 1 && "They go into every section.")}</span>
      </div>
    </form>
  </section>`;
}

/** @param {{ section: Section, work: OpenRecord }} props */
export function SectionSetup({ section, work }) {
  const { about, title } = section;
  const form = useStepForm(section, "setup", about.details);
  const [problem, setProblem] = useState("");
  const hidden = [
    ...OF_THE_EVENT,
    ...(isSwiss(about.paired ? about : form.fields) ? [] : ONLY_IN_A_SWISS),
    ...(about.paired ? ONLY_BEFORE_PAIRING : []),
  ];
  const specs = DECLARED.filter(({ name }) => !hidden.includes(name)).map((spec) =>
    spec.name === "section" ? { ...spec, hint: null } : spec,
  );

  /** @param {Json} [file] */
  function save(file) {
    const options = changesIn(form, specs);
    const { prizes } = form.typed;
    if (file || prizes !== undefined)
      options.prizes = file ?? (prizes.trim() ? { name: "Prizes", content: prizes } : "none");
    if (Object.keys(options).length > 0) form.submit([section], { step: "set", options });
  }
  /** @param {File[]} files */
  function takePrizes([file]) {
    setProblem("");
    if (file) read(file).then(save, (error) => setProblem(error.message));
  }
  return html`
    <div class="title">
      <h2>${title}</h2>
      <p class="hint">${PAIRINGS[about.pairing]}, ${count(about.rounds, "round")}, ${SYSTEMS[about.system]}</p>
    </div>
    <form class="fields" onSubmit=${submitting(() => save())}>
      <${Fields} form=${form} specs=${specs} />
      <${Field} form=${form} name="prizes" label="Prizes" lines="4" wrap="off" placeholder=${"place,amount\n1,200\n2,100"}
        hint="A table with place and amount, and perhaps category, under, max_age, grade, sex, trophy and team. The final standings show who wins them." />
      <${Fault} message=${problem} />
      <${OtherFault} error=${form.error} shown=${["prizes", ...namesOf(specs)]} />
      <div class="buttons wide">
        <button class="button main">Save the section</button>
        <${FileButton} label="Prizes from a file" take=${takePrizes} />
        <button type="button" onClick=${() => drop(work, "sections", [section.id], `Deleted the section ${title}.`)}>Delete the section</button>
        <span role="status">${stateOf(form)}</span>
      </div>
    </form>
  `;
}
