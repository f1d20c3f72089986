// Adding a game between rounds: the opponent's rating, and one tap.
import { figure, SYSTEMS } from "../../format.js";
import { RatingField } from "../../parts/fide-list.js";
import { Fault, Field } from "../../parts/fields.js";
import settings from "../../settings.js";
import { undoable } from "../../store/undo.js";
import { html, useState } from "../../ui.js";
import { choicesOf, dayOf, newGameKey, ratingCells, today, VERSION } from "./fields.js";
import { propose } from "./proposals.js";
import { useTyped } from "./use-typed.js";

/** @typedef {import("./fields.js").Row} Row */

export const RESULTS = { win: "Win", draw: "Draw", loss: "Loss", "": "To play" };
export const COLOURS = { "": "Not given", white: "White", black: "Black" };

/** @type {(cells: [system: string, cell: string][]) => string[]} */
export const kindsOf = (cells) => cells.flatMap(([system]) => settings.systems[system].kinds);
/** @type {(kinds: string[]) => Record<string, string>} */
export const ratedAs = (kinds) => ({ "": "Automatic", ...choicesOf(kinds) });

/** @param {{ form: FormState, work: DeskProps["work"], games: [string, Row][], career?: Json, isUndated: boolean, fault?: string, onAdd: (list: Json) => void }} props */
export function AddGame({ form: record, work, games, career, isUndated, fault, onAdd }) {
  const { system } = record.fields;
  const { usesFideIds } = settings.systems[system];
  const cells = ratingCells(record.fields);
  const kinds = kindsOf(cells);
  const [typed, setTyped, read] = useTyped(`game ${work.saved.id}`, "date");
  const [{ error, done, id: added }, setOutcome] = useState(/** @type {Json} */ ({}));
  const last = games.reduce((a, [, b]) => (dayOf(b) >= dayOf(a) ? b : a), /** @type {Row} */ ({}));
  // Where games are rated with no dates, one date would leave all the others unrated.
  const { event = last.event ?? "", date = isUndated ? "" : today() } = typed ?? {};
  // The list that was chosen is offered again only for the same event, or with no event for the same day.
  const previous = games.findLast(([, row]) => (row.event ?? "") === event && (event || dayOf(row) === date))?.[1];
  /** @type {Row} */
  const fields = { date, event, kind: previous && kinds.includes(previous.kind) ? previous.kind : "", ...typed };
  /** @param {Entries} changes */
  function change(changes) {
    setTyped({ ...read(), ...changes });
    setOutcome({});
  }
  const form = { fields, change, error };

  /** @param {keyof typeof RESULTS} result */
  function add(result) {
    const ratings = Object.fromEntries(cells.map(([, cell]) => [cell, fields[cell]?.trim()]));
    const opponent = Object.values(ratings).find(Boolean);
    if (!opponent) {
      return setOutcome({
        error: { field: "opponent_rating", message: "Give the opponent's rating first, or 0 if unrated." },
      });
    }
    const { date, event, kind, colour, opponent: name } = fields;
    const entered = Object.entries({ date, event, kind, opponent: name, colour, ...ratings, result });
    const game = Object.fromEntries(entered.filter(([, text]) => text));
    const id = newGameKey();
    const done = `Added: ${RESULTS[result].toLowerCase()} against ${game.opponent ?? opponent}.`;
    undoable("Added a game.", () => record.change({ [id]: game, ...(cells.length > 1 && { version: VERSION }) }));
    // It may belong to an event, or be the result of a game that was still to play. Until Python says so, it stands alone.
    propose("page/record-game", work, { game: id }).then(
      ({ changes }) => {
        if (changes[id]) work.change(changes);
        else if (id in changes) undoable("Gave the result to the game that was to play.", () => work.change(changes));
      },
      () => {},
    );
    setTyped(Object.fromEntries(Object.entries(typed ?? {}).filter(([key]) => ["date", "event"].includes(key))));
    setOutcome({ done, id });
    if (game.kind) onAdd({ system: cells.find(([, cell]) => game[cell])?.[0], kind: game.kind });
  }

  return html`<div class="add-game wide" role="group" aria-label="New game">
    ${
      cells.length === 1
        ? html`<${RatingField} isFide=${usesFideIds} form=${form} name="opponent_rating" label="Add a game" inputmode="decimal" placeholder="Opponent's rating, or 0" />`
        : html`<p class="hint"><b>Add a game.</b> Give the opponent's rating under each body that rates it, or 0 if unrated.</p>
            <div class="fields">
              ${cells.map(([each, cell]) => html`<${RatingField} key=${cell} isFide=${settings.systems[each].usesFideIds} form=${form} name=${cell} label="Opponent's ${SYSTEMS[each]}" inputmode="decimal" />`)}
            </div>`
    }
    ${cells.length === 1 && career?.live_rating && html`<p class="echo" aria-hidden="true">Live ${figure(career.live_rating, 1)}</p>`}
    <div class="fields">
      <${Field} form=${form} name="opponent" label="Opponent" placeholder="optional" autocapitalize="words" />
      <${Field} form=${form} name="colour" label="Your colour" options=${COLOURS} />
      <${Field} form=${form} name="event" label="Event" placeholder="optional" autocapitalize="words" isWide />
      <${Field} form=${form} name="date" label="Date" type="date" />
      ${kinds.length > 0 && html`<${Field} form=${form} name="kind" label="Rated as" options=${ratedAs(kinds)} />`}
    </div>
    <div class="buttons results">
      ${Object.entries(RESULTS).map(([result, text]) => html`<button type="button" onClick=${() => add(/** @type {keyof typeof RESULTS} */ (result))}>${text}</button>`)}
    </div>
    <p class="hint" role="status">${added in record.fields && done}</p>
    <${Fault} message=${done && fault} />
  </div>`;
}
