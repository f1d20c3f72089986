// A round's boards. One tap or one key gives a result.
import { points } from "../../format.js";
import { html, useState } from "../../ui.js";

/** @import { Section } from "./use-sections.js" */

const CLEARED = "*";
/** The spellings are those of `chessrate tournament result`. */
const RESULTS = [
  { result: "1-0", text: "1–0", keys: ["1", "w"], isUsual: true },
  { result: "1/2-1/2", text: "½–½", keys: ["5", "=", "d"], isUsual: true },
  { result: "0-1", text: "0–1", keys: ["0", "b"], isUsual: true },
  { result: "+/-", text: "+/−", keys: ["+"], means: "Black forfeits" },
  { result: "-/-", text: "−/−", keys: ["x"], means: "Both forfeit" },
  { result: "-/+", text: "−/+", keys: ["-"], means: "White forfeits" },
  { result: "1/2-0", text: "½–0", keys: ["7"], means: "Penalty" },
  { result: "0-0", text: "0–0", keys: ["8"], means: "Penalty" },
  { result: "0-1/2", text: "0–½", keys: ["9"], means: "Penalty" },
  { result: CLEARED, text: "Clear", keys: ["delete", "backspace"] },
];
export const KEYS_HELP =
  "Keys, on a board: 1 White wins, 5 a draw, 0 Black wins; + - x forfeits; 7 8 9 penalties; Delete clears; ↑ ↓ move.";
/** @type {Record<string, number>} */
const MOVES = { ArrowDown: 1, ArrowUp: -1 };

/**
 * With their players, and with the results that are still on their way to Python.
 * @type {(section: Section, round: number) => Json[]}
 */
export function boardsOf({ about, players, waiting }, round) {
  const byNumber = new Map(players.map((player) => [player.number, player]));
  const asked = waiting.filter(({ step, options }) => step === "result" && options?.round === round);
  const coming = Object.fromEntries(asked.map(({ options }) => options?.results.split("=")));
  return (about.boards[round - 1] ?? []).map((/** @type {Json} */ each) => {
    const result = coming[each.board] ?? each.result;
    const sides = each.numbers.map((/** @type {number} */ number) => byNumber.get(number));
    return { ...each, sides, result: result === CLEARED ? null : result };
  });
}

/** @param {{ section: Section, round: number, boards: Json[], showsAll: boolean }} props */
export function Boards({ section, round, boards, showsAll }) {
  const [expanded, setExpanded] = useState(0);

  /** @type {(board: Json, result: string) => void} */
  function give({ board, sides, result: before }, result) {
    if (result === (before ?? CLEARED) && section.waiting.length === 0) return;
    const seen = { board: { round, board, names: sides.map((/** @type {Json} */ side) => side.name) } };
    section.take({ step: "result", options: { round, results: `${board}=${result}` }, seen });
  }
  /** @type {(board: Json, event: KeyboardEvent & { currentTarget: HTMLElement }) => void} */
  function onKey(board, event) {
    const meant = RESULTS.find(({ keys }) => keys.includes(event.key.toLowerCase()));
    const move = meant ? Number(meant.result !== CLEARED) : MOVES[event.key];
    if (move === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    // A key that is held down would give every board below the same result.
    if (meant && event.repeat) return;
    if (meant) give(board, meant.result);
    const row = event.currentTarget;
    const next = move > 0 ? row.nextElementSibling : row.previousElementSibling;
    if (!(move && next instanceof HTMLElement)) return;
    next.focus();
    // To the browser, a board that lies under the bar is in view already.
    next.scrollIntoView({ block: "nearest" });
  }

  /** @param {Json} board */
  function row(board) {
    const isExpanded = showsAll || expanded === board.board;
    const given = RESULTS.find(({ result }) => result === board.result);
    const unusual = board.result && !given?.isUsual && (given?.text ?? board.result);
    /** @param {number} side */
    const seat = (side) => {
      const { name, rating } = board.sides[side];
      return html`<p class="seat ${side ? "black" : "white"}">
        <b>${name}</b> <small>${[side ? "Black" : "White", rating, `(${points(board.points[side])})`].filter(Boolean).join(" ")}</small>
      </p>`;
    };
    /** @param {(typeof RESULTS)[number]} choice */
    function button({ result, text, means, isUsual }) {
      /** @param {{ currentTarget: HTMLElement }} event */
      function onClick({ currentTarget }) {
        give(board, result);
        if (isUsual || showsAll) return;
        // This button is about to go, and the keyboard would lose its place.
        currentTarget.closest("li")?.focus();
        setExpanded(0);
      }
      const isPressed = result === CLEARED ? null : board.result === result;
      return html`<button type="button" aria-pressed=${isPressed} onClick=${onClick}>${text}${means && html` <small>${means}</small>`}</button>`;
    }
    return html`<li key=${board.board} tabindex="-1" aria-label="Board ${board.board}" class=${board.result ? "" : "open"} onKeyDown=${onKey.bind(null, board)}>
      <span class="number">${board.board}</span>
      ${seat(0)}
      <div class="usual">
        ${RESULTS.filter(({ isUsual }) => isUsual).map(button)}
        <button type="button" class=${unusual ? "given" : ""} aria-expanded=${isExpanded} onClick=${() => setExpanded(isExpanded ? 0 : board.board)}>${unusual || "More"}</button>
      </div>
      ${seat(1)}
      ${isExpanded && html`<div class="unusual">${RESULTS.filter(({ isUsual }) => !isUsual).map(button)}</div>`}
    </li>`;
  }
  return html`<ul class="boards" aria-label="Boards">${boards.map(row)}</ul>`;
}
