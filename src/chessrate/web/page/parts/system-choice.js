// The choice of a rating system. A phone has room for three beside a menu of the others.
import { SYSTEMS } from "../format.js";
import { recall, remember } from "../store/tab.js";
import { html } from "../ui.js";
import { Choice } from "./fields.js";

const IN_SIGHT = 3;
const [FIRST, OTHERS] = [Object.entries(SYSTEMS).slice(0, IN_SIGHT), Object.entries(SYSTEMS).slice(IN_SIGHT)];

/** @returns {Entries} The system that was last chosen on this device, for a new draft to start with. */
export function ownSystem() {
  const system = recall("system", "localStorage") ?? "";
  return Object.hasOwn(SYSTEMS, system) ? { system } : {};
}

/** @param {{ form: FormState, onChoose: (system: string) => void }} props */
export function SystemChoice({ form, onChoose }) {
  /** @param {string} system */
  function choose(system) {
    remember("system", system, "localStorage");
    onChoose(system);
  }
  const other = OTHERS.find(([name]) => name === form.fields.system)?.[0] ?? "";
  /** @param {{ target: HTMLSelectElement }} event */
  const onChange = ({ target }) => choose(target.value);
  return html`<${Choice} form=${form} name="system" label="System" options=${Object.fromEntries(FIRST)} onChoose=${choose}>
    <select aria-label="More ratings" class=${other && "chosen"} value=${other} onChange=${onChange}>
      <option value="" disabled>More</option>
      ${OTHERS.map(([name, title]) => html`<option value=${name}>${title}</option>`)}
    </select>
  <//>`;
}
