// One game, from both sides.
import { SYSTEMS, figure, percent, rating } from "../format.js";
import { Change, Facts, Headline, Notes, Panel, Region, Working } from "../parts/answer.js";
import { Chart } from "../parts/chart.js";
import { Choice, Field, Form, OtherFault, requestFor } from "../parts/fields.js";
import { ListPanel, RatingField } from "../parts/fide-list.js";
import settings from "../settings.js";
import { html, useMemo } from "../ui.js";
import { useAnswer } from "../use-answer.js";

const RESULTS = { win: "Win", draw: "Draw", loss: "Loss" };
const TIERS = { elo: { 32: "New 32", 24: "Established 24", 16: "Master 16" }, fide: { 40: "40", 20: "20", 10: "10" } };
const RATINGS = [
  { name: "rating", label: "Your rating", inputmode: "decimal" },
  { name: "opponent", label: "Opponent's rating", inputmode: "decimal" },
];
const KS = [
  { name: "k", label: "Your K", inputmode: "decimal", placeholder: "usual" },
  { name: "opponent_k", label: "Opponent's K", inputmode: "decimal" },
];
const SPECS = [{ name: "system" }, { name: "result" }, ...RATINGS, ...KS];
const example = settings.exampleGame;

function Game({ fields, change }) {
  const request = useMemo(() => requestFor(fields, SPECS), [fields]);
  const answering = useAnswer("page/game", request, fields === example.request && example.answer);
  const form = { fields, change, error: answering.error };
  const tiers = TIERS[fields.system];
  return html`<div class="view">
    <${Region} kind="verdict" answering=${answering}>${answering.answer && html`<${Verdict} ...${answering.answer} />`}<//>
    <${Form}>
      <${Choice} form=${form} name="system" options=${SYSTEMS} onChoose=${(system) => change({ system, k: "", opponent_k: "" })} />
      ${RATINGS.map((spec) => html`<${RatingField} form=${form} isFide=${fields.system === "fide"} ...${spec} />`)}
      <${Choice} form=${form} name="result" label="Your result" options=${RESULTS} />
      ${tiers &&
      html`<${Choice} form=${form} name="k" label="K tier" options=${tiers} />
        <${Field} form=${form} ...${KS[0]} />
        <${Field} form=${form} ...${KS[1]} placeholder=${fields.system === "elo" ? "the same" : "usual"} />`}
      ${fields.system === "fide" && html`<${ListPanel} onChange=${() => change({})} />`}
      <${OtherFault} error=${form.error} shown=${["rating", "opponent", "k", "opponent_k"]} />
    <//>
    <${Region} kind="detail" answering=${answering}>${answering.answer && html`<${Detail} ...${answering.answer} />`}<//>
  </div>`;
}

function Verdict({ player, opponent, prospects }) {
  return html`
    <div class="sides">
      <${Headline} label="Your new rating" result=${player} />
      <${Headline} label="Opponent's" result=${opponent} />
    </div>
    <${Facts} facts=${{ "Your expected score": percent(prospects.expected), "Your K": figure(player.k), "Opponent's K": figure(opponent.k) }} />
  `;
}

function Detail({ player, prospects, curve }) {
  const played = { 1: "win", 0.5: "draw", 0: "loss" }[player.score];
  const marked = `${percent(prospects.expected)} against ${rating(prospects.opponent)}`;
  return html`
    <ul class="prospects" aria-label="What each result does">
      ${Object.entries(RESULTS).map(
        ([name, title]) => html`<li aria-current=${name === played ? "true" : null}>
          <span>${title}</span>
          <strong>${rating(prospects[name].new_rating)}</strong>
          <${Change} value=${prospects[name].change} system=${player.system} />
        </li>`,
      )}
    </ul>
    <${Panel} title="Your expected score, by opponent's rating">
      <${Chart} label="You expect ${marked}" lines=${[curve]} yRange=${[0, 1]} yText=${percent} mark=${[prospects.opponent, prospects.expected]} markLabel=${marked} />
      <${Notes} notes=${player.notes} />
      <${Working} steps=${player.steps} />
    <//>
  `;
}

export const gameView = { title: "Game", View: Game, fields: example.request, isLinked: true };
