// One game, from both sides.
import { SYSTEMS, figure, percent, rating } from "../format.js";
import { Change, Facts, Headline, OtherNotes, Panel, Region, Warnings, Working } from "../parts/answer.js";
import { Chart } from "../parts/chart.js";
import { Choice, Field, Form, OtherFault, requestFor } from "../parts/fields.js";
import { ListPanel, RatingField } from "../parts/fide-list.js";
import settings from "../settings.js";
import { html, useMemo } from "../ui.js";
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
const example = settings.exampleGame;

function Game({ fields, change }) {
  const request = useMemo(() => requestFor(fields, SPECS), [fields]);
  const answering = useAnswer("page/game", request, fields === example.request && example.answer);
  const form = { fields, change, error: answering.error };
  const { kChoices = {}, usesFideIds } = settings.systems[fields.system] ?? {};
  const tiers = Object.keys(kChoices).length > 0 && kChoices;
  return html`<div class="view">
    <${Region} kind="verdict" answering=${answering}>${answering.answer && html`<${Verdict} ...${answering.answer} />`}<//>
    <${Form}>
      <${Choice} form=${form} name="system" label="System" options=${SYSTEMS} onChoose=${(system) => change({ system, k: "", opponent_k: "" })} />
      ${RATINGS.map((spec) => html`<${RatingField} form=${form} isFide=${usesFideIds} ...${spec} />`)}
      <${Choice} form=${form} name="result" label="Your result" options=${RESULTS} />
      ${tiers &&
      html`<${Choice} form=${form} name="k" label="K tier" options=${tiers} />
        <${Field} form=${form} ...${KS[0]} />
        <${Field} form=${form} ...${KS[1]} />`}
      ${usesFideIds && html`<${ListPanel} onChange=${() => change({})} />`}
      <${OtherFault} error=${form.error} shown=${["rating", "opponent", "k", "opponent_k"]} />
    <//>
    <${Region} kind="detail" answering=${answering}>${answering.answer && html`<${Detail} ...${answering.answer} />`}<//>
  </div>`;
}

function Verdict({ player, opponent, prospects }) {
  return html`
    <${Warnings} result=${player} />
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
      <${OtherNotes} result=${player} />
      <${Working} steps=${player.steps} />
    <//>
  `;
}

export const gameView = { title: "Game", View: Game, fields: example.request, isLinked: true };
