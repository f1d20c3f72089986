// A file of games, replayed, and the list that a kept club shows too.
import { count, figure } from "../format.js";
import { Change, OtherNotes, Panel, Region, Table, Warnings, Working } from "../parts/answer.js";
import { Chart, Legend } from "../parts/chart.js";
import { Downloads, reportFormats, stemOf } from "../parts/downloads.js";
import { Fields, Form, MoreFields, OtherFault, rareOf, requestFor, specNamed, specsOf, usualOf } from "../parts/fields.js";
import { ExtraFile, FilePicker, blamingFiles, filesOf } from "../parts/files.js";
import { Roster } from "../parts/roster.js";
import settings from "../settings.js";
import { html, useLayoutEffect, useMemo, useRef } from "../ui.js";
import { useAnswer } from "../use-answer.js";
import { Fitted } from "./club/fitted.js";

const DECLARED = specsOf(settings.fields.history);
const INITIAL = specNamed(DECLARED, "initial");
const INVITATION = "Drop a spreadsheet of games, or a PGN, here. It stays on this device.";
const DAY = 86_400_000;
const FIRST_DAY_OF_1970 = 719_163;
const RECENT = { title: "Recent", value: (player) => player.recent_change, cell: (player) => html`<${Change} value=${player.recent_change} />` };
const MOVEMENT = [
  { title: "Points", value: (player) => player.points_gained, cell: (player) => (player.idle ? html`<small>idle</small>` : html`<${Change} value=${player.points_gained} />`) },
  { title: "Places", value: (player) => player.places_gained, cell: ({ places_gained: gained }) => (gained === null ? "new" : gained ? `${gained > 0 ? "+" : "−"}${Math.abs(gained)}` : "=") },
];
const HEAD_TO_HEAD = { Opponent: (row) => row[0], "#Wins": (row) => row[1], "#Draws": (row) => row[2], "#Losses": (row) => row[3] };

export function RatedFile({ fields, change, children }) {
  const system = fields.system ?? Object.keys(settings.methods)[0];
  const foreign = Object.entries(settings.methods).flatMap(([name, options]) => (name === system ? [] : options));
  const own = DECLARED.filter(({ name }) => !foreign.includes(name));
  const [usual, rare] = [usualOf(own), rareOf(own)];
  const specs = [...usual, ...rare];
  const files = filesOf(fields);
  const options = requestFor(fields, specs);
  const request = useMemo(() => files && { files, initial: fields.initial, ...options }, [fields.files ?? fields.pasted, fields.initial, JSON.stringify(options)]);
  const answering = useAnswer("page/club", useMemo(() => request && { ...request, player: fields.player }, [request, fields.player]));
  const error = blamingFiles(answering.error);
  const form = { fields, change: (changes) => change({ player: null, ...changes }), error };
  const answer = !request || error?.field === "files" ? null : answering.answer;

  return html`<div class="view single roster-view">
    <${Form}>
      ${children}
      <${FilePicker} form=${fields.files ? { fields, change, error } : form} invitation=${INVITATION} example="club-ladder.csv" />
      ${files &&
      html`<${Fields} form=${form} specs=${usual} />
        <${MoreFields} form=${form} specs=${rare} others=${[INITIAL]}><${ExtraFile} form=${form} ...${INITIAL} /><//>`}
      <${OtherFault} error=${error} shown=${["files", INITIAL.name, ...specs.map(({ name }) => name)]} />
    <//>
    <${Region} kind="detail" answering=${answering}>
      ${answer ? html`<${Ratings} ...${answer} request=${request} name=${fields.files ? stemOf(files[0].name) : "club"} form=${{ fields, change }} chosen=${fields.player} choose=${(player) => change({ player })} />` : answering.isWaiting && html`<p class="empty" role="status">Rating the games…</p>`}
    <//>
  </div>`;
}

export function Ratings({ result, lines, is_by_date: isByDate, opponents, request, name, form, chosen, choose }) {
  const minor = (title, name) => ({ title, isMinor: true, value: (player) => player[name], cell: (player) => figure(player[name], 0) });
  const columns = [
    { title: "Place", short: "#", value: (player) => player.place, startsLow: true },
    {
      title: "Name",
      isText: true,
      value: (player) => player.name,
      cell: ({ name }) => html`<button type="button" class="link" aria-pressed=${name === chosen} onClick=${() => choose(name === chosen ? null : name)}>${name}</button>`,
    },
    { title: "Rating", value: (player) => player.rating, cell: (player) => html`<b>${figure(player.rating, 0)}</b>${player.provisional && html`<abbr title="provisional">?</abbr>`}` },
    ...(result.players[0]?.deviation ? [minor("Deviation", "deviation")] : []),
    { title: "Games", value: (player) => player.career_games, isMinor: Boolean(result.since) },
    ...[minor("Wins", "career_wins"), minor("Draws", "career_draws"), minor("Losses", "career_losses"), minor("Peak", "peak")],
    ...(result.since ? MOVEMENT : [RECENT]),
  ];
  const dateText = (ordinal) => new Date((ordinal - FIRST_DAY_OF_1970) * DAY).toISOString().slice(0, 10);
  const names = lines.map(({ name }) => name);
  const legend = useRef(null);
  const charted = names.length === 1 && names[0] === chosen && chosen;
  useLayoutEffect(() => void (charted && legend.current.closest(".panel").scrollIntoView({ block: "start" })), [charted]);
  return html`
    <${Warnings} result=${result} />
    ${lines.length > 0 &&
    html`<${Panel} title=${chosen ? `${names[0]} over time` : "The leaders over time"}>
      <${Chart} label="The ratings of ${names.join(", ")} over time" lines=${lines.map(({ points }) => points)} xText=${isByDate ? dateText : String} xRoom=${isByDate ? 130 : 70} height=${240} />
      <${Legend} names=${names} listRef=${legend} />
      ${opponents.length > 0 && html`<${Table} label="Head to head" columns=${HEAD_TO_HEAD} rows=${opponents} />`}
    <//>`}
    <${Panel} title="Leaderboard after ${count(result.games, "game")}">
      <${Roster} form=${form} label="Leaderboard" columns=${columns} players=${result.players} keyOf=${(player) => player.name} />
      ${result.since && html`<p class="hint">Points and places are those gained since ${result.since}.</p>`}
      ${result.unranked.length > 0 && html`<p class="hint">With too few games to be ranked: ${result.unranked.slice(0, 30).map((player) => `${player.name} (${figure(player.rating, 0)})`).join(", ")}${result.unranked.length > 30 && ", and more"}.</p>`}
      <${Downloads} name="${name} leaderboard" formats=${reportFormats("history", request)} />
    <//>
    ${result.best_k && html`<${Trials} result=${result} />`}
    <${Fitted} request=${request} />
    <${Panel} title="How this was worked out"><${OtherNotes} result=${result} /><${Working} steps=${result.steps} /><//>
  `;
}

function Trials({ result }) {
  const columns = {
    "#K": ({ k }) => (k === result.best_k ? html`<b>${k}</b>` : k),
    "#Log loss": (trial) => trial.log_loss.toFixed(4),
    "#Brier score": (trial) => trial.brier.toFixed(4),
  };
  return html`<${Panel} title="K ${result.best_k} predicted these games best"><${Table} label="Which K" columns=${columns} rows=${result.k_trials} /><//>`;
}
