// For the hall's screen: large, with nothing to tap by accident, and following every tab's results.
import { Field } from "../../parts/fields.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../ui.js";
import { Sheet } from "./sheet.js";

/** @import { Section } from "./use-sections.js" */

const WINDOW_NAME = "chessrate projector";
const SHOWS = {
  "boards standings": "Pairings and standings",
  boards: "Pairings by board",
  names: "Pairings by name",
  standings: "Standings",
};
const PAGE_MILLISECONDS = 10_000;
const SHARE_TURNED = 0.85;

export const isProjectorWindow = () => window.name.startsWith(WINDOW_NAME);

/** @param {{ project: () => void }} props */
export function ProjectorButtons({ project }) {
  // A new window starts with a copy of this tab's memory, and so opens the same event.
  const openWindow = () => window.open(location.href, `${WINDOW_NAME} ${Date.now()}`, "popup,width=1200,height=750");
  return html`<button type="button" onClick=${project}>Projector</button>
    <button type="button" class="minor" onClick=${openWindow}>Projector in a new window</button>`;
}

/** @param {Element} column One that is too long for the screen is shown a page at a time. */
function turnPage(column) {
  const { scrollTop, clientHeight, scrollHeight } = column;
  const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
  column.scrollTo({ top: isAtEnd ? 0 : scrollTop + SHARE_TURNED * clientHeight });
}

/** @param {{ sections: Section[], only: string, close: () => void }} props */
export function Projector({ sections, only, close }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [fields, setFields] = useState(/** @type {Entries} */ ({ shows: Object.keys(SHOWS)[0], only, turns: "yes" }));
  const form = { fields, change: (/** @type {Entries} */ changes) => setFields({ ...fields, ...changes }) };
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (!fields.turns) return;
    const timer = setInterval(() => dialog.current?.querySelectorAll(".column").forEach(turnPage), PAGE_MILLISECONDS);
    return () => clearInterval(timer);
  }, [fields.turns]);

  const choices = { "": "All sections", ...Object.fromEntries(sections.map(({ id, title }) => [id, title])) };
  const shown = sections.filter(({ id }) => !fields.only || id === fields.only);
  // Before round 1 every sheet is the list of entries.
  const sheets = shown.some(({ about }) => about.paired) ? fields.shows.split(" ") : ["entries"];
  /** @param {string} sheet */
  const column = (sheet) =>
    html`<div class="column" key=${sheet} tabindex="0">
      ${shown.map((section) => html`<${Sheet} key=${section.id} section=${section} sheet=${sheet} />`)}
    </div>`;
  return html`<dialog ref=${dialog} class="projector" aria-label="Projector" onClose=${close}>
    <div class="columns">${sheets.map(column)}</div>
    <div class="buttons">
      <${Field} form=${form} name="shows" label="Show" options=${SHOWS} />
      ${sections.length > 1 && html`<${Field} form=${form} name="only" label="Of" options=${choices} />`}
      <${Field} form=${form} name="turns" label="Turn the pages" isCheck />
      <button type="button" onClick=${() => dialog.current?.close()}>Close</button>
    </div>
  </dialog>`;
}
