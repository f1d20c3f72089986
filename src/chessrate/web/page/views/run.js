// Running a tournament, from its entries to its report.
import { count } from "../format.js";
import { Choice, Fault, Field } from "../parts/fields.js";
import { recall, remember } from "../store/tab.js";
import { html, useEffect, useState } from "../ui.js";
import { AcrossSections, PairAll } from "./run/all-sections.js";
import { FIRST_NAME, isLater, VERSION } from "./run/kept.js";
import { Players } from "./run/players.js";
import { isProjectorWindow, Projector } from "./run/projector.js";
import { workThrough } from "./run/queue.js";
import { Report, saveSection } from "./run/report.js";
import { Round } from "./run/round.js";
import { EventSetup, hasUnsavedSetup, SectionSetup } from "./run/setup.js";
import { Print, Standings } from "./run/sheets.js";
import { Start } from "./run/start.js";
import { Stalled, Status } from "./run/status.js";
import { useSections } from "./run/use-sections.js";

/** @import { Section } from "./run/use-sections.js" */

const PAGES = {
  setup: "Set-up",
  players: "Players",
  round: "Round",
  standings: "Standings",
  print: "Print",
  report: "Report",
};
/** @type {Record<string, unknown>} The pages that have a panel for each section. */
const PANELS = { setup: SectionSetup, players: Players, round: Round };

/** @param {DeskProps} props */
function RunView(props) {
  if (isLater(props.fields)) {
    return html`<p class="banner" role="alert">This event comes from a newer version of the page. Reload to run it.</p>`;
  }
  if (props.fields.sections.length > 0) return html`<${OpenEvent} ...${props} />`;
  return html`<div class="view single run"><${Start} ...${props} /></div>`;
}

/** @param {DeskProps} props */
function OpenEvent(props) {
  const { work } = props;
  const { sections, damaged, error } = useSections(work);
  const key = `page of ${work.saved.id}`;
  const [chosen, setChosen] = useState(recall(key));
  const [only, setOnly] = useState("");
  const [isProjecting, setProjecting] = useState(isProjectorWindow);
  // Steps that a reload or a closed tab left waiting.
  useEffect(() => void workThrough(work), []);

  const page = chosen ?? (sections.some(({ about }) => about.paired) ? "round" : "players");
  /** @param {string} next */
  function turnTo(next) {
    remember(key, next);
    setChosen(next);
  }
  const shown = sections.some(({ id }) => id === only) ? sections.filter(({ id }) => id === only) : sections;
  const choices = { "": "All sections", ...Object.fromEntries(sections.map(({ id, title }) => [id, title])) };
  const choosing = { fields: { only }, change: (/** @type {Entries} */ changes) => setOnly(changes.only) };
  /** @param {Section} section */
  const panel = (section) =>
    html`<section key="${page} ${section.id}" class="panel" aria-label=${section.title}>
      <div class="run-page"><${PANELS[page]} section=${section} sections=${sections} work=${work} turnTo=${turnTo} /></div>
      <${Status} section=${section} work=${work} />
    </section>`;

  return html`<div class="view single run">
    <div class="run-bar">
      <${Choice} form=${{ fields: { page } }} name="page" label="Page" options=${PAGES} onChoose=${turnTo} />
      ${sections.length > 1 && html`<${Field} form=${choosing} name="only" label="Show" options=${choices} />`}
    </div>
    ${page !== "setup" && hasUnsavedSetup(sections) && html`<p class="banner">Set-up has changes that are not saved yet.</p>`}
    <${Stalled} work=${work} />
    <${Fault} message=${error?.message} />
    ${damaged.map(
      ({ text, about }) => html`<p class="banner" role="alert">
        A section cannot be shown. ${about.error}
        <button type="button" onClick=${() => saveSection(work.name, text)}>Download its TRF</button>
      </p>`,
    )}
    ${sections.length > 0 && page === "setup" && html`<${EventSetup} sections=${sections} work=${work} />`}
    ${shown.length > 1 && page === "round" && html`<${PairAll} sections=${sections} />`}
    ${sections.length > 1 && page === "players" && html`<${AcrossSections} sections=${sections} />`}
    ${page in PANELS && shown.map(panel)}
    ${page === "setup" && html`<${Start} ...${props} like=${sections[0]?.about} />`}
    ${page === "standings" && html`<${Standings} sections=${shown} project=${() => setProjecting(true)} />`}
    ${page === "print" && html`<${Print} sections=${shown} project=${() => setProjecting(true)} />`}
    ${sections.length > 0 && page === "report" && html`<${Report} ...${props} sections=${sections} />`}
    ${isProjecting && html`<${Projector} sections=${sections} only=${only} close=${() => setProjecting(false)} />`}
  </div>`;
}

/** @type {ViewSpec} */
export const runView = {
  title: "Run a tournament",
  View: RunView,
  firstName: FIRST_NAME,
  needsBackup: true,
  undoLabel: "Take this back",
  fields: { version: VERSION, sections: [], steps: [], outcomes: [] },
  describe: ({ sections }) => (sections?.length ? count(sections.length, "section") : "Not started"),
};
