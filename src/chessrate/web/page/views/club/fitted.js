// Ratings fitted to all the games at once. They are worked out only when asked for.
import { figure, percent, points } from "../../format.js";
import { OtherNotes, Warnings } from "../../parts/answer.js";
import { Fields, MoreFields, OtherFault, requestFor, specsOf } from "../../parts/fields.js";
import { Roster } from "../../parts/roster.js";
import settings from "../../settings.js";
import { html, useMemo, useState } from "../../ui.js";
import { useAnswer } from "../../use-answer.js";

const OWN = ["mean", "anchor", "sprt", "engine", "sprt_model", "alpha", "beta"];
/** @type {Json[]} */
const SPECS = specsOf(settings.fields.fit).filter((/** @type {Json} */ { name }) => OWN.includes(name));

/** @param {{ request: Json }} props The leaderboard's. */
export function Fitted({ request }) {
  const [isOpen, setOpen] = useState(false);
  const [fields, setFields] = useState(/** @type {Entries} */ ({}));
  const asked = useMemo(
    () => (isOpen ? { ...request, ...requestFor(fields, SPECS) } : null),
    [isOpen, request, fields],
  );
  const { answer, error, isWaiting, isStale } = useAnswer("page/club-fit", asked);
  const form = { fields, change: (/** @type {Entries} */ more) => setFields({ ...fields, ...more }), error };
  /** @param {{ target: HTMLDetailsElement }} event */
  const onToggle = ({ target }) => setOpen(target.open);
  return html`<details class="panel fitted" onToggle=${onToggle}>
    <summary>Fitted ratings</summary>
    <div class=${isStale ? "stale" : ""} aria-busy=${isWaiting}>
      <p class="hint">The ratings that best explain all the games, whatever their order and dates, each with a 95% margin. Starting ratings play no part.</p>
      <div class="fields"><${Fields} form=${form} specs=${SPECS.slice(0, 2)} /></div>
      <${MoreFields} form=${form} specs=${SPECS.slice(2)} title="Test a match of two" />
      <${OtherFault} error=${error} shown=${OWN} />
      ${answer ? html`<${Figures} ...${answer} />` : isWaiting && html`<p role="status">Fitting…</p>`}
    </div>
  </details>`;
}

/** @param {{ result: Json, verdict: string | null }} props */
function Figures({ result, verdict }) {
  /** @type {Json[]} */
  const players = useMemo(
    () => result.players.map((/** @type {Json} */ each, /** @type {number} */ at) => ({ ...each, at })),
    [result],
  );
  const hasGroups = players.some(({ group }) => group > 1);
  /** @type {import("../../parts/roster.js").Column[]} */
  const columns = [
    hasGroups
      ? { title: "Group", value: ({ at }) => at, cell: ({ group }) => group, startsLow: true }
      : { title: "Place", short: "#", value: ({ at }) => at + 1, startsLow: true },
    { title: "Name", isText: true, value: ({ name }) => name },
    {
      title: "Rating",
      value: ({ rating }) => rating,
      cell: ({ rating, bound }) => html`<small>${bound}</small> <b>${figure(rating, 0)}</b>`,
    },
    {
      title: "Margin",
      value: ({ margin }) => margin,
      cell: ({ margin }) => margin !== null && `±${figure(margin, 0)}`,
    },
    { title: "Games", value: ({ games }) => games },
    { title: "Score", isMinor: true, value: ({ score }) => score, cell: ({ score }) => points(score) },
    {
      title: "Percent",
      isMinor: true,
      value: ({ percentage }) => percentage,
      cell: ({ percentage }) => figure(percentage, 1),
    },
    {
      title: "Above next",
      isMinor: true,
      value: ({ likelihood }) => likelihood,
      cell: ({ likelihood }) => likelihood !== null && percent(likelihood),
    },
  ];
  return html`<${Warnings} result=${result} />
    ${verdict && html`<p><b>${verdict}</b></p>`}
    <${Roster} label="Fitted ratings" columns=${columns} players=${players} keyOf=${(/** @type {Json} */ { name }) => name} />
    <${OtherNotes} result=${result} />`;
}
