// Reports out.
import { call } from "../transport/index.js";
import { html, useState } from "../ui.js";
import { Fault } from "./fields.js";
import { saveFile } from "./save-file.js";

/**
 * @typedef {object} Format
 * @property {string} text The button's.
 * @property {string} command
 * @property {Json} request
 * @property {string} [name] In place of the name that the other formats share.
 * @property {() => void} [onTry] For a format whose caller shows what is wrong with the request.
 */

const LONGEST_NAME = 60;

/** @type {(name: string) => string} */
export const stemOf = (name) => name.replace(/(\.[a-z][a-z0-9]{1,4}){1,2}$/i, "");

/**
 * A name that every system allows for a file.
 * @param {string} title
 */
export function fileName(title) {
  const words = title.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["event"];
  return [...words.join("-")].slice(0, LONGEST_NAME).join("");
}

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** @param {{ name: string, formats: Record<string, Format> }} props `formats` is by extension. */
export function Downloads({ name, formats }) {
  const [failure, setFailure] = useState(/** @type {Json | null} */ (null));
  /** @param {string} format */
  function download(format) {
    const { command, request, name: ownName, onTry } = formats[format];
    setFailure(null);
    onTry?.();
    call("page/download", { command, format, request }).then(
      ({ base64 }) => saveFile(`${fileName(ownName ?? name)}.${format}`, bytesOf(base64)),
      ({ message, place }) => setFailure(onTry && place ? null : { format, request, message }),
    );
  }
  const isCurrent = failure && formats[failure.format]?.request === failure.request;
  return html`<div class="downloads">
    <div class="buttons" role="group" aria-label="Download">
      <span>Download</span>
      ${Object.entries(formats).map(([format, { text }]) => html`<button type="button" onClick=${() => download(format)}>${text}</button>`)}
    </div>
    <${Fault} message=${isCurrent && failure.message} />
  </div>`;
}

/** @type {(command: string, request: Json) => Record<string, Format>} */
export function reportFormats(command, request) {
  const texts = { csv: "CSV", xlsx: "Excel", html: "HTML report" };
  return Object.fromEntries(Object.entries(texts).map(([format, text]) => [format, { text, command, request }]));
}
