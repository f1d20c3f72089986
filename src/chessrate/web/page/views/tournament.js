// A whole tournament, from its file.
import { count, listName } from "../format.js";
import { OtherNotes, Panel, Region, Table, Warnings } from "../parts/answer.js";
import { sentence } from "../parts/checklist.js";
import { ListPanel } from "../parts/fide-list.js";
import { Field, Form, MoreFields, OtherFault, requestFor, specNamed, specsOf } from "../parts/fields.js";
import { ExtraFile, FilePicker } from "../parts/files.js";
import settings from "../settings.js";
import { recall, remember } from "../store/tab.js";
import { call } from "../transport/index.js";
import { html, useState } from "../ui.js";
import { PlayerCard } from "./player-card.js";
import { Corrections, editorFor } from "./player-edits.js";
import { Standings } from "./standings.js";
import { TournamentFiles } from "./tournament-files.js";
import { hasTeams, Places } from "./tournament-places.js";
import { useRated } from "./use-rated.js";

/** @import { Rated } from "./use-rated.js" */

/** @type {Json[]} */
const DECLARED = specsOf(settings.fields.rate);
const NORMS = specNamed(DECLARED, "norms");
const PLAYERS = specNamed(DECLARED, "players");
const SPECS = DECLARED.filter((spec) => spec !== NORMS && !spec.isFile);
const SHOWN = ["files", PLAYERS.name, ...SPECS.map(({ name }) => name)];
const INVITATION = "Drop a TRF, a PGN, a crosstable or a list of games here. It stays on this device.";

/** @type {(event: Json) => boolean} */
const usesFideIds = (event) => settings.systems[event.system].usesFideIds;
/** @type {(event: Json) => string} */
const keyOf = ({ section, kind }) => `${section} ${kind}`;
/** @type {(event: Json) => string} */
const listOf = ({ system, kind }) => listName({ system, kind });

/**
 * Sections may share a name, as a match and its playoff do. Then the list comes first, where a phone shows it.
 * @type {(event: Json, events: Json[]) => string}
 */
function labelOf(event, events) {
  const namesakes = events.filter(({ name, section }) => name === event.name && section !== event.section);
  if (namesakes.length === 0) return `${event.name} (${listOf(event)})`;
  return `${event.section}. ${listOf(event)}: ${event.name}`;
}

/**
 * The chosen section stays chosen when an option changes its lists.
 * @type {(events: Json[], key?: string) => Json | undefined}
 */
const chosenOf = (events, key) =>
  events.find((event) => keyOf(event) === key) ??
  events.find(({ section }) => key?.startsWith(`${section} `)) ??
  events[0];

/**
 * The search, the order and the section are ways of looking, so they belong to the tab and change no record.
 * @type {(id: string, first: Entries) => ViewProps}
 */
function useLooking(id, first) {
  const [fields, setFields] = useState(() => JSON.parse(recall(`looking at ${id}`) ?? "null") ?? first);
  /** @param {Entries} changes */
  function change(changes) {
    remember(`looking at ${id}`, JSON.stringify({ ...fields, ...changes }));
    setFields({ ...fields, ...changes });
  }
  return { fields, change };
}

/** @param {DeskProps} props */
function Tournament({ fields: stored, change, work }) {
  // "Kept from both sides" was once a tick box, which any value ticked.
  /** @type {Entries} */
  const fields = stored.both_sides && stored.both_sides !== "no" ? { ...stored, both_sides: "yes" } : stored;
  const rated = useRated(fields, requestFor(fields, [...SPECS, NORMS]));
  const { request, answering, error } = rated;
  const form = { fields, change, error };
  const looking = useLooking(work.saved.id, { event: fields.event });
  const event = chosenOf(rated.events, looking.fields.event);
  /** @type {(files: Json[], earlier: Json[]) => Promise<boolean>} */
  const isNewer = (files, earlier) =>
    call("page/tournament-again", { ...requestFor(fields, SPECS), earlier, files }).then(
      ({ is_same }) => is_same,
      () => false,
    );

  return html`<div class="view single roster-view">
    <${Form}>
      <${FilePicker} form=${form} invitation=${INVITATION} example="spring-open.trf" isNewer=${!work.source && isNewer} />
      ${(fields.norms || (event && usesFideIds(event))) && html`<${Field} form=${form} ...${NORMS} />`}
      ${
        request &&
        html`<${MoreFields} form=${form} specs=${SPECS} others=${[PLAYERS]} title="System, date and other options">
            <${ExtraFile} form=${form} ...${PLAYERS} />
          <//>
          <${ListPanel} onChange=${rated.rateAgain} />`
      }
      <${OtherFault} error=${error} shown=${fields.norms ? [...SHOWN, NORMS.name] : SHOWN} />
    <//>
    <${Region} kind="detail" answering=${answering}>
      ${event && html`<${Section} event=${event} rated=${rated} form=${form} looking=${looking} />`}
      ${!event && answering.isWaiting && html`<p class="empty" role="status">Reading the file…</p>`}
    <//>
  </div>`;
}

/** @param {Json} event */
function summaryOf(event) {
  const isToday = event.messages.some((/** @type {Json} */ { code }) => code === "default-date");
  const date = isToday ? `no date given, so rated as of today, ${event.date}` : event.date;
  return [listOf(event), date, count(event.players.length, "player")].filter(Boolean).join(" · ");
}

/** @param {{ event: Json, rated: Rated, form: FormState, looking: ViewProps }} props */
function Section({ event, rated, form, looking }) {
  const [opened, setOpened] = useState(/** @type {number | null} */ (null));
  const { events, request } = rated;
  /** @type {Json[]} */
  const players = event.players;
  const player = players.find(({ number }) => number === opened);
  const editor = editorFor(event, rated, form);
  const choices = Object.fromEntries(events.map((each) => [keyOf(each), labelOf(each, events)]));
  const choosing = { fields: { event: keyOf(event) }, change: looking.change };
  const chooser =
    events.length > 1 && html`<${Field} form=${choosing} name="event" label="Section" options=${choices} />`;
  const places = html`<${Places} key=${event.section} event=${event} request=${request} form=${form} />`;
  return html`
    <${Warnings} result=${event} />
    ${hasTeams(event) && [chooser && html`<div class="buttons">${chooser}</div>`, places]}
    <section class="panel">
      <div class="title">
        <div>
          <h2 class="name">${event.name}</h2>
          <p class="hint">${summaryOf(event)}</p>
        </div>
        ${!hasTeams(event) && chooser}
      </div>
      <p class="hint on-phone">Choose a name to see the games, or to correct a rating.</p>
      <${Standings} key=${keyOf(event)} event=${event} editor=${editor} form=${looking} open=${setOpened} />
      <${Corrections} rated=${rated} form=${form} />
      <${TournamentFiles} event=${event} rated=${rated} form=${form} />
    </section>
    ${!hasTeams(event) && places}
    <${Norms} players=${players} isAsked=${request?.norms && usesFideIds(event)} />
    <${Audit} players=${players.filter(({ audit }) => audit)} />
    <${Panel} title="How this was worked out"><${OtherNotes} result=${event} /><//>
    ${player && html`<${PlayerCard} ...${{ player, event, editor, request }} close=${() => setOpened(null)} />`}
  `;
}

/** @typedef {Record<string, (row: Json) => unknown>} Columns */

/** @param {{ players: Json[], isAsked: boolean }} props */
function Norms({ players, isAsked }) {
  const rows = players.flatMap(({ name, norms, uschess_norm: us }) =>
    (us ? [{ title: us.title, summary: "achieved" }] : norms).map((/** @type {Json} */ norm) => ({ name, ...norm })),
  );
  if (rows.length === 0) return isAsked && html`<${Panel} title="Norms"><p>No norm, and no near miss.</p><//>`;
  /** @type {Columns} */
  const columns = { Name: (row) => row.name, Norm: (row) => row.title, Verdict: (row) => sentence(row.summary) };
  return html`<${Panel} title="Norms"><${Table} label="Norms" columns=${columns} rows=${rows} /><//>`;
}

/** @param {{ players: Json[] }} props */
function Audit({ players }) {
  if (players.length === 0) return null;
  const differing = players.filter(({ audit }) => !audit.agrees);
  /** @type {Columns} */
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

/** @type {ViewSpec} */
export const tournamentView = { title: "Rate a file", View: Tournament, fields: {} };
