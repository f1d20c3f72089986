// Form controls. Each takes a `form`: { fields, change, error }, and the name of its field.
import { forPage, labelOf } from "../format.js";
import { html, useId } from "../ui.js";

// The spec of a field that brings up a number pad.
export const number = (name, more) => ({ name, inputmode: "decimal", ...more });

export const errorAt = (form, name) => (form.error?.field === name ? form.error.message : null);

export function Fault({ id, message }) {
  return message && html`<p class="fault" id=${id} role="alert">${forPage(message)}</p>`;
}

// An error that belongs to none of the fields on show.
export function OtherFault({ error, shown }) {
  return error && !shown.includes(error.field) && html`<${Fault} message=${error.message} />`;
}

export function Field({ form, name, label = labelOf(name), hint, options, lines, isCheck, isWide, children, ...rest }) {
  const id = useId();
  const message = errorAt(form, name);
  const value = form.fields[name] ?? "";
  const shared = {
    id,
    name,
    "aria-invalid": message ? "true" : null,
    "aria-describedby": message || hint ? `${id}-about` : null,
    onInput: ({ target }) => form.change({ [name]: isCheck ? (target.checked ? "yes" : "") : target.value }),
    ...rest,
  };
  const typed = { value, autocomplete: "off", autocapitalize: "off", spellcheck: false, ...shared };
  let control = html`<input ...${typed} />`;
  if (lines) control = html`<textarea rows=${lines} ...${typed} />`;
  if (isCheck) control = html`<input type="checkbox" checked=${Boolean(value)} ...${shared} />`;
  if (options) {
    control = html`<select value=${value} ...${shared}>
      ${Object.entries(options).map(([key, text]) => html`<option value=${key}>${text}</option>`)}
    </select>`;
  }
  return html`<div class="field ${isCheck ? "check" : ""} ${isWide || lines || isCheck || message ? "wide" : ""}">
    <label for=${id}>${label}</label>
    ${control} ${children}
    <${Fault} id="${id}-about" message=${message} />
    ${hint && !message && html`<p class="hint" id="${id}-about">${hint}</p>`}
  </div>`;
}

export function Choice({ form, name, label = labelOf(name), options, onChoose = (key) => form.change({ [name]: key }) }) {
  const group = useId();
  return html`<fieldset class="choice wide">
    <legend>${label}</legend>
    <div>
      ${Object.entries(options).map(
        ([key, text]) => html`<label>
          <input type="radio" name=${group} checked=${form.fields[name] === key} onChange=${() => onChoose(key)} />
          <span>${text}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
}

// Fields that are seldom needed. They open by themselves if one is filled in or at fault.
export function MoreFields({ form, specs, title = "More options", children }) {
  const isNeeded = specs.some(({ name }) => form.fields[name] || errorAt(form, name));
  return html`<details class="more wide" ref=${(details) => void (details && isNeeded && (details.open = true))}>
    <summary>${title}</summary>
    <div class="fields"><${Fields} form=${form} specs=${specs} />${children}</div>
  </details>`;
}

export function Fields({ form, specs }) {
  return specs.map(({ isList, ...spec }) => html`<${Field} key=${spec.name} form=${form} ...${spec} />`);
}

// The request for the fields that `specs` describes, leaving out the blank ones.
export function requestFor(fields, specs) {
  const filled = specs.filter(({ name }) => fields[name]?.trim());
  const valueOf = ({ name, isCheck, isList }) => {
    if (isList) return fields[name].split("\n").filter((line) => line.trim());
    return isCheck ? true : fields[name].trim();
  };
  return Object.fromEntries(filled.map((spec) => [spec.name, valueOf(spec)]));
}

export function Form({ children }) {
  return html`<form class="panel fields" onSubmit=${(event) => event.preventDefault()}>${children}</form>`;
}
