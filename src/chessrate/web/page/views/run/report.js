// What leaves the page: the event's own files, the live page, and the federations' reports.
import { Notes, Panel } from "../../parts/answer.js";
import { bytesOf, fileName } from "../../parts/downloads.js";
import { Fault, Fields, OtherFault, requestFor, specsOf } from "../../parts/fields.js";
import { saveFile } from "../../parts/save-file.js";
import { Remarks } from "../../parts/sheet-tables.js";
import settings from "../../settings.js";
import { call } from "../../transport/index.js";
import { html, useMemo, useState } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";
import { namesOf } from "./setup.js";

/** @import { Section } from "./use-sections.js" */

/** @type {Json[]} The rest of the report's details are in each section's TRF. */
const DBF_SPECS = specsOf(settings.fields.dbf).filter((/** @type {Json} */ { name }) =>
  ["affiliate", "director", "assistant", "state", "zip"].includes(name),
);

const FAULTS_SHOWN = 8;

/** @type {(name: string, text: string) => void} */
export const saveSection = (name, text) => saveFile(`${fileName(name)}.trf`, text);

/** @param {DeskProps & { sections: Section[] }} props */
export function Report({ sections, work, fields, change }) {
  const [problem, setProblem] = useState("");
  const events = sections.map(({ text }) => text);
  // A file that was made now would lack the steps that are waiting.
  const isBusy = fields.steps.length > 0;
  const hasMemberIds = sections.some(({ about }) => about.has_member_ids);
  /** @param {Section} section */
  const nameOf = ({ title, about }) => ([work.name, about.name].includes(title) ? title : `${work.name} ${title}`);
  function saveLivePage() {
    setProblem("");
    call("page/run/live", { events }).then(
      ({ text }) => saveFile("index.html", text),
      (error) => setProblem(error.message),
    );
  }
  return html`
    <${Panel} title="The rating report">
      <p>
        Neither chessrate's TRF nor its DBF files have ever been submitted to a federation, and chessrate is not an
        endorsed pairing program. Ask your rating officer first, and check the report once it is uploaded.
      </p>
      <${WhenOpen} title="For FIDE: a TRF for each section" startsOpen=${!hasMemberIds}>
        ${sections.map((section) => html`<${TrfReport} key=${section.id} section=${section} name=${nameOf(section)} isBusy=${isBusy} />`)}
      <//>
      <${WhenOpen} title="For US Chess: three DBF files" startsOpen=${hasMemberIds}>
        <${DbfReport} name=${work.name} ...${{ events, fields, change, isBusy }} />
      <//>
    <//>
    <${Panel} title="For those outside">
      <p>One page with the pairings, standings, crosstable and rating changes. Put it on any web host or in a synced folder. It refreshes itself, so replace it after each change.</p>
      <div class="buttons"><button type="button" disabled=${isBusy} onClick=${saveLivePage}>Download the live page</button></div>
      <${Fault} message=${problem} />
    <//>
    <${Panel} title="The event's own files">
      <p>Each section's TRF holds all of it, with its prizes and what can be undone. Keep it as a backup, or open it on another device, with the command, or in another pairing program.</p>
      <div class="buttons">
        ${sections.map((section) => html`<button type="button" disabled=${isBusy} onClick=${() => saveSection(nameOf(section), section.text)}>Download ${section.title}</button>`)}
      </div>
    <//>
  `;
}

/** @param {{ title: string, startsOpen: boolean, children: unknown }} props */
function WhenOpen({ title, startsOpen, children }) {
  const [isOpen, setOpen] = useState(startsOpen);
  const onToggle = (/** @type {{ target: HTMLDetailsElement }} */ { target }) => setOpen(target.open);
  return html`<details class="more" open=${isOpen} onToggle=${onToggle}><summary>${title}</summary>${isOpen && children}</details>`;
}

/** @param {{ report: Json, faulty: string, sound: string }} props */
function Findings({ report, faulty, sound }) {
  const more = report.faults.slice(FAULTS_SHOWN);
  return html`<p><b>${report.faults.length > 0 ? faulty : sound}</b></p>
    <${Notes} notes=${report.faults.slice(0, FAULTS_SHOWN)} />
    ${more.length > 0 && html`<details><summary>And ${more.length} more</summary><${Notes} notes=${more} /></details>`}
    <${Remarks} of=${{ warnings: report.warnings }} />
    ${report.notes.length > 0 && html`<details><summary>Notes</summary><${Notes} notes=${report.notes} /></details>`}`;
}

/** @param {{ section: Section, name: string, isBusy: boolean }} props */
function TrfReport({ section: { text, title }, name, isBusy }) {
  const request = useMemo(() => ({ event: text }), [text]);
  const { answer, error, isStale } = useAnswer("page/run/trf", request);
  return html`<div class="findings" role="group" aria-label="TRF of ${title}">
    <h3>${title}</h3>
    <${Fault} message=${error?.message} />
    ${answer && !error && html`<${Findings} report=${answer} faulty="The check finds these faults. Set-up has the event's details." sound="The check finds no fault." />`}
    <div class="buttons">
      <button type="button" disabled=${isStale || isBusy} onClick=${() => saveSection(`${name} report`, answer?.text)}>Download the report</button>
    </div>
  </div>`;
}

/** @param {ViewProps & { name: string, events: string[], isBusy: boolean }} props */
function DbfReport({ name, events, fields, change, isBusy }) {
  const typed = fields.dbf ?? {};
  const request = useMemo(
    () => ({ events, details: requestFor(typed, DBF_SPECS) }),
    [events.join(), JSON.stringify(typed)],
  );
  const { answer, error, isStale } = useAnswer("page/run/dbf", request);
  const form = {
    fields: typed,
    error,
    change: (/** @type {Entries} */ more) => change({ dbf: { ...typed, ...more } }),
  };
  /** @type {(file: string, base64: string, text?: string) => unknown} */
  const button = (file, base64, text = file) =>
    html`<button type="button" disabled=${isStale || isBusy} onClick=${() => saveFile(file, bytesOf(base64))}>${text}</button>`;
  return html`<div class="findings" role="group" aria-label="DBF files">
    <div class="fields"><${Fields} form=${form} specs=${DBF_SPECS} /></div>
    <${OtherFault} error=${error} shown=${namesOf(DBF_SPECS)} />
    ${
      answer &&
      html`${!error && html`<${Findings} report=${answer} faulty="US Chess will still ask for these. Set-up has the event's details." sound="Nothing is missing." />`}
        <div class="buttons">
          ${button(`${fileName(name)}.zip`, answer.archive, "Download all three as a zip")}
          ${Object.entries(answer.files).map(([file, base64]) => button(file, base64))}
        </div>`
    }
  </div>`;
}
