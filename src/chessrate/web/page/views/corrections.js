// Corrections to players, as `fields.corrections` holds them, and the rows of the players table that they become.
import { listName } from "../format.js";

/**
 * @typedef {object} Correction
 * @property {number} section
 * @property {number} number
 * @property {string} name
 * @property {string | null} list The rating list that it was made on. Null if it holds for all.
 * @property {string} column
 * @property {string} label The column's.
 * @property {string} text
 */
/** @typedef {{ correction: Correction, number: number, row: Json }} Applied */

const FOR_ALL_LISTS = ["born"];

/** @type {(event: Json, column: string) => string | null} */
export const listOf = ({ system, kind }, column) =>
  FOR_ALL_LISTS.includes(column) ? null : listName({ system, kind });

/**
 * Editing pasted text can renumber the players, so the name decides, and the number only between namesakes.
 * @type {(correction: Correction, players: Json[]) => Json | undefined}
 */
function playerOf({ name, number }, players) {
  const namesakes = players.filter((player) => player.name === name);
  return namesakes.length === 1 ? namesakes[0] : namesakes.find((player) => player.number === number);
}

/**
 * The corrections whose player and list are among `events`.
 * @type {(corrections: Correction[], events: Json[]) => Applied[]}
 */
export function applicable(corrections, events) {
  return corrections.flatMap((correction) => {
    const { section, column, list, text } = correction;
    const lists = events.filter((event) => event.section === section);
    const position = lists.findIndex((event) => listOf(event, column) === list);
    const player = lists[position] && playerOf(correction, lists[position].players);
    if (!player) return [];
    // Only a dual-rated section has a second list.
    const row = { section, number: player.number, [position > 0 ? `quick_${column}` : column]: text };
    return [{ correction, number: player.number, row }];
  });
}
