// A player's record, as it is stored. Each game, published figure and crosstable has a field of its
// own, such as "game 1x7", so that two tabs which add different ones never clash. Null is deleted.
import { SYSTEMS } from "../../format.js";
import settings from "../../settings.js";
import { newId } from "../../store/records.js";
import { isSame } from "../../store/work.js";

export const VERSION = 1;
export const FIRST_NAME = "My record";
export const LATER_VERSION = "This record comes from a newer version of the page. Reload to use it.";

/** @typedef {Record<string, string>} Row The cells of a log, by heading. */

/** @type {(fields: Entries, prefix: string) => [string, Json][]} In the order of their adding. */
export const keptAs = (fields, prefix) =>
  Object.entries(fields).filter(([key, value]) => value && key.startsWith(`${prefix} `));

/** @type {(fields: Entries) => [string, Row][]} */
export const gamesOf = (fields) => keptAs(fields, "game");
export const newGameKey = () => `game ${newId()}`;
export const today = () => new Date().toLocaleDateString("sv");

/** @type {(row: Row) => string} */
export const dayOf = (row) => row.date || row.start || row.end || "";
/** @type {(fields: Entries) => boolean} */
export const isLater = (fields) => fields.version > VERSION;
/** @type {(fields: Entries) => string} */
export const systemOf = (fields) => (Object.hasOwn(SYSTEMS, fields.system) ? fields.system : "fide");
/** @type {(word: string) => string} */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);
/** @type {(words: string[]) => Record<string, string>} */
export const choicesOf = (words) => Object.fromEntries(words.map((word) => [word, capital(word)]));

/** @type {(fields: Entries) => string | undefined} */
export const mainList = (fields) => fields.kind || settings.systems[systemOf(fields)].lists[0];

/**
 * The lists beside the main one, each of which has its own first rating.
 * @type {(fields: Entries) => string[]}
 */
export function otherLists(fields) {
  /** @type {string[]} */
  const lists = settings.systems[systemOf(fields)].lists;
  return lists.filter((kind) => kind !== mainList(fields));
}

/** @type {(fields: Entries, name: string) => Json} */
export function requestOf(fields, name) {
  const system = systemOf(fields);
  /** @type {(key: string) => string | undefined} */
  const typed = (key) => fields[key]?.trim() || undefined;
  const options = ["kind", "date", "target", ...settings.systems[system].careerOptions];
  const others = otherLists(fields).map((kind) => typed(`rating_${kind}`) && `${kind}:${typed(`rating_${kind}`)}`);
  const crosstables = keptAs(fields, "crosstable").flatMap(([, { files }]) => files);
  // A figure from another system's list waits until that system is chosen again.
  const published = keptAs(fields, "published")
    .map(([key, figure]) => `${key.replace("published ", "")}=${figure}`)
    .filter((text) => !/^\w+:/.test(text) || settings.systems[system].lists.includes(text.split(":")[0]));
  return {
    ...Object.fromEntries(options.map((key) => [key, typed(key)])),
    system,
    player: typed("player") ?? (name === FIRST_NAME || crosstables.length > 0 ? undefined : name),
    rating: [typed("rating"), ...others].filter(Boolean),
    published,
    rows: gamesOf(fields).map(([, row]) => row),
    crosstables,
  };
}

/**
 * The games that an import has filled in, as changes.
 * @type {(games: [string, Row][], answer: Json, fields: Entries) => Entries}
 */
export function completions(games, answer, fields) {
  /** @type {[number, Row][]} */
  const completed = answer.completed;
  // A game that was changed or deleted during the wait is left as it is now.
  const untouched = completed.filter(([number]) => isSame(fields[games[number - 1][0]], games[number - 1][1]));
  return Object.fromEntries(untouched.map(([number, row]) => [games[number - 1][0], row]));
}
