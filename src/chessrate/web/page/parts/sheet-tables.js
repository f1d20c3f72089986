// Tables whose cells Python has spelled out, with their legend and their notes.
import { html } from "../ui.js";
import { Notes } from "./answer.js";
import { TableFrame } from "./table-frame.js";

/** @type {Record<string, string>} */
const SHORT = {
  "White no": "No",
  "Black no": "No",
  "W rating": "Rating",
  "B rating": "Rating",
  "W points": "Points",
  "B points": "Points",
};

/** @param {{ table: Json }} props */
export function SheetTable({ table: { title, columns, rows } }) {
  /** @type {string[]} */
  const classes = columns.map((/** @type {Json} */ column) =>
    [column.is_figure && "figure", column.is_minor && "minor", column.title === "Result" && "result"]
      .filter(Boolean)
      .join(" "),
  );
  /** @type {(text: string, at: number) => unknown} */
  function cell(text, at) {
    const direction = /[1-9]/.test(text) ? (text.startsWith("+") ? "gain" : "loss") : "";
    if (columns[at].title === "Result") return html`<td class=${classes[at]}>${text.replaceAll("1/2", "½")}</td>`;
    return html`<td class=${classes[at]}>${columns[at].is_change ? html`<span class="change ${direction}">${text}</span>` : text}</td>`;
  }
  return html`<${TableFrame} label=${title}>
    <table aria-label=${title}>
      <thead><tr>${classes.map((name, at) => html`<th scope="col" class=${name}>${SHORT[columns[at].title] ?? columns[at].title}</th>`)}</tr></thead>
      <tbody>${rows.map((/** @type {string[]} */ row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
    </table>
  <//>`;
}

/** @param {{ of?: { warnings?: string[], notes?: string[] } }} props */
export function Remarks({ of: { warnings = [], notes = [] } = {} }) {
  return html`
    ${warnings.length > 0 && html`<ul class="warnings" aria-label="Warnings">${warnings.map((text) => html`<li>${text}</li>`)}</ul>`}
    <${Notes} notes=${notes} />
  `;
}

/** @param {{ sheet?: Json | null | false, isTitled?: boolean }} props */
export function SheetTables({ sheet, isTitled }) {
  const { tables = [], legend, warnings, notes = [] } = sheet || {};
  return html`
    <div class="remarks"><${Remarks} of=${{ warnings }} /></div>
    ${tables.map((/** @type {Json} */ table, /** @type {number} */ at) => html`${(isTitled || at > 0) && html`<h3>${table.title}</h3>`}<${SheetTable} table=${table} />`)}
    ${legend && html`<p class="hint">${legend}</p>`}
    ${notes.length > 0 && html`<details class="remarks"><summary>What was assumed</summary><${Remarks} of=${{ notes }} /></details>`}
  `;
}
