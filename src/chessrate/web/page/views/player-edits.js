// Corrections to players, typed in place.
import { count, figure } from "../format.js";
import { Fault } from "../parts/fields.js";
import settings from "../settings.js";
import { undoable } from "../store/undo.js";
import { html, useId, useState } from "../ui.js";
import { listOf } from "./corrections.js";

/** @import { Applied, Correction } from "./corrections.js" */
/** @import { Rated } from "./use-rated.js" */
/** @typedef {ReturnType<typeof editorFor>} Editor */

/** @type {(event: Json) => Record<string, string>} */
export const editableIn = (event) => ({ rating: "Rating", ...settings.systems[event.system].columns });

/**
 * @param {Json} event
 * @param {Rated} rated
 * @param {ViewProps} form
 */
export function editorFor(event, { applied, fault }, { fields, change }) {
  /** @type {(each: Applied, player: Json, column: string) => boolean} */
  const isAt = ({ correction, number }, player, column) =>
    number === player.number &&
    correction.section === event.section &&
    correction.column === column &&
    correction.list === listOf(event, column);
  /** @type {(player: Json, column: string) => Correction | undefined} */
  const correctionAt = (player, column) => applied.find((each) => isAt(each, player, column))?.correction;
  return {
    otherFault: fault && !fault.at ? fault.message : null,
    /** @type {(player: Json, column: string) => string | null} */
    faultAt: (player, column) => (fault?.at && isAt(fault.at, player, column) ? fault.message : null),
    /** @type {(player: Json, column: string) => string | undefined} */
    typed: (player, column) => correctionAt(player, column)?.text,
    /** @type {(player: Json, column: string, text: string) => void} */
    type({ name, number, id }, column, text) {
      const before = correctionAt({ number }, column);
      const others = (fields.corrections ?? []).filter((/** @type {Correction} */ each) => each !== before);
      const [list, label] = [listOf(event, column), editableIn(event)[column]];
      const typed = { section: event.section, number, name, id, list, column, label, text };
      change({ corrections: text.trim() ? [...others, typed] : others });
    },
  };
}

/** @type {(player: Json, name: string) => string} */
export function usedValue({ inputs }, name) {
  return name === "born" ? (inputs.born?.slice(0, 4) ?? "") : figure(inputs[name]);
}

/**
 * An emptied cell goes back to what the file says, once the cursor has left it.
 * @param {{ editor: Editor, player: Json, name: string, label: string }} props
 */
export function EditCell({ editor, player, name, label }) {
  const id = useId();
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const [typed, message] = [editor.typed(player, name), editor.faultAt(player, name)];
  /** @param {{ target: HTMLInputElement }} event */
  const onInput = ({ target }) => {
    setDraft(target.value);
    editor.type(player, name, target.value);
  };
  /** @param {{ target: HTMLInputElement }} event */
  const onFocus = ({ target }) => {
    // An answer that arrives now must not replace the selected text.
    setDraft(target.value);
    target.select();
  };
  return html`<input
      class="cell ${typed ? "edited" : ""}"
      aria-label="${label} of ${player.name}"
      aria-invalid=${message ? "true" : null}
      aria-describedby=${message ? id : null}
      inputmode="decimal"
      autocomplete="off"
      placeholder="–"
      value=${draft ?? typed ?? usedValue(player, name)}
      onFocus=${onFocus}
      onBlur=${() => setDraft(null)}
      onInput=${onInput}
    /><${Fault} id=${id} message=${message} />`;
}

/** @type {(correction: Correction) => string} */
const described = ({ name, number, label, text, list }) =>
  `${name || `Number ${number}`}: ${label} ${text}${list ? ` (${list})` : ""}`;

/**
 * Every correction, because its cell may be in another section, filtered out, or left out on a phone.
 * @param {{ rated: Rated, form: ViewProps }} props
 */
export function Corrections({ rated: { applied, fault }, form }) {
  /** @type {Correction[]} */
  const corrections = form.fields.corrections ?? [];
  if (corrections.length === 0) return null;
  const used = new Set(applied.map(({ correction }) => correction));
  const refused = fault?.at?.correction;
  const unused = corrections.length - used.size;
  /** @param {Correction} correction */
  const remove = (correction) => {
    const others = corrections.filter((each) => each !== correction);
    const onClick = () =>
      undoable(`Removed the correction ${described(correction)}.`, () => form.change({ corrections: others }));
    return html`<button type="button" aria-label="Remove ${described(correction)}" onClick=${onClick}>Remove</button>`;
  };
  return html`
    ${fault && html`<div class="refused"><${Fault} message=${(refused ? `${described(refused)}. ` : "") + fault.message} />${refused && remove(refused)}</div>`}
    <details class="corrections">
      <summary>${count(corrections.length, "correction")}${unused > 0 && `, ${unused} not in use`}</summary>
      <ul>
        ${corrections.map(
          (each) => html`<li>
            <span>${described(each)} ${!used.has(each) && html`<small>Not in use: it is for another list or player.</small>`}</span>
            ${remove(each)}
          </li>`,
        )}
      </ul>
    </details>
  `;
}
