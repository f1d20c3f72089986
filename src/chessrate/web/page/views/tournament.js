// A whole tournament, from its file.
import { SYSTEMS, count, forPage, listName } from "../format.js";
import { Notes, Panel, Region, Table } from "../parts/answer.js";
import { sentence } from "../parts/checklist.js";
import { Field, Form, MoreFields, OtherFault, requestFor } from "../parts/fields.js";
import { Downloads, ExtraFile, FilePicker, blamingFiles, filesOf, reportFormats } from "../parts/files.js";
import { ListPanel } from "../parts/fide-list.js";
import { html, useMemo, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";
import { PlayerCard } from "./player-card.js";
import { editedRows, editorFor } from "./player-edits.js";
import { Standings } from "./standings.js";

const KINDS = { standard: "Standard", rapid: "Rapid", blitz: "Blitz", regular: "Regular", quick: "Quick", dual: "Dual" };
const SPECS = [
  { name: "system", options: { "": "By the file", ...SYSTEMS } },
  { name: "kind", options: { "": "By the file", ...KINDS } },
  { name: "date", type: "date" },
  { name: "time_control" },
  { name: "k", label: "K for everyone", inputmode: "decimal" },
  { name: "start", inputmode: "decimal", placeholder: "1500" },
  { name: "columns", placeholder: "white,black,result" },
  { name: "encoding", placeholder: "cp1251" },
  { name: "federation", label: "Host federation", maxlength: 3 },
];
const NORMS = { name: "norms", label: "Check for FIDE title norms", isCheck: true };
const TRF_SPECS = [{ name: "name" }, { name: "city" }, { name: "arbiter" }, { name: "end_date", type: "date" }, { name: "round_dates" }];
const INVITATION = "Drop a TRF, a PGN, a crosstable or a list of games here. It stays on this device.";

function Tournament({ fields, change }) {
  const files = filesOf(fields);
  const options = requestFor(fields, [...SPECS, NORMS]);
  const request = useMemo(
    () => files && { files, ...options, players: [fields.players, ...editedRows(fields.edits)].filter(Boolean) },
    [fields.files, fields.pasted, fields.players, fields.edits, JSON.stringify(options)],
  );
  const answering = useAnswer("api/rate", request);
  const error = blamingFiles(answering.error);
  const form = { fields, change, error };
  const events = error?.field === "files" ? null : answering.answer?.events;
  const event = events?.[fields.event] ?? events?.[0];
  const editor = event && editorFor(event, events, form, request);

  return html`<div class="view single">
    <${Form}>
      <${FilePicker} form=${form} invitation=${INVITATION} example="spring-open.trf" cleared=${{ edits: {}, event: "0", players: null }} />
      ${event?.system === "fide" && html`<${Field} form=${form} ...${NORMS} />`}
      ${files && html`<${MoreFields} form=${form} specs=${SPECS} title="System, date and other options"><${ExtraFile} form=${form} name="players" label="Players file" /><//>`}
      ${files && html`<${ListPanel} onChange=${() => change({ edits: { ...fields.edits } })} />`}
      ${!editor?.fault && html`<${OtherFault} error=${error} shown=${["files", ...SPECS.map(({ name }) => name)]} />`}
    <//>
    <${Region} kind="detail" answering=${answering}>
      ${event ? html`<${Event} ...${{ event, events, form, editor, request }} />` : answering.isWaiting && html`<p class="empty" role="status">Reading the file…</p>`}
    <//>
  </div>`;
}

function Event({ event, events, form, editor, request }) {
  const [opened, setOpened] = useState();
  const player = event.players.find(({ number }) => number === opened);
  const choices = Object.fromEntries(events.map((each, index) => [index, `${each.name} (${listName(each)})`]));
  const { system, kind, k, start, norms, ...shared } = request;
  const forTrf = { ...shared, ...requestFor(form.fields, TRF_SPECS), section: event.section, kind: event.system === "fide" ? kind : null };
  const formats = { ...reportFormats("rate", request), trf: { text: "TRF", command: "trf", request: forTrf } };
  return html`
    <section class="panel">
      <div class="title">
        <div>
          <h2 class="name">${event.name}</h2>
          <p class="hint">${[listName(event), event.date, count(event.players.length, "player")].filter(Boolean).join(" · ")}</p>
        </div>
        ${events.length > 1 && html`<${Field} form=${form} name="event" label="Section" options=${choices} />`}
      </div>
      <${Standings} event=${event} editor=${editor} open=${setOpened} />
      <${Downloads} name="ratings" formats=${formats} />
      <${MoreFields} form=${form} specs=${TRF_SPECS} title="Details for the TRF" />
    </section>
    <${Norms} players=${event.players} isAsked=${norms && event.system === "fide"} />
    <${Audit} players=${event.players.filter(({ audit }) => audit)} />
    <${Panel} title="How this was worked out"><${Notes} notes=${event.notes} /><//>
    ${player && html`<${PlayerCard} ...${{ player, event, editor, request }} close=${() => setOpened(null)} />`}
  `;
}

function Norms({ players, isAsked }) {
  const rows = players.flatMap(({ name, norms, uschess_norm: us }) =>
    (us ? [{ title: us.title, summary: "achieved" }] : norms).map((norm) => ({ name, ...norm })),
  );
  if (rows.length === 0) return isAsked && html`<${Panel} title="Norms"><p>No norm, and no near miss.</p><//>`;
  const columns = { Name: (row) => row.name, Norm: (row) => row.title, Verdict: (row) => sentence(row.summary) };
  return html`<${Panel} title="Norms"><${Table} label="Norms" columns=${columns} rows=${rows} /><//>`;
}

function Audit({ players }) {
  if (players.length === 0) return null;
  const differing = players.filter(({ audit }) => !audit.agrees);
  const columns = {
    Name: ({ name }) => name,
    "#Official": ({ audit }) => audit.official_rating ?? audit.official_change,
    "#Ours": ({ audit, new_rating_exact: exact, change }) => (audit.official_rating ? exact : change)?.toFixed(2),
    "Likely cause": ({ audit }) => forPage(audit.cause),
  };
  return html`<${Panel} title="Audit">
    <p>${players.length - differing.length} of ${players.length} agree with the official result.</p>
    ${differing.length > 0 && html`<${Table} label="Differences" columns=${columns} rows=${differing} />`}
  <//>`;
}

export const tournamentView = { title: "Tournament", View: Tournament, fields: { edits: {}, event: "0" } };
