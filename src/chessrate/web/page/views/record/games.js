// The record's games, newest first and a few at a time: to find, correct, finish and delete.
import { count, listName, SYSTEMS } from "../../format.js";
import { Change, Panel } from "../../parts/answer.js";
import { Fault, Field, Fields } from "../../parts/fields.js";
import { nameSearch } from "../../parts/name-search.js";
import { undoable } from "../../store/undo.js";
import { html, useMemo, useState } from "../../ui.js";
import { COLOURS, kindsOf, RESULTS, ratedAs } from "./add-game.js";
import { capital, dayOf, ratingCells, VERSION } from "./fields.js";
import { useTyped } from "./use-typed.js";

/** @import { GameOutcome } from "./answers.js" */
/** @typedef {import("./fields.js").Row} Row */
/** @typedef {{ key: string, row: Row, number: number }} Game */

const [AT_FIRST, MORE] = [5, 50];
const NO_DATE = "no date";

/** @param {{ form: FormState, games: [string, Row][], outcomes?: Record<string, GameOutcome>, faultyId?: string, fault?: string }} props */
export function Games({ form, games, outcomes, faultyId, fault }) {
  const [{ search = "" }, setSearch] = useState(/** @type {Entries} */ ({}));
  const [most, setMost] = useState(AT_FIRST);
  const all = useMemo(() => {
    const numbered = games.map(([key, row], index) => ({ key, row, number: index + 1 }));
    // Games with no date come last, as an old PGN can have enough of them to bury today's.
    return numbered.reverse().sort((a, b) => dayOf(b.row).localeCompare(dayOf(a.row)));
  }, [games]);
  const found = useMemo(() => {
    const fits = nameSearch(search);
    return all.filter(({ row, number }) =>
      fits(`game ${number} ${dayOf(row) ? "" : NO_DATE} ${Object.values({ ...row, was: "", imported: "" }).join(" ")}`),
    );
  }, [all, search]);
  if (games.length === 0) return null;

  const shown = found.slice(0, most);
  const faulty = all.filter((game) => game.key === faultyId && !shown.includes(game));
  return html`<${Panel} title=${count(games.length, "game")}>
    ${(games.length > AT_FIRST || search) && html`<${Field} form=${{ fields: { search }, change: setSearch }} name="search" type="search" label="Find a game" placeholder="Opponent, event or date" />`}
    <ul class="logged" aria-label="Your games">
      ${[...faulty, ...shown].map(
        (game) =>
          html`<${GameRow} key=${game.key} ...${{ game, form }} outcome=${outcomes?.[game.key]} fault=${game.key === faultyId && fault} />`,
      )}
    </ul>
    ${search && found.length === 0 && html`<p class="hint">No game fits.</p>`}
    ${found.length > most && html`<button type="button" onClick=${() => setMost(most + MORE)}>Show more games</button>`}
  <//>`;
}

/** @param {{ game: Game, form: FormState, outcome?: GameOutcome, fault?: string }} props */
function GameRow({ game, form, outcome, fault }) {
  const { key, row, number } = game;
  const [edits, setEdits] = useTyped(key);
  const cells = ratingCells(form.fields);
  /** @param {Row} changes */
  function save(changes) {
    // An imported game remembers what its file has, so that the file does not undo this.
    const was = row.was ?? (row.imported && row.result && row);
    const kept = Object.entries({ ...row, ...changes, was }).filter(([, value]) => value && String(value).trim());
    undoable(`Changed game ${number}.`, () => form.change({ [key]: Object.fromEntries(kept), version: VERSION }));
    setEdits(null);
  }
  function remove() {
    const trace = row.imported && { [`deleted ${key}`]: row };
    undoable(`Deleted game ${number}.`, () => form.change({ [key]: null, ...trace }));
    setEdits(null);
  }
  const written = cells.map(([, cell]) => row[cell]).find(Boolean) ?? "0";
  const strength = outcome?.rating ?? (Number(written) === 0 ? "unrated" : written);
  const changes = outcome && !outcome.reason ? [[outcome.system, outcome.change], ...outcome.further] : [];
  const isNamed = cells.length > 1 && !row.online_site;
  const online = row.online_site && listName({ system: row.online_site, kind: row.online_speed });
  const name = row.opponent || outcome?.opponent;
  const about = [`Game ${number}`, dayOf(row) || NO_DATE, row.event, row.colour, online || row.kind];
  const results = Object.entries(RESULTS).filter(([result]) => result);
  const editing = {
    fields: { ...row, ...edits },
    change: (/** @type {Row} */ more) => setEdits({ ...edits, ...more }),
  };
  const crosstable = form.fields[row.crosstable];
  return html`<li aria-label="Game ${number}">
    <div>
      <b>${capital(row.result || "to play")}</b> ${name ? `${name} (${strength})` : strength}${" "}
      ${changes.map(([system, value]) => html`<span class="gained">${isNamed && `${SYSTEMS[system ?? ""]} `}<${Change} value=${value} system=${system} /></span>${" "}`)}
      <small>${about.filter(Boolean).join(" · ")}${outcome?.reason && ` · not rated: ${outcome.reason}`}</small>
    </div>
    <button type="button" aria-label="Edit game ${number}" aria-expanded=${Boolean(edits)} onClick=${() => setEdits(edits ? null : {})}>Edit</button>
    <${Fault} message=${fault} />
    ${!row.result && !edits && html`<div class="buttons wide">${results.map(([result, text]) => html`<button type="button" onClick=${() => save({ result })}>${text}</button>`)}</div>`}
    ${
      edits &&
      html`<div class="fields wide">
        ${crosstable && html`<p class="hint wide">This game is also read from ${crosstable.name}. Remove that crosstable before you change its result or opponent, or delete it.</p>`}
        <${Fields} form=${editing} specs=${columnsOf(cells, row)} />
        <div class="buttons wide">
          <button type="button" onClick=${() => save(edits)}>Save</button>
          <button type="button" onClick=${() => setEdits(null)}>Cancel</button>
          <button type="button" class="danger" disabled=${Boolean(crosstable)} onClick=${remove}>Delete</button>
        </div>
      </div>`
    }
  </li>`;
}

/** @type {(cells: [string, string][], row: Row) => Json[]} */
function columnsOf(cells, { kind, result, online_site: site, ...row }) {
  const [number, date] = [{ inputmode: "decimal" }, { type: "date" }];
  const ratings =
    cells.length > 1 && !site
      ? cells.map(([each, name]) => ({ name, label: `Opponent's ${SYSTEMS[each]}`, ...number }))
      : [{ name: "opponent_rating", label: "Opponent's rating", ...number }];
  // Only a file sets these. On the page, a blank rating says as much.
  const marks = cells
    .filter(([each]) => row[`${each}_rated`])
    .map(([each]) => ({ name: `${each}_rated`, label: `${SYSTEMS[each]} rated`, options: { no: "No", "": "Yes" } }));
  const terms = cells
    .flatMap(([each]) => [
      { name: `list_${each}`, label: `Month of its ${SYSTEMS[each]} list`, placeholder: "2026-05" },
      { name: `k_${each}`, label: `${SYSTEMS[each]} K`, ...number },
      { name: `rated_from_${each}`, label: `${SYSTEMS[each]}: event rated from`, ...number },
    ])
    .filter(({ name }) => row[name]);
  return [
    ...ratings,
    ...(site ? [{ name: "online_rating", label: "Your rating after", ...number }] : []),
    {
      name: "result",
      label: "Result",
      options: result ? RESULTS : { "": RESULTS[""], .../** @type {Row} */ (RESULTS) },
    },
    { name: "opponent", label: "Opponent" },
    { name: "colour", label: "Your colour", options: COLOURS },
    { name: "event", label: "Event", isWide: true },
    { name: "date", label: "Date", ...date },
    { name: "kind", label: "Rated as", options: ratedAs([...kindsOf(cells), ...(kind ? [kind] : [])]) },
    { name: "rated", label: "Rated", options: { "": "Yes", no: "No" } },
    ...marks,
    { name: "round", label: "Round", ...number },
    { name: "start", label: "Event's first day", ...date },
    { name: "end", label: "Event's last day", ...date },
    { name: "list", label: "Month of its list", placeholder: "2026-05" },
    { name: "k", label: "K", ...number },
    { name: "time_control", label: "Time control", placeholder: "90+30" },
    { name: "opponent_post", label: "Their rating after", ...number },
    { name: "opponent_id", label: "Their FIDE ID", ...number },
    { name: "my_rating", label: "Your rating then", ...number },
    ...(row.rated_from ? [{ name: "rated_from", label: "Event rated from", ...number }] : []),
    ...terms,
  ];
}
