// A view's games. They are rows in `fields.rows`; `fields.games` is text that has not become rows yet.
import { useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { useAnswer } from "../use-answer.js";

/**
 * @typedef {object} Row
 * @property {string} result W, D, L, X for a forfeit win, bye, absent, or empty for a game to play.
 * @property {string} opponent A rating or an ID, as typed.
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
 * @returns {Row[][]} The rows after each of `added`.
 */
function adding(rows, added) {
  const mark = rows.some(({ result }) => !result) && { after: rows.length };
  const marked = added.map((game) => ({ ...game, ...mark }));
  return marked.map((_, index) => [...rows, ...marked.slice(0, index + 1)]);
}

/** @param {Row} row As it is typed, which is how a link holds it. */
function asText(row) {
  if (!hasOpponent(row)) return row.result;
  const opponent = row.opponent.replaceAll(/[\s,]/g, "").replace(/^0$/, "unr");
  const details = row.title === undefined ? "" : `/${row.title}/${row.federation?.trim() || "?"}`;
  return opponent || row.result === "X"
    ? `${row.result}${opponent}${row.name ? `@${row.name}` : ""}${opponent && details}`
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
  const reading = useAnswer(
    "page/rows",
    useMemo(() => (text ? { text, isForNorm } : null), [text]),
  );
  const isRead = !text || !(reading.isStale || !reading.answer);
  /** @type {Row[][]} */
  const steps = useMemo(() => (text && isRead ? adding(rows, reading.answer?.rows) : []), [rows, isRead && text]);
  const entered = steps.at(-1) ?? rows;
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
  const earlier = useRef(/** @type {Row[][]} */ ([])).current;
  const lastEdited = useRef("");
  // Text that came with a link, or from before a reload, is complete.
  const [isComplete, setComplete] = useState(Boolean(text));

  /** @param {Row[][]} more Each is one step of Undo. */
  function advance(more) {
    lastEdited.current = "";
    earlier.push(rows, ...steps, ...more);
    change({ rows: earlier.pop(), ...(isRead && { games: "" }) });
  }
  /** @param {number} index @param {Partial<Row>} changes Keystrokes in one cell are one step of Undo. */
  function edit(index, changes) {
    const cell = `${index} ${Object.keys(changes)}`;
    if (cell !== lastEdited.current) earlier.push(rows);
    lastEdited.current = cell;
    change({ rows: rows.with(index, { ...rows[index], ...changes }) });
  }
  function undo() {
    lastEdited.current = "";
    change({ rows: earlier.pop() ?? rows });
  }
  useLayoutEffect(() => {
    if (!isComplete || (text && reading.isWaiting)) return;
    if (steps.length > 0) advance([]);
    setComplete(false);
  }, [isComplete, steps, reading.isWaiting]);

  return {
    rows,
    /** With the text's games too. Null while the text is not read. */
    all: isRead && !joining.isWaiting ? all : null,
    textError: text ? reading.error : null,
    isReading: (Boolean(text) && reading.isWaiting) || joining.isWaiting,
    takeText: () => setComplete(true),
    /** @param {Row} game */
    add: (game) => advance(adding(all, [game])),
    edit,
    /** @param {number} index */
    remove: (index) => advance([all.toSpliced(index, 1)]),
    undo,
    canUndo: earlier.length > 0,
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
