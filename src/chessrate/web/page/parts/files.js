// Files in, by dropping, choosing or pasting.
import { undoable } from "../store/undo.js";
import { html, useContext, useRef, useState } from "../ui.js";
import { errorAt, Fault, Field } from "./fields.js";
import { NewDraft } from "./new-draft.js";

export { Downloads, reportFormats } from "./downloads.js";

/** @typedef {{ name: string, content?: string, base64?: string }} GivenFile */
/** @typedef {(files: File[]) => unknown} Take */

const LARGEST_FILE = 64 * 2 ** 20;

/** @type {(file: File) => Promise<GivenFile>} */
export function read(file) {
  return new Promise((resolve, reject) => {
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is over the limit of 64 MiB: zip it, or split it up.`);
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, base64: String(reader.result).replace(/^data:(?:.*?base64,)?/, "") });
    reader.onerror = () =>
      reject(new Error(`${file.name} could not be read. If it is a folder, choose the files in it.`));
    reader.readAsDataURL(file);
  });
}

/** @param {(files: GivenFile[]) => void} onRead */
function useReading(onRead) {
  const [problem, setProblem] = useState("");
  // The fields may change while a file is being read.
  const latest = useRef(onRead);
  latest.current = onRead;
  /** @type {Take} */
  const take = (chosen) =>
    chosen.length &&
    Promise.all(chosen.map(read)).then(
      (files) => {
        setProblem("");
        latest.current(files);
      },
      (error) => setProblem(error.message),
    );
  return { take, problem, setProblem };
}

/** @type {(name: string) => Promise<GivenFile>} */
export async function fetchExample(name) {
  const response = await fetch(new URL(`../${name}`, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error("The example could not be fetched. Check the connection, and try again.");
  return { name, content: await response.text() };
}

/** @param {{ label: string, take: Take, multiple?: boolean, isMain?: boolean, disabled?: boolean }} props */
export function FileButton({ label, take, multiple, isMain, disabled }) {
  /** @param {{ target: HTMLInputElement }} event */
  const onChange = ({ target }) => {
    take([...(target.files ?? [])]);
    target.value = ""; // So that the same file, corrected, can be chosen again.
  };
  return html`<label class="button ${isMain ? "main" : ""}">
    ${label}<input type="file" class="unseen" ...${{ multiple, disabled, onChange }} />
  </label>`;
}

/**
 * In a view that reads files, an error that names no field is about the files, if it is about the input at all.
 * @type {(error: Json | null | undefined) => (Json & { message: string }) | null}
 */
export const blamingFiles = (error) =>
  error ? { ...error, message: error.message, field: error.field ?? (error.place ? "files" : null) } : null;

/**
 * What a view's picker holds, as a request's `files`. Text beside a file is only a draft.
 * @type {(fields: Entries) => GivenFile[] | null}
 */
export const filesOf = ({ files, pasted }) =>
  files ?? (pasted?.trim() ? [{ name: "Pasted text", content: pasted }] : null);

/** @type {(one: GivenFile[], other?: GivenFile[]) => boolean} */
const areSame = (one, other) =>
  one.length === other?.length &&
  one.every(({ content, base64 }, index) => content === other[index].content && base64 === other[index].base64);

/**
 * Everything else in the view's fields is about one source, so another source starts a new draft.
 * @param {{ form: FormState, invitation: string, example: string, isNewer?: (files: GivenFile[], earlier: GivenFile[]) => Promise<boolean> }} props
 * `isNewer` says whether files are the same source, exported again.
 */
export function FilePicker({ form, invitation, example, isNewer }) {
  const [isOver, setOver] = useState(false);
  const startDraft = useContext(NewDraft);
  /** @param {Entries} source */
  function start(source) {
    if (!Object.values(form.fields).some(Boolean)) return form.change(source);
    startDraft(source);
    // The new draft has new controls, and the keyboard would lose its place.
    const control = document.querySelector(source.files ? ".drop [type=file]" : ".drop textarea");
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  }
  // The paste box may be emptied before the next copy is pasted.
  const lastSource = useRef(filesOf(form.fields));
  lastSource.current = filesOf(form.fields) ?? lastSource.current;
  /** @param {Entries} source */
  async function offer(source) {
    const [files, earlier] = [filesOf(source), lastSource.current];
    if (!(files && earlier && isNewer && (await isNewer(files, earlier)))) return start(source);
    const name = source.files ? files[0].name : "the pasted text";
    undoable(`Updated from ${name}, keeping your corrections.`, () => form.change({ files: null, ...source }));
  }
  const { take, problem, setProblem } = useReading((files) =>
    areSame(files, form.fields.files) ? form.change({ files }) : offer({ files }),
  );
  const tryExample = () =>
    fetchExample(example).then(
      (file) => startDraft({ files: [file] }, "example"),
      (error) => setProblem(error.message),
    );
  /** @type {(over: boolean) => (event: DragEvent) => void} */
  const dragging = (over) => (event) => {
    event.preventDefault();
    setOver(over);
    if (event.type === "drop") take([...(event.dataTransfer?.files ?? [])]);
  };
  /** @param {string} pasted */
  const offerText = (pasted) => {
    setProblem("");
    return offer({ pasted });
  };
  const names = form.fields.files?.map((/** @type {GivenFile} */ file) => file.name).join(", ");

  return html`<div class="drop wide ${isOver ? "over" : ""}" onDragOver=${dragging(true)} onDragLeave=${dragging(false)} onDrop=${dragging(false)}>
    <p>${names ? html`<b>${names}</b>` : invitation}</p>
    <div class="buttons">
      <${FileButton} label="Choose files" take=${take} multiple isMain=${!names} />
      ${!filesOf(form.fields) && html`<button type="button" onClick=${tryExample}>Try a made-up example</button>`}
    </div>
    <${PasteBox} form=${form} offer=${offerText} />
    <${Fault} message=${problem || errorAt(form, "files")} />
  </div>`;
}

/**
 * Only lines pasted in place of all the text are another source. A keystroke never is.
 * @param {{ form: FormState, offer: (text: string) => Promise<void> }} props
 */
function PasteBox({ form, offer }) {
  const { files, pasted } = form.fields;
  const [offered, setOffered] = useState(/** @type {string | null} */ (null));
  const replacesAll = useRef(false);
  /** @param {InputEvent & { target: HTMLTextAreaElement }} event */
  const onBeforeInput = ({ target: { value, selectionStart, selectionEnd }, inputType }) => {
    const kept = value.slice(0, selectionStart) + value.slice(selectionEnd);
    replacesAll.current = inputType.startsWith("insert") && !kept.trim();
  };
  /** @param {Entries} changes */
  const change = ({ pasted: text }) => {
    const isAnother = replacesAll.current && text.trim().includes("\n") && (files || text !== pasted);
    if (!isAnother) return form.change({ pasted: text });
    setOffered(text);
    offer(text).then(() => setOffered(null));
  };
  const hasText = Boolean(pasted?.trim());
  const [isOpen, setOpen] = useState(hasText);
  /** @param {{ target: HTMLDetailsElement }} event */
  const onToggle = ({ target }) => setOpen(target.open);
  return html`<details class="paste" open=${isOpen} onToggle=${onToggle}>
    <summary>Paste text instead</summary>
    <${Field} form=${{ ...form, fields: { pasted: offered ?? pasted }, change }} name="pasted" label="Pasted text" readonly=${offered !== null} lines="5" wrap="off" onBeforeInput=${onBeforeInput} />
    ${files && hasText && html`<button type="button" onClick=${() => offer(pasted)}>Use this text in place of the file</button>`}
  </details>`;
}

/**
 * A second file, kept under `name`.
 * @param {{ form: FormState, name: string, label: string }} props
 */
export function ExtraFile({ form, name, label }) {
  const chosen = form.fields[name];
  /** @type {(done: string, file: GivenFile | null) => void} */
  const set = (done, file) => undoable(done, () => form.change({ [name]: file }));
  const { take, problem } = useReading(([file]) => set(`Added ${file.name}.`, file));
  return html`<div class="wide buttons extra-file" role="group" aria-label="Second file">
    <${FileButton} label=${label} take=${take} />
    ${chosen && html`<button type="button" onClick=${() => set(`Removed ${chosen.name}.`, null)}>Remove ${chosen.name}</button>`}
    <${Fault} message=${problem || errorAt(form, name)} />
  </div>`;
}
