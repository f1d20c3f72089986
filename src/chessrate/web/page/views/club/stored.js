// A club, as it is stored. Each game and member has a field of its own, such as "game 1x7", so that
// two tabs which add different ones never clash. Null is deleted. club/stored.py reads them.
import { requestFor, specsOf } from "../../parts/fields.js";
import settings from "../../settings.js";
import { newId } from "../../store/records.js";
import { storedAs } from "../record/fields.js";

export const VERSION = 2;
export const FIRST_NAME = "My club";
export const LAST_DAY = "last day";
export const RESULTS = { "1-0": "1–0", "1/2-1/2": "½–½", "0-1": "0–1" };

/** @type {Json[]} */
const DECLARED = specsOf(settings.fields.history);
/** @type {(names: string[]) => Json[]} */
const declared = (names) => names.flatMap((name) => DECLARED.filter((spec) => spec.name === name));
export const READING = declared([
  "columns",
  "date_order",
  "encoding",
  "both_sides",
  "repeats",
  "alias",
  "skip_bad_rows",
]);
export const PUBLISHING = declared(["title", "since", "until", "min_games"]);

/** @type {(fields: Entries) => Json[]} The settings by which the games are rated. */
export function ratingSpecs(fields) {
  /** @type {string[]} */
  const own = settings.methods[fields.system] ?? Object.values(settings.methods)[0];
  // A club's games have no margins.
  const specs = declared(["system", ...own.filter((name) => name !== "margin"), "start", "advantage", "file_ratings"]);
  // In version 1 it is off unless it is set.
  const fileRatings = { isWide: true, ...(fields.version === 1 && { options: { "": "No", yes: "Yes" } }) };
  return specs.map((spec) => (spec.name === "file_ratings" ? { ...spec, ...fileRatings } : spec));
}

/** @type {(fields: Entries) => Entries} With each true or false as a form holds it. */
export const asTyped = (fields) =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, typeof value === "boolean" ? (value ? "yes" : "") : value]),
  );

/** @type {(fields: Entries) => Json} */
export const optionsOf = (fields) => requestFor(fields, [...ratingSpecs(fields), ...PUBLISHING]);

/** @type {(fields: Entries) => Entries} The same, as they were typed. */
export const settingsOf = (fields) =>
  Object.fromEntries(Object.keys(optionsOf(fields)).map((name) => [name, fields[name]]));

/** @type {(fields: Entries) => Entries} Without the settings. */
export const clubOf = (fields) =>
  Object.fromEntries([
    ...storedAs(fields, "member"),
    ...storedAs(fields, "game"),
    ...Object.entries(fields).filter(([key]) => key === "version" || key === LAST_DAY),
  ]);

/** @type {(fields: Entries) => [string, Json][]} */
export const gamesOf = (fields) => storedAs(fields, "game").filter(([, game]) => !game.deleted);
/** @type {(kind: "game" | "member") => string} */
export const newKey = (kind) => `${kind} ${newId()}`;
/** @type {(fields: Entries) => boolean} */
export const isEmpty = (fields) => storedAs(fields, "member").length === 0;

/** @type {(fields: Entries, key: string) => string} */
export const nameOf = (fields, key) => fields[key]?.name ?? "A deleted member";

/** @type {(fields: Entries) => [string, Json][]} By name, without those who were merged away. */
export const membersOf = (fields) =>
  storedAs(fields, "member")
    .filter(([, { into }]) => !fields[into])
    .sort(([, a], [, b]) => a.name.localeCompare(b.name));

/** @type {(members: [string, Json][]) => Record<string, string>} */
export const namesOf = (members) => Object.fromEntries(members.map(([key, { name }]) => [key, name]));

/** @type {(result: string) => string} */
export const resultText = (result) => result.replaceAll("1/2", "½").replace("-", "–");
/** @type {(fields: Entries, game: Json) => string} */
export const gameText = (fields, { white, black, result }) =>
  `${nameOf(fields, white)} ${resultText(result)} ${nameOf(fields, black)}`;

/**
 * Changes a club, and names it if it has no name.
 * @type {(work: DeskProps["work"], changes: Entries, name?: string) => void}
 */
export function changeClub(work, changes, name = FIRST_NAME) {
  if (work.fields.version > VERSION) return;
  if (!work.name) work.rename(name);
  work.change(work.fields.version ? changes : { version: VERSION, ...changes });
}
