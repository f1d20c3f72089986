// Files in, by dropping, choosing or pasting; and reports out.
import { call } from "../transport/index.js";
import { html, useState } from "../ui.js";
import { Notes } from "./answer.js";
import { Fault, Field, errorAt } from "./fields.js";

const LARGEST_FILE = 64 * 2 ** 20;

function read(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is over the page's limit of 64 MiB: use the command.`);
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.replace(/^data:(?:.*?base64,)?/, "") });
    reader.onerror = () => reject(new Error(`${file.name} could not be read. If it is a folder, choose the files in it.`));
    reader.readAsDataURL(file);
  });
}

function useReading(onRead) {
  const [problem, setProblem] = useState();
  const take = (list) =>
    list.length &&
    Promise.all([...list].map(read)).then(
      (files) => {
        setProblem(null);
        onRead(files);
      },
      (error) => setProblem(error.message),
    );
  return [take, problem];
}

export function FileButton({ label, take, multiple, isMain }) {
  const onChange = ({ target }) => {
    take([...target.files]);
    target.value = ""; // So that the same file, corrected, can be chosen again.
  };
  return html`<label class="button ${isMain ? "main" : ""}">${label}<input type="file" class="unseen" multiple=${multiple} onChange=${onChange} /></label>`;
}

// In a view that reads files, an error that names no field is about the files.
export const blamingFiles = (error) => error && { ...error, message: error.message, field: error.field ?? "files" };

// What a view's picker holds, as a request's `files`.
export const filesOf = ({ files, pasted }) => files ?? (pasted?.trim() ? [{ name: "Pasted text", content: pasted }] : null);

// `cleared` holds the fields that a new file starts afresh.
export function FilePicker({ form, invitation, example, cleared }) {
  const [isOver, setOver] = useState(false);
  const use = (files) => form.change({ ...cleared, files, pasted: "" });
  const [take, problem] = useReading(use);
  const dragging = (over) => (event) => {
    event.preventDefault();
    setOver(over);
    if (event.type === "drop") take(event.dataTransfer.files);
  };
  async function tryExample() {
    const response = await fetch(new URL(`../${example}`, import.meta.url));
    use([{ name: example, content: await response.text() }]);
  }
  const pasting = { ...form, change: ({ pasted }) => form.change({ ...cleared, files: null, pasted }) };
  const names = form.fields.files?.map((file) => file.name).join(", ");

  return html`<div class="drop wide ${isOver ? "over" : ""}" onDragOver=${dragging(true)} onDragLeave=${dragging(false)} onDrop=${dragging(false)}>
    <p>${names ? html`<b>${names}</b>` : invitation}</p>
    <div class="buttons">
      <${FileButton} label="Choose files" take=${take} multiple isMain=${!names} />
      ${!names && html`<button type="button" onClick=${tryExample}>Try a made-up example</button>`}
    </div>
    <details><summary>Paste text instead</summary><${Field} form=${pasting} name="pasted" label="Pasted text" lines="5" wrap="off" /></details>
    <${Fault} message=${problem ?? errorAt(form, "files")} />
  </div>`;
}

// A second file, kept under `name`.
export function ExtraFile({ form, name, label }) {
  const [take, problem] = useReading(([file]) => form.change({ [name]: file }));
  const chosen = form.fields[name];
  return html`<div class="wide buttons">
    <${FileButton} label=${label} take=${take} />
    ${chosen && html`<button type="button" onClick=${() => form.change({ [name]: null })}>Remove ${chosen.name}</button>`}
    <${Fault} message=${problem} />
  </div>`;
}

// `formats` maps an extension to its button's text, its command and its request.
export function Downloads({ name, formats }) {
  const [outcome, setOutcome] = useState({});
  async function save(format) {
    const { command, request } = formats[format];
    try {
      const { base64, notes } = await call("page/download", { command, format, request });
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
      Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      setOutcome({ notes });
    } catch (error) {
      setOutcome({ problem: error.message });
    }
  }
  return html`<div class="downloads">
    <div class="buttons" role="group" aria-label="Download">
      <span>Download</span>
      ${Object.entries(formats).map(([format, { text }]) => html`<button type="button" onClick=${() => save(format)}>${text}</button>`)}
    </div>
    <${Fault} message=${outcome.problem} />
    <${Notes} notes=${outcome.notes ?? []} />
  </div>`;
}

export function reportFormats(command, request) {
  const texts = { csv: "CSV", xlsx: "Excel", html: "HTML report" };
  return Object.fromEntries(Object.entries(texts).map(([format, text]) => [format, { text, command, request }]));
}
