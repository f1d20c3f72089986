// Corrections to players, typed in place. Each is sent as one row of the players table.
import { figure } from "../format.js";
import { Fault } from "../parts/fields.js";
import settings from "../settings.js";
import { html, useId, useState } from "../ui.js";

export const editableIn = (event) => ({ rating: "Rating", ...settings.systems[event.system].columns });

export function editedRows(edits) {
  return Object.entries(edits)
    .filter(([, text]) => text.trim())
    .map(([key, text]) => {
      const [section, number, column] = key.split(" ");
      return { section, number, [column]: text };
    });
}

export function editorFor(event, events, { fields, change, error }, request) {
  const isSecondList = events.find(({ section }) => section === event.section) !== event;
  const keyOf = (player, name) => `${event.section} ${player.number} ${isSecondList && name !== "born" ? "quick_" : ""}${name}`;
  const [position, message] = error?.field === "players" ? [error.place?.row, error.reason] : [];
  const row = request.players[position - 1];
  const faultKey = row && `${row.section} ${row.number} ${Object.keys(row).at(-1)}`;
  return {
    fault: faultKey?.startsWith(`${event.section} `),
    faultAt: (player, name) => (keyOf(player, name) === faultKey ? message : null),
    typed: (player, name) => fields.edits[keyOf(player, name)],
    type: (player, name, text) => change({ edits: { ...fields.edits, [keyOf(player, name)]: text } }),
  };
}

export function usedValue({ inputs }, name) {
  return name === "born" ? (inputs.born?.slice(0, 4) ?? "") : figure(inputs[name]);
}

// An emptied cell goes back to what the file says, once the cursor has left it.
export function EditCell({ editor, player, name, label }) {
  const id = useId();
  const [hasFocus, setFocus] = useState(false);
  const [typed, message] = [editor.typed(player, name), editor.faultAt(player, name)];
  return html`<input
      class="cell ${typed ? "edited" : ""}"
      aria-label="${label} of ${player.name}"
      aria-invalid=${message ? "true" : null}
      aria-describedby=${message ? id : null}
      inputmode="decimal"
      autocomplete="off"
      placeholder="–"
      value=${(hasFocus ? typed : typed || null) ?? usedValue(player, name)}
      onFocus=${({ target }) => (setFocus(true), target.select())}
      onBlur=${() => setFocus(false)}
      onInput=${({ target }) => editor.type(player, name, target.value)}
    /><${Fault} id=${id} message=${message} />`;
}
