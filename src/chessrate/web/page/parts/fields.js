// Form controls. Each takes a `form`: { fields, change, error }, and the name of its field.
import { html, useId } from "../ui.js";
import { useIsPremature } from "./typing.js";

// The specs of the fields that Python declares.
export function specsOf(declared) {
  return declared.map(({ name, label, entry, choices, help, example, isUsual, isRating }) => {
    const spec = { name, label, isUsual, isFile: entry === "file" };
    if (Object.keys(choices).length > 0) return { ...spec, options: example ? { "": example, ...choices } : choices };
    if (entry === "switch") return { ...spec, isCheck: true };
    const typed = { ...spec, placeholder: example, hint: isUsual ? null : help, "data-rating": isRating ? "" : null };
    if (entry === "list") return { ...typed, lines: 2, isList: true, hint: `${help} One on each line.` };
    return { ...typed, ...{ number: { inputmode: "decimal" }, date: { type: "date", hint: null } }[entry] };
  });
}

export const usualOf = (specs) => specs.filter(({ isUsual, isFile }) => isUsual && !isFile);
export const rareOf = (specs) => specs.filter(({ isUsual, isFile }) => !isUsual && !isFile);
export const specNamed = (specs, name) => specs.find((spec) => spec.name === name);

export const errorAt = (form, name) => (form.error?.field === name ? form.error.message : null);

export function Fault({ id, message }) {
  return message && html`<p class="fault" id=${id} role="alert">${message}</p>`;
}

// An error that belongs to none of the fields on show.
export function OtherFault({ error, shown }) {
  return error && !shown.includes(error.field) && html`<${Fault} message=${error.message} />`;
}

export function Field({ form, name, label, hint, options, lines, isCheck, isWide, isUsual, isFile, children, ...rest }) {
  const id = useId();
  const fault = errorAt(form, name);
  const message = useIsPremature(fault, id) ? null : fault;
  const value = form.fields[name] ?? Object.keys(options ?? {})[0] ?? "";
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
  return html`<div class="field ${isCheck ? "check" : ""} ${isWide || lines || isCheck || (message && rest["data-rating"] == null) ? "wide" : ""}">
    <label for=${id}>${label}</label>
    ${control} ${children}
    <${Fault} id="${id}-about" message=${message} />
    ${hint && !message && html`<p class="hint" id="${id}-about">${hint}</p>`}
  </div>`;
}

export function Choice({ form, name, label, options, children, onChoose = (key) => form.change({ [name]: key }) }) {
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
      ${children}
    </div>
  </fieldset>`;
}

// Fields that are seldom needed. They open by themselves if one is filled in or at fault. `others` are the children's specs.
export function MoreFields({ form, specs, others = [], title = "More options", children }) {
  const isNeeded = [...specs, ...others].some(({ name }) => form.fields[name] || errorAt(form, name));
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
