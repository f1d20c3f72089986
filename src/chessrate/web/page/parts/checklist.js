// One norm's tests.
import { html } from "../ui.js";
import { Table } from "./answer.js";

const VERDICTS = { true: ["yes", "✓ pass"], false: ["no", "✕ fail"], null: ["maybe", "? depends"] };

export const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

export function Checklist({ norm }) {
  const columns = {
    Test: (test) => test.name,
    Needed: (test) => test.needed,
    "#Has": (test) => test.has,
    "#Verdict": ({ passed }) => html`<span class="verdict-${VERDICTS[passed][0]}">${VERDICTS[passed][1]}</span>`,
  };
  return html`<${Table} label="${norm.title} norm" columns=${columns} rows=${norm.tests} />`;
}
