// A FIDE title norm, test by test.
import { chance, count } from "../format.js";
import { OtherNotes, Panel, Region, Table, Warnings, Working } from "../parts/answer.js";
import { Checklist, sentence } from "../parts/checklist.js";
import { ListPanel } from "../parts/fide-list.js";
import { Fields, Form, MoreFields, OtherFault, rareOf, requestFor, specsOf, usualOf } from "../parts/fields.js";
import { rowsOf, useGameList, useGamesAnswer, withGamesAsText } from "../parts/game-list.js";
import { GameRows } from "../parts/game-rows.js";
import settings from "../settings.js";
import { html, useState } from "../ui.js";

const DECLARED = specsOf(settings.fields.norm);
const [USUAL, RARE] = [usualOf(DECLARED), rareOf(DECLARED)];
const SPECS = [...USUAL, ...RARE];

/** @param {ViewProps} props */
function Norm({ fields, change }) {
  const list = useGameList({ fields, change }, true);
  const [listChanges, setListChanges] = useState(0);
  const answering = useGamesAnswer("page/norm-progress", list, requestFor(fields, SPECS), listChanges);
  const form = { fields, change, error: answering.error };
  /** @type {{ result?: Json, norms?: Json[] }} */
  const { result, norms = [] } = answering.answer ?? {};
  const echo =
    !answering.isStale &&
    norms
      .map(({ title, status }) => `${title}: ${status}`)
      .slice(0, 2)
      .join(" · ");
  return html`<div class="view">
    <${Region} kind="verdict" answering=${answering}>
      <${Warnings} result=${result} />
      ${
        result
          ? html`<div class="norms">${norms.map(Verdict)}</div>`
          : html`<p class="empty">${answering.hasGames ? "Your norms will be here." : "Add your rounds, in order, to check for a norm."}</p>`
      }
    <//>
    <${Form}>
      <${Fields} form=${form} specs=${USUAL} />
      <${GameRows} ...${{ list, form, echo }} isFide isForNorm />
      <${MoreFields} form=${form} specs=${RARE} />
      <${ListPanel} onChange=${() => setListChanges(listChanges + 1)} />
      <${OtherFault} error=${form.error} shown=${["games", ...SPECS.map(({ name }) => name)]} />
    <//>
    <${Region} kind="detail" answering=${answering}>
      ${norms.map((norm) => html`<${Panel} title="${norm.title} checklist"><${norm.is_open ? Progress : Checklist} norm=${norm} /><//>`)}
      ${result && html`<${Panel} title="How this was worked out"><${OtherNotes} result=${result} /><${Working} steps=${result.steps} /><//>`}
    <//>
  </div>`;
}

/** @param {Json} norm */
function Verdict({ title, status, summary, chance: likely }) {
  return html`<div class="headline">
    <h2>${title} norm</h2>
    <p class="new"><strong>${status}</strong></p>
    <p class="from">${sentence(summary)}${status === "In reach" && likely > 0 && likely < 1 && ` The estimated chance is ${chance(likely)}.`}</p>
  </div>`;
}

/** @param {{ norm: Json }} props With rounds still to play, no test has been passed. */
function Progress({ norm }) {
  /** @type {Record<string, (test: Json) => unknown>} */
  const columns = {
    Test: (test) => test.name,
    Needed: (test) => test.needed,
    "#So far": (test) => test.has,
    "#Verdict": (test) => (test.passed === false ? html`<span class="verdict-no">✕ will fail</span>` : "open"),
  };
  return html`<${Table} label="${norm.title} norm" columns=${columns} rows=${norm.tests} />`;
}

/** @type {ViewSpec} */
export const normView = {
  title: "Title norm",
  View: Norm,
  fields: {},
  isLinked: true,
  linked: withGamesAsText,
  describe: (fields) => count(rowsOf(fields).length, "round"),
};
