// A tournament's places by its tie-breaks, with its teams and its prizes.
import { Downloads, reportFormats } from "../parts/downloads.js";
import { Field, MoreFields, OtherFault, requestFor, specNamed, specsOf } from "../parts/fields.js";
import { ExtraFile } from "../parts/files.js";
import { Forecast } from "../parts/forecast.js";
import { SheetTable, SheetTables } from "../parts/sheet-tables.js";
import settings from "../settings.js";
import { html, useMemo, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";

/** @type {Json[]} */
const DECLARED = specsOf(settings.fields.standings);
const SHARED = ["files", ...DECLARED.map(({ name }) => name)];
const PRIZES = specNamed(DECLARED, "prizes");
const OWN = DECLARED.filter(
  ({ name, isFile }) => !isFile && name !== "section" && !specNamed(settings.fields.rate, name),
);
const FOR_MATCHES = [
  "individual",
  "rank_by",
  "match_points",
  "team_bye",
  "withdrawn_team",
  "board_prizes",
  "min_games",
];

/** @type {(event: Json) => boolean} */
export const hasTeams = (event) => event.players.some((/** @type {Json} */ { team }) => team);

/** @param {{ event: Json, request: Json, form: FormState }} props Each section has its own options. */
export function Places({ event, request, form }) {
  const fields = form.fields.places?.[event.section] ?? {};
  const [isAsked, setAsked] = useState(Object.keys(fields).length > 0);
  const isLeague = hasTeams(event);
  const specs = OWN.filter(({ name }) => (isLeague ? name !== "top" : !FOR_MATCHES.includes(name)));
  const options = requestFor(fields, specs);
  const asked = useMemo(() => {
    const shared = Object.entries(request).filter(([name]) => SHARED.includes(name));
    const prizes = fields.prizes ? [fields.prizes] : [];
    return { ...Object.fromEntries(shared), ...options, prizes, section: event.section };
  }, [request, event.section, fields.prizes, JSON.stringify(options)]);
  const { answer, error, isWaiting } = useAnswer("page/standings-sheet", isAsked || isLeague ? asked : null);
  const forecast = !isLeague && html`<${Forecast} key="forecast" name=${event.name} request=${asked} />`;
  if (!isAsked && !isLeague)
    return html`<p class="buttons"><button type="button" onClick=${() => setAsked(true)}>Tie-breaks, schools and prizes</button></p>${forecast}`;

  /** @param {Entries} changes */
  const change = (changes) =>
    form.change({ places: { ...form.fields.places, [event.section]: { ...fields, ...changes } } });
  const own = { fields, change, error };
  return html`<section class="panel places" aria-busy=${isWaiting}>
    <div class="title"><h2>${isLeague ? "League table" : "Places and prizes"}</h2><p>${event.name}. ${answer?.subtitle}</p></div>
    <${SheetTables} sheet=${!error && answer} />
    ${!error && answer && html`<${Matches} rounds=${answer.matches} />`}
    <${MoreFields} form=${own} specs=${specs} others=${[PRIZES]} title="Tie-breaks, scoring and prizes">
      <${ExtraFile} form=${own} ...${PRIZES} />
    <//>
    <${OtherFault} error=${error} shown=${[...specs, PRIZES].map(({ name }) => name)} />
    <${Downloads} name="${event.name} standings" formats=${reportFormats("standings", asked)} />
  </section>${forecast}`;
}

/** @param {{ rounds: Record<string, Json[]> }} props */
function Matches({ rounds }) {
  const [chosen, setChosen] = useState("");
  const numbers = Object.keys(rounds);
  if (numbers.length === 0) return null;
  const round = chosen in rounds ? chosen : numbers[numbers.length - 1];
  const choosing = { fields: { round }, change: (/** @type {Entries} */ changes) => setChosen(changes.round) };
  const options = Object.fromEntries(numbers.map((number) => [number, `Round ${number}`]));
  return html`<details>
    <summary>Match cards</summary>
    <${Field} form=${choosing} name="round" label="Matches of" options=${options} />
    ${rounds[round].map((table) => html`<h3>${table.title}</h3><${SheetTable} table=${table} />`)}
  </details>`;
}
