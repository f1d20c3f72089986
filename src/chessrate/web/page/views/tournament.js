// A whole tournament, from its file.
import { count, listName } from "../format.js";
import { OtherNotes, Panel, Region, Table, Warnings } from "../parts/answer.js";
import { sentence } from "../parts/checklist.js";
import { Field, Form, MoreFields, OtherFault, requestFor, specNamed, specsOf } from "../parts/fields.js";
import { Downloads, ExtraFile, FilePicker, blamingFiles, filesOf, reportFormats } from "../parts/files.js";
import { ListPanel } from "../parts/fide-list.js";
import settings from "../settings.js";
import { html, useMemo, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";
import { PlayerCard } from "./player-card.js";
import { editedRows, editorFor } from "./player-edits.js";
import { Standings } from "./standings.js";

const DECLARED = specsOf(settings.fields.rate);
const NORMS = specNamed(DECLARED, "norms");
const SPECS = DECLARED.filter((spec) => spec !== NORMS && !spec.isFile);
const TRF_NAMES = ["files", ...settings.fields.trf.map(({ name }) => name)];
const TRF_SPECS = specsOf(settings.fields.trf).filter(({ name }) => name !== "section" && !specNamed(DECLARED, name));
const INVITATION = "Drop a TRF, a PGN, a crosstable or a list of games here. It stays on this device.";
const usesFideIds = (event) => settings.systems[event.system].usesFideIds;

function Tournament({ fields, change }) {
  const files = filesOf(fields);
  const options = requestFor(fields, [...SPECS, NORMS]);
  const request = useMemo(
    () => files && { files, ...options, players: [fields.players, ...editedRows(fields.edits)].filter(Boolean) },
    [fields.files, fields.pasted, fields.players, fields.edits, JSON.stringify(options)],
  );
  const answering = useAnswer("page/rate", request);
  const error = blamingFiles(answering.error);
  const form = { fields, change, error };
  const events = error?.field === "files" ? null : answering.answer?.events;
  const event = events?.[fields.event] ?? events?.[0];
  const editor = event && editorFor(event, events, form, request);

  return html`<div class="view single">
    <${Form}>
      <${FilePicker} form=${form} invitation=${INVITATION} example="spring-open.trf" cleared=${{ edits: {}, event: "0", players: null }} />
      ${event && usesFideIds(event) && html`<${Field} form=${form} ...${NORMS} />`}
      ${files && html`<${MoreFields} form=${form} specs=${SPECS} title="System, date and other options"><${ExtraFile} form=${form} ...${specNamed(DECLARED, "players")} /><//>`}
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
  const { kind, norms } = request;
  const shared = Object.fromEntries(Object.entries(request).filter(([name]) => TRF_NAMES.includes(name)));
  const forTrf = { ...shared, ...requestFor(form.fields, TRF_SPECS), section: event.section, kind: usesFideIds(event) ? kind : null };
  const formats = { ...reportFormats("rate", request), trf: { text: "TRF", command: "trf", request: forTrf } };
  return html`
    <${Warnings} result=${event} />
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
    <${Norms} players=${event.players} isAsked=${norms && usesFideIds(event)} />
    <${Audit} players=${event.players.filter(({ audit }) => audit)} />
    <${Panel} title="How this was worked out"><${OtherNotes} result=${event} /><//>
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
    "Likely cause": ({ audit }) => audit.cause,
  };
  return html`<${Panel} title="Audit">
    <p>${players.length - differing.length} of ${players.length} agree with the official result.</p>
    ${differing.length > 0 && html`<${Table} label="Differences" columns=${columns} rows=${differing} />`}
  <//>`;
}

export const tournamentView = { title: "Tournament", View: Tournament, fields: { edits: {}, event: "0" } };
