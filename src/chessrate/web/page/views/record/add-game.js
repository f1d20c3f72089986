// Adding a game between rounds: the opponent's rating, and one tap.
import { figure } from "../../format.js";
import { RatingField } from "../../parts/fide-list.js";
import { Fault, Field } from "../../parts/fields.js";
import settings from "../../settings.js";
import { html, useState } from "../../ui.js";
import { choicesOf, dayOf, newGameKey, today } from "./fields.js";
import { propose } from "./proposals.js";

/** @typedef {import("./fields.js").Row} Row */

export const RESULTS = { win: "Win", draw: "Draw", loss: "Loss", "": "To play" };
export const COLOURS = { "": "Not given", white: "White", black: "Black" };

/** @type {(system: string) => Record<string, string>} */
export const kindsOf = (system) => ({ "": "Automatic", ...choicesOf(settings.systems[system].kinds) });

/**
 * What keeps a game in the same event as the last one.
 * @type {(last: Row, game: Row) => Row}
 */
function sharedWith(last, { event, date }) {
  const isOutside = (last.start && date < last.start) || (last.end && date > last.end);
  if (!event || event !== last.event || isOutside) return {};
  const isBounded = last.start && last.end;
  return { start: last.start, end: last.end, time_control: last.time_control, list: isBounded && last.list };
}

/** @param {{ form: FormState, work: DeskProps["work"], games: [string, Row][], career?: Json, isUndated: boolean, fault?: string, onAdd: (kind: string) => void }} props */
export function AddGame({ form: record, work, games, career, isUndated, fault, onAdd }) {
  const { system } = record.fields;
  const { kinds, usesFideIds } = settings.systems[system];
  const [typed, setTyped] = useState(/** @type {Row} */ ({}));
  const [{ error, done }, setOutcome] = useState(/** @type {Json} */ ({}));
  const last = games.reduce((a, [, b]) => (dayOf(b) >= dayOf(a) ? b : a), /** @type {Row} */ ({}));
  const event = typed.event ?? last.event ?? "";
  const kind = event === (last.event ?? "") && kinds.includes(last.kind) ? last.kind : "";
  // Where games are rated with no dates, one date would leave all the others unrated.
  /** @type {Row} */
  const fields = { date: isUndated ? "" : today(), event, kind, ...typed };
  /** @param {Entries} changes */
  function change(changes) {
    setTyped((before) => ({ ...before, ...changes }));
    setOutcome({});
  }
  const form = { fields, change, error };

  /** @param {keyof typeof RESULTS} result */
  function add(result) {
    const opponent = fields.opponent_rating?.trim();
    if (!opponent) {
      return setOutcome({
        error: { field: "opponent_rating", message: "Give the opponent's rating first, or 0 if unrated." },
      });
    }
    const cells = Object.entries({ ...sharedWith(last, fields), ...fields, opponent_rating: opponent, result });
    const game = Object.fromEntries(cells.filter(([, text]) => text));
    const id = newGameKey();
    record.change({ [id]: game });
    // It may be the result of a game that was still to play. If that cannot be found out, both rows stay.
    if (result && games.some(([, row]) => !row.result))
      propose("page/record-result", work, { game: id }).then(
        ({ changes }) => (Object.keys(changes).length > 1 ? work.change(changes) : undefined),
        () => {},
      );
    setTyped(({ opponent_rating: _rating, opponent: _name, colour: _colour, ...rest }) => rest);
    setOutcome({ done: `Added: ${RESULTS[result].toLowerCase()} against ${game.opponent ?? opponent}.` });
    if (game.kind) onAdd(game.kind);
  }

  return html`<div class="add-game wide" role="group" aria-label="New game">
    <${RatingField} isFide=${usesFideIds} form=${form} name="opponent_rating" label="Add a game" inputmode="decimal" placeholder="Opponent's rating, or 0" />
    ${career?.live_rating && html`<p class="echo" aria-hidden="true">Live ${figure(career.live_rating, 1)}</p>`}
    <div class="fields">
      <${Field} form=${form} name="opponent" label="Opponent" placeholder="optional" autocapitalize="words" />
      <${Field} form=${form} name="colour" label="Your colour" options=${COLOURS} />
      <${Field} form=${form} name="event" label="Event" placeholder="optional" autocapitalize="words" isWide />
      <${Field} form=${form} name="date" label="Date" type="date" />
      ${kinds.length > 0 && html`<${Field} form=${form} name="kind" label="Rated as" options=${kindsOf(system)} />`}
    </div>
    <div class="buttons results">
      ${Object.entries(RESULTS).map(([result, text]) => html`<button type="button" onClick=${() => add(/** @type {keyof typeof RESULTS} */ (result))}>${text}</button>`)}
    </div>
    <p class="hint" role="status">${done}</p>
    <${Fault} message=${done && fault} />
  </div>`;
}
