// The club's games, newest first and a few at a time: to find, correct and delete.
import { count } from "../../format.js";
import { Panel } from "../../parts/answer.js";
import { Field } from "../../parts/fields.js";
import { nameSearch } from "../../parts/name-search.js";
import { html, useMemo, useState } from "../../ui.js";
import { faultIn } from "./add-game.js";
import { gameText, LAST_DAY, nameOf, namesOf, RESULTS, resultText, survivor } from "./kept.js";

const [AT_FIRST, MORE] = [15, 100];

/** @type {(game: Json) => string} */
const whenOf = ({ date = "", time = "" }) => `${date} ${time}`.trim();
/** @type {(game: Json) => (string | number)[]} A game with no time or no order follows its day's others. */
const placeOf = ({ date = "", time = "24", order = Infinity }) => [date, time, order];

/** @type {(a: Json, b: Json) => number} */
function newestFirst(a, b) {
  const [one, other] = [placeOf(a), placeOf(b)];
  const at = one.findIndex((part, index) => part !== other[index]);
  return at < 0 ? 0 : one[at] < other[at] ? 1 : -1;
}

/** @param {{ form: FormState, games: [string, Json][], members: [string, Json][] }} props */
export function Games({ form, games, members }) {
  const [{ search = "" }, setSearch] = useState(/** @type {Entries} */ ({}));
  const [most, setMost] = useState(AT_FIRST);
  const [deleted, setDeleted] = useState(/** @type {[string, Json][]} */ ([]));
  const found = useMemo(() => {
    const fits = nameSearch(search);
    const fitting = games.filter(([, game]) => fits(`${gameText(form.fields, game)} ${game.date ?? ""}`));
    return fitting.reverse().sort(([, a], [, b]) => newestFirst(a, b));
  }, [games, search]);

  /** @type {(key: string, game: Json) => void} An imported game leaves a trace, so that its file does not bring it back. */
  function remove(key, game) {
    setDeleted([[key, game], ...deleted]);
    form.change({ [key]: game.seen ? { deleted: true, seen: game.seen, source: game.source } : null });
  }
  function undo() {
    form.change(Object.fromEntries(deleted.slice(0, 1)));
    setDeleted(deleted.slice(1));
  }
  return html`<${Panel} title=${count(games.length, "game")}>
    ${games.length > 0 && html`<${Field} form=${{ fields: { search }, change: setSearch }} name="search" type="search" label="Find a game" placeholder="Names or date" />`}
    ${deleted.length > 0 && html`<p class="buttons"><span role="status">Deleted: ${gameText(form.fields, deleted[0][1])}</span><button type="button" onClick=${undo}>Undo</button></p>`}
    <ul class="logged" aria-label="The club's games">
      ${found.slice(0, most).map(([key, game]) => html`<${GameRow} key=${key} id=${key} ...${{ game, form, members, remove }} />`)}
    </ul>
    ${search && found.length === 0 && html`<p class="hint">No game fits.</p>`}
    ${found.length > most && html`<button type="button" onClick=${() => setMost(most + MORE)}>Show more games</button>`}
  <//>`;
}

/** @param {{ id: string, game: Json, form: FormState, members: [string, Json][], remove: (key: string, game: Json) => void }} props */
function GameRow({ id, game, form, members, remove }) {
  const [edits, setEdits] = useState(/** @type {Entries | null} */ (null));
  const sides = { white: survivor(form.fields, game.white), black: survivor(form.fields, game.black) };
  /** @type {Entries} */
  const fields = { ...game, ...sides, ...edits };
  const isUndated = game.date && !fields.date;
  const error = faultIn(fields) ?? (isUndated ? { field: "date", message: "Give the date." } : null);
  const editing = { fields, change: (/** @type {Entries} */ more) => setEdits({ ...edits, ...more }), error };
  function save() {
    const { order: _order, ...unplaced } = game;
    form.change({ [id]: { ...(fields.date === game.date ? game : unplaced), ...edits } });
    setEdits(null);
  }
  const text = gameText(form.fields, game);
  const list = form.fields[LAST_DAY];
  const isCovered = game.date < list?.date || id in (list?.keys ?? {});
  return html`<li aria-label=${text}>
    <div>
      ${nameOf(form.fields, game.white)} <b class="score">${resultText(game.result)}</b> ${nameOf(form.fields, game.black)}
      <small>${whenOf(game) || "No date"}${sides.white === sides.black && " · not rated: one member is on both sides"}</small>
    </div>
    <button type="button" aria-label="Edit ${text}" aria-expanded=${Boolean(edits)} onClick=${() => setEdits(edits ? null : {})}>Edit</button>
    ${
      edits &&
      html`<div class="fields wide">
        ${isCovered && html`<p class="hint wide">The starting list covers this game, so a correction changes no rating. To rate it again, remove the starting list under Members.</p>`}
        <${Field} form=${editing} name="white" label="White" options=${namesOf(members)} />
        <${Field} form=${editing} name="black" label="Black" options=${namesOf(members)} />
        <${Field} form=${editing} name="result" label="Result" options=${{ ...RESULTS, [game.result]: resultText(game.result) }} />
        <${Field} form=${editing} name="date" label="Date" type="date" />
        ${game.season !== undefined && html`<${Field} form=${editing} name="season" label="Season" />`}
        <div class="buttons wide">
          <button type="button" disabled=${Boolean(error)} onClick=${save}>Save</button>
          <button type="button" onClick=${() => setEdits(null)}>Cancel</button>
          <button type="button" class="danger" onClick=${() => remove(id, game)}>Delete</button>
        </div>
      </div>`
    }
  </li>`;
}
