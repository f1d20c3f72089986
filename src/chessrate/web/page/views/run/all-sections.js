// What concerns an event's sections together.
import { html, useMemo, useState } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";
import { boardsOf } from "./boards.js";

/** @import { Section } from "./use-sections.js" */

/** @type {(section: Section) => boolean} */
const hasEveryResult = (section) =>
  section.about.boards.every((/** @type {Json} */ _, /** @type {number} */ at) =>
    boardsOf(section, at + 1).every(({ result }) => result),
  );

/** @param {{ sections: Section[] }} props */
export function PairAll({ sections }) {
  const [isBusy, setBusy] = useState(false);
  const due = sections.filter(({ about }) => about.paired < about.rounds);
  if (!isBusy && (due.length < 2 || !due.every(hasEveryResult))) return null;
  async function pair() {
    if (isBusy) return;
    setBusy(true);
    let board = 1;
    for (const { about, take } of due) {
      const outcome = await take({ step: "pair", options: { first_board: board }, seen: { paired: about.paired } });
      if (!outcome?.next_board) break;
      board = outcome.next_board;
    }
    setBusy(false);
  }
  return html`<div class="buttons">
    <button type="button" class="button main" aria-disabled=${isBusy} onClick=${pair}>Pair all sections</button>
    <span>The boards are numbered straight through.</span>
  </div>`;
}

/** @param {{ sections: Section[] }} props */
export function AcrossSections({ sections }) {
  const texts = sections.map(({ id, text }) => [id, text]);
  const request = useMemo(() => Object.fromEntries(texts), [texts.join()]);
  const { answer } = useAnswer("page/run/across", request, null);
  return (answer?.warnings ?? []).map((/** @type {string} */ text) => html`<p class="banner">${text}</p>`);
}
