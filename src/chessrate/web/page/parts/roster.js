// A long table of players, which can be sorted and searched.
import { count } from "../format.js";
import { html, useMemo, useState } from "../ui.js";

const PAGE = 100;
const plain = (text) => text.normalize("NFD").replaceAll(/\p{M}/gu, "").toLowerCase();

function compare(a, b, direction) {
  if (a == null || b == null) return (a == null) - (b == null);
  return direction * (typeof a === "string" ? a.localeCompare(b) : a - b);
}

// A column has a title, `value` to sort by, and may have `cell`, `isText`, `isMinor` and `startsLow`.
export function Roster({ label, columns, players, keyOf }) {
  const [search, setSearch] = useState("");
  const [order, setOrder] = useState({ title: columns[0].title, direction: 1 });
  const [shown, setShown] = useState(PAGE);
  const found = useMemo(() => {
    const words = plain(search).split(/[\s,]+/);
    const { value } = columns.find(({ title }) => title === order.title) ?? columns[0];
    return players
      .filter((player) => words.every((word) => plain(`${player.name} ${player.id ?? ""}`).includes(word)))
      .sort((a, b) => compare(value(a), value(b), order.direction));
  }, [players, search, order]);

  const sortBy = ({ title, isText, startsLow }) =>
    setOrder({ title, direction: title === order.title ? -order.direction : isText || startsLow ? 1 : -1 });
  const sortOf = ({ title }) => (title !== order.title ? null : order.direction > 0 ? "ascending" : "descending");
  const classOf = ({ isText, isMinor }) => `${isText ? "" : "figure"} ${isMinor ? "minor" : ""}`;

  return html`
    <input type="search" class="search" aria-label="Find a player" placeholder="Find a player" value=${search} onInput=${({ target }) => setSearch(target.value)} />
    <div class="scrolls">
      <table class="roster" aria-label=${label}>
        <thead><tr>
          ${columns.map(
            (column) => html`<th scope="col" class=${classOf(column)} aria-sort=${sortOf(column)}>
              <button type="button" onClick=${() => sortBy(column)}>${column.title}</button>
            </th>`,
          )}
        </tr></thead>
        <tbody>
          ${found.slice(0, shown).map(
            (player) => html`<tr key=${keyOf(player)}>
              ${columns.map((column) => html`<td key=${column.title} class=${classOf(column)}>${(column.cell ?? column.value)(player)}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    ${found.length === 0 && html`<p class="hint">Nobody matches.</p>`}
    ${found.length > shown &&
    html`<p class="buttons"><button type="button" onClick=${() => setShown(shown * 5)}>Show more of ${count(found.length, "player")}</button></p>`}
  `;
}
