// A section's round: pairing it, its results, and the rounds before it.
import { count, points } from "../../format.js";
import { Field } from "../../parts/fields.js";
import { nameSearch } from "../../parts/name-search.js";
import { html, useLayoutEffect, useState } from "../../ui.js";
import { Boards, boardsOf, KEYS_HELP } from "./boards.js";
import { ByHand, ChangePairings } from "./pairing.js";
import { FEWEST_TO_SEARCH } from "./players.js";
import { isSwiss } from "./setup.js";

/** @import { Section } from "./use-sections.js" */

/** @param {{ section: Section, turnTo: (page: string) => void }} props */
export function Round({ section, turnTo }) {
  const { about, players, title, waiting, take } = section;
  const { paired, rounds } = about;
  const [fields, setFields] = useState(/** @type {Entries} */ ({}));
  const form = { fields, change: (/** @type {Entries} */ changes) => setFields({ ...fields, ...changes }) };
  useLayoutEffect(() => setFields({}), [paired]);

  const round = Math.min(Number(fields.round ?? paired), paired);
  const boards = boardsOf(section, round);
  /** @param {number} number */
  const openIn = (number) => boardsOf(section, number).filter(({ result }) => !result).length;
  const open = Array.from({ length: paired }, (_, at) => openIn(at + 1));
  const isDue = open.every((each) => each === 0);
  const isOver = paired > 0 && paired >= rounds;
  const active = players.filter(({ withdrawn }) => !withdrawn);
  const here = isSwiss(about) ? active.filter((player) => player.checked_in).length : 0;
  const isPairing = waiting.some(({ step }) => step === "pair");
  /** @param {{ currentTarget: HTMLElement }} event */
  async function pair({ currentTarget }) {
    if (isPairing) return;
    const panel = currentTarget.closest("section");
    await take({ step: "pair", seen: { paired } });
    // The button has gone, and the keys are next wanted on the first board.
    const first = panel?.querySelector(".boards li");
    if (document.activeElement === document.body && first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  const search = fields.search?.trim() ?? "";
  const fits = nameSearch(search);
  const found = boards.filter(
    ({ board, sides }) => String(board) === search || sides.some((/** @type {Json} */ side) => fits(side.name)),
  );
  const choices = Object.fromEntries(
    open.map((left, at) => [at + 1, `Round ${at + 1}${left ? `, ${left} to come` : ""}`]),
  );
  const idle = players.flatMap(({ name, byes, withdrawn }) => {
    const bye = byes.find((/** @type {Json} */ each) => each.round === round);
    if (!bye || (withdrawn && !bye.points)) return [];
    return html`<li>${name}: ${bye.points ? `bye, ${points(bye.points)}` : "no game"}</li>`;
  });

  let next = html`<p class="to-come">${progress(open, round)}</p>`;
  if (isDue && isOver)
    next = html`<button type="button" class="button main" onClick=${() => turnTo("standings")}>Final standings</button>`;
  else if (isDue)
    next = html`<button type="button" class="button main" aria-disabled=${isPairing} onClick=${pair}>Pair round ${paired + 1}</button>`;
  return html`
    <div class="title round-title">
      <h2>${title}: ${paired ? `round ${round} of ${rounds}` : count(rounds, "round")}</h2>
      ${next}
    </div>
    ${!paired && html`<p class="hint">${count(active.length, "player")} entered. Give any byes for round 1 under Players first.</p>`}
    ${isDue && !isOver && here > 0 && here < active.length && html`<p class="hint">${here} of ${active.length} checked in. Only they will be paired.</p>`}
    ${
      paired > 0 &&
      html`<div class="buttons choosing">
          ${paired > 1 && html`<${Field} form=${{ ...form, fields: { round } }} name="round" label="Results of" options=${choices} />`}
          ${boards.length >= FEWEST_TO_SEARCH && html`<${Field} form=${form} name="search" label="Find a name or a board" type="search" />`}
        </div>
        <${Boards} section=${section} round=${round} boards=${found} showsAll=${Boolean(fields.all)} />
        ${idle.length > 0 && html`<ul class="notes" aria-label="Not playing">${idle}</ul>`}
        <${Field} form=${form} name="all" label="Show forfeits and penalties on every board" isCheck />
        <p class="hint keys">${KEYS_HELP}</p>`
    }
    <div>
      ${paired > 0 && round === paired && html`<${ChangePairings} key=${paired} section=${section} />`}
      ${isDue && !isOver && html`<${ByHand} key="after ${paired}" section=${section} />`}
    </div>
  `;
}

/** @type {(open: number[], round: number) => string} */
function progress(open, round) {
  const other = open.findIndex(Boolean) + 1;
  return open[round - 1] ? `${count(open[round - 1], "result")} to come` : `Round ${other} still lacks results`;
}
