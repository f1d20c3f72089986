// One list's figures: where the player stands, the chart, and what a coach looks for.
import { figure, listName, points, rating } from "../../format.js";
import { Change, Facts, Panel, Pending, Table } from "../../parts/answer.js";
import { Chart } from "../../parts/chart.js";
import { Outlook } from "../../parts/outlook.js";
import { html, useState } from "../../ui.js";
import { isSite } from "./fields.js";
import { officialOf } from "./ratings.js";

const DAY = 86_400_000;
const FIRST_DAY_OF_1970 = 719_163;
const AT_FIRST = 8;

/** @type {(day: string) => string} */
const dayText = (day) =>
  new Date(day).toLocaleDateString("en-GB", { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });

/** @param {{ career: Json }} props */
export function Standing({ career }) {
  const { milestone, next_list: next, peak } = career;
  const facts = {
    Live: !isSite(career.system) && career.live_rating && figure(career.live_rating, 1),
    ...(next && { [`List of ${dayText(next)}`]: rating(career.next_rating) }),
    [career.peak_list ? `Peak, ${career.peak_list}` : "Peak"]: figure(peak, 0),
    Score: career.games && `${points(career.score)} / ${career.games}`,
  };
  return html`<div class="headline">
      <h2>${listName({ system: career.system, kind: career.kind })} rating${career.is_estimate && " (an estimate)"}</h2>
      <p class="new"><strong>${officialOf(career)}</strong></p>
      ${milestone && html`<p class="from">${figure(milestone.points, 1)} points ${isSite(career.system) ? "" : "from live "}to ${milestone.rating}${milestone.name && ` (${milestone.name})`}</p>`}
    </div>
    <${Facts} facts=${facts} />`;
}

/** @param {{ career: Json }} props */
export function ToPlay({ career }) {
  if (career.pending.length === 0) {
    return html`<p class="hint">Add a game as “To play” to see what each result would do.</p><${Outlook} result=${career} />`;
  }
  return html`<${Pending} result=${career} /><${Outlook} result=${career} />`;
}

/** @param {{ career: Json, chart: { points: [number, number, string][], is_by_date: boolean } }} props */
export function Course({ career, chart: { points: line, is_by_date: isByDate } }) {
  if (line.length < 2) return null;
  const isShort = line[line.length - 1][0] - line[0][0] < 200;
  /** @param {number} ordinal */
  const dateText = (ordinal) => new Date((ordinal - FIRST_DAY_OF_1970) * DAY).toISOString().slice(0, isShort ? 10 : 7);
  const label = `The ${listName({ system: career.system, kind: career.kind })} rating over time, from ${line[0][1]} to ${line[line.length - 1][1]}`;
  const events = line.filter(([, , name]) => name);
  return html`<${Panel} title="Rating over time">
    <${Chart} label=${label} lines=${[line]} events=${events} xText=${isByDate ? dateText : String} xRoom=${isByDate ? 100 : 70} height=${220} />
    ${events.length > 0 && html`<p class="hint">A dot marks where an event was rated.</p>`}
  <//>`;
}

/**
 * A table that shows its first rows until the rest are asked for.
 * @param {{ label: string, columns: Json, rows: Json[] }} props
 */
export function LongTable({ label, columns, rows }) {
  const [isWhole, setWhole] = useState(false);
  if (rows.length === 0) return null;
  return html`<${Table} label=${label} columns=${columns} rows=${isWhole ? rows : rows.slice(0, AT_FIRST)} />
    ${!isWhole && rows.length > AT_FIRST && html`<button type="button" onClick=${() => setWhole(true)}>Show all ${rows.length}</button>`}`;
}

/** @type {(text: unknown, ...details: unknown[]) => unknown} */
export const withDetails = (text, ...details) => html`${text}<small>${details.filter(Boolean).join(" · ")}</small>`;

/** @param {{ career: Json }} props */
export function Statistics({ career }) {
  /** @param {Json} row */
  const change = (row) => html`<${Change} value=${row.change} system=${career.system} />`;
  /** @type {(heading: string) => Record<string, (tally: Json) => unknown>} */
  const tallies = (heading) => ({
    [heading]: ({ name, date }) => withDetails(name, date),
    "#Score": ({ score, games }) => `${points(score)} / ${games}`,
    "#Perf.": ({ performance }) => figure(performance, 0),
    "#Change": change,
  });
  /** @type {Record<string, (game: Json) => unknown>} */
  const games = {
    Opponent: ({ opponent, date, event }) => withDetails(opponent, date, event),
    "#Rating": (game) => rating(game.opponent_rating),
  };
  /** @type {[string, Json, Json[]][]} */
  const tables = [
    ["Performance by event", tallies("Event"), career.by_event.toReversed()],
    ["Performance by year", tallies("Year"), career.by_year.toReversed()],
    ["By colour and opponent", tallies("Games"), career.splits],
    ["Best wins", { ...games, "#Change": change }, career.best_wins],
    ["Not rated", { ...games, Reason: (/** @type {Json} */ game) => game.reason }, career.log.toReversed()],
  ];
  return tables
    .filter(([, , rows]) => rows.length > 0)
    .map(
      ([label, columns, rows]) =>
        html`<${Panel} key=${label} title=${label}><${LongTable} ...${{ label, columns, rows }} /><//>`,
    );
}
