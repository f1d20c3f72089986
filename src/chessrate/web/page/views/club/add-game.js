// Adding a game on a club night: two members, and one tap.
import { count, figure } from "../../format.js";
import { Field } from "../../parts/fields.js";
import { undoable } from "../../store/undo.js";
import { html, useState } from "../../ui.js";
import { today } from "../record/fields.js";
import { useTyped } from "../record/use-typed.js";
import { gameText, nameOf, namesOf, newKey, RESULTS } from "./stored.js";

/** @type {(game: Json) => { field: string, message: string } | null} */
export function faultIn({ white, black, date }) {
  if (!white || !black) return { field: white ? "black" : "white", message: "Choose a member." };
  if (white === black) return { field: "black", message: "Choose two different members." };
  // A browser takes a year typed as 26 for the year 26.
  return date && !/^[12]\d{3}-/.test(date) ? { field: "date", message: "Give the year in four digits." } : null;
}

/** @param {{ form: FormState, id: string, games: [string, Json][], members: [string, Json][], contents?: import("./answers.js").Contents, result?: Json }} props */
export function AddGame({ form: club, id: clubId, games, members, contents, result }) {
  const [typed, setTyped] = useTyped(`game ${clubId}`, "date");
  const [{ error, added }, setOutcome] = useState(/** @type {Json} */ ({}));
  const hidden = members.filter(([, member]) => member.hidden).map(([key, { name }]) => [key, `${name} (hidden)`]);
  /** @type {Record<string, string>} */
  const names = { ...namesOf(members.filter(([, member]) => !member.hidden)), ...Object.fromEntries(hidden) };
  /** @type {(side: string) => string} */
  const chosen = (side) => (names[typed?.[side]] ? typed?.[side] : "");
  const fields = { date: typed?.date ?? today(), white: chosen("white"), black: chosen("black") };
  /** @param {Entries} changes */
  function change(changes) {
    setTyped({ ...typed, ...changes });
    setOutcome({ added });
  }
  const form = { fields, change, error };

  /** @param {string} score */
  function add(score) {
    const fault = faultIn(fields) ?? (fields.date ? null : { field: "date", message: "Give the date." });
    if (fault) return setOutcome({ error: fault });
    const key = newKey("game");
    undoable("Added a game.", () => club.change({ [key]: { ...fields, result: score } }));
    setTyped({ date: typed?.date });
    setOutcome({ added: key });
  }

  const game = club.fields[added];
  const options = { "": "Choose…", ...names };
  const onDay = games.filter(([, { date }]) => date === game?.date).length;
  return html`<div class="add-game wide" role="group" aria-label="Add a game">
    <h2>Add a game</h2>
    <div class="fields">
      <${Field} form=${form} name="white" label="White" options=${options} />
      <${Field} form=${form} name="black" label="Black" options=${options} />
    </div>
    <div class="buttons results">
      ${Object.entries(RESULTS).map(([score, text]) => html`<button type="button" onClick=${() => add(score)}>${text}</button>`)}
    </div>
    <div class="added">
      <p role="status">${
        game?.result &&
        html`Added: <b>${gameText(club.fields, game)}</b>
          <small>${ratingsNow(club.fields, game, result)}${count(onDay, "game")} on ${game.date}.</small>
          ${contents?.games.find(({ id }) => id === added)?.is_covered && html`<span class="fault">It is not rated, since the starting list covers that day.</span>`}`
      }</p>
    </div>
    <${Field} form=${form} name="date" label="Played on" type="date" />
  </div>`;
}

/** @type {(fields: Entries, game: Json, result?: Json) => string} */
function ratingsNow(fields, game, result) {
  /** @type {Json[]} */
  const players = result ? [...result.players, ...result.unranked] : [];
  const [white, black] = [game.white, game.black].map((key) =>
    players.find(({ name }) => name === nameOf(fields, key)),
  );
  return white && black ? `Now ${figure(white.rating, 0)} and ${figure(black.rating, 0)}. ` : "";
}
