// Choosing a sheet, to read, print or project.
import { Choice, Field } from "../../parts/fields.js";
import { Forecast } from "../../parts/forecast.js";
import { html, useMemo, useState } from "../../ui.js";
import { ProjectorButtons } from "./projector.js";
import { Sheet } from "./sheet.js";

/** @import { Section } from "./use-sections.js" */

const STANDINGS = { standings: "Standings", crosstable: "Crosstable" };
const SHEETS = { boards: "By board", names: "By name", ...STANDINGS, entries: "Entries" };

/** @param {{ sections: Section[], sheets: Record<string, string>, project: () => void }} props */
function Sheets({ sections, sheets, project }) {
  const [fields, setFields] = useState(/** @type {Entries} */ ({ sheet: Object.keys(sheets)[0], round: "" }));
  const form = { fields, change: (/** @type {Entries} */ changes) => setFields({ ...fields, ...changes }) };
  const paired = Math.max(0, ...sections.map(({ about }) => about.paired));
  const rounds = Object.fromEntries(Array.from({ length: paired }, (_, at) => [at + 1, `Round ${at + 1}`]));
  const hasRounds = paired > 1 && fields.sheet !== "entries";
  const [label, usual] =
    fields.sheet in STANDINGS ? ["After", "The last complete round"] : ["Pairings of", "The latest round"];
  return html`
    <div class="buttons choosing sheet-choice">
      <${Choice} form=${form} name="sheet" label="Sheet" options=${sheets} />
      ${hasRounds && html`<${Field} form=${form} name="round" label=${label} options=${{ ...rounds, "": usual }} />`}
      <button type="button" class="button main" onClick=${() => print()}>Print</button>
      <${ProjectorButtons} project=${project} />
    </div>
    ${sections.map((section) => html`<${Sheet} key=${section.id} section=${section} ...${fields} />`)}
  `;
}

/** @param {{ sections: Section[], project: () => void }} props */
export const Standings = (props) => html`<${Sheets} ...${props} sheets=${STANDINGS} />
  ${props.sections.map((section) => html`<${Chances} key=${section.id} ...${section} isAlone=${props.sections.length === 1} />`)}`;

/** @param {Section & { isAlone: boolean }} props */
function Chances({ title, text, isAlone }) {
  const request = useMemo(() => ({ files: [{ name: title, content: text }] }), [title, text]);
  return html`<${Forecast} name=${title} request=${request} title=${isAlone ? "Forecast" : `Forecast of ${title}`} />`;
}

/** @param {{ sections: Section[], project: () => void }} props */
export const Print = (props) => html`<${Sheets} ...${props} sheets=${SHEETS} />`;
