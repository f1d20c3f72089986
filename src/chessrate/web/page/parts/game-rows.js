// The games of Event and Norm: a row for each, a way to add one, and a box to paste them in.
import { html, useId, useRef, useState } from "../ui.js";
import { RatingField } from "./fide-list.js";
import { Fault, Field } from "./fields.js";
import { hasOpponent } from "./game-list.js";
import { useIsPremature } from "./typing.js";

/** @typedef {import("./game-list.js").Row} Row */
/** @typedef {{ target: HTMLInputElement }} Typed */
/**
 * @typedef {object} Props
 * @property {import("./game-list.js").GameList} list
 * @property {FormState & { error?: Json | null }} form
 * @property {boolean} [isFide] Whether an opponent can be looked up in FIDE's list.
 * @property {boolean} [isForNorm]
 * @property {boolean} [asksNames] Whether the answer turns on who the opponents were.
 * @property {unknown} [echo] The answer in brief, for when it has scrolled away.
 */

const PLAYED = { W: "Win", D: "Draw", L: "Loss", "": "To play" };
const UNPLAYED = { bye: "Bye or forfeit" };
const UNPLAYED_IN_NORM = { X: "Forfeit win", bye: "Full-point bye", absent: "Other bye or forfeit loss" };
const TITLES = {
  "?": "Not known",
  "": "None",
  ...Object.fromEntries(["GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM"].map((title) => [title, title])),
};
const HINTS = {
  event: "W1700 D1650 L1800. A bare 1700 is still to play.",
  norm: "W2450/GM/IND, or D2300//FRA if untitled. A last ? is an opponent not yet known.",
};

/** @param {Record<string, string>} options */
const optionsOf = (options) =>
  Object.entries(options).map(([key, text]) => html`<option value=${key}>${text}</option>`);

/** @param {Props} props */
export function GameRows(props) {
  const { list, form, isForNorm } = props;
  const hasNames = props.asksNames || list.rows.some(({ name }) => name !== undefined);
  const fault = form.error?.field === "games" ? form.error : null;
  const faultRow = fault?.place?.row <= list.rows.length ? fault?.place.row : null;
  const textFault = list.textError?.message ?? (faultRow ? null : (fault?.reason ?? fault?.message));
  const error = textFault ? { field: "games", message: textFault } : null;
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.takeText();
  }
  /** @param {Typed & InputEvent} event */
  function onInput({ target, inputType }) {
    form.change({ games: target.value });
    if (inputType === "insertFromPaste" || inputType === "insertFromDrop") list.takeText();
  }
  return html`
    ${
      list.rows.length > 0 &&
      html`<ol class="game-rows wide ${isForNorm ? "detailed" : ""}" aria-label="Your games">
        ${list.rows.map((row, index) => html`<${GameRow} ...${{ list, row, index, isForNorm, hasNames }} fault=${faultRow === index + 1 && fault?.reason} />`)}
      </ol>`
    }
    <${AddGame} ...${props} />
    <${Field} form=${{ ...form, error }} name="games" label="Or paste games" lines="1" enterkeyhint="done" hint=${HINTS[isForNorm ? "norm" : "event"]} ...${{ onKeyDown, onInput }} />
  `;
}

/** @param {{ list: Props["list"], row: Row, index: number, isForNorm?: boolean, hasNames: boolean, fault?: string }} props */
function GameRow({ list, row, index, isForNorm, hasNames, fault }) {
  const id = useId();
  const message = !useIsPremature(fault, `${id}-rating`) && fault;
  const which = `${isForNorm ? "round" : "game"} ${index + 1}`;
  /** @param {keyof Row} name @param {string} label */
  const control = (name, label) => ({
    value: row[name] ?? "",
    "aria-label": `${label} in ${which}`,
    autocomplete: "off",
    onInput: (/** @type {Typed} */ { target }) => list.edit(index, { [name]: target.value }),
  });
  const marks = message ? { "aria-invalid": "true", "aria-describedby": id } : {};
  return html`<li class=${row.result ? "" : "to-play"}>
    <span class="number" aria-hidden="true">${index + 1}</span>
    <div class="opponent">
      ${hasOpponent(row) && html`<input id="${id}-rating" data-rating inputmode="decimal" placeholder="Rating" ...${control("opponent", "Opponent")} ...${marks} />`}
      ${
        isForNorm &&
        hasOpponent(row) &&
        html`<select ...${control("title", "Title")}>${optionsOf({ ...TITLES, "?": "Title?" })}</select>
          <input placeholder="Fed." maxlength="3" autocapitalize="characters" ...${control("federation", "Federation")} />`
      }
    </div>
    <select class="result" ...${control("result", "Result")}>${optionsOf({ ...PLAYED, ...(isForNorm ? UNPLAYED_IN_NORM : UNPLAYED) })}</select>
    <button type="button" class="remove" aria-label="Remove ${which}" onClick=${() => list.remove(index, `Removed ${which}.`)}>×</button>
    ${hasNames && hasOpponent(row) && html`<input class="name" placeholder="Name" ...${control("name", "Name")} />`}
    <${Fault} id=${id} message=${message} />
  </li>`;
}

/** @param {Props} props For thumbs: a number pad and one tap. From a keyboard: the rating, then W, D or L. */
function AddGame({ list, form: outer, isFide, isForNorm, echo }) {
  const [isMissing, setMissing] = useState(false);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const { next = "", next_title: title = "?", next_federation: federation = "" } = outer.fields;
  const error =
    isMissing && !next ? { field: "next", message: "Give the opponent's rating first, or 0 if unrated." } : null;
  const form = { ...outer, error };

  /** @param {string} result */
  function add(result) {
    const isPlayed = Object.hasOwn(PLAYED, result);
    const opponent = next.trim() || (isForNorm && !result ? "?" : "");
    setMissing(isPlayed && !opponent);
    if (isPlayed) box.current?.querySelector("input")?.focus();
    if (isPlayed && !opponent) return;
    list.add({ result, opponent, ...(isForNorm && { title, federation }) });
    form.change({ next: "", ...(isForNorm && { next_title: "?", next_federation: "" }) });
  }
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const letter = event.key === "Enter" ? "" : event.key.toUpperCase();
    if (!Object.hasOwn(PLAYED, letter) || event.ctrlKey || event.metaKey || !/^[\d.,]+$/.test(next)) return;
    event.preventDefault();
    add(letter);
  }
  /** @param {ClipboardEvent} event Whole games, pasted here, belong in the box below. */
  function onPaste(event) {
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/\d/.test(text) || /^\d[.,]?\d*$/.test(text)) return;
    event.preventDefault();
    form.change({ games: `${outer.fields.games ?? ""} ${text}`.trim() });
    list.takeText();
  }
  /** @param {Record<string, string>} results */
  const buttons = (results) =>
    Object.entries(results).map(
      ([result, text]) => html`<button type="button" onClick=${() => add(result)}>${text}</button>`,
    );

  return html`<div class="add-game wide" ref=${box}>
    <${RatingField} ...${{ isFide, form, onKeyDown, onPaste }} name="next" label="Add a game" inputmode="decimal" placeholder="Opponent's rating, or 0" />
    ${echo && html`<p class="echo" aria-hidden="true">${echo}</p>`}
    ${
      isForNorm &&
      html`<div class="fields">
        <${Field} form=${form} name="next_title" label="Their title" options=${TITLES} />
        <${Field} form=${form} name="next_federation" label="Their federation" maxlength="3" autocapitalize="characters" placeholder="IND" />
      </div>`
    }
    <div class="buttons results">${buttons(PLAYED)}</div>
    <div class="buttons">${buttons(isForNorm ? UNPLAYED_IN_NORM : UNPLAYED)}</div>
  </div>`;
}
