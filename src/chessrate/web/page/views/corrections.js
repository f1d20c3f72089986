// Corrections to players, as `fields.corrections` holds them, and the rows of the players table that they become.
import { listName } from "../format.js";

/**
 * @typedef {object} Correction
 * @property {number} section
 * @property {number} number
 * @property {string} name
 * @property {string | null} [id] The player's, which outlasts a change of name.
 * @property {string | null} list The rating list that it was made on. Null if it holds for all.
 * @property {string} column
 * @property {string} label The column's.
 * @property {string} text
 */
/** @typedef {{ section: number, number: number, name: string, current: number | null }} Corrected */
/** @typedef {{ correction: Correction, number: number, row: Json }} Applied */

const FOR_ALL_LISTS = ["born"];

/** @type {(event: Json, column: string) => string | null} */
export const listOf = ({ system, kind }, column) =>
  FOR_ALL_LISTS.includes(column) ? null : listName({ system, kind });

/**
 * The answer says where each player who had a correction is now. A later correction was made on that answer's rows.
 * @type {(correction: Correction, players: Json[], corrected: Corrected[]) => Json | undefined}
 */
function playerOf({ section, name, number }, players, corrected) {
  const known = corrected.find((each) => each.section === section && each.name === name && each.number === number);
  return players.find((each) => (known ? each.number === known.current : each.number === number && each.name === name));
}

/**
 * The corrections whose player and list are in the answer.
 * @type {(corrections: Correction[], answer?: Json) => Applied[]}
 */
export function applicable(corrections, answer) {
  /** @type {Json[]} */
  const events = answer?.events ?? [];
  return corrections.flatMap((correction) => {
    const { section, column, list, text } = correction;
    const lists = events.filter((event) => event.section === section);
    const position = lists.findIndex((event) => listOf(event, column) === list);
    const player = lists[position] && playerOf(correction, lists[position].players, answer?.corrected);
    if (!player) return [];
    // Only a dual-rated section has a second list.
    const row = { section, number: player.number, [position > 0 ? `quick_${column}` : column]: text };
    return [{ correction, number: player.number, row }];
  });
}
