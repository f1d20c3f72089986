// What was last done to the record on show, and the buttons that take it back.
import { listSteps, watchRecords } from "../store/records.js";
import { reverse } from "../store/undo.js";
import { html, useEffect, useState } from "../ui.js";

/** @import { Step } from "../store/records.js" */

const IN_SIGHT_MS = 8000;

/** @param {{ store: import("../store/record-store.js").RecordStore, id?: string, undoLabel?: string }} props Without `id`, any record. */
export function UndoBar({ store, id, undoLabel = "Undo" }) {
  const [steps, setSteps] = useState(/** @type {Step[]} */ ([]));
  const [isFresh, setFresh] = useState(false);
  useEffect(() => {
    const isHere = (/** @type {Step} */ { records }) => !id || records.includes(id);
    const refresh = () =>
      listSteps()
        .then((all) => setSteps(all.filter(isHere)))
        .catch(() => {});
    refresh();
    return watchRecords(refresh);
  }, []);
  const [last] = steps;
  useEffect(() => {
    const left = last ? last.at + IN_SIGHT_MS - Date.now() : 0;
    setFresh(left > 0);
    const timer = setTimeout(() => setFresh(false), left);
    return () => clearTimeout(timer);
  }, [last?.at]);

  if (!last) return null;
  const done = steps.find(({ isUndone }) => !isUndone);
  const undone = steps.find((step) => step.isUndone && step.at > (done?.at ?? 0));
  /** @type {(label: string, step?: Step) => unknown} */
  const button = (label, step) =>
    html`<button type="button" title=${step && `${label}: ${step.text}`} disabled=${!step} onClick=${() => step && reverse(store, step)}>${label}</button>`;
  return html`<div class="undo-bar ${isFresh ? "fresh" : ""}" role="group" aria-label="Last change">
    <span aria-live="polite">${last.isUndone && "Undone: "}${last.text}</span>
    ${undone && button("Redo", undone)}${button(undoLabel, done)}
  </div>`;
}
