// All of a player's ratings at a glance. The one that is chosen is shown in full.
import { figure, listName, rating } from "../../format.js";
import { html, useId } from "../../ui.js";
import { isSite, listKey } from "./fields.js";

/** @param {{ careers: Json[], shown: Json, onChoose: (key: string) => void }} props */
export function Ratings({ careers, shown, onChoose }) {
  const group = useId();
  const hasNext = careers.some((career) => career.next_list);
  const hasLive = careers.some(({ system }) => !isSite(system));
  /** @param {Json} career */
  const row = (career) => html`<tr key=${listKey(career)}>
    <th scope="row">
      <label>
        <input type="radio" name=${group} checked=${career === shown} onChange=${() => onChoose(listKey(career))} />
        <span>${listName({ system: career.system, kind: career.kind })}${career.is_estimate && html`<small>an estimate</small>`}</span>
      </label>
    </th>
    <td class="figure"><b>${officialOf(career)}</b></td>
    ${hasLive && html`<td class="figure">${isSite(career.system) ? "" : figure(career.live_rating, 1)}</td>`}
    ${hasNext && html`<td class="figure">${figure(career.next_rating)}</td>`}
  </tr>`;
  return html`<table class="ratings" aria-label="Your ratings">
    <thead>
      <tr>
        <th scope="col">List</th>
        ${["Official", hasLive && "Live", hasNext && "Next"].map((text) => text && html`<th scope="col" class="figure">${text}</th>`)}
      </tr>
    </thead>
    <tbody>${careers.map(row)}</tbody>
  </table>`;
}

/** @type {(career: Json) => string} */
export const officialOf = (career) => (career.is_covered ? rating(career.rating) : "no figure");
