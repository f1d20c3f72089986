// The links to the views, grouped by who they are for.
import { writeLink } from "../link.js";
import { html } from "../ui.js";

const GROUPS = {
  "For players": ["game", "event", "record", "norm"],
  "For organisers": ["run", "tournament", "club"],
};

/** @param {{ views: Record<string, ViewSpec>, current: string }} props */
export function ViewLinks({ views, current }) {
  /** @param {string} name */
  const link = (name) =>
    html`<a href=${writeLink(name, {})} aria-current=${name === current ? "page" : null}>${views[name].title}</a>`;
  return html`<nav aria-label="Views">
    ${Object.entries(GROUPS).map(
      ([label, names]) => html`<div role="group" aria-label=${label}>
        <span aria-hidden="true">${label}</span>${names.map(link)}
      </div>`,
    )}
  </nav>`;
}
