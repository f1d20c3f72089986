// Pairings, standings or the crosstable, for the screen and for paper. Python spells each cell.
import { Fault } from "../../parts/fields.js";
import { TableFrame } from "../../parts/table-frame.js";
import { html, useMemo } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";
import { Remarks } from "./status.js";

/** @import { Section } from "./use-sections.js" */

// A phone has no room for these.
const MINOR = /^(Title|Fed|Federation|Club|ID|New rating|For|(White|Black) no|[WB] (rating|points))$/;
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
function SheetTable({ table: { title, columns, rows } }) {
  /** @type {string[]} */
  const classes = columns.map((/** @type {Json} */ column) => {
    const isMinor = MINOR.test(column.title) || (["No", "Rating"].includes(column.title) && title === "Standings");
    return [column.is_figure && "figure", isMinor && "minor", column.title === "Result" && "result"]
      .filter(Boolean)
      .join(" ");
  });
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

/** @param {{ section: Section, sheet: string, round?: string }} props */
export function Sheet({ section: { text, title }, sheet, round }) {
  const request = useMemo(() => ({ event: text, sheet, round }), [text, sheet, round]);
  const { answer, error, isWaiting } = useAnswer("page/run/sheet", request);
  const { tables = [], legend, warnings, notes = [] } = (!error && answer) || {};
  return html`<section class="panel sheet" aria-busy=${isWaiting}>
    <div class="title"><h2>${answer?.title ?? title}</h2><p>${answer?.subtitle}</p></div>
    <${Fault} message=${error?.message} />
    <div class="remarks"><${Remarks} of=${{ warnings }} /></div>
    ${tables.map((/** @type {Json} */ table, /** @type {number} */ at) => html`${at > 0 && html`<h3>${table.title}</h3>`}<${SheetTable} table=${table} />`)}
    ${legend && html`<p class="hint">${legend}</p>`}
    ${notes.length > 0 && html`<details class="remarks"><summary>What was assumed</summary><${Remarks} of=${{ notes }} /></details>`}
  </section>`;
}
