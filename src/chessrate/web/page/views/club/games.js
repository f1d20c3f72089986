// The club's games, newest first and a few at a time: to find, correct and delete.
import { count } from "../../format.js";
import { Panel } from "../../parts/answer.js";
import { Field } from "../../parts/fields.js";
import { nameSearch } from "../../parts/name-search.js";
import { undoable } from "../../store/undo.js";
import { html, useMemo, useState } from "../../ui.js";
import { useTyped } from "../record/use-typed.js";
import { faultIn } from "./add-game.js";
import { gameText, nameOf, namesOf, RESULTS, resultText } from "./stored.js";

/** @typedef {import("./answers.js").Contents} Contents */

const [AT_FIRST, MORE] = [15, 100];

/** @type {(game: Json) => string} */
const whenOf = ({ date = "", time = "" }) => `${date} ${time}`.trim();

/** @param {{ form: FormState, contents: Contents, members: [string, Json][] }} props */
export function Games({ form, contents, members }) {
  // The contents are a moment behind a change.
  const games = useMemo(() => contents.games.filter(({ id }) => form.fields[id]?.result), [contents, form.fields]);
  const [{ search = "" }, setSearch] = useState(/** @type {Entries} */ ({}));
  const [most, setMost] = useState(AT_FIRST);
  const found = useMemo(() => {
    const fits = nameSearch(search);
    return games
      .filter((each) =>
        fits(`${gameText(form.fields, { ...form.fields[each.id], ...each })} ${form.fields[each.id].date ?? ""}`),
      )
      .reverse();
  }, [games, search]);

  return html`<${Panel} title=${count(games.length, "game")}>
    ${games.length > 0 && html`<${Field} form=${{ fields: { search }, change: setSearch }} name="search" type="search" label="Find a game" placeholder="Names or date" />`}
    <ul class="logged" aria-label="The club's games">
      ${found.slice(0, most).map((listed) => html`<${GameRow} key=${listed.id} ...${{ listed, form, members }} />`)}
    </ul>
    ${search && found.length === 0 && html`<p class="hint">No game fits.</p>`}
    ${found.length > most && html`<button type="button" onClick=${() => setMost(most + MORE)}>Show more games</button>`}
  <//>`;
}

/** @param {{ listed: Contents["games"][0], form: FormState, members: [string, Json][] }} props */
function GameRow({ listed: { id, is_covered: isCovered, ...sides }, form, members }) {
  const game = form.fields[id];
  const [edits, setEdits] = useTyped(id);
  /** @type {Entries} */
  const fields = { ...game, ...sides, ...edits };
  const isUndated = game.date && !fields.date;
  const error = faultIn(fields) ?? (isUndated ? { field: "date", message: "Give the date." } : null);
  const editing = { fields, change: (/** @type {Entries} */ more) => setEdits({ ...edits, ...more }), error };
  function save() {
    const { order: _order, ...unplaced } = game;
    const saved = { ...(fields.date === game.date ? game : unplaced), ...edits };
    undoable(`Changed the game ${text}.`, () => form.change({ [id]: saved }));
    setEdits(null);
  }
  function remove() {
    // An imported game leaves a trace, so that its file does not bring it back.
    const trace = game.seen ? { deleted: true, seen: game.seen, source: game.source } : null;
    undoable(`Deleted the game ${text}.`, () => form.change({ [id]: trace }));
    setEdits(null);
  }
  const text = gameText(form.fields, { ...game, ...sides });
  return html`<li aria-label=${text}>
    <div>
      ${nameOf(form.fields, sides.white)} <b class="score">${resultText(game.result)}</b> ${nameOf(form.fields, sides.black)}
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
        ${fields.season !== undefined && html`<${Field} form=${editing} name="season" label="Season" />`}
        <div class="buttons wide">
          <button type="button" disabled=${Boolean(error)} onClick=${save}>Save</button>
          <button type="button" onClick=${() => setEdits(null)}>Cancel</button>
          <button type="button" class="danger" onClick=${remove}>Delete</button>
        </div>
      </div>`
    }
  </li>`;
}
