// A player's record, as it is stored. Each game, published figure and crosstable has a field of its
// own, such as "game 1x7", so that two tabs which add different ones never clash. Null is deleted.
import { SYSTEMS } from "../../format.js";
import settings from "../../settings.js";
import { newId } from "../../store/records.js";

export const VERSION = 3;
export const FIRST_NAME = "My record";
export const LATER_VERSION = "This record comes from a newer version of the page. Reload to use it.";

/** @typedef {Record<string, string>} Row The cells of a log, by heading. player_record/record.py has what else it may hold. */

/** @type {(fields: Entries, prefix: string) => [string, Json][]} In the order of their adding. */
export const storedAs = (fields, prefix) =>
  Object.entries(fields).filter(([key, value]) => value && key.startsWith(`${prefix} `));

/** @type {(fields: Entries) => [string, Row][]} */
export const gamesOf = (fields) => storedAs(fields, "game");
/** @type {(fields: Entries, id: string) => number} As messages count the games. */
export const numberOf = (fields, id) => gamesOf(fields).findIndex(([key]) => key === id) + 1;
export const newGameKey = () => `game ${newId()}`;
export const today = () => new Date().toLocaleDateString("sv");

/** @type {(row: Row) => string} */
export const dayOf = (row) => row.date || row.start || row.end || "";
/** @type {(fields: Entries) => boolean} */
export const isLater = (fields) => fields.version > VERSION;
/** @type {(fields: Entries) => string} */
export const systemOf = (fields) => (Object.hasOwn(SYSTEMS, fields.system) ? fields.system : "fide");
/** @type {(fields: Entries) => string[]} The systems beside the main one. Their fields and cells name them. */
export const othersOf = (fields) =>
  Object.keys(SYSTEMS).filter((system) => fields[`also ${system}`] && system !== systemOf(fields));
/** @type {(fields: Entries) => [system: string, cell: string][]} Where a game has the opponent's rating under each. */
export const ratingCells = (fields) =>
  [systemOf(fields), ...othersOf(fields)].map((system, at) => [system, at ? `opponent_${system}` : "opponent_rating"]);
/** @type {(system: string) => boolean} */
export const isSite = (system) => system in settings.sites;
/** @type {(career: Json) => string} */
export const listKey = ({ system, kind }) => `${system} ${kind}`;
/** @type {(word: string) => string} */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);
/** @type {(words: string[]) => Record<string, string>} */
export const choicesOf = (words) => Object.fromEntries(words.map((word) => [word, capital(word)]));

/** @type {(fields: Entries, system?: string) => string | undefined} */
export function mainList(fields, system = systemOf(fields)) {
  const { lists } = settings.systems[system];
  return lists.includes(fields.kind) ? fields.kind : lists[0];
}

/**
 * The lists beside the main one, each of which has its own first rating.
 * @type {(fields: Entries, system?: string) => string[]}
 */
export function otherLists(fields, system = systemOf(fields)) {
  /** @type {string[]} */
  const lists = settings.systems[system].lists;
  return lists.filter((kind) => kind !== mainList(fields, system));
}

/** @type {(fields: Entries, name: string) => Json} */
export const requestOf = (fields, name) => ({ fields, name: name === FIRST_NAME ? "" : name });
