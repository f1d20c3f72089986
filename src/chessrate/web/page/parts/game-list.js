// A view's games. They are rows in `fields.rows`; `fields.games` is text that has not become rows yet.
import { count } from "../format.js";
import { quickRows } from "../quick-answer.js";
import { newId } from "../store/records.js";
import { undoable } from "../store/undo.js";
import { useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";

/**
 * @typedef {object} Row
 * @property {string} result W, D, L, X for a forfeit win, bye, absent, or empty for a game to play.
 * @property {string} opponent A rating or an ID, as typed.
 * @property {string} [id] By which an undo, or another tab, changes this row and leaves the others.
 * @property {string} [title]
 * @property {string} [federation]
 * @property {string} [name]
 * @property {number} [after] The rows before it, until Python has said if it is the result of one that was to play.
 */

/** @type {Row[]} */
const NO_ROWS = [];

/** @type {(fields: Entries) => Row[]} A link can put text under any name. */
export const rowsOf = ({ rows }) => (Array.isArray(rows) ? rows : NO_ROWS);

/** @param {Row} row */
export const hasOpponent = ({ result }) => result !== "bye" && result !== "absent";

/**
 * @param {Row[]} rows
 * @param {Row[]} added
 */
function adding(rows, added) {
  const mark = rows.some(({ result }) => !result) && { after: rows.length };
  return [...rows, ...added.map((game) => ({ ...game, ...mark }))];
}

/** @type {(rows: Row[]) => Row[]} */
const withIds = (rows) => rows.map((row) => ({ ...row, id: row.id ?? newId() }));

/** @param {Row} row As it is typed, which is how a link holds it. */
function asText(row) {
  if (!hasOpponent(row)) return row.result;
  const opponent = row.opponent.replaceAll(/[\s,]/g, "").replace(/^0$/, "unr");
  const details = row.title === undefined ? "" : `/${row.title}/${row.federation?.trim() || "?"}`;
  return opponent || row.result === "X"
    ? `${row.result}${opponent}${row.name?.trim() ? `@${row.name.replaceAll(/[\s,;]/g, "")}` : ""}${opponent && details}`
    : "";
}

/** @param {Entries} fields */
export function withGamesAsText({ rows, games = "", ...others }) {
  const shared = Object.entries(others).filter(
    ([name, value]) => typeof value === "string" && !name.startsWith("next"),
  );
  return { ...Object.fromEntries(shared), games: [...rowsOf({ rows }).map(asText), games].filter(Boolean).join(" ") };
}

/**
 * @param {ViewProps} props
 * @param {boolean} isForNorm
 */
export function useGameList({ fields, change }, isForNorm) {
  const rows = rowsOf(fields);
  const text = fields.games?.trim() ?? "";
  const plain = useMemo(() => (text && !isForNorm ? quickRows(text) : null), [text]);
  const reading = useAnswer(
    "page/rows",
    useMemo(() => (text && !plain ? { text, isForNorm } : null), [text]),
  );
  /** @type {Row[] | undefined} */
  const read = plain ?? (text && !reading.isStale ? reading.answer?.rows : undefined);
  const isRead = !text || Boolean(read);
  const entered = useMemo(() => (read ? adding(rows, read) : rows), [rows, read]);
  const joining = useAnswer(
    "page/rows-joined",
    useMemo(() => (entered.some(({ after }) => after) ? { rows: entered } : null), [entered]),
  );
  /** @type {Row[] | undefined} */
  const joined = entered.some(({ after }) => after) && !joining.isStale ? joining.answer?.rows : undefined;
  const all = joined ?? entered;
  useLayoutEffect(() => {
    if (joined && entered === rows) change({ rows: joined });
  }, [joined, entered]);
  // Text that came with a link, or from before a reload, is complete.
  const [complete, setComplete] = useState(text ? "on opening" : "");

  /** @param {Row[]} next The text's games are among them, if it has been read. */
  const keep = (next) => change({ rows: next, ...(isRead && { games: "" }) });
  /** @type {(what: string, before: Row[], after: (rows: Row[]) => Row[]) => void} */
  function keepUndoably(what, before, after) {
    const identified = withIds(before);
    keep(identified);
    undoable(what, () => keep(withIds(after(identified))));
  }
  useLayoutEffect(() => {
    if (!complete || reading.isWaiting) return;
    if (read && complete === "on opening") keep(entered);
    else if (read) keepUndoably(`Added ${count(read.length, "game")}.`, rows, (kept) => adding(kept, read));
    setComplete("");
  }, [complete, entered, reading.isWaiting]);

  return {
    rows,
    /** With the text's games too, but not yet joined. Null while the text is not read. */
    entered: isRead ? entered : null,
    /** The same, joined. */
    all: isRead && !joining.isWaiting ? all : null,
    textError: text && !plain ? reading.error : null,
    isReading: reading.isWaiting || joining.isWaiting,
    takeText: () => setComplete("by hand"),
    /** @param {Row} game */
    add: (game) => keep(withIds(adding(all, [game]))),
    /** @type {(index: number, changes: Partial<Row>) => void} */
    edit: (index, changes) => change({ rows: rows.with(index, { ...rows[index], ...changes }) }),
    /** @type {(index: number, what: string) => void} */
    remove: (index, what) => keepUndoably(what, all, (kept) => kept.toSpliced(index, 1)),
  };
}

/** @typedef {ReturnType<typeof useGameList>} GameList */

/**
 * The answer for the games and the other entries.
 * @param {string} route
 * @param {GameList} list
 * @param {Json} entries
 * @param {number} listChanges How often FIDE's stored lists have changed, which asks again.
 */
export function useGamesAnswer(route, list, entries, listChanges) {
  const asked = useRef(/** @type {Json | null} */ (null));
  const request = list.all && (list.all.length > 0 ? { ...entries, rows: list.all } : null);
  // While the text is unread or at fault, the last answer stays, marked as stale.
  if (list.all && JSON.stringify(request) !== JSON.stringify(asked.current)) asked.current = request;
  const answering = useAnswer(
    route,
    useMemo(() => asked.current && { ...asked.current }, [asked.current, listChanges]),
  );
  const isWaiting = answering.isWaiting || list.isReading;
  return { ...answering, isWaiting, isStale: answering.isStale || !list.all, hasGames: list.all?.length !== 0 };
}
