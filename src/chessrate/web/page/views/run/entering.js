// Entries: typed, found on FIDE's list, pasted, or from a file.
import { ListPanel } from "../../parts/fide-list.js";
import { errorAt, Fault, Field, Fields, MoreFields, OtherFault, requestFor, specsOf } from "../../parts/fields.js";
import { FileButton, read } from "../../parts/files.js";
import settings from "../../settings.js";
import { html, useMemo, useRef, useState } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";
import { namesOf } from "./setup.js";
import { submitting, useStepForm } from "./use-sections.js";

/** @import { Section } from "./use-sections.js" */

/** @type {Json[]} */
const DECLARED = specsOf(settings.fields["tournament/correct"]);
export const ABOUT_A_PLAYER = DECLARED.filter(({ name }) => name !== "encoding").map((spec) => ({
  ...spec,
  hint: null,
}));
const RARE = ABOUT_A_PLAYER.filter((/** @type {Json} */ { name }) => !["name", "rating"].includes(name));
/** @type {Json[]} */
const READING = specsOf(settings.fields["tournament/enter"]).filter((/** @type {Json} */ { name }) =>
  ["encoding", "rating_column", "id_column"].includes(name),
);
const MOST_MATCHES = 6;

/** @type {(fields: Entries) => Json | undefined} */
export const entriesIn = ({ file, pasted }) =>
  file ?? (pasted?.trim() ? { name: "Entries", content: pasted } : undefined);

/** @param {{ form: FormState, hint: string }} props */
export function EntriesSource({ form, hint }) {
  const [problem, setProblem] = useState("");
  const { file } = form.fields;
  /** @param {File[]} files */
  function take([chosen]) {
    setProblem("");
    if (!chosen) return;
    read(chosen).then(
      (content) => form.change({ file: content }),
      (error) => setProblem(error.message),
    );
  }
  return html`
    ${!file && html`<${Field} form=${form} name="pasted" label="Entries" lines="4" wrap="off" hint=${hint} placeholder="A name and a rating on each line, or a table" />`}
    <div class="buttons wide extra-file">
      <${FileButton} label="Entries from a file" take=${take} />
      ${file && html`<button type="button" onClick=${() => form.change({ file: null })}>Remove ${file.name}</button>`}
      <${Fault} message=${problem || errorAt(form, "entries")} />
    </div>
  `;
}

/** @param {{ section: Section }} props */
export function EnterOne({ section }) {
  const form = useStepForm(section, "entry");
  const element = useRef(/** @type {HTMLFormElement | null} */ (null));
  const { usesFideIds } = settings.systems[section.about.system];
  const query = form.fields.name?.trim() ?? "";
  const isSearching = usesFideIds && /\p{L}{3}|^\d{6,}$/u.test(query);
  const search = useMemo(() => (isSearching ? { query, limit: MOST_MATCHES } : null), [isSearching, query]);
  // With no list stored the search is refused, and the name is entered as it is typed.
  const { answer, error } = useAnswer("api/players/find", search, null);
  /** @type {Json[]} */
  const matches = (!error && answer?.players) || [];

  /** @param {Json} [listed] */
  function enter(listed) {
    const options = {
      ...requestFor(form.fields, ABOUT_A_PLAYER),
      ...(listed && { name: null, id: String(listed.id) }),
    };
    form.submit([section], { step: "enter", options });
    element.current?.querySelector("input")?.select();
  }
  /** @param {Json} listed */
  const match = (listed) =>
    html`<li><button type="button" onClick=${() => enter(listed)}>
      ${listed.name} <small>${[listed.title, listed.federation, listed.standard?.rating ?? "unrated", listed.birth_year].filter(Boolean).join(" · ")}</small>
    </button></li>`;
  return html`<form class="enter-one" aria-label="New entry in ${section.title}" ref=${element} onSubmit=${submitting(() => enter())}>
    <${Field} form=${form} name="name" label=${usesFideIds ? "Name or FIDE ID" : "Name"} placeholder="Surname, first name" autocapitalize="words" />
    <${Field} form=${form} name="rating" label="Rating" inputmode="numeric" />
    <button class="button main">Enter</button>
    ${matches.length > 0 && html`<ul class="matches wide" aria-label="On FIDE's list">${matches.map(match)}</ul>`}
    <div class="wide"><${OtherFault} error=${form.error} shown=${namesOf(ABOUT_A_PLAYER)} /></div>
    <${MoreFields} form=${form} specs=${RARE} title="ID, club and other details" />
  </form>`;
}

/** @param {{ section: Section }} props */
export function EnterSeveral({ section }) {
  const form = useStepForm(section, "entries");
  const wasTyped = useRef(Boolean(entriesIn(form.fields))).current;
  function enter() {
    const options = { entries: entriesIn(form.fields), ...requestFor(form.fields, READING) };
    form.submit([section], { step: "enter", options });
  }
  return html`
    <details class="more" open=${wasTyped}>
      <summary>Enter several</summary>
      <form class="fields" onSubmit=${submitting(enter)}>
        <${EntriesSource} form=${form} hint="From a table with a section column, only this section's rows are taken." />
        ${entriesIn(form.fields) && html`<${Fields} form=${form} specs=${READING} />`}
        <${OtherFault} error=${form.error} shown=${["entries", ...namesOf(READING)]} />
        <div class="buttons wide"><button class="button main">Enter them</button></div>
      </form>
    </details>
    ${settings.systems[section.about.system].usesFideIds && html`<${ListPanel} onChange=${() => {}} />`}
  `;
}
