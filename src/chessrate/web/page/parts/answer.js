// The pieces of an answer that the views share.
import { RESULTS, figure, isExact, percent, points, rating, signed } from "../format.js";
import { html, useRef } from "../ui.js";
import { TableFrame } from "./table-frame.js";
import { useIsPremature } from "./typing.js";

// A gain and a loss differ in sign and arrow, as well as in colour.
export function Change({ value, system }) {
  if (value == null) return null;
  const text = signed(value, system);
  return html`<span class="change ${{ "+": "gain", "−": "loss" }[text[0]] ?? ""}">${text}</span>`;
}

export const isCovered = (result) => !result.messages?.some(({ code }) => code === "not-covered");
// Where the known rules give no figure, the player is not unrated.
export const newRating = (prospect, result = prospect) => (isCovered(result) ? rating(prospect.new_rating) : "no figure");

export function Headline({ result, label }) {
  const { system, new_rating_exact: exact } = result;
  const isRounded = !isExact(system) && exact != null && exact !== result.new_rating;
  return html`<div class="headline">
    <h2>${label}</h2>
    <p class="new">
      <strong>${newRating(result)}</strong>
      <${Change} value=${result.change} system=${system} />
    </p>
    <p class="from">from ${rating(result.rating)}${isRounded && ` to ${exact.toFixed(2)}`}</p>
  </div>`;
}

export function Region({ kind, answering, children }) {
  const live = kind === "verdict" ? "polite" : null;
  return html`<div class="${kind} ${answering.isStale ? "stale" : ""}" aria-live=${live} aria-busy=${answering.isWaiting}>
    ${children}
  </div>`;
}

export function Facts({ facts }) {
  const known = Object.entries(facts).filter(([, value]) => value);
  return html`<dl class="facts">${known.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export function ResultFacts({ result }) {
  const counted = result.games.filter((game) => game.counted).length;
  const facts = {
    Score: counted && `${points(result.score)} / ${counted}`,
    Expected: counted && result.expected?.toFixed(2),
    Performance: figure(result.performance, 0),
    K: figure(result.k),
  };
  return html`<${Facts} facts=${facts} />`;
}

export function Panel({ title, children }) {
  return html`<section class="panel"><h2>${title}</h2>${children}</section>`;
}

// `columns` maps each heading to a function of a row and its index. A heading that starts with # is for figures.
export function Table({ label, columns, rows, totals = [] }) {
  const entries = Object.entries(columns).filter(([, cell]) => cell);
  const align = (heading) => (heading[0] === "#" ? "figure" : null);
  return html`<${TableFrame} label=${label}>
    <table aria-label=${label}>
      <thead><tr>${entries.map(([heading]) => html`<th scope="col" class=${align(heading)}>${heading.replace("#", "")}</th>`)}</tr></thead>
      <tbody>
        ${rows.map((row, index) => html`<tr>${entries.map(([heading, cell]) => html`<td class=${align(heading)}>${cell(row, index)}</td>`)}</tr>`)}
      </tbody>
      ${totals.length > 0 && html`<tfoot>${totals.map(([title, value]) => html`<tr><th scope="row" colspan=${entries.length - 1}>${title}</th><td class="figure">${value}</td></tr>`)}</tfoot>`}
    </table>
  <//>`;
}

const opponentOf = (game) => (game.opponent_name ? `${game.opponent_name} (${rating(game.opponent)})` : rating(game.opponent));

// What the games' own changes leave out, so that the column adds up.
function totalsOf({ games, bonus, change, system }) {
  if (change == null) return [];
  const hasShares = games.every((game) => game.change != null);
  const rest = change - (bonus ?? 0) - games.reduce((sum, game) => sum + game.change, 0);
  const extras = [["Bonus", bonus], ["Floor, limit or rounding", hasShares && Math.abs(rest) >= 0.05 && rest]];
  return [...extras.filter(([, value]) => value), ["Total", change]].map(([title, value]) => [title, html`<${Change} value=${value} system=${system} />`]);
}

export function Games({ result }) {
  const { games, system } = result;
  const columns = {
    "#No.": (game, index) => game.round ?? index + 1,
    Opponent: (game) => (game.reason === "bye" ? "" : opponentOf(game)),
    Result: (game) => (game.reason === "bye" ? "Bye" : RESULTS[game.score]),
    "#Expected": (game) => (game.expected == null ? "" : percent(game.expected)),
    "#Change": (game) =>
      game.counted ? html`<${Change} value=${game.change} system=${system} />` : html`<small>not counted: ${game.reason}</small>`,
  };
  return html`<${Table} label="Games" columns=${columns} rows=${games} totals=${totalsOf(result)} />`;
}

export function Pending({ result }) {
  const { pending, system } = result;
  const prospect = (name) => (game) =>
    html`<span class="stacked">${newRating(game[name], result)} <${Change} value=${game[name].change} system=${system} /></span>`;
  const columns = { Opponent: opponentOf, "#Win": prospect("win"), "#Draw": prospect("draw"), "#Loss": prospect("loss") };
  return html`<${Table} label="Games still to play" columns=${columns} rows=${pending} />`;
}

export function Notes({ notes }) {
  return notes.length > 0 && html`<ul class="notes" aria-label="Notes">${notes.map((note) => html`<li>${note}</li>`)}</ul>`;
}

const ofLevel = (result, level) => result?.notes.filter((_, index) => result.messages[index].level === level) ?? [];

export function Warnings({ result }) {
  const shown = useRef([]);
  if (!useIsPremature(result)) shown.current = ofLevel(result, "warning");
  const notes = shown.current;
  return notes.length > 0 && html`<ul class="warnings" aria-label="Warnings">${notes.map((note) => html`<li>${note}</li>`)}</ul>`;
}

export function OtherNotes({ result }) {
  const details = ofLevel(result, "info");
  return html`<${Notes} notes=${ofLevel(result, "assumption")} />
    ${details.length > 0 && html`<details class="working"><summary>How this was read</summary><${Notes} notes=${details} /></details>`}`;
}

export function Working({ steps }) {
  return (
    steps.length > 0 &&
    html`<details class="working">
      <summary>The working</summary>
      <ol>${steps.map((step) => html`<li><b>${step.title}.</b> ${step.text} <cite>${step.clause}</cite></li>`)}</ol>
    </details>`
  );
}
