// Pairings, standings or the crosstable, for the screen and for paper.
import { Fault } from "../../parts/fields.js";
import { SheetTables } from "../../parts/sheet-tables.js";
import { html, useMemo } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";

/** @import { Section } from "./use-sections.js" */

/** @param {{ section: Section, sheet: string, round?: string }} props */
export function Sheet({ section: { text, title }, sheet, round }) {
  const request = useMemo(() => ({ event: text, sheet, round }), [text, sheet, round]);
  const { answer, error, isWaiting } = useAnswer("page/run/sheet", request);
  return html`<section class="panel sheet" aria-busy=${isWaiting}>
    <div class="title"><h2>${answer?.title ?? title}</h2><p>${answer?.subtitle}</p></div>
    <${Fault} message=${error?.message} />
    <${SheetTables} sheet=${!error && answer} />
  </section>`;
}
