// One game, from both sides.
import { figure, percent, rating, SYSTEMS } from "../format.js";
import { Change, Facts, Headline, newRating, OtherNotes, Panel, Region, Warnings, Working } from "../parts/answer.js";
import { Chart } from "../parts/chart.js";
import { ListPanel, RatingField } from "../parts/fide-list.js";
import { Choice, Field, Form, OtherFault, requestFor } from "../parts/fields.js";
import { useFirstAnswer } from "../parts/first-answer.js";
import { ownSystem, SystemChoice } from "../parts/system-choice.js";
import { quickGame } from "../quick-answer.js";
import settings from "../settings.js";
import { html, useMemo, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";

const RESULTS = { win: "Win", draw: "Draw", loss: "Loss" };
const RATINGS = [
  { name: "rating", label: "Your rating", inputmode: "decimal" },
  { name: "opponent", label: "Opponent's rating", inputmode: "decimal" },
];
const KS = [
  { name: "k", label: "Your K", inputmode: "decimal", placeholder: "usual" },
  { name: "opponent_k", label: "Opponent's K", inputmode: "decimal", placeholder: "usual" },
];
const SPECS = [{ name: "system" }, { name: "result" }, ...RATINGS, ...KS];
const FIRST_FIELDS = { system: "elo", result: "win" };
const EXAMPLE = { rating: "1500", opponent: "1600" };

/**
 * @param {Json | null} request
 * @param {number} listChanges A stored list decides what an ID means, so a change asks again.
 */
function useGame(request, listChanges) {
  const asked = useMemo(() => request, [JSON.stringify(request), listChanges]);
  const answering = useFirstAnswer(useAnswer("page/game", asked, null), quickGame, asked);
  return asked ? answering : { ...answering, answer: null, error: null, isStale: false };
}

/** @type {(request: Json, isWaiting: boolean) => string} */
function promptFor({ rating, opponent }, isWaiting) {
  if (!rating) return opponent ? "Now enter your rating." : "Enter both ratings.";
  if (!opponent) return "Now enter your opponent's rating.";
  return isWaiting ? "Working it out…" : "No answer for these entries yet.";
}

/** @param {ViewProps} props */
function Game({ fields, change }) {
  const [listChanges, setListChanges] = useState(0);
  /** @type {Json} */
  const request = requestFor(fields, SPECS);
  const isExample = [...RATINGS, ...KS].every(({ name }) => !request[name]);
  // Each has its own answer, so that the example's never stands in for the user's.
  const example = useGame(isExample ? { ...FIRST_FIELDS, ...request, ...EXAMPLE } : null, 0);
  const own = useGame(request.rating && request.opponent ? request : null, listChanges);
  const answering = isExample ? example : own;
  const { answer } = answering;
  const form = { fields, change, error: answering.error };
  const { kChoices = {}, usesFideIds, ratingExample } = settings.systems[fields.system] ?? {};
  const written = ratingExample && { inputmode: "text", placeholder: ratingExample };
  const tiers = Object.keys(kChoices).length > 0 && kChoices;
  const chooseSystem = (/** @type {string} */ system) => change({ system, k: "", opponent_k: "" });
  return html`<div class="view game">
    <${Region} kind="verdict" answering=${answering}>
      ${answer && isExample && html`<p class="example-label"><b>Example</b> Enter your own ratings.</p>`}
      ${answer ? html`<${Verdict} ...${answer} isExample=${isExample} />` : html`<p class="empty">${promptFor(request, answering.isWaiting)}</p>`}
    <//>
    <${Form}>
      <${SystemChoice} form=${form} onChoose=${chooseSystem} />
      ${RATINGS.map((spec) => html`<${RatingField} form=${form} isFide=${usesFideIds} ...${spec} ...${written} />`)}
      <${Choice} form=${form} name="result" label="Your result" options=${RESULTS} />
      ${
        tiers &&
        html`<${Choice} form=${form} name="k" label="K tier" options=${tiers} />
        <${Field} form=${form} ...${KS[0]} />
        <${Field} form=${form} ...${KS[1]} />`
      }
      ${usesFideIds && html`<${ListPanel} onChange=${() => setListChanges((before) => before + 1)} />`}
      <${OtherFault} error=${form.error} shown=${["rating", "opponent", "k", "opponent_k"]} />
    <//>
    <${Region} kind="detail" answering=${answering}>${answer && html`<${Detail} ...${answer} />`}<//>
  </div>`;
}

/** @param {Json} props */
function Verdict({ player, opponent, prospects, isExample }) {
  return html`
    <${Warnings} result=${player} />
    <div class="sides">
      <${Headline} label=${isExample ? "New rating" : "Your new rating"} result=${player} />
      <${Headline} label="Opponent's" result=${opponent} />
    </div>
    <${Facts} facts=${{ Expected: prospects.expected !== null && percent(prospects.expected), "Your K": figure(player.k), "Opponent's K": figure(opponent.k) }} />
  `;
}

/** @param {Json} props */
function Detail({ player, prospects, curve }) {
  const played = ["loss", "draw", "win"][2 * player.score];
  const hasCurve = prospects.expected !== null;
  const marked = `${percent(prospects.expected)} against ${rating(prospects.opponent)}`;
  return html`
    <ul class="prospects" aria-label="What each result does">
      ${Object.entries(RESULTS).map(
        ([name, title]) => html`<li aria-current=${name === played ? "true" : null}>
          <span>${title}</span>
          <strong>${newRating(prospects[name], player)}</strong>
          <${Change} value=${prospects[name].change} system=${player.system} />
        </li>`,
      )}
    </ul>
    <${Panel} title=${hasCurve ? "Your expected score, by opponent's rating" : "How this was worked out"}>
      ${hasCurve && html`<${Chart} label="You expect ${marked}" lines=${[curve]} yRange=${[0, 1]} yText=${percent} mark=${[prospects.opponent, prospects.expected]} markLabel=${marked.replace("against", "vs")} />`}
      <${OtherNotes} result=${player} />
      <${Working} steps=${player.steps} />
    <//>
  `;
}

/** @param {Entries} fields */
function describe({ system, rating, opponent, result }) {
  const game = rating || opponent ? `${rating || "?"} against ${opponent || "?"}` : "no ratings yet";
  return [`${SYSTEMS[system] ?? ""} ${game}`.trim(), rating && opponent && result].filter(Boolean).join(", ");
}

/** @type {ViewSpec} */
export const gameView = {
  title: "One game",
  View: Game,
  fields: FIRST_FIELDS,
  ownFields: ownSystem,
  isLinked: true,
  describe,
};
