// A long table of players, which can be sorted and searched.
import { count } from "../format.js";
import { html, useMemo, useState } from "../ui.js";
import { nameSearch } from "./name-search.js";
import { TableFrame } from "./table-frame.js";

/**
 * @typedef {object} Column
 * @property {string} title
 * @property {string} [short] Its title on a phone.
 * @property {(player: Json) => string | number | null} value What it sorts by.
 * @property {(player: Json) => unknown} [cell]
 * @property {boolean} [isText]
 * @property {boolean} [isMinor] Left out on a phone.
 * @property {boolean} [startsLow]
 */

const PAGE = 100;

/** @type {(a: string | number | null, b: string | number | null, direction: number) => number} */
function compare(a, b, direction) {
  if (a == null || b == null) return Number(a == null) - Number(b == null);
  return direction * (typeof a === "string" ? a.localeCompare(String(b)) : a - Number(b));
}

/** @type {(column: Column) => string} */
const classOf = ({ isText, isMinor }) => `${isText ? "" : "figure"} ${isMinor ? "minor" : ""}`;

/**
 * `form` keeps the search and the order, as the fields `search` and `order`.
 * @param {{ label: string, columns: Column[], players: Json[], keyOf: (player: Json) => unknown, form?: ViewProps }} props
 */
export function Roster({ label, columns, players, keyOf, form }) {
  const [own, setOwn] = useState(/** @type {Entries} */ ({}));
  const { fields, change } = form ?? { fields: own, change: (changes) => setOwn({ ...own, ...changes }) };
  const search = fields.search ?? "";
  const chosen = columns.find(({ title }) => title === fields.order?.title);
  const [sorted, direction] = chosen ? [chosen, fields.order.direction] : [columns[0], 1];
  const [shown, setShown] = useState(PAGE);
  // A row that moves loses the cursor, so the rows keep their places while it is among them.
  const [held, setHeld] = useState(/** @type {Map<unknown, number> | null} */ (null));

  const found = useMemo(() => {
    const fits = nameSearch(search);
    const fitting = players.filter((player) => fits(`${player.name} ${player.id ?? ""}`));
    if (held) return fitting.sort((a, b) => compare(held.get(keyOf(a)) ?? null, held.get(keyOf(b)) ?? null, 1));
    return fitting.sort((a, b) => compare(sorted.value(a), sorted.value(b), direction));
  }, [players, search, sorted.title, direction, held]);

  /** @param {{ target: Element }} event */
  const hold = ({ target }) => {
    if (!held && target.matches("input")) setHeld(new Map(found.map((player, index) => [keyOf(player), index])));
  };
  /** @param {{ currentTarget: Element, relatedTarget: Element | null }} event */
  const release = ({ currentTarget, relatedTarget }) => {
    // Going to another window leaves the cursor where it was.
    if (!currentTarget.contains(relatedTarget ?? document.activeElement)) setHeld(null);
  };
  /** @param {Column} column */
  const sortBy = (column) => {
    const first = column.isText || column.startsLow ? 1 : -1;
    setHeld(null);
    change({ order: { title: column.title, direction: column === sorted ? -direction : first } });
  };
  /** @param {Column} column */
  const heading = (column) => {
    const sort = column !== sorted ? null : direction > 0 ? "ascending" : "descending";
    return html`<th scope="col" class=${classOf(column)} aria-sort=${sort}>
      <button type="button" aria-label=${column.title} data-short=${column.short} onClick=${() => sortBy(column)}>
        <span>${column.title}</span>
      </button>
    </th>`;
  };
  /** @param {{ target: HTMLInputElement }} event */
  const onSearch = ({ target }) => change({ search: target.value });

  return html`
    <input type="search" class="search" aria-label="Find a player" placeholder="Find a player" value=${search} onInput=${onSearch} />
    <${TableFrame}>
      <table class="roster" aria-label=${label}>
        <thead><tr>${columns.map(heading)}</tr></thead>
        <tbody onfocusin=${hold} onfocusout=${release}>
          ${found.slice(0, shown).map(
            (player) => html`<tr key=${keyOf(player)}>
              ${columns.map((column) => html`<td key=${column.title} class=${classOf(column)}>${(column.cell ?? column.value)(player)}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    <//>
    ${found.length === 0 && html`<p class="hint">Nobody matches.</p>`}
    ${
      found.length > shown &&
      html`<p class="buttons"><button type="button" onClick=${() => setShown(shown * 5)}>Show more of ${count(found.length, "player")}</button></p>`
    }
  `;
}
