// Everyone's chances in an event. They take a few seconds, so they are worked out only when asked for.
import { percent } from "../format.js";
import settings from "../settings.js";
import { html, useMemo, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";
import { Chart, Legend } from "./chart.js";
import { Downloads, reportFormats } from "./downloads.js";
import { Fields, MoreFields, OtherFault, requestFor, specsOf } from "./fields.js";
import { SheetTables } from "./sheet-tables.js";

/** @type {Json[]} */
const DECLARED = specsOf(settings.fields.forecast);
const SHARED = ["files", ...DECLARED.map(({ name }) => name)];
const USUAL = DECLARED.filter(({ isUsual }) => isUsual);
const RARE = DECLARED.filter(({ name }) => ["places", "speed"].includes(name));
const OWN = [...USUAL, ...RARE];

/** @param {{ name: string, request: Json, title?: string }} props `request` is one for the same event's standings. */
export function Forecast({ name, request, title = "Forecast" }) {
  const [isOpen, setOpen] = useState(false);
  const [fields, setFields] = useState(/** @type {Entries} */ ({}));
  const asked = useMemo(() => {
    const shared = Object.entries(request).filter(([key]) => SHARED.includes(key));
    return { ...Object.fromEntries(shared), ...requestFor(fields, OWN), by_round: true };
  }, [request, fields]);
  const { answer, error, isWaiting, isStale } = useAnswer("page/forecast-sheet", isOpen ? asked : null, null);
  const form = { fields, change: (/** @type {Entries} */ more) => setFields({ ...fields, ...more }), error };
  /** @param {{ target: HTMLDetailsElement, currentTarget: HTMLDetailsElement }} event */
  const onToggle = ({ currentTarget }) => setOpen(currentTarget.open);
  return html`<details class="panel places forecast" onToggle=${onToggle}>
    <summary>${title}</summary>
    ${
      isOpen &&
      html`<div class="detail" aria-busy=${isWaiting}>
        <div class="fields"><${Fields} form=${form} specs=${USUAL} /><${MoreFields} form=${form} specs=${RARE} /></div>
        <${OtherFault} error=${error} shown=${OWN.map((spec) => spec.name)} />
        ${isWaiting && html`<p role="status">Playing the rest of the event…</p>`}
        ${
          answer &&
          !error &&
          html`<div class="detail ${isStale ? "stale" : ""}">
            <p>${answer.subtitle}</p>
            <${Moves} lines=${answer.lines} />
            <${SheetTables} sheet=${answer} isTitled />
            <${Downloads} name="${name} forecast" formats=${reportFormats("forecast", asked)} />
          </div>`
        }
      </div>`
    }
  </details>`;
}

/** @param {{ lines: { name: string, chances: number[] }[] }} props */
function Moves({ lines }) {
  if (lines.length === 0) return null;
  const points = lines.map(({ chances }) => chances.map((chance, round) => [round, chance]));
  const roundText = (/** @type {number} */ round) => (round ? `Rd ${round}` : "Start");
  return html`<h3>The chance of first place</h3>
    <${Chart} label="The chance of first place, round by round" lines=${points} xText=${roundText} yText=${percent} yRange=${[0, 1]} hasDots />
    <${Legend} names=${lines.map((line) => line.name)} />`;
}
