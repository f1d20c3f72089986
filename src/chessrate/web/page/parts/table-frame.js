// Holds a table. Where a phone has no room for its columns, each row is set out with its own labels.
import { html, useLayoutEffect, useRef } from "../ui.js";

const PHONE = matchMedia("screen and (max-width: 30rem)");

/** @param {HTMLElement} frame */
function fit(frame) {
  frame.classList.remove("as-list");
  if (!PHONE.matches || frame.scrollWidth <= frame.clientWidth) return;
  const titles = [...frame.querySelectorAll("thead th")].map((heading) => heading.textContent ?? "");
  for (const cell of frame.querySelectorAll("td")) cell.dataset.title = titles[cell.cellIndex];
  frame.classList.add("as-list");
}

/** @param {{ label?: string, children: unknown }} props A frame with a `label` can be scrolled by keyboard. */
export function TableFrame({ label, children }) {
  const frame = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const refit = () => frame.current && fit(frame.current);
    refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  });
  return html`<div ref=${frame} class="scrolls" tabindex=${label && 0} role=${label && "group"} aria-label=${label}>${children}</div>`;
}
